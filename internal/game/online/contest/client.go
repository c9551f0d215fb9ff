// Package contest is a player's side of a contest: joining, practising between rounds, flying each
// round and sending its runs.
//
// Only the server knows how the contest stands. The client polls it every second or two, with short requests
// that any tunnel or proxy can carry, and shows whatever the latest answer calls for. That answer is called
// the news. Since the client decides nothing from memory, a reload or a sleep cannot leave it in the wrong
// place.
package contest

import (
	"strconv"

	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/online"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/sim"
)

// maxWaitSeconds is the longest wait before a failed request is retried. It is short, so that several retries
// fit into the five seconds for which the server accepts runs after the buzzer.
const maxWaitSeconds = 2

// Client follows a contest. It is an [app.Client].
type Client struct {
	online.Connection
	*save.ContestAccount
	app.NoInput
	session *activity.Session
	joining joining

	news *view // an answer that has arrived since the last frame, or nil
	view view  // the answer that the screen shows; empty before the first

	millis     float64 // the time of the latest frame
	begun      bool    // there has been a frame
	schedule   schedule
	flying     *round // the activity of the latest round, even if the player has since left it
	runs       runs
	invited    string // the contest's number and the player's status when the joining dialog last opened by itself
	revealed   podium // the last podium that the player has seen
	practising string // the host's choice of game when the client last switched to it
}

// Connect gives an app a client of the server at an address, which includes its path.
func Connect(server online.Server, address string) app.Connect {
	return func(game app.Hooks) app.Client {
		return newClient(game.Session, online.Watch(server, game.Changed), address)
	}
}

// newClient starts polling, and sends any runs that an earlier visit left unsent.
func newClient(session *activity.Session, server online.Server, address string) *Client {
	session.NoDaily, session.NoMedals = true, true
	c := &Client{Connection: online.Connect(server, maxWaitSeconds), ContestAccount: session.Store.ContestAccount(address), session: session}
	c.joining.Line = c.NewLine()
	c.send()
	c.poll()
	return c
}

// Menu implements [app.Client]. A contest adds nothing to the menu.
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
		c.News.Later(max(1, news.pollMs/1000), c.poll)
	})
}

// Follow takes in any news, and moves the player into a round or out of it. It is called before each frame,
// and reports whether there was news. Times in the news, such as "ends in 40 s", are counted from this frame.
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

// move takes the player into a round that is open. It takes them back to practice when their round, or the
// final that they are watching, is over.
func (c *Client) move() {
	s, open := c.session, c.millis < c.schedule.ends
	inLatest := c.inRound() && c.flying.id == c.schedule.id
	_, watching := s.Current().(*watch)
	switch {
	case c.flies() && open && (!inLatest || c.flying.toEnd == 0): // a buzzer that was recalled from storage may have sounded too soon
		s.Begin(func() activity.Activity { c.flying = newRound(c); return c.flying })
	case c.inRound() && (!inLatest || !c.flies() || c.onPodium()),
		watching && (!open || len(c.view.above) == 0):
		c.practise()
	}
}

// prompt makes the changes that must not interrupt a run: it opens and closes the joining dialog and the
// podium, and switches to the game that the host has chosen.
func (c *Client) prompt(status *activity.Status) {
	s := c.session
	standing, shown := strconv.Itoa(c.view.contest)+c.view.you.status, podium{c.schedule.id, c.finished()}
	switch {
	case !c.joined() && c.invited != standing:
		c.invited = standing
		c.openJoining()
	case c.joined() && s.Showing(joiningName), // they joined in another tab, or the answer to joining was lost
		len(c.view.podium) == 0 && s.Showing(podiumName):
		s.CloseDialog()
	case len(c.view.podium) > 0 && c.revealed.precedes(shown) && s.Dialog == nil:
		c.revealed = shown
		c.openPodium()
	case s.Showing(podiumName), c.revealed.round == shown.round && !shown.finished:
		c.revealed = shown // an open podium updates itself; and if the host undid Finish, the next Finish opens it again
	}
	if c.joined() {
		c.invited = ""
	} else if c.onPodium() {
		c.revealed = shown // someone who joins now is not shown a podium that they had no part in
	}
	idle := status.Phase == activity.Title || status.Phase == activity.Finished
	if c.practising != c.view.nextGame && idle && status.Flock == nil && !c.inRound() {
		panels := s.Panels
		c.practise()
		s.Panels = panels
	}
}

// practise starts free play, in the game that the host has chosen for the next round.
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
