package room_test

import (
	"fmt"
	"slices"
	"time"
)

const contestAPI = "api/v1/contest/"

// orders are what the host of a contest may do.
func (ref *referee) orders() []deed {
	s, r := ref.site, ref.site.room
	toSomeone := func(order func(listed)) func() {
		return func() {
			if players := ref.hostPage().Rows; len(players) > 0 {
				order(pick(r.dice, players))
			}
		}
	}
	return []deed{
		{50, ref.moveOn},
		{2, func() { ref.startRound(r.IntN(3)) }},
		{3, ref.endEarly},
		{6, ref.endEarlyUnheard},
		{2, func() { ref.startRound(0); ref.endEarly() }},
		{2, ref.atBuzzer(ref.banLeader)},
		{3, ref.atBuzzer(ref.holdFinale)},
		{2, toSomeone(func(p listed) { ref.setStatus(p, "banned") })},
		{2, toSomeone(func(p listed) { ref.setStatus(p, "removed") })},
		{4, toSomeone(func(p listed) { ref.setStatus(p, "playing") })},
		{2, toSomeone(ref.rename)},
		{2, toSomeone(ref.strikeRun)},
		{1, func() { s.order("PATCH", contestAPI+"settings", map[string]any{"locked": r.chance(30)}) }},
		{1, func() { s.order("PATCH", contestAPI+"settings", map[string]any{"nextGame": "bird"}) }},
		{3, func() { s.order("PATCH", contestAPI+"settings", map[string]any{"generatedNames": r.chance(50)}) }},
		{1, toSomeone(ref.sweep)},
		{1, ref.beginNext},
		{1, ref.atBuzzer(ref.beginNext)},
		{6, ref.atBuzzer(func() { ref.startRound(1) })},
		{6, ref.finish},
		{1, func() { s.order("DELETE", contestAPI+"finish", nil) }},
		{3, ref.discardRound},
		{1, ref.deleteContest},
		{1, func() { s.replaceHostKey(contestAPI+"key", contestAPI+"host") }},
	}
}

// moveOn does what the host's page suggests next.
func (ref *referee) moveOn() {
	r, page := ref.site.room, ref.hostPage()
	switch {
	case len(page.Claims) > 0 && r.chance(70):
		ref.settleClaims()
	case len(page.Late) > 0 && r.chance(30):
		ref.countLateRun()
	case page.Held:
		ref.site.order("POST", contestAPI+"rounds/hold", map[string]any{"held": false})
	case page.Stage == "landing":
		ref.site.order("POST", contestAPI+"rounds/reveal", nil)
	case page.Stage == "podium" && page.Contenders > 0 && r.chance(40):
		ref.finish()
	case page.Stage == "finished" && r.chance(60):
	case len(page.Rows) > 0 && page.Contenders > 1 && r.chance(50):
		ref.startRound(1 + r.IntN(2))
	case len(page.Rows) > 0:
		ref.startRound(0)
	}
}

// listed is a row of the host's page.
type listed struct {
	ID           int
	Name, Status string
}

type lateRun struct{ ID, Player, Round, Score int }

func (e *entry) isKeptAs(late lateRun) bool {
	return late.Player == e.player && late.Round == e.round.number && late.Score >= e.reached
}

// hostPage is what the host has before them. It is empty while the server is down.
type hostPage struct {
	Stage      string
	Held       bool
	Contenders int
	Rows       []listed
	Late       []lateRun
	Claims     []struct{ ID, Player int }
}

func (ref *referee) hostPage() hostPage {
	if !ref.site.isUp() {
		return hostPage{}
	}
	return get[hostPage](ref.site, ref.site.hostKey(), contestAPI+"host")
}

// give sends an order that can be undone. Now and then the host undoes it at once and gives it again, and
// each time all must be as it was.
func (ref *referee) give(method, path string, body map[string]any) answer {
	s := ref.site
	if !s.isUp() || !s.room.chance(35) {
		return s.order(method, path, body)
	}
	before := ref.sight()
	a := s.order(method, path, body)
	undo := decode[struct{ Undo map[string]any }](a).Undo
	if undo == nil {
		return a
	}
	after := ref.sight()
	s.order("POST", contestAPI+"undo", undo)
	if now := ref.sight(); s.room.judge(now != before) {
		s.room.fail(2, nil, "a contest's undo leaves\n%s\nin place of\n%s", now, before)
	}
	a = s.order(method, path, body)
	if now := ref.sight(); s.room.judge(now != after) {
		s.room.fail(2, nil, "an order that is given again leaves\n%s\nin place of\n%s", now, after)
	}
	return a
}

// sight is what the host can see of the players and their runs.
func (ref *referee) sight() string {
	page := ref.hostPage()
	return fmt.Sprint(page.Rows, page.Late, ref.results(ref.contest))
}

