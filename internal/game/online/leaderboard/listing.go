package leaderboard

import (
	"cmp"
	"strconv"
	"strings"

	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/online"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/game/ui"
)

// listing is the board that the player looks at.
type listing struct {
	line   online.Line
	dialog *activity.Dialog // the dialog that shows it
	board  string
	top    *ranking // nil until the first answer
}

func (l *listing) isOpen(s *activity.Session) bool { return l.dialog != nil && l.dialog == s.Dialog }

// open shows the board for the run on the screen. First it asks for the player's name, and then for an answer
// to the host's question, if those are missing.
func (c *Client) open() {
	s := c.session
	flown := s.Current().Status().Flight.Run
	s.OpenDialog(&activity.Dialog{Name: "standing", Describe: func(dialog *ui.Control) {
		switch {
		case c.mayJoin():
			dialog.Label, dialog.Role = s.Say.Text("board.join"), ui.Guarded
			c.describePlayer(dialog)
		case c.hasQuestion():
			dialog.Label, dialog.Role = s.Say.Text("board.question"), ui.Guarded
			describeQuestion(s, dialog, c.profile.ask, c.answerQuestion)
		default:
			dialog.Label, dialog.Role = s.Say.Text("board.title"), ui.Awaited
			c.Describe(dialog)
		}
	}})
	c.Fetch(isOnDaily(s, flown))
}

func (c *Client) mayJoin() bool { return c.shownName() == "" && !c.profile.banned }

// Fetch requests a board of the game on show, for [Client.Describe] to put in the open dialog.
func (c *Client) Fetch(onDaily bool) { c.show(c.boardFor(onDaily)) }

func (c *Client) show(board string) {
	c.shown.dialog, c.shown.board, c.shown.top = c.session.Dialog, board, nil
	c.shown.line.Drop()
	c.pollDue = true
}

func (c *Client) refreshListing() {
	shown := &c.shown
	if !shown.isOpen(c.session) {
		shown.line.Drop()
		return
	}
	if shown.line.Busy() {
		return
	}
	request := func() online.Request {
		return online.Request{Method: "GET", Path: "api/v1/scores?replays=false&limit=20&game=" + c.subject.game.String() + "&board=" + shown.board, Token: c.Key}
	}
	online.Send(&shown.line, request, readRanking, func(top ranking, refusal *online.Refusal) {
		shown.top, shown.line.Trouble = &top, refusal
	})
}

// describePlayer adds the fields that the player still has to fill in, and a line about anything that has not
// reached the server. It returns that line.
func (c *Client) describePlayer(dialog *ui.Control) (status string) {
	if c.isOffStand() {
		c.addStandWarning(dialog)
	}
	if c.mayJoin() {
		c.describeJoining(dialog)
	}
	status, role := c.backlog()
	if status != "" {
		dialog.Add(ui.Text, status, "").Role = role
	}
	c.describeContact(dialog)
	return status
}

// Describe fills a dialog with the player's status, the board that was last fetched and its settings.
func (c *Client) Describe(dialog *ui.Control) {
	s, shown := c.session, &c.shown
	status := c.describePlayer(dialog)

	boards := dialog.Add(ui.Group, s.Say.Text("board.of-game", "game", s.GameName(c.subject.game)), "")
	for _, option := range [...]struct{ board, label string }{{today, "board.today"}, {allTime, "board.all"}, {daily, "board.daily"}} {
		boards.AddOption("board-"+option.board, s.Say.Text(option.label), shown.board == option.board, func() { c.show(option.board) })
	}
	switch trouble := cmp.Or(shown.line.Trouble, c.News.Trouble); {
	case trouble != nil && !strings.HasPrefix(status, c.whyNot(trouble)):
		dialog.Add(ui.Text, c.whyNot(trouble), "").Role = ui.Problem
	case trouble != nil: // the status has said it
	case shown.top == nil:
		dialog.Add(ui.Text, s.Say.Text("board.loading"), "")
	default:
		c.describeRanking(dialog, shown.top)
	}

	s.AddSetting(dialog, save.Send, s.Store.Settings.Values[save.Send], c.chooseSending)
	if c.shownName() != "" {
		c.describeRenaming(dialog)
	}
}

// describeRanking starts with the player's own place, so that nobody scrolls to find it.
func (c *Client) describeRanking(dialog *ui.Control, top *ranking) {
	say, ownRank, above := c.session.Say, top.own.rank, top.own.above()
	if len(top.scores) == 0 {
		dialog.Add(ui.Text, say.Text("board.empty"), "")
		return
	}
	if ownRank > 0 && c.countsAtStand(c.subject.game, c.shown.board == daily) {
		dialog.Add(ui.Heading, rankText(say, top.own), "")
	}
	if len(above) > 0 {
		dialog.AddButton("race-above", say.Text("board.race-above"), func() { c.withFlock(above, c.session.Race) })
	}
	if len(above) > 0 && above[0].rank > 1 {
		c.describeRows(dialog, "near", top.own.neighbours, ownRank)
		ownRank = 0 // the player's row is highlighted above, so not again among the leaders
	}
	if ownRank == 0 {
		dialog.Add(ui.Heading, say.Count("board.leaders", top.players), "")
	}
	c.describeRows(dialog, c.shown.board, top.scores, ownRank)
}

func (c *Client) describeRows(dialog *ui.Control, list string, entries []entry, ownRank int) {
	s := c.session
	for i, entry := range entries {
		rank := strconv.Itoa(entry.rank)
		row := dialog.Add(ui.Row, rank+". "+entry.name, strconv.Itoa(entry.score))
		if entry.rank == ownRank {
			row.Role = ui.Own
		}
		watch := func(runs activity.Lookup) { s.Watch(runs, s.Say.Text("watch.rank", "rank", rank), s.PlayAlone) }
		row.AddButton("watch-"+list+"-"+rank, s.Say.Text("button.watch"), func() { c.withFlock(entries[i:i+1], watch) })
		row.AddButton("race-"+list+"-"+rank, s.Say.Text("button.race"), func() { c.withFlock(entries[i:i+1], s.Race) })
	}
}
