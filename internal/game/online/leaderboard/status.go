package leaderboard

import (
	"strconv"

	"example.com/flappy/internal/base/words"
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/online"
	"example.com/flappy/internal/game/ui"
)

// AddStatus implements [activity.Board].
func (c *Client) AddStatus(screen *ui.Control, result *activity.Result) {
	say := c.session.Say
	status, role := c.backlog()
	if result != nil && status == "" {
		status, role = c.outcome()
	}
	offStand := c.isOffStand()
	if result != nil && offStand {
		c.addWayToStand(activity.Actions(screen))
	}
	switch {
	case result != nil && c.canSubmit() && offStand:
		activity.Actions(screen).AddButton("submit", say.Text("board.submit"), c.submit)
	case result != nil && c.canSubmit():
		activity.Actions(screen).AddButton("submit", say.Text("board.submit"), c.submit).Role = ui.Main
	case result != nil && c.hasQuestion():
		activity.Actions(screen).AddButton("standing", say.Text("board.question"), c.open).Role = ui.Main
	case result != nil || role == ui.Problem && c.needsName():
		activity.Actions(screen).AddButton("standing", say.Text("menu.board"), c.open)
	}
	if offStand {
		c.addStandWarning(activity.Actions(screen))
	}
	if status != "" {
		activity.Actions(screen).Add(ui.Text, status, "").Role = role
	}
	if c.refusal != nil {
		activity.Actions(screen).Add(ui.Text, say.Text("board.earlier-refused")+" "+c.whyNot(c.refusal), "").Role = ui.Problem
	}
}

// canSubmit reports whether the latest run could rank, but waits for the player to give a name or to submit it.
func (c *Client) canSubmit() bool { return c.latest.unranked == "" && (c.needsName() || c.latest.Held) }

func (c *Client) submit() {
	c.latest.Held = false
	if c.latest.Code != "" {
		enqueue(c.session, &c.Account, c.latest.Run)
	}
	c.send()
	c.open()
}

// backlog says what has not reached the server and why, or returns "".
func (c *Client) backlog() (status string, role ui.Role) {
	say, waiting := c.session.Say, c.waiting()
	switch {
	case c.profile.banned:
		status = say.Text("refusal.banned")
	case c.needsName() && c.Refused != "" && c.Refused != withdrawn:
		status = c.whyNot(&online.Refusal{Code: c.Refused})
	case c.needsName(): // the player has not joined the leaderboard, so nothing is overdue
		return "", ""
	case c.Post.Trouble != nil:
		status = c.whyNot(c.Post.Trouble)
	case c.Leaving:
		return say.Text("board.leaving"), ""
	case c.Wanted != "" && (c.Name != "" || waiting == 0):
		return say.Text("board.naming"), ""
	case waiting > 0:
		return say.Text("board.sending"), ""
	case c.Contact != "":
		return say.Text("board.answering"), ""
	default:
		return "", ""
	}
	return status + waitingText(say, waiting, c.Saved()), ui.Problem
}

// waitingText says how many runs wait, and whether they will survive closing the page. It is appended to the
// reason why they cannot be sent.
func waitingText(say *words.Catalogue, waiting int, saved bool) string {
	switch {
	case waiting == 0:
		return ""
	case saved:
		return " " + say.Count("board.waiting", waiting)
	}
	return " " + say.Count("board.unsaved", waiting)
}

// outcome says what became of the latest run, or returns "".
func (c *Client) outcome() (status string, role ui.Role) {
	switch last := &c.latest; {
	case last.unranked != "":
		return c.session.Say.Text(last.unranked), ""
	case c.needsName() || last.Held:
		return "", ""
	case last.refusal != nil:
		return c.whyNot(last.refusal), ui.Problem
	case c.News.Trouble != nil:
		return c.whyNot(c.News.Trouble), ui.Problem
	case c.isOffStand(): // a rank on another board would be taken for one on the big screen
		return "", ""
	}
	return placeText(c.session.Say, c.profile.standingOn(c.boardFor(c.latest.onDaily)), c.latest.Score), ""
}

// boardFor returns the board that matters most to the player: the stand's, or else that of the course that they fly.
func (c *Client) boardFor(onDaily bool) string {
	switch game, chosen := c.standGame(); {
	case chosen && game == c.subject.game:
		return c.profile.stand.board
	case onDaily:
		return daily
	}
	return allTime
}

// placeText says where a run with a score leaves the player, or returns "" if they are not on the board.
func placeText(say *words.Catalogue, place standing, score int) string {
	switch best := strconv.Itoa(place.score()); {
	case place.rank == 0:
		return ""
	case place.score() <= score:
		return rankText(say, place)
	case place.board == today:
		return say.Text("board.not-improved-today", "best", best)
	default:
		return say.Text("board.not-improved", "best", best)
	}
}

func rankText(say *words.Catalogue, place standing) string {
	key := "board.rank-all"
	switch place.board {
	case daily:
		key = "board.rank-daily"
	case today:
		key = "board.rank-today"
	}
	return say.Text(key, "rank", strconv.Itoa(place.rank), "players", strconv.Itoa(place.players))
}

func (c *Client) whyNot(refusal *online.Refusal) string {
	return refusal.Text(c.session.Say, "board.unreachable")
}