func (ref *referee) startRound(finalists int) {
	s, r := ref.site, ref.site.room
	if last := ref.latestRound(); last != nil && r.now().Before(last.ends) {
		return
	}
	a := s.order("POST", contestAPI+"rounds", map[string]any{"seconds": pick(r.dice, []int{10, 10, 12, 15, 40}), "finalists": finalists})
	if !a.ok() {
		return
	}
	told := decode[moment](a).Round
	round := &round{
		contest: ref.contest, number: told.Number, seed: told.Seed, finalists: finalists, seenBy: map[*phone]bool{}, orderedAt: r.elapsed,
		starts: r.inMillis(told.StartsInMs), ends: r.inMillis(told.EndsInMs),
	}
	ref.rounds = append(ref.rounds, round)
	r.note(nil, "round %d is on course %d, until %.2f s", round.number, round.seed, (r.elapsed + round.ends.Sub(r.now())).Seconds())
	if finalists > 0 {
		for _, finalist := range get[struct{ Finalists []listed }](s, "", contestAPI+"screen").Finalists {
			round.admitted = append(round.admitted, finalist.ID)
		}
	}
}

func (ref *referee) endEarly() {
	if a := ref.site.order("POST", contestAPI+"rounds/end", nil); a.ok() {
		ref.followBuzzer(a)
	}
}

// holdFinale keeps the room waiting for longer than any grace, and then goes on.
func (ref *referee) holdFinale() {
	s, r := ref.site, ref.site.room
	if !s.order("POST", contestAPI+"rounds/hold", map[string]any{"held": true}).ok() {
		return
	}
	r.sleep(r.between(6*time.Second, 10*time.Second))
	if stage := ref.hostPage().Stage; stage != "" && r.judge(stage != "landing") {
		r.fail(2, nil, "the host holds the finale, and the stage is %s", stage)
	}
	s.order("POST", contestAPI+"rounds/hold", map[string]any{"held": false})
}

// meddle notes that the standings may no longer be those from which a final was drawn.
func (ref *referee) meddle() {
	for _, round := range ref.rounds {
		round.meddled = true
	}
}

func (ref *referee) setStatus(p listed, status string) {
	if !ref.give("PATCH", contestAPI+"players", map[string]any{"players": []int{p.ID}, "status": status}).ok() {
		return
	}
	ref.meddle()
	if status == "playing" {
		ref.takenAway = slices.DeleteFunc(ref.takenAway, func(name string) bool { return name == fold(p.Name) })
	} else if p.Status == "playing" {
		ref.takeOut(p)
	}
}

// sweep removes a player and all who joined later, and opens the room again.
func (ref *referee) sweep(from listed) {
	s, players := ref.site, ref.hostPage().Rows
	a := ref.give("POST", contestAPI+"sweep", map[string]any{"from": from.ID})
	if !a.ok() {
		return
	}
	ref.meddle()
	removed := decode[struct{ Removed []int }](a).Removed
	for _, p := range players {
		meant := p.ID >= from.ID && p.Status == "playing"
		if s.room.judge(meant != slices.Contains(removed, p.ID)) {
			s.room.fail(2, nil, "a sweep from player %d removes %v, and is wrong about %+v", from.ID, removed, p)
		}
		if meant {
			ref.takeOut(p)
		}
	}
	s.order("PATCH", contestAPI+"settings", map[string]any{"locked": false})
}

func (ref *referee) takeOut(p listed) {
	ref.writeOff(p.ID)
	ref.takenAway = append(ref.takenAway, fold(p.Name))
	for _, phone := range ref.site.room.phones {
		if account := phone.accountAt(ref.site); account.player == p.ID {
			account.putOutAt = ref.site.room.elapsed
		}
	}
}

func (ref *referee) rename(p listed) {
	name := fmt.Sprint("Guest ", ref.site.room.IntN(1e6))
	if ref.give("PATCH", fmt.Sprint(contestAPI, "players/", p.ID), map[string]any{"name": name}).ok() && p.Status == "playing" {
		ref.takenAway = append(ref.takenAway, fold(p.Name))
	}
}

// strikeRun strikes out one of a player's runs, or counts it again.
func (ref *referee) strikeRun(p listed) {
	s := ref.site
	runs := get[struct {
		Runs []struct {
			ID, Round, Score int
			Struck           bool
			Replay           string
		}
	}](s, s.hostKey(), contestAPI+"players/%d", p.ID).Runs
	if len(runs) == 0 {
		return
	}
	run := pick(s.room.dice, runs)
	if !ref.give("PATCH", fmt.Sprint(contestAPI, "runs/", run.ID), map[string]any{"struck": !run.Struck}).ok() {
		return
	}
	ref.meddle()
	ref.writeOff(p.ID)
	switch counted := placeIn(ref.results(ref.contest).standings(run.Round), p.ID); {
	case p.Status != "playing" || ref.rounds[run.Round-1].discarded:
	case s.room.judge(run.Struck && counted.Score < run.Score || !run.Struck && counted.Replay == run.Replay):
		s.room.fail(2, nil, "the host sets a %d to struck: %t, and its player has %v", run.Score, !run.Struck, counted)
	}
}

