package sim_test

import (
	"testing"

	"example.com/flappy/sim"
)

func TestARunStartsWithAFlap(t *testing.T) {
	r := sim.Ghost.Rules()
	pressed, unpressed := sim.Start(&r, 1), sim.Start(&r, 1)
	sim.Step(&r, &pressed, true)
	sim.Step(&r, &unpressed, false)
	const speed = -450*120 + 1440 // the flap, then a tick of gravity
	if pressed != unpressed || pressed.Flaps != 1 || pressed.Speed != speed || pressed.Y != px(300)+speed {
		t.Errorf("with a press %+v, without %+v", pressed, unpressed)
	}
}

func TestAFlapRisesAndTheFallIsCapped(t *testing.T) {
	for game, wantRise := range map[sim.Game]sim.Length{sim.Ghost: 68, sim.Bird: 66, sim.Arcade: 71} {
		r := game.Rules()
		s := sim.Start(&r, 1)
		highest, fastest := s.Y, s.Speed
		for !s.Over() {
			sim.Step(&r, &s, false)
			highest, fastest = min(highest, s.Y), max(fastest, s.Speed)
		}
		if rise := (px(r.FlyerY) - highest + sim.Px/2) / sim.Px; rise != wantRise {
			t.Errorf("%s: a flap rises %d px, want %d", game, rise, wantRise)
		}
		if fastest*sim.TicksPerSecond != px(r.FastestFall) || s.Crash != sim.HitFloor {
			t.Errorf("%s: fell at up to %d a tick, and ended as %+v", game, fastest, s)
		}
	}
}

func TestAFlapSetsTheSpeedWhateverItWas(t *testing.T) {
	r := sim.Bird.Rules()
	for _, before := range []sim.Length{-50000, 0, 80000} {
		s := sim.Start(&r, 1)
		s.Tick, s.Speed = 5, before
		if sim.Step(&r, &s, true); s.Speed != -450*120+1500 {
			t.Errorf("from %d to %d", before, s.Speed)
		}
	}
}

func TestCeilingAndFloorToOneUnit(t *testing.T) {
	for _, test := range []struct {
		game     sim.Game
		y, wantY sim.Length
		want     sim.Crash
	}{
		{sim.Ghost, 0, 0, sim.NoCrash},
		{sim.Ghost, -1, -1, sim.HitCeiling},
		{sim.Bird, -1, 0, sim.NoCrash},
		{sim.Ghost, px(560 - 39), px(560 - 39), sim.NoCrash},
		{sim.Ghost, px(560-39) + 1, px(560-39) + 1, sim.HitFloor},
	} {
		r := test.game.Rules()
		s := sim.Start(&r, 1)
		if glideTo(&r, &s, test.y); s.Crash != test.want || s.Y != test.wantY {
			t.Errorf("%s at %d: %+v", test.game, test.y, s)
		}
	}
}

func TestASoftCeilingStopsTheClimb(t *testing.T) {
	r := sim.Bird.Rules()
	s := sim.Start(&r, 1)
	for range sim.TicksPerSecond {
		sim.Step(&r, &s, true)
	}
	if s.Over() || s.Y != 0 || s.Speed != 0 {
		t.Errorf("%+v", s)
	}
}

func TestTouchingIsNotOverlapping(t *testing.T) {
	box := sim.Rect{Left: 10, Top: 10, Right: 20, Bottom: 20}
	moved := func(dx, dy sim.Length) sim.Rect {
		return sim.Rect{Left: 10 + dx, Top: 10 + dy, Right: 20 + dx, Bottom: 20 + dy}
	}
	for _, way := range [][2]sim.Length{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}} {
		if box.Overlaps(moved(10*way[0], 10*way[1])) || !box.Overlaps(moved(9*way[0], 9*way[1])) {
			t.Errorf("wrong in direction %v", way)
		}
	}
	if box.Overlaps(sim.Rect{Left: 0, Top: 15, Right: 30, Bottom: 15}) {
		t.Error("a rectangle with no area overlaps")
	}
}

