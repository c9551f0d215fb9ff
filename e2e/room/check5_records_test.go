package room_test

import (
	"slices"
	"time"

	"example.com/flappy/internal/game/save"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
)

// Check 5: no record has fallen, and only a player's own standard run has raised one.

type recordID struct {
	game  sim.Game
	speed int
}

// eachRecord reads a phone's storage afresh, as its next visit would.
func (p *phone) eachRecord(visit func(recordID, *save.Records)) {
	store := save.Open(p.storage)
	for _, game := range sim.Games() {
		for _, speed := range save.Speed.Options() {
			visit(recordID{game, speed.Value}, store.Records(game, speed.Value))
		}
	}
}

// checkRecords is called whenever the game has stored any.
func (p *phone) checkRecords() {
	p.eachRecord(func(id recordID, records *save.Records) {
		switch before := p.bests[id]; {
		case p.judge(records.Best < before):
			p.fail(5, "the record %v falls from %d to %d", id, before, records.Best)
		case records.Best > before && p.judge(!p.hasEarned(id, records)):
			p.fail(5, "the record %v rises to %d, with no such run of theirs", id, records.Best)
		}
		p.bests[id] = records.Best
	})
	if f := p.previous; f != nil && !f.tuned && f.entry == nil && p.judge(p.bests[recordID{f.game, f.speed}] < f.score) {
		p.fail(5, "a run of %d has not raised the record", f.score)
	}
}

// hasEarned allows for a run that is stored in mid-air, in case the page is closed.
func (p *phone) hasEarned(id recordID, records *save.Records) bool {
	run, err := replay.Verify(records.BestRun)
	if err != nil || run.End.Score != records.Best || run.Tuned() || run.Game != id.game || run.Slowed != (id.speed < 100) {
		return false
	}
	return p.owner.flew(run.Code) || p.flight != nil && p.flight.seed == run.Seed
}

func (p *phone) dateAt(moment time.Time) save.Date {
	const minutesPerDay = 24 * 60
	minutes := int(moment.Unix() / 60)
	return save.Date{Course: minutes / minutesPerDay, Local: (minutes + p.zoneMinutes) / minutesPerDay}
}

func (p *phone) streaks() (days []int) {
	for _, game := range sim.Games() {
		days = append(days, save.Open(p.storage).Streak(game, p.dateAt(p.room.now())))
	}
	return days
}

// checkStreak expects a day for each on which the phone has flown a daily course. Yesterday's counts in a race.
func (p *phone) checkStreak(last *flight) {
	today, days := p.dateAt(p.room.now()), 0
	flewOn := func(day int) bool {
		return slices.ContainsFunc(p.owner.flights, func(f *flight) bool {
			date := p.dateAt(f.tookOff)
			onDaily := f.daily || len(f.rivals) > 0 && f.seed == sim.DailySeed(f.game, date.Course-1)
			return f.phone == p && f.tookOff.After(p.wiped) && f.game == last.game && !f.tuned && onDaily && date.Local == day
		})
	}
	for flewOn(today.Local - days) {
		days++
	}
	// Only another device's records can add days to those.
	if streak := save.Open(p.storage).Streak(last.game, today); days > 0 && !p.isKiosk && p.judge(streak < days || streak > days && !p.tookIn) {
		p.fail(5, "has flown the daily course on %d days in a row, and has a streak of %d", days, streak)
	}
}

// expectRecordsToArrive is for taking in another device's records, which may lose nothing unannounced.
func (p *phone) expectRecordsToArrive() func() {
	streaks, warned, recent := p.streaks(), p.says.mention("recent"), map[recordID][]int{}
	p.eachRecord(func(id recordID, records *save.Records) { recent[id] = records.Recent })
	p.tookIn = true
	return func() {
		for i, days := range p.streaks() {
			if p.judge(days < streaks[i]) {
				p.fail(5, "moving records lowers a streak from %d to %d", streaks[i], days)
			}
		}
		p.eachRecord(func(id recordID, records *save.Records) {
			lost := slices.ContainsFunc(recent[id], func(score int) bool { return !slices.Contains(records.Recent, score) })
			if len(recent[id]) > 0 && !warned && len(records.Recent) < save.RecentRuns && p.judge(lost) {
				p.fail(5, "moving records replaces the recent scores %v with %v, unannounced", recent[id], records.Recent)
			}
		})
		for _, site := range p.room.sites {
			*p.accountAt(site) = account{key: p.accountAt(site).key} // they may be another player now
		}
	}
}

// checkBestsHaveArrived is given those of the device whose records have just been taken in.
func (p *phone) checkBestsHaveArrived(sent map[recordID]int) {
	p.eachRecord(func(id recordID, records *save.Records) {
		if sent[id] > 0 && p.judge(records.Best < sent[id]) {
			p.fail(5, "takes in a record %v of %d, and has %d", id, sent[id], records.Best)
		}
	})
}

// checkDailyCanBeShared looks at the records for a daily run of the player's own today.
func (p *phone) checkDailyCanBeShared() {
	today, game := p.dateAt(p.room.now()).Local, p.game.State().Game
	if slices.ContainsFunc(p.owner.flights, func(f *flight) bool {
		return f.phone == p && f.tookOff.After(p.wiped) && f.daily && f.ranks() && f.game == game && f.score > 0 && p.dateAt(f.tookOff).Local == today
	}) && p.judge(!p.offers("share-daily*")) {
		p.fail(5, "the daily run that they flew today can no longer be shared")
	}
}
