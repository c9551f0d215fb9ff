package scene

import "example.com/flappy/sim"

// Place is a stretch of the journey, from 0 for the start. It is drawing, and no rule.
type Place int

// Places is how many there are.
const Places = Place(len(arrivals))

// arrivals is the score at which each place is reached: one with each medal, and a last far beyond them.
var arrivals = [...]int{0, 10, 20, 30, 40, 100}

// ChangeSeconds is how long one place takes to give way to the next.
const ChangeSeconds = 1.2

// PlaceAt returns the place that a score has reached. For a pipe's index, that is where the pipe stands.
func PlaceAt(score int) (place Place) {
	for place+1 < Places && score >= arrivals[place+1] {
		place++
	}
	return place
}

// Score returns the least score that reaches the place.
func (p Place) Score() int { return arrivals[p] }

// Journey is how far a flight has come. The zero value is the start.
type Journey struct {
	Pipes    float64 // the score, but rising smoothly from one pipe to the next
	Place    Place
	Progress float64 // from 0 on arriving to 1 on leaving; in the last place it stays 0
	// Leaving is how much of the place before is still to be seen. It falls from 1 on arriving to 0,
	// and goes on after a crash, so that no result is shown between two places.
	Leaving float64

	stopped float64 // how long ago the flight ended
}

// JourneyAt returns the journey of a flight that has come a distance with a score, and has stood still
// for some seconds since.
func JourneyAt(rules *sim.Rules, distance float64, score int, stopped float64) Journey {
	toFirstPoint := float64(rules.FirstPipeX + rules.CapWidth() - rules.FlyerX)
	pipes := max(0, 1+(distance-toFirstPoint)/float64(rules.PipeSpacing))
	j := Journey{Pipes: pipes, Place: PlaceAt(min(int(pipes), score)), stopped: stopped} // a crash may cost the point of its tick
	if j.Place+1 < Places {
		j.Progress = Progress(pipes, float64(j.Place.Score()), float64((j.Place+1).Score()-j.Place.Score()))
	}
	if j.Place > 0 {
		j.Leaving = 1 - Progress(j.since(rules, j.Place.Score()), 0, ChangeSeconds)
	}
	return j
}

// since returns how long ago a score was reached.
func (j *Journey) since(rules *sim.Rules, score int) float64 {
	return (j.Pipes-float64(score))*float64(rules.PipeSpacing)/float64(rules.PipeSpeed) + j.stopped
}

// Near returns the places whose images a platform should have ready, with a bit for each. The next one
// joins them once the change to this one is well over. The first is always there, for the next try.
func (j *Journey) Near() int32 {
	const notice = 8 // pipes
	near := int32(1 | 1<<j.Place | 1<<j.Place>>1)
	if next := j.Place + 1; next == 1 || next < Places && j.Pipes >= float64(next.Score()-notice) {
		near |= 1 << next
	}
	return near
}

// Flag marks the player's best. It stands on the floor, just beyond the first pipe that the best run did not pass.
type Flag struct {
	Score       int     // the best; there is no flag if it is 0
	X           float64 // of the pole, often far out of sight
	SincePassed float64 // [LongAgo] until the score is beyond the best
}

// Flag returns the flag of a best, as it is seen from this far into the journey.
func (j *Journey) Flag(rules *sim.Rules, best int) Flag {
	ahead := float64(best+1) - j.Pipes
	flag := Flag{Score: best, X: float64(rules.FlyerX+rules.FlyerWidth/2) + ahead*float64(rules.PipeSpacing), SincePassed: LongAgo}
	if ahead <= 0 {
		flag.SincePassed = j.since(rules, best+1)
	}
	return flag
}

// Passed reports whether the run has beaten the best.
func (f *Flag) Passed() bool { return f.SincePassed < LongAgo }
