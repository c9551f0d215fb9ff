package replay

import (
	"errors"
	"testing"

	"pgregory.net/rapid"

	"example.com/flappy/sim"
)

func TestPlayRepeatsWhatWasRecorded(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		run := NewRun(sim.Bird, rapid.Uint32().Draw(t, "seed"))
		live := run.Start()
		for !live.Over() {
			run.Record(&live, rapid.Uint8().Draw(t, "press") > 200)
		}
		run.Record(&live, true) // a press after the crash is not part of the run
		if end, err := run.Play(); err != nil || end != live {
			t.Fatalf("got %+v, %v\nwant %+v", end, err, live)
		}
	})
}

func TestEncodeGivesTheCause(t *testing.T) {
	const fatalTick = 117 // of a ghost that flaps only once
	ghost := sim.Ghost.Rules()
	for _, test := range []struct {
		name string
		run  Run
		want error
	}{
		{"a flap on the fatal tick, which saves it", Run{Rules: ghost, Flaps: []int{0, fatalTick}}, nil},
		{"a flap after the crash", Run{Rules: ghost, Flaps: []int{0, fatalTick + 1}}, ErrFlaps},
		{"no flaps", Run{Rules: ghost}, ErrFlaps},
		{"a late start", Run{Rules: ghost, Flaps: []int{1}}, ErrFlaps},
		{"a flap twice", Run{Rules: ghost, Flaps: []int{0, 9, 9}}, ErrFlaps},
		{"flaps out of order", Run{Rules: ghost, Flaps: []int{0, 9, 8}}, ErrFlaps},
		{"a negative tick", Run{Rules: ghost, Flaps: []int{0, -1}}, ErrFlaps},
		{"no rules", Run{Flaps: []int{0}}, ErrRules},
		{"no game", Run{Game: 9, Rules: ghost, Flaps: []int{0}}, ErrRules},
	} {
		if _, err := Encode(test.run); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, err, test.want)
		}
	}
}

func TestSixHoursIsTheLimitToTheTick(t *testing.T) {
	// A last flap from the ceiling always falls for the same time.
	endingAfter := func(lastFlap int) Run {
		return record(openSky(), func(s *sim.State) bool {
			return s.Tick <= lastFlap && (s.Tick%60 == 0 || s.Tick > lastFlap-60)
		})
	}
	short := endingAfter(1000)
	end, err := short.Play()
	if err != nil {
		t.Fatal(err)
	}
	lastFlap := MaxTicks - (end.Tick - 1000)

	if longest, err := Verify(mustEncode(t, endingAfter(lastFlap))); err != nil || longest.End.Tick != MaxTicks {
		t.Errorf("six hours: %d ticks, %v", longest.End.Tick, err)
	}
	for _, over := range []int{lastFlap + 1, MaxTicks + 1000} {
		if _, err := Encode(endingAfter(over)); !errors.Is(err, ErrTooLong) {
			t.Errorf("last flap on tick %d: %v", over, err)
		}
	}
}

func TestCodeSizeIsTheLimitToTheFlap(t *testing.T) {
	withFlaps := func(count int) Run {
		return record(openSky(), func(s *sim.State) bool { return s.Flaps < count })
	}
	const tuningBits = 18 + 3*numberBits + 1
	const most = 1 + ((MaxCodeBytes-headerChars-checksumChars)*bitsPerChar-gameBits-seedBits-2-tuningBits)/waitBits
	if largest, err := Verify(mustEncode(t, withFlaps(most))); err != nil || largest.End.Flaps != most {
		t.Errorf("the largest code: %d flaps, %v", largest.End.Flaps, err)
	}
	if _, err := Encode(withFlaps(most + 1)); !errors.Is(err, ErrTooLarge) {
		t.Errorf("one flap more: %v", err)
	}
}

func TestVerifyRefusesFlapsAfterTheCrash(t *testing.T) {
	if _, err := Verify(forge(0, 1, longWait, waitBits)); !errors.Is(err, ErrFlaps) {
		t.Errorf("got %v", err)
	}
}

func TestPlayDoesNotAllocate(t *testing.T) {
	run := sloppyRun(sim.Ghost, 1, 10)
	allocations := testing.AllocsPerRun(3, func() {
		if _, err := run.Play(); err != nil {
			t.Error(err)
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
