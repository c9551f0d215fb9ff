package leaderboard

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/flappy/internal/server/identity"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

var phone, otherPhone = identity.DeviceOf("one"), identity.DeviceOf("other")

func sent(device identity.Device, name string, score int, code string) Submission {
	run := unverified(name, score, code)
	run.Device = device
	return run
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func wantRefused(t *testing.T, store *Store, run Submission, want error) {
	t.Helper()
	_, err := store.Add(t.Context(), run, WithoutReplays)
	wantError(t, err, want)
}

func TestANameBelongsToItsFirstDeviceUntilItIsReleased(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		mustAdd(t, store, sent(phone, "Kite", 33, "a"), unverified("Keyless", 2, "b"), unverified("keyless", 3, "c"))
		wantRefused(t, store, sent(otherPhone, "kite", 34, "d"), ErrNameTaken)
		wantRefused(t, store, unverified("KITE", 34, "d"), ErrNameTaken)
		wantError(t, store.Claim(t.Context(), otherPhone, named("kite"), "", Sequence{}), ErrNameTaken)
		wantBoard(t, store, ghosts, "1 Kite 33, 2 keyless 3")

		orderByName(t, store, "release", "kite")
		testenv.Expect(t, "changes by a needless release", orderByName(t, store, "release", "kite"), 0)
		mustAdd(t, store, sent(otherPhone, "kite", 1, "e"))
		wantRefused(t, store, sent(phone, "Kite", 40, "f"), ErrNameTaken)
		wantBoard(t, store, ghosts, "1 Kite 33, 2 keyless 3")
	})
}

func TestOfDevicesThatAskAtOnceOneGetsTheName(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		var owners atomic.Int32
		var crowd sync.WaitGroup
		for i := range 20 {
			crowd.Go(func() {
				if _, err := store.Add(t.Context(), sent(identity.DeviceOf(fmt.Sprint(i)), "Kite", 5, fmt.Sprint(i)), WithoutReplays); err == nil {
					owners.Add(1)
				} else {
					wantError(t, err, ErrNameTaken)
				}
			})
		}
		crowd.Wait()
		testenv.Expect(t, "owners", owners.Load(), 1)
	})
}

func TestARenameCarriesTheRunsAndFreesTheOldName(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		mustAdd(t, store, sent(phone, "Kiet", 9, "a"), sent(phone, "Kiet", 0, "fall"), unverified("Bo", 9, "b"))
		testenv.Check(t, store.Claim(t.Context(), phone, named("kite"), "", Sequence{}))
		testenv.Check(t, store.Claim(t.Context(), phone, named("Kite"), "", Sequence{}))
		mustAdd(t, store, sent(otherPhone, "Kiet", 0, "fall"))
		late := mustAdd(t, store, sent(phone, "Kiet", 0, "fall")) // from a tab that has not heard
		if late.New || late.Name.String() != "Kite" {
			t.Errorf("got %+v", late)
		}
		wantBoard(t, store, ghosts, "1 Kite 9, 2 Bo 9, 3 Kiet 0")
	})
}

func TestABanHoldsForTheNameAndTheDeviceAndCanBeUndone(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		rude := named("rude")
		mustAdd(t, store, sent(phone, "Rude", 9, "a"), sent(phone, "Rude", 7, "b"), unverified("Bo", 7, "c"))
		orderByName(t, store, "ban", rude.String())
		wantRefused(t, store, sent(phone, "Polite", 10, "d"), ErrBanned)
		wantError(t, store.Claim(t.Context(), phone, named("Polite"), "", Sequence{}), ErrBanned)
		wantRefused(t, store, sent(otherPhone, "RUDE", 10, "d"), ErrNameBanned)
		wantRefused(t, store, unverified("Rude", 10, "d"), ErrNameBanned)
		testenv.Must(store.RemoveRuns(t.Context(), 1))
		wantBoard(t, store, ghosts, "1 Bo 7")
		testenv.Expect(t, "the bans", fmt.Sprint(testenv.Must(store.Banned(t.Context()))), "[Rude]")

		orderByName(t, store, "unban", rude.String())
		testenv.Expect(t, "changes by a needless unban", orderByName(t, store, "unban", rude.String()), 0)
		wantBoard(t, store, ghosts, "1 Rude 7, 2 Bo 7")
		wantRefused(t, store, unverified("Rude", 10, "d"), ErrNameTaken)

		orderByName(t, store, "ban", rude.String())
		orderByName(t, store, "release", rude.String())
		wantRefused(t, store, sent(phone, "Rude", 10, "d"), ErrNameBanned)
		mustAdd(t, store, sent(phone, "Polite", 10, "d"))
	})
}

func TestARunThatAnyoneMightMakeCountsForEach(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		mustAdd(t, store, sent(phone, "Ann", 0, "fall"), sent(otherPhone, "Bo", 0, "fall"), unverified("Cy", 0, "fall"))
		testenv.Expect(t, "a second copy is new", mustAdd(t, store, unverified("cy", 0, "fall")).New, false)
		testenv.Must(store.RemoveRuns(t.Context(), 1))
		wantRefused(t, store, sent(phone, "Ann", 0, "fall"), ErrRemoved)
		mustAdd(t, store, unverified("Di", 0, "fall"))
		wantBoard(t, store, ghosts, "1 Bo 0, 2 Cy 0, 3 Di 0")
	})
}

