package leaderboard

import (
	"strconv"

	"example.com/flappy/internal/base/names"
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/online"
	"example.com/flappy/internal/game/ui"
)

// withdrawn is the server's code for a player who has taken their name off.
const withdrawn = "withdrawn"

func isAboutName(refusal *online.Refusal) bool {
	return refusal.Is("bad_name") || refusal.Is("name_taken") || refusal.Is("name_banned") || refusal.Is("overtaken")
}

// needsName reports whether nothing can be sent until the player gives a name.
func (c *Client) needsName() bool { return c.Name == "" && c.Wanted == "" && !c.profile.banned }

// shownName returns the player's name, or "" if the server has said that it has none for them.
func (c *Client) shownName() string {
	if c.heard {
		return c.profile.name
	}
	return c.Name
}

// takeName stores the name that the server has for the player. The host or another device may have changed it.
func (c *Client) takeName(name string) {
	c.profile.name, c.profile.banned = name, false
	if name != c.Name {
		c.Change(func() { c.Name, c.Refused = name, "" })
	}
}

// checkName returns a typed name as it is to be sent, or says what is wrong with it.
func checkName(s *activity.Session, typed string) (name string, ok bool) {
	name = names.Tidy(typed)
	switch {
	case name == "":
		s.Problem = s.Say.Text("board.no-name")
	case names.TooLong(name):
		s.Problem = s.Say.Text("refusal.bad_name")
	default:
		s.Problem = ""
	}
	return name, s.Problem == ""
}

// madeUpName returns a name with a random number below digits in it, for a player who has no keyboard.
func madeUpName(s *activity.Session, digits uint32) string {
	return s.Say.Text("board.made-up-name", "number", strconv.Itoa(int(s.Platform.RandomSeed()%digits)))
}

// choose stores what the player has chosen about their name or contact, and sends it.
func (c *Client) choose(change func()) {
	c.Choose(c.session.Platform.RandomSeed, now(c.session), change)
	c.send()
}

// sendChoice sends a request that could change the player's name. If another tab has made a later choice
// by the time of the answer, that answer no longer counts, and done is not called.
func sendChoice[T any](c *Client, request func(query string) online.Request, read func(online.Reader) T, done func(T, *online.Refusal)) {
	sequence := c.Sequence
	online.Send(&c.Post, func() online.Request { return request("sequence=" + sequence) }, read, func(answer T, refusal *online.Refusal) {
		if c.Reload(); c.Sequence == sequence {
			done(answer, refusal)
		}
		c.refresh()
		c.send()
	})
}

// want stores the name that the player wants, and asks the server for it.
func (c *Client) want(name string) {
	c.EnsureKey(c.session.Platform.RandomSeed)
	c.choose(func() { c.Wanted, c.Refused, c.Leaving = name, "", false })
}

// sendName asks the server for the wanted name. A refused name is not asked for again, or it might be granted
// much later, when the player no longer expects it.
func (c *Client) sendName() {
	key, wanted := c.Key, c.Wanted
	request := func(query string) online.Request {
		return online.Request{Method: "PUT", Path: "api/v1/player?" + query, Token: key}.With("name", wanted)
	}
	sendChoice(c, request, readOwnName, func(own ownName, refusal *online.Refusal) {
		if c.Key == key && c.Wanted == wanted { // otherwise another tab has changed the player or the name
			c.Change(func() { c.Wanted = "" })
			c.settleName(own.name, refusal)
		}
	})
}

func (c *Client) settleName(name string, refusal *online.Refusal) {
	switch {
	case refusal == nil:
		c.takeName(name)
	case refusal.Is("banned"):
		c.profile.banned = true
	case c.shownName() == "":
		c.Change(func() { c.Name, c.Refused = "", refusal.Code })
	default:
		c.session.Complain(c.whyNot(refusal))
	}
}

func (c *Client) join(typed string) {
	name, ok := checkName(c.session, typed)
	switch {
	case !ok:
	case c.formerPlayer(name) >= 0:
		c.handOver(name)
	case c.Refused == withdrawn: // any name would put the runs of the player who left back on the boards
		c.askWhose(name)
	default:
		c.enqueueRecords()
		c.want(name)
	}
}

// describeJoining adds the field in which a new player gives their name. It suggests the name in their links,
// but the server does not see that unless they submit it.
func (c *Client) describeJoining(parent *ui.Control) {
	s, suggested := c.session, c.Wanted
	if c.needsName() && c.Refused == "" && len(c.Others) == 0 {
		suggested = s.Store.Settings.Name
	}
	parent.AddNameField("name", s.Say.Text("board.name-public"), suggested, s.Say.Text("board.submit"), c.join)
	if c.Wanted == "" {
		parent.AddButton("any-name", s.Say.Text("board.any-name"), func() { c.join(madeUpName(s, 1e6)) })
	}
}

func (c *Client) describeRenaming(parent *ui.Control) {
	say, name := c.session.Say, c.shownName()
	parent.AddNameField("rename", say.Text("board.playing-as", "name", name), name, say.Text("board.save"), c.rename)
	parent.AddButton("leave-board", say.Text("board.leave"), c.leave)
}

// leave takes the player's name and runs off every board, until they give a name again.
func (c *Client) leave() {
	c.session.Problem = ""
	c.choose(func() { c.Wanted, c.Contact, c.Leaving = "", "", true })
}

func (c *Client) sendLeaving() {
	key := c.Key
	request := func(query string) online.Request {
		return online.Request{Method: "DELETE", Path: "api/v1/player?" + query, Token: key}
	}
	sendChoice(c, request, readOwnName, func(_ ownName, refusal *online.Refusal) {
		c.Change(func() { c.Leaving = false })
		if refusal != nil {
			c.session.Complain(c.whyNot(refusal))
		} else if c.Key == key {
			c.Change(func() { c.Name, c.Asked, c.Refused = "", "", withdrawn })
			c.profile.name, c.profile.standings = "", nil
		}
	})
}

// rename handles the field with the player's name. Emptying it takes them off the boards.
func (c *Client) rename(typed string) {
	if names.Tidy(typed) == "" {
		c.leave()
		return
	}
	switch name, ok := checkName(c.session, typed); {
	case !ok:
	case names.Same(name, c.shownName()):
		c.want(name)
	default:
		c.askWhose(name)
	}
}
