package contest

import (
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/tuning"
	"example.com/flappy/sim"
)

// roundID tells a round from any other. Its zero value is no round.
type roundID struct {
	contest, number int
	game            sim.Game
	seed            uint32
}

func (id roundID) course() activity.Course {
	return activity.Course{Game: id.game, Tuning: tuning.Standard(id.game), Contest: true}
}

// schedule is when the latest round starts and ends, on the clock of frames. The server says how long
// there is to go, so the phone's time of day does not matter.
type schedule struct {
	id           roundID
	starts, ends float64
	recalled     bool // the times came from storage, and are wrong if the phone's clock was changed since
}

// learn updates the times from an answer that arrived no later than millis. An answer such as "ends in 40 s"
// is always a little old, so each estimate of the end is a little late, and never early. The earliest estimate
// so far is therefore the best, and is kept.
func (s *schedule) learn(v *view, millis float64) {
	game, _ := sim.GameNamed(v.round.game)
	heard := schedule{
		id:     roundID{v.contest, v.round.number, game, v.round.seed},
		starts: millis + v.round.startsInMs, ends: millis + v.round.endsInMs,
	}
	if heard.id == s.id && !s.recalled {
		heard.starts, heard.ends = min(heard.starts, s.starts), min(heard.ends, s.ends)
	}
	*s = heard
}
