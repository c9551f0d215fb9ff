package room_test

import (
	"slices"
	"time"
)

// Check 2, for a contest: screens agree with the server, and the server with the referee.

func (s *site) checkContest() {
	ref := s.referee
	ref.awaitNews()
	ref.checkRunsAreInRounds()
	res := ref.results(ref.contest)
	ref.checkRounds(res)
	ref.checkOverall(res)
	ref.checkFinalists(res)
	for _, p := range s.room.phones {
		view, _ := ref.viewOf(p)
		ref.checkClaims(p, view, res)
		ref.checkNamesAreGone(p, view)
	}
	var names []string
	for _, place := range res.Overall {
		names = append(names, place.Name)
	}
	s.room.checkNamesStandOut(names)
	ref.countLateRun()
}

// checkNamesAreGone also looks at the name that a removed player is offered for joining again, until
// they type one themselves. A stranger's phone cannot know what the host thinks of its owner's name.
func (ref *referee) checkNamesAreGone(p *phone, view phoneView) {
	names := p.namesShown()
	if view.You.Status != "stranger" && p.typedAt < p.account().putOutAt {
		names = append(names, p.namesOffered()...)
	}
	for _, name := range names {
		if len(ref.takenAway) > 0 && !p.room.isNameInLinks(name) && p.judge(slices.Contains(ref.takenAway, fold(name))) {
			p.fail(2, "the screen shows %q, which the host has taken away: %q", name, p.says)
		}
	}
}

// awaitNews gives phones the time to hear of a stage that the clock has only just brought.
func (ref *referee) awaitNews() {
	stage := func() string { return get[moment](ref.site, "", "api/v1/contest").Stage }
	for before := ""; before != stage(); {
		before = stage()
		ref.site.room.sleep(2500 * time.Millisecond)
	}
}

func (ref *referee) checkClaims(p *phone, view phoneView, res results) {
	var standings []place
	if view.Round != nil {
		standings = res.standings(view.Round.Number)
	}
	own, overall := placeIn(standings, view.You.ID), placeIn(res.Overall, view.You.ID)
	if !slices.ContainsFunc(p.owner.flights, p.room.isCopy) && p.judge(p.says.has("refusal.copy")) {
		p.fail(2, "is told that a run of their own is a copy")
	}
	for _, c := range p.says {
		holds := true
		switch c.key() {
		case "contest.lobby", "contest.in":
			holds = p.judge(view.You.Status == "playing" && c.text("name") == view.You.Name)
		case "contest.place", "contest.your-place", "contest.left-and-place":
			holds = p.judge(c.agrees("rank", own.Rank) && c.agrees("players", len(standings)) && c.agrees("score", own.Score))
		case "contest.look-up":
			holds = p.judge(c.number("score") == max(0, own.Score))
		case "contest.no-run":
			holds = p.judge(own.Rank == 0)
		case "contest.overall", "contest.final-place":
			holds = p.judge(c.agrees("rank", overall.Rank) && c.agrees("players", len(res.Overall)))
		case "contest.champion":
			holds = p.judge(overall.Rank == 1)
		case "contest.late":
			holds = p.judge(slices.ContainsFunc(ref.hostPage().Late, func(late lateRun) bool {
				return late.Player == view.You.ID && late.Round == c.number("round") && late.Score == c.number("score")
			}))
		case "contest.claim-waits":
			holds = p.judge(len(ref.hostPage().Claims) > 0)
		case "refusal.player_banned":
			holds = p.judge(view.You.Status == "banned")
		case "refusal.player_removed":
			holds = p.judge(view.You.Status == "removed")
		case "contest.offline", "contest.offline-unsent", "board.sending":
			p.fail(2, "the screen says %q, though the contest has long been in reach", c)
		}
		if !holds {
			p.fail(2, "the screen says %q, but the server has %+v, %+v in the round and %+v overall", c, view.You, own, overall)
		}
	}
	if view.Stage == "finished" {
		standings = res.Overall
	}
	if rows := p.rankings(); p.dialog() == "podium" && p.judge(!podiumAgrees(rows, standings)) {
		p.fail(2, "the podium has %v, and the server %v", rows, standings)
	}
}

// podiumAgrees leaves scores aside, since a final's and a sum are both true of a champion.
func podiumAgrees(rows []row, standings []place) bool {
	return !slices.ContainsFunc(rows, func(r row) bool { return r.rank > len(standings) || standings[r.rank-1].Name != r.name })
}

// checkRounds expects each round to be in order, and to credit nobody with more than they flew.
func (ref *referee) checkRounds(res results) {
	r := ref.site.room
	for _, round := range ref.rounds {
		standings := res.standings(round.number)
		for i, place := range standings {
			if r.judge(!slices.ContainsFunc(r.flown[place.Replay], func(f *flight) bool { return f.seed == round.seed })) {
				r.fail(4, nil, "round %d credits %q with a run that nobody flew in it", round.number, place.Name)
			}
			if i > 0 && r.judge((total{nil, place.Score, place.Ticks}).compare(total{nil, standings[i-1].Score, standings[i-1].Ticks}) > 0) {
				r.fail(2, nil, "round %d has %q below a lesser run", round.number, place.Name)
			}
		}
	}
}

func (ref *referee) checkOverall(res results) {
	for i, place := range res.Overall {
		own := totalOf(place.ID, ref.rounds, res)
		if ref.site.room.judge(place.Score != own.score) {
			ref.site.room.fail(2, nil, "overall, %q has %d and should have %d", place.Name, place.Score, own.score)
		}
		if i > 0 && ref.site.room.judge(own.compare(totalOf(res.Overall[i-1].ID, ref.rounds, res)) > 0) {
			ref.site.room.fail(2, nil, "overall, %q should be above %q", place.Name, res.Overall[i-1].Name)
		}
	}
}

// checkFinalists expects no outsider of a final to have been ahead of one of its players.
func (ref *referee) checkFinalists(res results) {
	for i, final := range ref.rounds {
		for _, place := range res.Overall {
			outsider := totalOf(place.ID, ref.rounds[:i], res)
			if !final.meddled && !slices.Contains(final.admitted, place.ID) && ref.site.room.judge(slices.ContainsFunc(final.admitted, func(finalist int) bool {
				return outsider.compare(totalOf(finalist, ref.rounds[:i], res)) > 0
			})) {
				ref.site.room.fail(2, nil, "%q has earned a place in round %d, a final, and is left out", place.Name, final.number)
			}
		}
	}
}

// checkTrophy expects the big screen of a finished contest to crown the player whom the referee would.
func (ref *referee) checkTrophy() {
	res, screen := ref.results(ref.contest), get[struct {
		Stage   string
		Overall []place
	}](ref.site, "", contestAPI+"screen")
	for _, other := range res.Overall {
		if ref.site.room.judge(screen.Stage != "finished" || totalOf(other.ID, ref.rounds, res).compare(totalOf(screen.Overall[0].ID, ref.rounds, res)) > 0) {
			ref.site.room.fail(2, nil, "the evening ends with the trophy for %q, though %q is ahead", screen.Overall[0].Name, other.Name)
		}
	}
}

// checkNewName looks at a name as the server lets somebody join with it.
func (ref *referee) checkNewName(p *phone, name string) {
	if p.judge(slices.Contains(ref.takenAway, fold(name))) {
		p.fail(2, "puts %q back on the big screen, after the host took it away", name)
		ref.takenAway = slices.DeleteFunc(ref.takenAway, func(taken string) bool { return taken == fold(name) })
	}
}
