package sim_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/flappy/sim"
)

// modelStep is the rules with no short cuts: it tries every rectangle of every pipe on the field.
// The pipes come from after, the state that Step gave, since only time moves them.
func modelStep(r *sim.Rules, before sim.State, flap bool, after sim.State) sim.State {
	s := after
	s.Tick, s.Speed, s.Score, s.Flaps, s.Crash = before.Tick+1, before.Speed, before.Score, before.Flaps, sim.NoCrash
	if flap || before.Tick == 0 {
		s.Speed = px(r.FlapSpeed) / sim.TicksPerSecond
		s.Flaps++
	}
	s.Speed = min(s.Speed+px(r.Gravity)/sim.TicksPerSecond/sim.TicksPerSecond, px(r.FastestFall)/sim.TicksPerSecond)
	s.Y = before.Y + s.Speed
	if s.Y < 0 && !r.DeadlyCeiling {
		s.Y, s.Speed = 0, 0
	}

	box := s.Hitbox(r)
	hits := func(p sim.Pipe) bool { return p.Overlaps(box) }
	switch {
	case box.Top < 0:
		s.Crash = sim.HitCeiling
	case box.Bottom > px(r.FloorY):
		s.Crash = sim.HitFloor
	case slices.ContainsFunc(after.AppendPipes(nil, r), hits):
		s.Crash = sim.HitPipe
	case px(r.FirstPipeX+s.Score*r.PipeSpacing+r.CapWidth())-s.Distance(r) <= box.Left:
		s.Score++
	}
	return s
}

// flyThrough calls visit for each tick of some pipes, with the flyer held in the gaps. It skips the
// empty stretches, which can last for minutes.
func flyThrough(r *sim.Rules, seed uint32, pipes int, visit func(sim.State)) {
	s := sim.Start(r, seed)
	perTick := px(r.PipeSpeed) / sim.TicksPerSecond
	for visit(s); s.Score < pipes && !s.Over(); visit(s) {
		pipe, box := s.NextPipe(r), s.Hitbox(r)
		stretch := min(pipe.UpperCap.Right-box.Left, max(pipe.UpperCap.Left-box.Right, px(4))) / 2
		s.Tick += int(stretch / perTick)
		glideTo(r, &s, px(s.GapTop))
	}
}

func TestStepAgreesWithAPlainModel(t *testing.T) {
	outcomes := map[sim.Crash]int{}
	rapid.Check(t, func(t *rapid.T) {
		r := drawRules(t)
		offsets := rapid.SliceOfN(rapid.IntRange(-200, 200), 3, 3).Draw(t, "offsets")
		flyThrough(&r, rapid.Uint32().Draw(t, "seed"), 4, func(before sim.State) {
			for i, offset := range offsets {
				for _, edge := range []int{before.GapTop, before.GapTop + r.GapHeight - r.FlyerHeight} {
					before.Y = px(edge + offset)
					got, flap := before, i == 0
					sim.Step(&r, &got, flap)
					if want := modelStep(&r, before, flap, got); got != want {
						t.Fatalf("from %+v\n got %+v\nwant %+v", before, got, want)
					}
					outcomes[got.Crash]++
				}
			}
		})
	})
	if len(outcomes) != 4 {
		t.Errorf("the cases did not reach every outcome: %v", outcomes)
	}
}

func TestAppendPipesGivesExactlyThePipesOnTheField(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, seed := drawRules(t), rapid.Uint32().Draw(t, "seed")
		gaps := gapsOf(r, seed, 50)
		flyThrough(&r, seed, 10, func(s sim.State) {
			var want []sim.Pipe
			for index, gapTop := range gaps {
				left := px(r.FirstPipeX+index*r.PipeSpacing) - s.Distance(&r)
				if left < px(r.FieldWidth) && left+px(r.CapWidth()) > 0 {
					want = append(want, modelPipe(&r, index, left, gapTop))
				}
			}
			if got := s.AppendPipes(nil, &r); !slices.Equal(got, want) || s.Over() || s.GapTop != gaps[s.Score] {
				t.Fatalf("in %+v\n got %+v\nwant %+v", s, got, want)
			}
		})
	})
}

func modelPipe(r *sim.Rules, index int, left sim.Length, gapTop int) sim.Pipe {
	rect := func(inset, top, bottom int) sim.Rect {
		return sim.Rect{
			Left: left + px(inset), Right: left + px(r.CapWidth()-inset),
			Top: px(min(max(top, 0), r.FloorY)), Bottom: px(min(max(bottom, 0), r.FloorY)),
		}
	}
	gapBottom := gapTop + r.GapHeight
	return sim.Pipe{
		Index:     index,
		UpperBody: rect(r.CapOverhang, 0, gapTop-r.CapHeight),
		UpperCap:  rect(0, gapTop-r.CapHeight, gapTop),
		LowerCap:  rect(0, gapBottom, gapBottom+r.CapHeight),
		LowerBody: rect(r.CapOverhang, gapBottom+r.CapHeight, r.FloorY),
	}
}
