// Package leaderboard is a player's side of a server that ranks runs, on their own device or at a kiosk.
//
// A run is stored before it is sent, so that neither a bad connection nor a closed tab loses it. The
// server counts a run once however often it comes. A name or a rank on the screen is the server's
// latest answer, which is asked for again every few seconds.
package leaderboard

import (
	"slices"

	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/online"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/sim"
)

// pollSeconds is how often the client asks for the player's profile. It is also the longest wait before a retry.
const pollSeconds = 4

// Client sends the player's name and runs, and fetches boards. It is an [app.Client].
type Client struct {
	online.Connection
	*save.LeaderboardAccount
	app.NoInput
	session *activity.Session

	subject subject // what the latest poll asked about
	profile profile // what the server answered
	heard   bool    // the server has answered about this subject
	pollDue bool

	untouched activity.Activity // the title at which the game opened, until the server first answers or a run ends

	latest  latest
	refusal *online.Refusal // why an earlier run was refused; it is shown until the player flies again
	shown   listing
	rivals  rivals
}

// subject is whose profile is wanted, and in which game.
type subject struct {
	key  string
	game sim.Game
}

// Connect gives an app a client of the server at an address, which includes its path. A key, a name
// and unsent runs are kept for each address.
func Connect(server online.Server, address string) app.Connect {
	return func(game app.Hooks) app.Client {
		return newClient(game.Session, online.Watch(server, game.Changed), address)
	}
}

// newClient opens the account, and starts to send whatever an earlier visit left in it.
func newClient(session *activity.Session, server online.Server, address string) *Client {
	c := &Client{Connection: online.Connect(server, pollSeconds), LeaderboardAccount: session.Store.LeaderboardAccount(address), session: session}
	c.shown.line, c.rivals.line, c.pollDue = c.NewLine(), c.NewLine(), true
	c.untouched = session.Current()
	c.send()
	return c
}

// Menu adds the leaderboard's tab, and lets the player move their key to another device with their records.
func (c *Client) Menu() app.MenuChanges {
	board := app.Tab{ID: "tab-board", Label: "menu.board", Describe: c.Describe, Enter: func() { c.Fetch(c.session.Daily) }}
	return app.MenuChanges{Tabs: []app.Tab{board}, Account: c.LeaderboardAccount}
}

// Follow polls the server when that is due, but never while the player flies. It is called before each frame,
// so a hidden page, which gets no frames, does not poll.
func (c *Client) Follow(float64) (changed bool) {
	status := c.session.Current().Status()
	if status.InFlight() {
		return false
	}
	if now := (subject{c.Key, status.Course.Game}); now != c.subject {
		c.subject, c.pollDue, changed = now, true, true
		c.shown.line.Drop()
		c.profile, c.heard = profile{ask: c.profile.ask, stand: c.profile.stand}, false
	}
	if c.pollDue {
		c.poll()
	}
	return changed
}

func (c *Client) poll() {
	c.pollDue = false
	c.refreshListing()
	c.checkRivals()
	asked := c.subject
	request := func() online.Request {
		return online.Request{Method: "GET", Path: "api/v1/player?game=" + asked.game.String(), Token: asked.key}
	}
	online.Send(&c.News, request, readProfile, func(news profile, refusal *online.Refusal) {
		c.Reload()
		c.News.Trouble = refusal
		if refusal == nil && asked.key == c.Key {
			c.hear(news)
		}
		if c.Key != "" || c.shown.isOpen(c.session) || c.rivals.flock != nil { // otherwise nothing that is shown depends on the server
			c.News.Later(pollSeconds, func() { c.pollDue = true })
		}
	})
}

func (c *Client) hear(news profile) {
	c.profile, c.heard = news, true
	c.followStand()
	if news.name != "" {
		c.takeName(news.name)
	}
	if !c.Post.Busy() {
		c.send() // a ban may have ended, or another tab may have left a run
	}
}

// refresh has the next frame poll again. It abandons any poll that is under way, whose answer could be older
// than what the client has just learnt.
func (c *Client) refresh() {
	c.News.Drop()
	c.shown.line.Drop()
	c.pollDue = true
}

// send starts the most urgent request that waits: leaving the boards, a new name, the oldest run, and last a
// contact. Each answer calls send again.
func (c *Client) send() {
	if c.Reload(); c.Key != "" && c.Sequence == "" { // the key came from an earlier release, or from another device
		c.Choose(c.session.Platform.RandomSeed, now(c.session), func() {})
	}
	mayPost := c.Name != "" && !c.profile.banned
	next := slices.IndexFunc(c.Outbox, func(run save.Run) bool { return !run.Held && (mayPost || !isOwn(run)) })
	switch {
	case c.Leaving:
		c.sendLeaving()
	case c.Wanted != "":
		c.sendName()
	case next >= 0:
		c.sendRun(c.Outbox[next])
	case c.Contact != "" && mayPost:
		c.sendContact()
	default:
		c.Post.Drop()
	}
}
