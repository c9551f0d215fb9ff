package leaderboard

import (
	"strconv"
	"strings"

	"example.com/flappy/internal/base/words"
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/online"
	"example.com/flappy/internal/game/save"
)

// KioskConfig is what makes the game a kiosk.
type KioskConfig struct {
	Server  online.Server
	Address string // of the server, with its path
	Key     string // from the host; it can enter visitors' runs, and nothing more
	Show    func(KioskView)
}

// KioskView is what the page around the game shows between turns.
type KioskView struct {
	Idle    bool   // nobody is playing
	Closed  bool   // the host has replaced the key, so nobody can play
	Outcome string // what became of the last turn, in lines
	Trouble string // why runs cannot be sent
}

// Kiosk is one device at which strangers take turns. It is an [app.Client].
//
// Visitors fly first and give their name last, which ends their turn. So nobody can fly under a name that
// somebody else has left behind. Their settings and records are kept in memory, and go with the turn.
type Kiosk struct {
	online.Connection
	*save.KioskAccount
	config          KioskConfig
	session         *activity.Session
	restoreLanguage func()
	lookUp          online.Line // asks whether a name is free
	revoked         bool        // the host has replaced the key

	millis  float64 // of the latest frame
	visit   *visit  // nil while nobody plays
	outcome outcome
	shown   KioskView
}

// outcome is what became of the last turn's best run. The zero value is for when there is nothing to say.
type outcome struct {
	save.Run
	say         *words.Catalogue // in the visitor's language
	answer      string           // the server's, or "" until it comes
	untilMillis float64
}

// ConnectKiosk makes an app an idle kiosk, which sends whatever is waiting.
func ConnectKiosk(config KioskConfig) app.Connect {
	return func(game app.Hooks) app.Client {
		s, server := game.Session, online.Watch(config.Server, game.Changed)
		k := &Kiosk{
			Connection: online.Connect(server, pollSeconds), KioskAccount: s.Store.KioskAccount(config.Address),
			config: config, session: s, restoreLanguage: game.RestoreLanguage,
		}
		k.lookUp = k.NewLine()
		s.NoTogether, s.NoPractice, s.NoDaily = true, true, true
		k.endTurn()
		k.poll()
		return k
	}
}

// Menu leaves a visitor no way out, and nothing that keeps a run from ranking.
func (k *Kiosk) Menu() app.MenuChanges {
	settings := []save.Setting{save.Sound, save.Guide, save.Reaction, save.Motion, save.Contrast}
	return app.MenuChanges{OnlySettings: settings, Locked: func() bool { return !k.Busy() }, NoLinks: true}
}

// Busy reports whether it is somebody's turn.
func (k *Kiosk) Busy() bool { return k.visit != nil }

// Follow is called before each frame. It keeps the turn's time, and tells the page of any change.
func (k *Kiosk) Follow(millis float64) (changed bool) {
	k.millis = millis
	changed = k.Busy() && k.followTurn()
	if k.outcome.say != nil && millis > k.outcome.untilMillis {
		k.outcome, changed = outcome{}, true
	}
	if status := k.session.Current().Status(); !status.InFlight() || k.shown.Idle { // a visitor's flight must not allocate
		k.show()
	}
	return changed
}

func (k *Kiosk) show() {
	if view := (KioskView{!k.Busy(), k.revoked, k.outcome.text(), k.troubleText()}); view != k.shown {
		k.shown = view
		k.config.Show(view)
	}
}

// text has the visitor's name only once the server has accepted it, since it may prove to be banned.
func (o *outcome) text() string {
	if o.say == nil || o.answer != "" {
		return o.answer
	}
	return o.say.Text("kiosk.saved", "score", strconv.Itoa(o.Score))
}

// troubleText says why runs cannot be sent, or returns "".
func (k *Kiosk) troubleText() string {
	say, trouble := k.session.Say, k.Trouble()
	switch {
	case k.revoked:
		return say.Text("kiosk.revoked") + waitingText(say, len(k.Outbox), k.Saved())
	case trouble != nil:
		return trouble.Text(say, "board.unreachable") + waitingText(say, len(k.Outbox), k.Saved())
	}
	return ""
}

// poll follows the host's choices. They are stored, so that they outlast a reload in an outage.
func (k *Kiosk) poll() {
	online.Send(&k.News, k.profileRequest(""), readProfile, func(news profile, refusal *online.Refusal) {
		k.News.Trouble, k.revoked = refusal, refusal.Is("wrong_key")
		if refusal == nil {
			k.Reload()
			if stand := news.stand.game + " " + news.stand.board; stand != k.Stand || news.ask != k.Question {
				k.Change(func() { k.Stand, k.Question = stand, news.ask })
			}
			k.send()
		}
		k.News.Later(pollSeconds, k.poll)
	})
}

// profileRequest asks for the host's choices, and about a name unless that is "".
func (k *Kiosk) profileRequest(name string) func() online.Request {
	path := "api/v1/player?game=" + k.session.Game.String()
	if name != "" {
		path += "&name=" + online.Escape(name)
	}
	return func() online.Request { return online.Request{Method: "GET", Path: path, Token: k.config.Key} }
}

// chosen returns the names of the game and the board that the host has chosen.
func (k *Kiosk) chosen() (game, board string) {
	game, board, _ = strings.Cut(k.Stand, " ")
	return game, board
}
