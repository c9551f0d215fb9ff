package leaderboard

import (
	"cmp"
	"slices"

	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/online"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
)

const daySeconds = 24 * 60 * 60

// latest is the player's last run.
type latest struct {
	save.Run
	onDaily  bool            // it was on today's daily course
	unranked string          // why it cannot rank, as a key of the catalogue
	refusal  *online.Refusal // why the server refused it, or nil
}

func latestOf(s *activity.Session, result *activity.Result) latest {
	last := latest{
		Run:     save.Run{Code: result.Code, Score: result.Score, Flown: now(s)},
		onDaily: isOnDaily(s, &result.Run),
	}
	switch {
	case !result.Standard:
		last.unranked = "refusal.tuned"
	case result.Run.Slowed:
		last.unranked = "refusal.slowed"
	case result.NoCode != nil:
		last.unranked = "refusal.bad_replay"
	}
	return last
}

func isOnDaily(s *activity.Session, run *replay.Run) bool {
	return run.Seed == sim.DailySeed(run.Game, s.Calendar.Today().Course)
}

func now(s *activity.Session) int64 {
	seconds, _ := s.Platform.Now()
	return int64(seconds)
}

// isOwn reports whether a run is the present player's.
func isOwn(run save.Run) bool { return run.By == save.Player{} }

// Enter implements [activity.Board].
func (c *Client) Enter(result *activity.Result) {
	c.latest, c.refusal, c.untouched = latestOf(c.session, result), nil, nil
	if c.Key == "" {
		c.pollDue = true // a player with no name gets no regular news, and the host may have changed the stand's game
	}
	c.latest.Held = !c.session.Store.Settings.Is(save.Send)
	if c.latest.unranked == "" && c.latest.Score > 0 {
		enqueue(c.session, &c.Account, c.latest.Run)
	}
	c.send()
}

// enqueueRecords adds the player's bests to the outbox, since they may have been flown before the player
// joined this leaderboard. It does not if others have played on this device, because the records could be
// anybody's.
func (c *Client) enqueueRecords() {
	s := c.session
	if len(c.Others) > 0 || !s.Store.Settings.Is(save.Send) {
		return
	}
	for _, game := range sim.Games() {
		records, day := s.Store.Records(game, 100), s.Calendar.Today().Course
		for _, run := range []save.Run{{Code: records.BestRun, Score: records.Best}, {Code: records.DailyRun(day), Score: records.DailyBest(day)}} {
			if run.Code != "" && run.Score > 0 && !slices.ContainsFunc(c.Outbox, run.Same) {
				enqueue(s, &c.Account, run)
			}
		}
	}
}

// enqueue adds a run to the outbox, unless a waiting run covers it. The run that is being sent does not count
// as cover: the server may have it already, and the host may have removed it, so that the lesser run would
// rank.
func enqueue(s *activity.Session, account *save.Account, run save.Run) {
	covers := coverRule(s)
	account.Enqueue(run, func(one, other save.Run) bool {
		sent := slices.IndexFunc(account.Outbox, func(waiting save.Run) bool { return !waiting.Held })
		return covers(one, other) && (sent < 0 || !one.Same(account.Outbox[sent]) || one.Same(other))
	})
}

// coverRule returns a function that reports whether one waiting run covers another, which means that sending
// the other as well would improve no board. Dropping covered runs keeps the outbox short, however long the
// player has no connection or no name.
func coverRule(s *activity.Session) func(one, other save.Run) bool {
	today, seconds := s.Calendar.Today().Course, now(s)
	return func(one, other save.Run) bool {
		// A run of unknown age is an old record, which the server may have seen and would then refuse.
		if one.By.Key != other.By.Key || one.Score < other.Score || one.Flown == 0 || one.Held && !other.Held {
			return false
		}
		// An earlier run cannot cover a later one if midnight lies between them, since each day has its own
		// board. The stand's time zone is not known here, but in every zone midnight falls on a quarter of an
		// hour.
		const quarter = 15 * 60
		if other.Flown > seconds-daySeconds && one.Flown/quarter < other.Flown/quarter {
			return false
		}
		a, _ := replay.Decode(one.Code)
		b, _ := replay.Decode(other.Code)
		onDaily := b.Seed == sim.DailySeed(b.Game, today) || b.Seed == sim.DailySeed(b.Game, today-1)
		return a.Game == b.Game && (a.Seed == b.Seed || !onDaily)
	}
}

// runRequest tells the server a run's age and not its time, so that a wrong clock does not matter.
func runRequest(s *activity.Session, run save.Run, token, name string) online.Request {
	const oldest = 365 * daySeconds
	return online.Request{Method: "POST", Path: "api/v1/scores?replays=false", Token: token}.
		With("name", name).With("replay", run.Code).With("ageSeconds", int(min(max(0, now(s)-run.Flown), oldest)))
}

func (c *Client) sendRun(run save.Run) {
	by := cmp.Or(run.By, c.Player)
	request := func(query string) online.Request {
		request := runRequest(c.session, run, by.Key, by.Name)
		request.Path += "&" + query
		return request
	}
	sendChoice(c, request, readReceipt, func(counted receipt, refusal *online.Refusal) {
		own := by.Key == c.Key
		switch {
		case own && refusal.Is("banned"):
			c.profile.banned = true // the run waits for the ban to end
		case own && (isAboutName(refusal) || refusal.Is(withdrawn)): // the run waits for another name
			c.Change(func() { c.Name, c.Refused = "", refusal.Code })
		default:
			c.Dequeue(run)
			if own {
				c.settle(run, counted, refusal)
			}
		}
	})
}

// settle handles the server's final answer about a run of the player's.
func (c *Client) settle(run save.Run, counted receipt, refusal *online.Refusal) {
	switch {
	case refusal == nil:
		c.takeName(counted.name)
		if counted.game == c.subject.game.String() {
			c.profile.standings = slices.Concat(counted.standings, []standing{counted.today}, c.profile.standings) // the new ones go first, so they hide the old
		}
	case run.Code == c.latest.Code:
		c.latest.refusal = refusal
	default:
		c.refusal = refusal
	}
}

// chooseSending applies the Send setting to the outbox. Off holds the player's waiting runs, and On sends them.
func (c *Client) chooseSending(value int) {
	c.Change(func() {
		for i, run := range c.Outbox {
			c.Outbox[i].Held = value == save.Off && isOwn(run)
		}
	})
	c.latest.Held = value == save.Off && slices.ContainsFunc(c.Outbox, c.latest.Same)
	c.enqueueRecords()
	c.send()
}

// waiting counts the player's runs that are still to be sent, for the status line. It leaves out held runs,
// and those that are covered by an earlier one and kept only in case that is refused.
func (c *Client) waiting() (count int) {
	covers := coverRule(c.session)
	for i, run := range c.Outbox {
		if !run.Held && isOwn(run) && !slices.ContainsFunc(c.Outbox[:i], func(earlier save.Run) bool { return covers(earlier, run) }) {
			count++
		}
	}
	return count
}
