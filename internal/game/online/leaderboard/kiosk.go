package leaderboard

import (
	"strings"

	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/online"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/sim"
)

// idleMillis is how long a visitor may do nothing before their turn ends.
const idleMillis = 30_000

// KioskConfig is what makes the game a kiosk.
type KioskConfig struct {
	Server  online.Server
	Address string // of the server, with its path
	Key     string // from the host; it can enter visitors' runs, and nothing more
	// Show tells the page around the game whether nobody is playing, whether anybody can, and of any
	// trouble. It may be nil.
	Show func(idle, closed bool, trouble string)
}

// Kiosk is one device at which strangers take turns. It is an [app.Client].
//
// A visitor's settings and records are kept in memory, and go when their turn ends. Only runs that the
// server has not answered are stored, each with its visitor's name.
type Kiosk struct {
	online.Connection
	*save.KioskAccount
	config  KioskConfig
	session *activity.Session
	forget  func() // undoes what a visitor can change outside the session, such as the language
	lookUp  online.Line
	revoked bool // the host has replaced the key

	visit  *visit // nil while nobody plays
	millis float64
	shown  shown
}

// shown is what the page was last told.
type shown struct {
	idle, closed bool
	waiting      int
	trouble      online.Refusal
	failing      bool
}

// ConnectKiosk makes an app a kiosk.
func ConnectKiosk(config KioskConfig) app.Connect {
	return func(game app.Hooks) app.Client { return newKiosk(game, config) }
}

// newKiosk returns an idle kiosk, which sends whatever is waiting.
func newKiosk(game app.Hooks, config KioskConfig) *Kiosk {
	s, server := game.Session, online.Watch(config.Server, game.Changed)
	k := &Kiosk{
		Connection: online.Connect(server, pollSeconds), KioskAccount: s.Store.KioskAccount(config.Address),
		config: config, session: s, forget: game.RestoreLanguage,
	}
	k.lookUp = k.NewLine()
	s.NoTogether, s.NoPractice, s.NoDaily = true, true, true
	k.rest()
	k.poll()
	return k
}

// Menu leaves a visitor no way out, and nothing that keeps a run from ranking.
func (k *Kiosk) Menu() app.MenuChanges {
	settings := []save.Setting{save.Sound, save.Guide, save.Reaction, save.Motion, save.Contrast}
	return app.MenuChanges{OnlySettings: settings, Locked: k.Idle, NoLinks: true}
}

// Idle reports whether nobody is playing.
func (k *Kiosk) Idle() bool { return k.visit == nil }

// Touch reports that somebody is there.
func (k *Kiosk) Touch() {
	if k.visit != nil {
		k.visit.touchedMillis = k.millis
	}
}

// Press reports whether the game's button was for the kiosk itself: it begins a turn, and answers a
// question for a visitor who has nothing else to press.
func (k *Kiosk) Press() (taken bool) {
	k.Touch()
	switch {
	case k.Idle():
		k.begin()
	case k.session.Dialog != nil:
		k.answerByButton()
	default:
		return false
	}
	return true
}

// Follow ends a turn that was left, and stops waiting for a server that is silent. It is called before each frame.
func (k *Kiosk) Follow(millis float64) (changed bool) {
	k.millis = millis
	if v := k.visit; v != nil {
		status := k.session.Current().Status()
		switch {
		case status.InFlight():
			k.Touch()
		case millis > v.touchedMillis+idleMillis:
			k.rest()
			changed = true
		case k.answersByWaiting():
			k.begin()
			changed = true
		case v.checking != "" && k.lookUp.Trouble != nil:
			k.nameUnchecked()
			changed = true
		}
	}
	k.show()
	return changed
}

func (k *Kiosk) show() {
	now := shown{idle: k.Idle(), closed: k.revoked, waiting: len(k.Outbox)}
	if trouble := k.Trouble(); trouble != nil {
		now.trouble, now.failing = *trouble, true
	}
	if now != k.shown && k.config.Show != nil {
		k.shown = now
		k.config.Show(now.idle, now.closed, k.troubleText(now.waiting))
	}
}

// troubleText says why runs cannot be sent, or returns "".
func (k *Kiosk) troubleText(waiting int) string {
	say, trouble := k.session.Say, k.Trouble()
	switch {
	case k.revoked:
		return say.Text("kiosk.revoked") + waitingText(say, waiting, k.Saved())
	case trouble != nil:
		return trouble.Text(say, "board.unreachable") + waitingText(say, waiting, k.Saved())
	}
	return ""
}

// begin starts a turn, in the game and on the course that the host has chosen.
func (k *Kiosk) begin() {
	k.rest()
	if !k.revoked {
		k.visit = &visit{touchedMillis: k.millis}
	}
}

// rest ends any turn, and leaves nothing of it but the runs that are still to be sent.
func (k *Kiosk) rest() {
	s := k.session
	k.visit = nil // first, so that a run that was left paused is nobody's
	k.lookUp.Drop()
	k.release()
	s.Begin(func() activity.Activity {
		s.Store = save.Open(memory{})
		game, board, _ := strings.Cut(k.Stand, " ")
		if chosen, known := sim.GameNamed(game); known {
			s.Game = chosen
		}
		s.Daily = board == daily
		return newTurn(k)
	})
	k.forget()
}

// poll follows the host's choices, and the visitor's name and place.
func (k *Kiosk) poll() {
	asked, name := k.visit, ""
	if asked != nil && asked.known {
		name = asked.Name
	}
	online.Send(&k.News, k.profileRequest(name), readVisitor, func(news visitorProfile, refusal *online.Refusal) {
		k.News.Trouble, k.revoked = refusal, refusal.Is("wrong_key")
		if refusal == nil {
			k.hear(news.profile)
			if name != "" && asked == k.visit && name == asked.Name {
				k.hearOfVisitor(news)
			}
		}
		k.News.Later(pollSeconds, k.poll)
	})
}

func (k *Kiosk) profileRequest(name string) func() online.Request {
	path := "api/v1/player?game=" + k.session.Game.String()
	if name != "" {
		path += "&name=" + online.Escape(name)
	}
	return func() online.Request { return online.Request{Method: "GET", Path: path, Token: k.config.Key} }
}

// hear stores the host's choices, so that they outlast a reload in an outage.
func (k *Kiosk) hear(news profile) {
	k.Reload()
	if stand := news.stand.game + " " + news.stand.board; stand != k.Stand || news.ask != k.Question {
		k.Change(func() { k.Stand, k.Question = stand, news.ask })
	}
	if !k.Post.Busy() {
		k.send()
	}
}

// memory is a [save.Storage] that lasts for one turn.
type memory map[string]string

func (m memory) Load(name string) string { return m[name] }
func (m memory) SetAside(string)         {}

func (m memory) Save(name, text string) bool {
	m[name] = text
	return true
}
