package save

import (
	"fmt"
	"maps"
	"strconv"
	"testing"

	"example.com/flappy/internal/game/save/savetest"
	"example.com/flappy/tools/testenv"
)

func TestAnAccountBelongsToOneServer(t *testing.T) {
	storage := &savetest.Memory{}
	run := Run{Code: "fp1one", Score: 3, Ticks: 700, Flown: 1 << 33, Held: true, By: Player{"k", "Zoë = 1"}, Returning: true, Contact: "a b@c"}
	a := Open(storage).LeaderboardAccount("/a/")
	a.HandOver(Player{"key", "Ann Lee"})
	a.Enqueue(run, Run.Same)

	again := Open(storage).LeaderboardAccount("/a/")
	testenv.Expect(t, "the same server", fmt.Sprint(again.Player, again.Outbox), fmt.Sprint(a.Player, []Run{run}))
	for _, other := range []*PlayerAccount{&Open(storage).LeaderboardAccount("/b/").PlayerAccount, &Open(storage).ContestAccount("/a/").PlayerAccount} {
		testenv.Expect(t, "another", fmt.Sprint(other.Player, other.Outbox), "{ } []")
	}
}

func TestTheOutboxIsBoundedAndHoldsARunOnce(t *testing.T) {
	storage := &savetest.Memory{}
	a := Open(storage).KioskAccount("/")
	a.Change(func() {
		for i := range MaxUnsent {
			a.Outbox = append(a.Outbox, Run{Code: strconv.Itoa(i)})
		}
	})
	a.Enqueue(Run{Code: "7"}, Run.Same)
	a.Enqueue(Run{Code: "new"}, Run.Same)
	stored := Open(storage).KioskAccount("/").Outbox
	testenv.Expect(t, "length, first and last", fmt.Sprintln(len(stored), stored[0].Code, stored[len(stored)-1].Code), fmt.Sprintln(MaxUnsent, "1", "new"))
}

func TestAnAnsweredRunStaysGoneWhenStorageIsFull(t *testing.T) {
	a := Open(&savetest.Memory{Texts: maps.Clone(version1), Full: true}).LeaderboardAccount("/")
	a.Dequeue(Run{Code: "fp1one"})
	a.Reload()
	testenv.Expect(t, "the outbox", fmt.Sprint(a.Outbox), fmt.Sprint([]Run{{Code: "fp1two"}}))
}
