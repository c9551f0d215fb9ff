package leaderboard

import (
	"errors"
	"strings"
	"testing"
	"time"

	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/internal/server/verify"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
)

func dayOfBoard(kind, date string) (Day, error) {
	board, err := ParseBoard("bird", kind, date, noon)
	return board.Day, err
}

func TestParseBoard(t *testing.T) {
	for typed, want := range map[[2]string]Day{
		{"", ""}: AllTime, {" ALL ", ""}: AllTime,
		{"Daily", ""}: today, {"", "Today"}: today,
		{"daily", " yesterday"}: today - 1, {"", "2026-01-30"}: today - 1, {"", "2026-1-1"}: today - 30,
	} {
		if got, err := dayOfBoard(typed[0], typed[1]); got != want || err != nil {
			t.Errorf("%q is %q, want %q: %v", typed, got, want, err)
		}
	}
	for _, typed := range [][2]string{{"weekly", ""}, {"all", "today"}, {"", "2026-02-30"}, {"", "31/1/2026"}, {"", "1970-01-01"}} {
		if got, err := dayOfBoard(typed[0], typed[1]); err == nil {
			t.Errorf("%q is accepted as %q", typed, got)
		}
	}
}

func FuzzParseBoard(f *testing.F) {
	f.Add("daily", "2026-1-31")
	f.Fuzz(func(t *testing.T, kind, date string) {
		if day, err := dayOfBoard(kind, date); err == nil {
			if again, err := dayOfBoard("", day.String()); again != day {
				t.Errorf("%q became %q: %v", day, again, err)
			}
		}
	})
}

func TestVerifyFindsTheScoreAndTheOneSpellingOfARun(t *testing.T) {
	code := pilottest.Code(t, sim.Bird, 7, 12)
	got, err := Verify(named("Ann"), " "+replay.Link("http://example.com/", strings.ToUpper(code))+"\n", noon)
	if err != nil || got.game != sim.Bird || got.score != 12 || got.code != code || got.day != AllTime {
		t.Errorf("got %+v: %v", got, err)
	}
}

func TestVerifyKeepsADailyCourseOpenForTwoDays(t *testing.T) {
	code := pilottest.Code(t, sim.Ghost, sim.DailySeed(sim.Ghost, int(today)), 1)
	midnight := noon.Add(-12 * time.Hour).In(time.FixedZone("far east", 14*60*60))
	for after, want := range map[time.Duration]Day{
		-time.Second: AllTime, 0: today, 48*time.Hour - time.Second: today, 48 * time.Hour: AllTime,
	} {
		if got, err := Verify(named("Ann"), code, midnight.Add(after)); got.day != want || err != nil {
			t.Errorf("%v after midnight the day is %q, want %q: %v", after, got.day, want, err)
		}
	}
	otherGame := pilottest.Code(t, sim.Bird, sim.DailySeed(sim.Ghost, int(today)), 1)
	if got, _ := Verify(named("Ann"), otherGame, noon); got.day != AllTime {
		t.Error("another game's daily seed counts as daily")
	}
}

func TestVerifyRefusesWhatDoesNotRank(t *testing.T) {
	tuned := replay.NewRun(sim.Ghost, 1)
	tuned.Flaps = []int{0}
	slowed := tuned
	tuned.Rules.GapHeight++
	slowed.Slowed = true
	code := pilottest.Code(t, sim.Ghost, 1, 3)
	for text, want := range map[string]error{
		pilottest.Encode(t, tuned):  verify.ErrTuned,
		pilottest.Encode(t, slowed): verify.ErrSlowed,
		code[:len(code)-1]:          replay.ErrCutShort,
		code[:9] + "zz" + code[11:]: replay.ErrDamaged,
		"9999":                      replay.ErrNoCode,
	} {
		if _, err := Verify(named("Ann"), text, noon); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", text, err, want)
		}
	}
}