// discardRound discards any round, or brings it back.
func (ref *referee) discardRound() {
	s := ref.site
	if len(ref.rounds) == 0 {
		return
	}
	round := pick(s.room.dice, ref.rounds)
	a := ref.give("PATCH", fmt.Sprint(contestAPI, "rounds/", round.number), map[string]any{"discarded": !round.discarded})
	if a.ok() {
		round.discarded = !round.discarded
		ref.meddle()
		ref.followBuzzer(a)
	}
}

// followBuzzer takes the end of the latest round from an answer to the host.
func (ref *referee) followBuzzer(a answer) {
	ref.latestRound().ends = ref.site.room.inMillis(decode[moment](a).Round.EndsInMs)
}

func (ref *referee) countLateRun() {
	s := ref.site
	for _, late := range ref.hostPage().Late {
		if !ref.give("PATCH", fmt.Sprint(contestAPI, "runs/", late.ID), map[string]any{"struck": false}).ok() {
			continue
		}
		ref.meddle()
		counted := placeIn(ref.results(ref.contest).standings(late.Round), late.Player).Score
		if !ref.rounds[late.Round-1].discarded && s.room.judge(counted < late.Score) {
			s.room.fail(1, nil, "the host counts a late %d, and its player has %d", late.Score, counted)
		}
	}
}

// settleClaims gives names back to those who ask for them, or now and then refuses.
func (ref *referee) settleClaims() {
	s := ref.site
	for _, claim := range ref.hostPage().Claims {
		allowed, before := s.room.chance(80), ref.results(ref.contest).Overall
		if !s.order("PATCH", contestAPI+"claims", map[string]any{"claims": []int{claim.ID}, "allowed": allowed}).ok() || !allowed {
			continue
		}
		ref.writeOff(claim.Player) // what waits on the old device is a stranger's now
		if s.room.judge(!slices.Equal(before, ref.results(ref.contest).Overall)) {
			s.room.fail(1, nil, "giving a name back changes the standings")
		}
	}
}

func (ref *referee) beginNext() {
	if a := ref.site.order("POST", contestAPI+"next", nil); a.ok() && decode[moment](a).Contest != ref.contest {
		ref.beginAnew(decode[moment](a).Contest)
	}
}

func (ref *referee) beginAnew(contest int) {
	*ref = referee{site: ref.site, contest: contest, entries: ref.entries}
	for _, p := range ref.site.room.phones {
		p.accountAt(ref.site).flies = false
	}
}

// deleteContest deletes the present one. Only the first can be sure to share no name with another.
func (ref *referee) deleteContest() {
	s, deleted, players := ref.site, ref.contest, ref.hostPage().Rows
	if !s.order("DELETE", fmt.Sprint(contestAPI, "contests/", deleted), nil).ok() {
		return
	}
	ref.entries = slices.DeleteFunc(ref.entries, func(e *entry) bool { return e.round.contest == deleted })
	ref.beginAnew(get[moment](s, "", "api/v1/contest").Contest)
	for _, p := range players {
		if deleted == 1 {
			s.checkErased(`"` + p.Name + `"`)
		}
	}
}

func (ref *referee) finish() {
	if ref.give("POST", contestAPI+"finish", nil).ok() && ref.site.isUp() {
		ref.checkTrophy()
	}
}

// atBuzzer is an order from a host who cannot wait.
func (ref *referee) atBuzzer(order func()) func() {
	return func() {
		if ref.sleepUntilBuzzer(ref.site.room.between(0, 300*time.Millisecond)) {
			order()
		}
	}
}

// sleepUntilBuzzer wakes some time after it, or before. It reports false if no round is that far from its end.
func (ref *referee) sleepUntilBuzzer(offset time.Duration) bool {
	r, round := ref.site.room, ref.latestRound()
	if round == nil || round.ends.Add(offset).Before(r.now()) {
		return false
	}
	r.sleep(round.ends.Add(offset).Sub(r.now()))
	return r.lively
}

func (ref *referee) banLeader() {
	if ref.site.isUp() {
		for _, leader := range get[struct{ Standings []listed }](ref.site, "", "api/v1/contest?limit=1").Standings {
			ref.setStatus(listed{leader.ID, leader.Name, "playing"}, "banned")
		}
	}
}

// endEarlyUnheard ends a round just as a request hangs on each phone that is in the air.
func (ref *referee) endEarlyUnheard() {
	r := ref.site.room
	for _, p := range r.phones {
		p.link.hangsNext = p.link.hangsNext || p.flight != nil
	}
	r.sleep(time.Second)
	ref.endEarly()
}
