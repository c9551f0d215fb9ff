package app_test

import (
	"strings"
	"testing"

	"example.com/flappy/internal/game/app/apptest"
	"example.com/flappy/internal/look/sound"
	"example.com/flappy/tools/testenv"
)

func TestPassingTheFlagOfTheBestIsHeardOnce(t *testing.T) {
	r := apptest.New(t, "")
	r.Score(3)
	testenv.Expect(t, "sounds with no best to pass", r.Sounds[sound.Flag], 0)
	r.Score(3)
	testenv.Expect(t, "passed by a tie", r.Picture.Flag.Passed(), false)
	r.Score(6)
	testenv.Expect(t, "the flag's score", r.Picture.Flag.Score, 3)
	testenv.Expect(t, "passed", r.Picture.Flag.Passed(), true)
	testenv.Expect(t, "sounds", r.Sounds[sound.Flag], 1)
}

func TestRecordsShowThePlacesReachedAndKeepTheRestASecret(t *testing.T) {
	r := apptest.New(t, "")
	r.Score(20)
	testenv.Expect(t, "the place", r.Picture.Journey.Place, 2)
	r.Use("menu", "tab-records")
	for _, want := range []string{"Meadow", "Seaside", "Pumpkin Wood", "Reach 30", "Reach 40", "Reach 100"} {
		r.ExpectWords(want)
	}
	testenv.Expect(t, "the next place is named", strings.Contains(r.Words(), "Snowy Peaks"), false)
}
