package replay

import "example.com/flappy/sim"

// The fields of a code's body.
const (
	gameBits   = 4
	seedBits   = 32
	numberBits = 16 // a tuned rule, in two's complement
	waitBits   = 7  // ticks since the last flap; most waits are under a second

	longWait = 1<<waitBits - 1 // a field of 0 stands for this many ticks with no flap
)

// Encode returns the run's code. It refuses a run that [Run.Play] refuses, and one whose code would
// be over [MaxCodeBytes].
func Encode(run Run) (string, error) {
	if _, err := run.Play(); err != nil {
		return "", err
	}
	var w bitWriter
	w.write(uint64(run.Game), gameBits)
	w.write(uint64(run.Seed), seedBits)
	w.writeFlag(run.Slowed)
	w.writeFlag(run.Tuned())
	if run.Tuned() {
		writeTuning(&w, &run)
	}
	for i, tick := range run.Flaps[1:] {
		wait := tick - run.Flaps[i]
		for ; wait > longWait; wait -= longWait {
			w.write(0, waitBits)
		}
		w.write(uint64(wait), waitBits)
	}
	return seal(w.String())
}

// Decode reads a code exactly as [Encode] wrote it, and refuses any other spelling. It does not
// play the run, so the flaps may yet go on after the crash: use [Verify] on a stranger's code.
func Decode(code string) (Run, error) {
	body, err := unseal(code)
	if err != nil {
		return Run{}, err
	}
	r := bitReader{text: body}
	game := sim.Game(r.read(gameBits))
	if game.String() == "" {
		return Run{}, ErrNewer // the checksum holds, so this is a game that came later
	}
	run := NewRun(game, uint32(r.read(seedBits)))
	run.Slowed = r.readFlag()
	if r.readFlag() {
		if err := readTuning(&r, &run); err != nil {
			return Run{}, err
		}
	}
	if run.Flaps, err = readFlaps(&r); err != nil {
		return Run{}, err
	}
	if padding := r.left(); padding >= bitsPerChar || r.read(padding) != 0 || r.failed {
		return Run{}, ErrDamaged
	}
	return run, nil
}

func writeTuning(w *bitWriter, run *Run) {
	standard := run.Game.Rules()
	usual := standard.Numbers()
	for i, number := range run.Rules.Numbers() {
		changed := *number.Value != *usual[i].Value
		w.writeFlag(changed)
		if changed {
			w.write(uint64(uint16(*number.Value)), numberBits)
		}
	}
	w.writeFlag(run.Rules.DeadlyCeiling)
}

func readTuning(r *bitReader, run *Run) error {
	for _, number := range run.Rules.Numbers() {
		if r.readFlag() {
			value := int(int16(r.read(numberBits)))
			if value == *number.Value {
				return ErrDamaged
			}
			*number.Value = value
		}
	}
	run.Rules.DeadlyCeiling = r.readFlag()
	switch {
	case r.failed || !run.Tuned():
		return ErrDamaged
	case run.Rules.Validate() != nil:
		return ErrRules
	}
	return nil
}

func readFlaps(r *bitReader) ([]int, error) {
	flaps := make([]int, 1, 1+r.left()/waitBits) // the flap on tick 0 goes without saying
	tick := 0
	for r.left() >= waitBits {
		if wait := int(r.read(waitBits)); wait == 0 {
			tick += longWait
		} else {
			tick += wait
			flaps = append(flaps, tick)
		}
		if tick >= MaxTicks {
			return nil, ErrTooLong
		}
	}
	if tick != flaps[len(flaps)-1] {
		return nil, ErrDamaged // a long wait that leads to no flap
	}
	return flaps, nil
}
