package leaderboard

import (
	"fmt"
	"math"
	"testing"

	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/internal/server/identity"
	"example.com/flappy/tools/testenv"
)

func TestABatchCostsTheSameFewRoundTripsWhateverItsSize(t *testing.T) {
	t.Parallel()
	var cable dbtest.Cable
	cable.PlugIn(t)
	store := mustOpen(t, cable.Through(t, dbtest.Postgres(t)))
	testenv.Check(t, store.Migrate(t.Context()))
	for _, size := range []int{1, 256} {
		// The fewest of several, since a connection also prepares statements, and is tested after a pause.
		toStore, toRank := math.MaxInt, math.MaxInt
		for round := range 5 {
			runs, asked := make([]*pending, size), make([]*enquiry, size)
			for i := range runs {
				name := fmt.Sprint("P", i+round*size/2) // half of them have flown before
				runs[i] = &pending{Submission: flownToday(identity.DeviceOf(name), name, size+round+2, "a@example.com")}
				runs[i].Sequence = Sequence{name, 1}
			}
			before := cable.RoundTrips()
			testenv.Check(t, store.addAll(t.Context(), runs))
			stored := cable.RoundTrips()
			for i, run := range runs {
				testenv.Expect(t, "the run is stored", run.isNew, true)
				asked[i] = &enquiry{player: run.root, boards: run.boards()}
			}
			testenv.Check(t, store.answer(t.Context(), neighboursAbove, WithReplays, asked...))
			toStore, toRank = min(toStore, stored-before), min(toRank, cable.RoundTrips()-stored)
		}
		testenv.Expect(t, fmt.Sprint("round trips to store ", size), toStore, 6) // begin, lock, names, runs, write, commit
		testenv.Expect(t, fmt.Sprint("round trips to rank ", size), toRank, 1)
	}
}
