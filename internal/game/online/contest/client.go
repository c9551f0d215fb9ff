// Package contest is a player's side of a contest: joining, practising between rounds, flying each
// round and sending its runs.
//
// The server alone knows how things stand. The client asks every second or two, in short requests
// that any tunnel carries, and goes where the answer says. So a reload or a sleep changes nothing.
package contest

import (
	"strconv"

	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/online"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/sim"
)

// maxWaitSeconds leaves room for several tries in the grace after a buzzer.
const maxWaitSeconds = 2

// Client follows a contest. It is an [app.Client].
type Client struct {
	online.Connection
	*save.ContestAccount
	app.NoInput
	session *activity.Session
	joining joining

	news *view // the latest answer, until a frame takes it in
	view view  // the latest that was taken in; empty before the first

	millis     float64 // of the latest frame
	begun      bool    // there has been a frame
	schedule   schedule
	flying     *round // the activity of the latest round, which may have been left
	runs       runs
	invited    string // the contest and status for which the player was last asked to join
	revealed   podium // the last that the player has seen
	practising string // the host's choice of game that was last followed
}

// Connect gives an app a client of the server at an address, which includes its path.
func Connect(server online.Server, address string) app.Connect {
	return func(game app.Hooks) app.Client {
		return newClient(game.Session, online.Watch(server, game.Changed), address)
	}
}

// newClient starts to ask.
func newClient(session *activity.Session, server online.Server, address string) *Client {
	session.NoDaily, session.NoMedalNotes = true, true
	c := &Client{Connection: online.Connect(server, maxWaitSeconds), ContestAccount: session.Store.ContestAccount(address), session: session}
	c.joining.Line = c.NewLine()
	c.send()
	c.poll()
	return c
}

// Menu changes nothing.
func (c *Client) Menu() app.MenuChanges { return app.MenuChanges{} }

func (c *Client) request(method, path string) online.Request {
	return online.Request{Method: method, Path: "api/v1/contest/" + path, Token: c.EnsureKey(c.session.Platform.RandomSeed)}
}

// poll asks for news now, and then again and again.
func (c *Client) poll() {
	request := func() online.Request { return c.request("GET", "me") }
	online.Send(&c.News, request, readView, func(news view, refusal *online.Refusal) {
		c.News.Trouble = refusal
		if refusal == nil {
			c.news = &news
		}
		c.News.Later(max(1, news.pollMillis/1000), c.poll)
	})
}

// Follow takes in any news, and puts the player where the contest is. It is called before each frame,
// whose time dates the news, and reports whether there was any.
func (c *Client) Follow(millis float64) (changed bool) {
	c.millis = millis
	if !c.begun {
		c.begun = true
		c.recallRound()
	}
	changed = c.news != nil
	corrected := changed && c.news.corrected != c.view.corrected
	if changed {
		c.takeNews()
	}
	c.move()
	switch current := c.session.Current().(type) {
	case *round:
		if changed {
			current.takeNews(corrected)
		}
	case *watch:
		if corrected {
			current.restart()
		}
	}
	if status := c.session.Current().Status(); changed && !status.InFlight() {
		c.prompt(&status)
	}
	return changed
}

func (c *Client) takeNews() {
	before := c.schedule.id
	c.view, c.news = *c.news, nil
	c.schedule.learn(&c.view, c.millis)
	c.runs.counted = save.Run{Score: c.view.you.score, Ticks: c.view.you.ticks}
	if c.schedule.id != before || !c.joined() {
		c.runs.refusal = nil
		c.noteUnsent()
	}
	c.rememberRound()

	// A name that the host has taken away must not be suggested again, here or for a link.
	name := c.view.you.name
	if !c.joined() {
		name = ""
	}
	if c.view.you.status != "stranger" && name != c.Name {
		c.Change(func() { c.Name = name })
	}
}

// move takes the player into a round, and out of one or of a final that is over.
func (c *Client) move() {
	s, open := c.session, c.millis < c.schedule.ends
	inLatest := c.inRound() && c.flying.id == c.schedule.id
	_, watching := s.Current().(*watch)
	switch {
	case c.flies() && open && (!inLatest || c.flying.toEnd == 0): // a recalled buzzer may have come too soon
		s.Begin(func() activity.Activity { c.flying = newRound(c); return c.flying })
	case c.inRound() && (!inLatest || !c.flies() || c.onPodium()),
		watching && (!open || len(c.view.above) == 0):
		c.practise()
	}
}

// prompt does what must wait for a moment between runs.
func (c *Client) prompt(status *activity.Status) {
	s := c.session
	standing, shown := strconv.Itoa(c.view.contest)+c.view.you.status, podium{c.schedule.id, c.finished()}
	switch {
	case !c.joined() && c.invited != standing:
		c.invited = standing
		c.openJoining()
	case c.joined() && s.Showing(joiningName), // perhaps in another tab, or the answer was lost
		len(c.view.podium) == 0 && s.Showing(podiumName):
		s.CloseDialog()
	case len(c.view.podium) > 0 && c.revealed.precedes(shown) && s.Dialog == nil:
		c.revealed = shown
		c.openPodium()
	case s.Showing(podiumName), c.revealed.round == shown.round && !shown.finished:
		c.revealed = shown // an open dialog follows the news, and a Finish that was undone may come again
	}
	if c.joined() {
		c.invited = ""
	} else if c.onPodium() {
		c.revealed = shown // nothing stands between joining and flying
	}
	idle := status.Phase == activity.Title || status.Phase == activity.Finished
	if c.practising != c.view.nextGame && idle && status.Flock == nil && !c.inRound() {
		panels := s.Panels
		c.practise()
		s.Panels = panels
	}
}

// practise goes to free play in the game that the next round will be of.
func (c *Client) practise() {
	c.practising = c.view.nextGame
	c.session.Game, _ = sim.GameNamed(c.practising)
	c.session.PlayAlone()
}

func (c *Client) inRound() bool {
	return c.flying != nil && c.session.Current() == activity.Activity(c.flying)
}
func (c *Client) joined() bool   { return c.view.you.status == "playing" }
func (c *Client) flies() bool    { return c.view.you.flies }
func (c *Client) finished() bool { return c.view.stage == "finished" }
func (c *Client) onPodium() bool { return c.view.stage == "podium" || c.finished() }