func TestPipeEdgesToOneUnit(t *testing.T) {
	// At a pixel a tick, the cap touches the flyer's front after 461 ticks, the body after 467, and
	// the cap leaves its back after 582.
	const gapTop = 200
	top, bottom := px(gapTop), px(gapTop+170-39)
	for _, test := range []struct {
		name      string
		capHeight int
		y         sim.Length
		crashTick int // 0 if it scores
	}{
		{"touching the upper cap", 24, top, 0},
		{"in the upper cap", 24, top - 1, 462},
		{"touching the lower cap", 24, bottom, 0},
		{"in the lower cap", 24, bottom + 1, 462},
		{"touching the upper cap's back", 24, top - px(24+39), 468},
		{"in the upper cap's back", 24, top - px(24+39) + 1, 462},
		{"touching the lower cap's back", 24, bottom + px(24+39), 468},
		{"in the lower cap's back", 24, bottom + px(24+39) - 1, 462},
		{"where a cap of no height would be", 0, top - 1, 468},
	} {
		r := sim.Ghost.Rules()
		r.PipeSpeed, r.CapHeight = sim.TicksPerSecond, test.capHeight
		s := sim.Start(&r, 1)
		s.GapTop = gapTop
		for !s.Over() && s.Score == 0 {
			glideTo(&r, &s, test.y)
		}
		scored := s.Tick == 582 && s.Score == 1 && !s.Over()
		crashed := s.Tick == test.crashTick && s.Score == 0 && s.Crash == sim.HitPipe
		if test.crashTick == 0 && !scored || test.crashTick != 0 && !crashed {
			t.Errorf("%s: %+v", test.name, s)
		}
	}
}

func TestEachPipeScoresOnceAsItsCapLeaves(t *testing.T) {
	for _, game := range sim.Games() {
		r := game.Rules()
		s := sim.Start(&r, 7)
		for s.Score < 50 && !s.Over() {
			glideTo(&r, &s, px(s.GapTop))
			want := 0
			if beyond := s.Distance(&r) - px(r.FirstPipeX+r.CapWidth()-r.FlyerX); beyond >= 0 {
				want = int(beyond/px(r.PipeSpacing)) + 1
			}
			if s.Score != want || s.Over() {
				t.Fatalf("%s: %+v, want a score of %d", game, s, want)
			}
		}
	}
}

func TestACrashOnTheScoringTickDoesNotScore(t *testing.T) {
	r := sim.Ghost.Rules()
	var before sim.State
	for s := sim.Start(&r, 1); s.Score == 0 && !s.Over(); glideTo(&r, &s, px(s.GapTop)) {
		before = s
	}
	for _, y := range []sim.Length{-1, px(r.FloorY)} {
		s := before
		if glideTo(&r, &s, y); !s.Over() || s.Score != 0 {
			t.Errorf("%+v", s)
		}
	}
}

func TestNothingHappensAfterACrash(t *testing.T) {
	r := sim.Bird.Rules()
	s := sim.Start(&r, 1)
	for !s.Over() {
		sim.Step(&r, &s, true) // along the ceiling into the first pipe
	}
	crashed := s
	for tick := range 500 {
		sim.Step(&r, &s, tick%2 == 0)
	}
	if s != crashed || s.Crash != sim.HitPipe {
		t.Errorf("from %+v to %+v", crashed, s)
	}
}

func TestARunDoesNotAllocate(t *testing.T) {
	r := sim.Ghost.Rules()
	pipes := make([]sim.Pipe, 0, 8)
	allocations := testing.AllocsPerRun(3, func() {
		for s := sim.Start(&r, 1); s.Score < 5; {
			glideTo(&r, &s, px(s.GapTop))
			pipes = s.AppendPipes(pipes[:0], &r)
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
