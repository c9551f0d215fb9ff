package leaderboard

import (
	"slices"

	"example.com/flappy/internal/base/names"
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/game/ui"
)

// askWhose asks whether a new name is a correction of the present one or another person's. People share
// browsers, and a rename would give one person's runs to the other.
func (c *Client) askWhose(name string) {
	s, back := c.session, c.session.Dialog
	answer := func(choice func(name string)) func() {
		return func() {
			s.OpenDialog(back)
			choice(name)
			c.refresh()
		}
	}
	s.OpenDialog(&activity.Dialog{Name: "whose-name", Role: ui.Guarded, Describe: func(dialog *ui.Control) {
		dialog.Label = s.Say.Text("board.whose", "name", name)
		dialog.Add(ui.Text, s.Say.Text("board.whose-about"), "")
		dialog.AddButton("correction", s.Say.Text("board.correction"), answer(c.want))
		dialog.AddButton("another-person", s.Say.Text("board.another-person"), answer(c.handOver))
	}})
}

// handOver gives the device to another person, or back to one who played on it before.
func (c *Client) handOver(name string) {
	c.latest, c.refusal, c.profile.name, c.profile.standings = latest{}, nil, "", nil
	if at := c.formerPlayer(name); at >= 0 {
		c.HandOver(c.Others[at])
		c.send()
		return
	}
	c.HandOver(save.Player{Key: save.NewKey(c.session.Platform.RandomSeed)})
	c.want(name)
}

// formerPlayer returns the index in Others of the player with a name, or -1.
func (c *Client) formerPlayer(name string) int {
	return slices.IndexFunc(c.Others, func(other save.Player) bool { return names.Same(other.Name, name) })
}
