package save_test

import (
	"fmt"
	"maps"
	"strconv"
	"testing"

	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/game/save/savetest"
	"example.com/flappy/tools/testenv"
)

func TestAnAccountBelongsToOneServer(t *testing.T) {
	storage := save.Memory{}
	run := save.Run{Code: "fp1one", Score: 3, Ticks: 700, Flown: 1 << 33, Held: true, By: save.Player{Key: "k", Name: "Zoë = 1"}, Returning: true, Contact: "a b@c"}
	a := save.Open(storage).LeaderboardAccount("/a/")
	a.HandOver(save.Player{Key: "key", Name: "Ann Lee"})
	a.Enqueue(run, save.Run.Same)

	again := save.Open(storage).LeaderboardAccount("/a/")
	testenv.Expect(t, "the same server", fmt.Sprint(again.Player, again.Outbox), fmt.Sprint(a.Player, []save.Run{run}))
	for _, other := range []*save.PlayerAccount{&save.Open(storage).LeaderboardAccount("/b/").PlayerAccount, &save.Open(storage).ContestAccount("/a/").PlayerAccount} {
		testenv.Expect(t, "another", fmt.Sprint(other.Player, other.Outbox), "{ } []")
	}
}

func TestTheOutboxIsBoundedAndHoldsARunOnce(t *testing.T) {
	storage := save.Memory{}
	a := save.Open(storage).KioskAccount("/")
	a.Change(func() {
		for i := range save.MaxUnsent {
			a.Outbox = append(a.Outbox, save.Run{Code: strconv.Itoa(i)})
		}
	})
	a.Enqueue(save.Run{Code: "7"}, save.Run.Same)
	a.Enqueue(save.Run{Code: "new"}, save.Run.Same)
	stored := save.Open(storage).KioskAccount("/").Outbox
	testenv.Expect(t, "length, first and last", fmt.Sprintln(len(stored), stored[0].Code, stored[len(stored)-1].Code), fmt.Sprintln(save.MaxUnsent, "1", "new"))
}

func TestAnAnsweredRunStaysGoneWhenStorageIsFull(t *testing.T) {
	a := save.Open(&savetest.Memory{Texts: maps.Clone(version1), Full: true}).LeaderboardAccount("/")
	a.Dequeue(save.Run{Code: "fp1one"})
	a.Reload()
	testenv.Expect(t, "the outbox", fmt.Sprint(a.Outbox), fmt.Sprint([]save.Run{{Code: "fp1two"}}))
}
