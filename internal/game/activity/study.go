package activity

import (
	"math"
	"slices"

	"example.com/flappy/internal/base/text"
	"example.com/flappy/internal/game/botview"
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// studyLeadTicks is how long before its crash a run opens for study.
const studyLeadTicks = 2 * sim.TicksPerSecond

// study is watching a run as a bot saw it. The picture is always that of the bot's latest question, so
// the numbers on it are exactly those that the bot answered.
type study struct {
	*watch
	eyes  *botview.Eyes
	asked flight.Flight // at the latest question, or at the crash
	sight scene.Sight
}

// Study opens a run, paused just before its crash.
func (s *Session) Study(run *flight.Recording) {
	s.Begin(func() Activity {
		w := s.newWatch(Fixed(flight.FlockOf(run)), "", s.PlayAlone)
		w.stride = botview.TicksPerAnswer
		w.seek(max(0, run.End.Tick-studyLeadTicks), Paused)
		st := &study{watch: w, eyes: botview.NewEyes(&run.Rules, run.Seed)}
		st.look(run.At(0))
		return st
	})
}

func (st *study) Advance(millis float64) {
	st.watch.Advance(millis)
	tick := st.playback.Now.Tick
	if st.phase != Finished {
		tick -= tick % botview.TicksPerAnswer
	}
	if st.phase == Paused && tick != st.playback.Now.Tick {
		st.seek(tick, Paused)
	}
	if tick != st.asked.Now.Tick {
		st.look(st.playback.Standings[0].At(tick))
	}
}

// look describes the question that was asked at a point of the flight.
func (st *study) look(at flight.Flight) {
	st.asked = at
	sight, now := &st.sight, &st.asked.Now
	bird := st.eyes.See(now)
	for i, measure := range [...]*scene.Measure{&sight.Y, &sight.Speed, &sight.Ahead, &sight.Above, &sight.Below, &sight.Then} {
		*measure = scene.Measure{Value: bird[i], Label: botview.Fields[i] + " " + text.Number(math.Round(100*bird[i])/100)}
	}
	// A person's flap may fall between two questions, so any flap before the next one counts.
	next, _ := slices.BinarySearch(at.Run.Flaps, now.Tick)
	sight.Flap = next < len(at.Run.Flaps) && at.Run.Flaps[next] < now.Tick+botview.TicksPerAnswer
	sight.Answer = st.session.Say.Text("study.wait")
	if sight.Flap {
		sight.Answer = st.session.Say.Text("study.flap")
	}
}

func (st *study) Describe(frame *scene.Frame, screen *ui.Control) {
	st.watch.Describe(frame, screen)
	frame.Prompt = "" // it would cover the numbers
}

func (st *study) Show(frame *scene.Frame) {
	st.asked.Show(frame, float64(st.asked.Now.Tick))
	// The crash stays in view, with no result over it.
	frame.Mode, frame.Plain, frame.Hitboxes = scene.Paused, true, true
}

// Sight returns what is to be drawn over the picture. It is nil unless a run is being studied, and at its crash.
func (s *Session) Sight() *scene.Sight {
	if st, studying := s.current.(*study); studying && !st.asked.Now.Over() {
		return &st.sight
	}
	return nil
}
