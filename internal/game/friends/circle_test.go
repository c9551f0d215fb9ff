package friends_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/app/apptest"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

func linkOf(t *testing.T, seed uint32, name string, score int) string {
	run := testenv.Must(replay.Verify(apptest.CodeOf(t, replay.NewRun(sim.Bird, seed), score)))
	return replay.Flock{{Verified: run, Name: name}}.Link("")
}

// raceAndShare flies the race that is on offer, and returns the runs in the link that follows.
func raceAndShare(r *apptest.Rig, score int) string {
	r.Use("race")
	r.Score(score)
	flocks, _, _ := replay.ReadFlocks(r.ShareBy("share").Fragment)
	var runs []string
	for _, run := range flocks[0] {
		runs = append(runs, strings.TrimSpace(fmt.Sprint(run.Name, " ", run.End.Score)))
	}
	return strings.Join(runs, ", ")
}

func TestARacesBestOutlastsItsRecord(t *testing.T) {
	r := apptest.New(t, "game=bird")
	r.Open(linkOf(t, 1, "Ana", 4))
	r.Use("race")
	r.Score(2)
	r.Score(6)
	r = r.Reopen("game=bird")
	r.Score(7)
	r.Use("menu", "friends")
	testenv.Expect(t, "the link", raceAndShare(r, 0), "Ana 4, 6")
}

func TestABestFromBeforeTheFirstLinkOutlastsItsRecord(t *testing.T) {
	r := apptest.New(t, "game=bird")
	r.Score(6)
	r.Open(linkOf(t, r.State().Seed, "Ana", 4))
	r = r.Reopen("game=bird", func(next *apptest.Rig, _ *app.Config) { next.LastSeed = 200 })
	r.Score(7)
	r.Use("menu", "friends")
	testenv.Expect(t, "the link", raceAndShare(r, 0), "Ana 4, 6")
}

func TestARunThatLostItsNameIsRacedButIsNobodysFriend(t *testing.T) {
	r := apptest.New(t, "")
	r.Open(strings.TrimSuffix(linkOf(t, 1, "Ana", 3), "a&end"))
	r.ExpectWords("cut short")
	testenv.Expect(t, "the link from its race", raceAndShare(r, 1), "1")
	r.Open(linkOf(t, 1, "Ana", 5))
	testenv.Expect(t, "the link once she has improved", raceAndShare(r, 2), "Ana 5, 2")
}
