package leaderboard

import (
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/sim"
)

// At a stand, the host chooses one game and one board, which the big screen shows and the prize goes by.
// This file leads a player to that game, and warns one who flies anything else.

// standGame returns the game that the host chose. It reports false if they chose none.
func (c *Client) standGame() (game sim.Game, chosen bool) {
	game, known := sim.GameNamed(c.profile.stand.game)
	return game, known && c.profile.stand.chosen
}

// countsAtStand reports whether runs in a game, on the daily course or off it, enter the board that the
// host chose. If the host chose none, all runs count.
func (c *Client) countsAtStand(game sim.Game, onDaily bool) bool {
	wanted, chosen := c.standGame()
	return !chosen || game == wanted && (onDaily || c.profile.stand.board != daily)
}

// isOffStand reports whether the run on the screen, or the one about to start, does not count at the stand.
func (c *Client) isOffStand() bool {
	run := c.session.Current().Status().Flight.Run
	return !c.countsAtStand(run.Game, isOnDaily(c.session, run))
}

// followStand is for the server's first answer. If the address named no game or course, as the one that is
// printed under the QR code does not, the game moves to the stand's. A player who has begun anything is left alone.
func (c *Client) followStand() {
	s, untouched := c.session, c.untouched
	c.untouched = nil
	status := s.Current().Status()
	waitsAtTitle := s.Current() == untouched && status.Phase == activity.Title && s.Dialog == nil
	if waitsAtTitle && !s.Query.HasGame && !s.Query.HasDaily && !s.Query.HasSeed && c.isOffStand() {
		notice := s.Notice // such as why a link did not open
		c.goToStand()
		s.Notice = notice
	}
}

// goToStand opens the stand's game and course. The player's stored choice stays as it is, for other days.
func (c *Client) goToStand() {
	s := c.session
	s.Game, _ = c.standGame()
	s.Daily = c.profile.stand.board == daily
	s.PlayAlone()
}

func (c *Client) addStandWarning(parent *ui.Control) {
	game, _ := c.standGame()
	key := "board.off-stand"
	if c.profile.stand.board == daily {
		key = "board.off-stand-daily"
	}
	parent.Add(ui.Text, c.session.Say.Text(key, "game", c.session.GameName(game)), "").Role = ui.Problem
}

func (c *Client) addWayToStand(parent *ui.Control) {
	s := c.session
	game, _ := c.standGame()
	label := s.Say.Text("board.to-stand", "game", s.GameName(game))
	if game == s.Current().Status().Course.Game { // only the course is wrong
		label = s.Say.Text("board.to-stand-daily")
	}
	parent.AddButton("to-stand", label, c.goToStand).Role = ui.Main
}
