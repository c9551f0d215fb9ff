package room_test

import (
	"slices"
	"time"
)

// Check 1: each run that should count is on the server, or its player's screen gives the true reason.

// maxCommonScore is the highest that two people may fairly reach with the very same run.
const maxCommonScore = 1

// isCopy reports whether a server may take a run for somebody else's.
func (r *room) isCopy(f *flight) bool { return f.score > maxCommonScore && r.isCommon(f) }

// isRepeat reports whether a phone has flown the very same run before.
func (r *room) isRepeat(f *flight) bool {
	same := r.flown[f.code]
	return f.code != "" && len(same) > 0 && same[0] != f && same[0].phone == f.phone
}

// fellWithCopy reports whether a run may have been refused as a copy, or left out for a better one that was.
func (r *room) fellWithCopy(f *flight) bool {
	return slices.ContainsFunc(f.flyer.flights, func(better *flight) bool {
		together := better.phone == f.phone && better.landed.Sub(f.landed).Abs() < time.Minute
		return together && better.game == f.game && better.score >= f.score && r.isCopy(better)
	})
}

// clockMargin is how far off a server's idea of when a run was flown may be, since requests take time.
const clockMargin = 5 * time.Second

func (p *phone) checkRunsAreOnBoard(known profile) {
	s, account := p.site, p.account()
	if p.owner.sendsByHand {
		return
	}
	owed := len(account.owed)
	missing := slices.DeleteFunc(account.owed, func(f *flight) bool {
		isOn := func(kind string) bool { return placeOf(known.Name, s.ledger.board(f.game, kind)).Score >= f.score }
		first := p.room.flown[f.code][0] // the very same run counts once, on the day that it first came
		return p.room.fellWithCopy(f) || isOn("all") &&
			(f.seed != p.room.dailySeed(f.game) || isOn("daily")) && (!s.isToday(first.landed, clockMargin) || isOn("today"))
	})
	if account.owed = missing; owed == 0 || p.judge(len(missing) == 0) {
		return
	}
	// Whether a reason is true is for check 2.
	reasons := []string{"refusal.banned", "refusal.name_banned", "refusal.name_taken", "refusal.bad_name"}
	if p.showsStatus() && p.judge(!p.says.has(reasons...)) {
		p.fail(1, "a board lacks the %d that %q flew on course %d, and the screen says only %q", missing[0].score, known.Name, missing[0].seed, p.says)
	}
}

// checkRunsAreInRounds looks for each flight once. A server's outage is no excuse, but a phone's own is.
func (ref *referee) checkRunsAreInRounds() {
	const lastMoments = 3 * time.Second
	exports := map[int]results{}
	for _, e := range ref.entries {
		p, round := e.phone, e.round
		if _, known := exports[round.contest]; !known {
			exports[round.contest] = ref.results(round.contest)
		}
		counted := placeIn(exports[round.contest].standings(round.number), e.player).Score
		switch {
		case counted >= e.reached || round.discarded || p.room.fellWithCopy(e.flight):
		case p.room.isRepeat(e.flight): // the first is looked for, unless the host struck it out
		case p.judge(p.link.lastBad.Before(round.ends.Add(-lastMoments))):
			p.fail(1, "had %d before the buzzer of round %d, with a good network, and is counted with %d", e.reached, round.number, counted)
		case round.contest != ref.contest: // it was over before the phone was back
		case p.judge(!slices.ContainsFunc(ref.hostPage().Late, e.isKeptAs)):
			p.fail(1, "had %d in round %d, is counted with %d, and the host has no late run to count", e.reached, round.number, counted)
		case len(ref.rounds) > 0 && p.room.now().Before(ref.latestRound().ends.Add(time.Second)): // they are told once it is over
		case p.showsStatus() && p.judge(p.told["contest.late"] < round.orderedAt):
			p.fail(1, "had %d in round %d, is counted with %d, and was never told why", e.reached, round.number, counted)
		}
	}
	ref.entries = nil
}

// checkResultsOutlastDatabase asks for a contest's results when memory has the only copy.
func (s *site) checkResultsOutlastDatabase() {
	if s.service != aContest {
		return
	}
	if a := s.ask(request{method: "GET", path: contestAPI + "export", token: s.hostKey()}); s.room.judge(!a.ok()) {
		s.room.fail(1, nil, "with the database gone, the export gets %d", a.status)
	}
}
