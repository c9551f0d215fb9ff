package contest

import (
	"cmp"
	"strconv"

	"example.com/flappy/internal/base/names"
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/online"
	"example.com/flappy/internal/game/ui"
)

const joiningName = "joining"

// joining is the state of the dialog in which a newcomer takes a name. A player whose browser has lost its
// token uses the same dialog to claim their name, which the host must allow.
type joining struct {
	online.Line
	typed     string // the last name that was tried
	contested bool   // that name was refused, perhaps because this player joined with it earlier
	returning bool   // the player says that they have joined before
}

func (c *Client) openJoining() {
	c.joining.typed, c.joining.contested, c.joining.returning = "", false, false
	c.session.OpenDialog(&activity.Dialog{Name: joiningName, Role: ui.Guarded, Describe: c.describeJoining})
}

func (c *Client) describeJoining(dialog *ui.Control) {
	say, j, claim := c.session.Say, &c.joining, c.view.you.claim
	dialog.Label = say.Text("contest.join")
	if why := c.whyOut(); why != "" {
		dialog.Add(ui.Text, why, "")
	}
	setReturning := func(returning bool) func() {
		return func() { j.returning, j.contested, c.session.Problem = returning, false, "" }
	}
	switch {
	case c.view.you.status == "banned":
	case claim.waits() && j.returning:
		dialog.Add(ui.Group, "", "").AddButton("join-afresh", say.Text("contest.join-afresh"), setReturning(false))
	case j.returning:
		dialog.AddNameField("old-name", say.Text("contest.old-name"), c.suggestedName(), say.Text("contest.ask-host"), c.named(c.claim))
		dialog.Add(ui.Group, "", "").AddButton("join-afresh", say.Text("contest.join-afresh"), setReturning(false))
	case c.view.generatedNames:
		dialog.Add(ui.Text, say.Text("contest.generated-name"), "")
		buttons := dialog.Add(ui.Group, "", "")
		buttons.AddButton("enter", say.Text("contest.enter"), func() { c.join("") }).Role = ui.Main
		buttons.AddButton("returning", say.Text("contest.returning"), setReturning(true))
	default:
		dialog.AddNameField("name", say.Text("contest.name"), c.suggestedName(), say.Text("contest.enter"), c.named(c.join))
		if j.contested {
			dialog.Add(ui.Group, "", "").AddButton("claim", say.Text("contest.claim", "name", j.typed), func() { c.claim(j.typed) })
		}
	}
	if j.Trouble != nil {
		dialog.Add(ui.Text, j.Trouble.Text(say, "contest.offline"), "").Role = ui.Problem
	}
}

// suggestedName returns the text with which the name field starts. A player whom the host removed is not given
// their usual name, since that name may be why they were removed.
func (c *Client) suggestedName() string {
	if c.view.you.status == "removed" {
		return c.joining.typed
	}
	return cmp.Or(c.joining.typed, c.Name, c.session.Store.Settings.Name)
}

// whyOut explains why this device is not in the contest, such as a ban. It returns "" for a plain newcomer.
func (c *Client) whyOut() string {
	say, you := c.session.Say, c.view.you
	switch {
	case you.status == "banned":
		return say.Text("refusal.player_banned")
	case you.claim.waits():
		return say.Text("contest.claim-waits", "name", you.claim.name, "number", strconv.Itoa(you.claim.id))
	case you.claim.refused:
		return say.Text("contest.claim-refused")
	case you.status == "removed":
		return say.Text("refusal.player_removed")
	case you.displaced:
		return say.Text("contest.displaced")
	}
	return ""
}

// named returns a handler for a name field. It complains of an empty name, and passes any other to use.
func (c *Client) named(use func(name string)) func(typed string) {
	return func(typed string) {
		c.joining.typed, c.joining.contested = names.Tidy(typed), false
		if c.joining.typed == "" {
			c.session.Problem = c.session.Say.Text("board.no-name")
			return
		}
		use(c.joining.typed)
	}
}

// join asks to join under a name. With "", the server generates one. The request carries this device's token,
// so a double tap joins only once.
func (c *Client) join(name string) {
	askWithName(c, "players", name, readWelcome, func(refusal *online.Refusal) {
		c.joining.contested = refusal.Is("name_in_use") || refusal.Is("room_locked")
		if refusal == nil {
			c.joining.typed = "" // or the dialog could suggest it again after the host has removed it
		}
	})
}

func (c *Client) claim(name string) {
	askWithName(c, "claims", name, readView, func(refusal *online.Refusal) {
		c.joining.contested = false
		c.joining.returning = c.joining.returning || refusal == nil
	})
}

// askWithName posts a name to a route, and shows a refusal in the dialog. After a success it only polls, since
// the news will show the result.
func askWithName[T any](c *Client, path, name string, read func(online.Reader) T, done func(*online.Refusal)) {
	s := c.session
	s.Problem = ""
	request := func() online.Request { return c.request("POST", path).With("name", name) }
	online.Send(&c.joining.Line, request, read, func(_ T, refusal *online.Refusal) {
		done(refusal)
		if refusal != nil {
			s.Complain(refusal.Text(s.Say, "contest.offline"))
			return
		}
		c.poll()
	})
}

// waits reports whether the host has yet to answer. The id is 0 if this device has claimed no name.
func (c claim) waits() bool { return c.id != 0 && !c.refused }
