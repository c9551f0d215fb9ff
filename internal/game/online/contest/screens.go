package contest

import (
	"strconv"

	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/ui"
)

const podiumName = "podium"

// AddStatus implements [activity.Board], with what the player can do and how things stand.
func (c *Client) AddStatus(screen *ui.Control, _ *activity.Result) {
	say := c.session.Say
	switch {
	case c.view.stage == "":
	case !c.joined():
		activity.Actions(screen).AddButton("join", say.Text("contest.join"), c.openJoining).Role = ui.Main
	case len(c.view.podium) > 0:
		activity.Actions(screen).AddButton("podium", say.Text("contest.results"), c.openPodium)
	case !c.flies() && len(c.view.above) > 0 && c.millis < c.schedule.ends:
		activity.Actions(screen).AddButton("watch-final", say.Text("contest.watch-final"), c.watchFinal)
	}
	if status, role := c.status(); status != "" {
		activity.Actions(screen).Add(ui.Text, status, "").Role = role
	}
}

// status returns the line that tells the player how things stand. The cases are in order of importance.
func (c *Client) status() (status string, role ui.Role) {
	say, you := c.session.Say, &c.view.you
	unsent, offline := len(c.Outbox) > 0, c.Trouble() != nil
	// While a new round is on, a late run from an earlier round is not mentioned.
	mentionsLate := you.late.round == c.view.round.number || c.millis >= c.schedule.ends
	switch {
	case offline && unsent:
		return say.Text("contest.offline-unsent"), ui.Problem
	case offline:
		return say.Text("contest.offline"), ui.Problem
	case !c.joined() && you.claim.waits():
		return c.whyOut(), ""
	case !c.joined():
		return c.whyOut(), ui.Problem
	case unsent:
		return say.Text("board.sending"), ""
	case c.runs.refusal != nil, mentionsLate && you.late.round > 0:
		return c.problem(), ui.Problem
	case c.finished():
		return c.finalPlace(), ""
	case c.view.round.discarded:
		return say.Text("contest.discarded"), ""
	case c.view.stage == "lobby" || c.onPodium():
		return say.Text("contest.lobby", "name", you.name), ""
	case !c.flies():
		return say.Text("contest.not-finalist"), ""
	case !c.inRound() || c.flying.toEnd == 0:
		return c.afterBuzzer(), ""
	case you.rank > 0:
		return say.Text("contest.place", "name", you.name, "rank", strconv.Itoa(you.rank), "players", strconv.Itoa(c.view.round.ranked), "score", strconv.Itoa(c.runs.counted.Score)), ""
	}
	return say.Text("contest.in", "name", you.name), ""
}

func (c *Client) afterBuzzer() string {
	say, best := c.session.Say, c.runs.counted
	if best.Ticks == 0 {
		return say.Text("contest.no-run")
	}
	return say.Text("contest.look-up", "score", strconv.Itoa(best.Score))
}

// problem says why a run of the player's does not count, or returns "".
func (c *Client) problem() string {
	say, late := c.session.Say, c.view.you.late
	switch {
	case c.runs.refusal != nil:
		return c.runs.refusal.Text(say, "contest.offline")
	case late.round > 0:
		return say.Text("contest.late", "score", strconv.Itoa(late.score), "round", strconv.Itoa(late.round))
	}
	return ""
}

func (c *Client) finalPlace() string {
	say, rank := c.session.Say, c.view.you.overallRank
	switch rank {
	case 0:
		return say.Text("contest.over")
	case 1:
		return say.Text("contest.champion")
	}
	return say.Text("contest.final-place", "rank", strconv.Itoa(rank), "players", strconv.Itoa(c.view.contenders))
}

// podium identifies a podium: that of a round, or that of the whole contest if finished is set.
type podium struct {
	round    roundID
	finished bool
}

func (p podium) precedes(next podium) bool {
	return p.round != next.round || next.finished && !p.finished
}

func (c *Client) openPodium() {
	c.session.OpenDialog(&activity.Dialog{Name: podiumName, Describe: c.describePodium})
}

func (c *Client) describePodium(dialog *ui.Control) {
	say, view, you := c.session.Say, &c.view, &c.view.you
	dialog.Label = say.Text("contest.results")
	switch {
	case c.finished():
		dialog.Label = say.Text("contest.final-standings")
		dialog.Add(ui.Heading, c.finalPlace(), "")
	case you.rank > 0:
		dialog.Add(ui.Heading, say.Text("contest.your-place", "rank", strconv.Itoa(you.rank), "players", strconv.Itoa(view.round.ranked), "score", strconv.Itoa(you.score)), "")
	}
	for _, place := range view.podium {
		row := dialog.Add(ui.Row, place.label(), strconv.Itoa(place.score))
		if place.final != nil {
			row.Value = say.Text("contest.in-final", "score", strconv.Itoa(*place.final))
		}
		if place.id == you.id {
			row.Role = ui.Own
		}
	}
	if you.overallRank > 0 && view.round.number > 1 && !c.finished() {
		dialog.Add(ui.Text, say.Text("contest.overall", "rank", strconv.Itoa(you.overallRank)), "")
	}
	if problem := c.problem(); problem != "" {
		dialog.Add(ui.Text, problem, "").Role = ui.Problem
	}
	dialog.Add(ui.Group, "", "").AddButton("go-on", say.Text("contest.practise"), c.session.CloseDialog).Role = ui.Main
}

func (p place) label() string { return strconv.Itoa(p.rank) + ". " + p.name }