func TestRunsAreFoundAndRemovedByTimeOfArrival(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		for minute, name := range []string{"Ann", "Ann", "Bot", "Bo"} {
			run := unverified(name, 5+minute, fmt.Sprint(minute))
			run.received = noon.Add(time.Duration(minute) * time.Minute)
			mustAdd(t, store, run)
		}
		flood := Filter{Since: noon.Add(time.Minute), Before: noon.Add(3 * time.Minute)}
		testenv.Expect(t, "found", len(testenv.Must(store.Runs(t.Context(), flood))), 2)
		testenv.Expect(t, "removed", testenv.Must(store.RemoveAll(t.Context(), flood)), 2)
		wantBoard(t, store, ghosts, "1 Bo 8, 2 Ann 5")
		_, err := store.RemoveAll(t.Context(), Filter{Name: named("Ann"), Since: flood.Since})
		wantError(t, err, ErrNotFound)
	})
}

func TestANewNameThatLooksLikeATakenOneIsTaken(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		mustAdd(t, store, unverified("Ana", 5, "a"), sent(phone, "Bo", 3, "b"))
		orderByName(t, store, "ban", "Rude")
		wantRefused(t, store, unverified("\u0410na", 9, "c"), ErrNameTaken)
		wantRefused(t, store, sent(otherPhone, "B\u043e", 9, "c"), ErrNameTaken)
		wantRefused(t, store, sent(otherPhone, "Rud\u0435", 9, "c"), ErrNameBanned)
		wantError(t, store.Claim(t.Context(), phone, named("An\u0430"), "", Sequence{}), ErrNameTaken)

		// As an older database may have them.
		testenv.Check(t, store.Exec(t.Context(), `INSERT INTO players (id, root, name_key, name, device) VALUES ($1, $1, $1, $2, $3)`, "\u0430na", "\u0410na", []byte(otherPhone)))
		testenv.Check(t, store.Exec(t.Context(), `UPDATE players SET likeness = NULL`))
		upgraded := NewStore(store.DB)
		wantRefused(t, upgraded, unverified("An\u0430", 9, "c"), ErrNameTaken)
		testenv.Check(t, upgraded.Claim(t.Context(), otherPhone, named("\u0410na"), "", Sequence{}))
		mustAdd(t, upgraded, unverified("Ana", 6, "d"), sent(otherPhone, "\u0410na", 4, "e"))
		wantBoard(t, upgraded, ghosts, "1 Ana 6, 2 \u0410na 4, 3 Bo 3")
	})
}

func TestAClearedNameGivesWayToOneThatLooksLikeIt(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		const cyrillic = "\u0410na"
		mustAdd(t, store, sent(phone, cyrillic, 8, "a"))
		undo := mustOrder(t, store, Order{Do: "clear", All: true})
		mustAdd(t, store, sent(otherPhone, "Ana", 5, "b"))
		wantRefused(t, store, sent(phone, cyrillic, 9, "c"), ErrNameTaken)
		mustOrder(t, store, undo)
		wantBoard(t, store, ghosts, "1 "+cyrillic+" (2) 8, 2 Ana 5")
	})
}

func TestARenameCannotTakeTheRunsOfANameThatHasNoKey(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		mustAdd(t, store, unverified("Champion", 50, "a"), sent(phone, "Ann", 3, "b"))
		wantError(t, store.Claim(t.Context(), phone, named("champion"), "", Sequence{}), ErrNameTaken)
		wantBoard(t, store, ghosts, "1 Champion 50, 2 Ann 3")

		testenv.Must(store.RemoveRuns(t.Context(), 1))
		testenv.Check(t, store.Claim(t.Context(), phone, named("champion"), "", Sequence{}))
	})
}

func TestACommonRunCountsAgainUnderItsDevicesNextName(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		mustAdd(t, store, sent(phone, "Rude", 1, "one pipe"))
		orderByName(t, store, "ban", "Rude")
		orderByName(t, store, "release", "Rude")
		mustAdd(t, store, sent(phone, "Polite", 1, "one pipe"))
		wantBoard(t, store, ghosts, "1 Polite 1")
	})
}

func TestOnlyAFewRunsThatImproveNothingAreStored(t *testing.T) {
	eachStore(t, func(t *testing.T, store *Store) {
		for i := range 3 * keptRuns {
			receipt := mustAdd(t, store, sent(phone, "Ann", 50-i, fmt.Sprint(i)))
			testenv.Expect(t, "the rank", receipt.Standings[0].Rank, 1)
		}
		testenv.Expect(t, "stored runs", len(testenv.Must(store.Runs(t.Context(), Filter{}))), keptRuns)

		testenv.Must(store.RemoveRuns(t.Context(), 1))
		wantBoard(t, store, ghosts, "1 Ann 49")
		nextDay := sent(phone, "Ann", 2, "the next day")
		nextDay.FlownOn = today
		mustAdd(t, store, nextDay)
		wantBoard(t, store, Board{sim.Ghost, today, true}, "1 Ann 2")
	})
}
