package main

import (
	"context"
	"strings"
	"testing"

	"example.com/flappy/replay"
	"example.com/flappy/sim"
)

func TestSolvePrintsACodeAlone(t *testing.T) {
	for _, test := range []struct {
		flags    string
		game     sim.Game
		seed     uint32
		score    int
		progress string
	}{
		{"", sim.Ghost, 1, 100, ""},
		{"--game bird --seed 4294967295 --score 0", sim.Bird, 4294967295, 0, ""},
		{"--game arcade --seed 010 --score 7", sim.Arcade, 10, 7, ""},
		{"--score 5000", sim.Ghost, 1, 5000, "2000 of 5000 pipes\n4000 of 5000 pipes\n"},
	} {
		got := invoke(t, strings.Fields("solve "+test.flags)...)
		solved, err := replay.Verify(got.out)
		if err != nil || got != (ending{exitDone, solved.Code + "\n", test.progress}) {
			t.Fatalf("%q: %+v, %v", test.flags, got, err)
		}
		if solved.Game != test.game || solved.Seed != test.seed || solved.End.Score != test.score {
			t.Errorf("%q: %s, seed %d, score %d", test.flags, solved.Game, solved.Seed, solved.End.Score)
		}
	}
}

func TestSolveCanBeInterrupted(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	invokeWith(ctx, nil, "solve", "--score", "13000").expectRefusal(t, exitFailed, "interrupted")
}
