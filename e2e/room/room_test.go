// Package room_test is the simulated room: real games on several phones, the real servers on a real
// SQLite file, a held clock, and a network that fails. One seed decides all that happens in an evening.
//
// The room sees what a browser and a host see: controls, sentences, requests and storage. It keeps its
// own account of what people did, and checks that:
//
//  1. Once faults have stopped, each run that should count is on the server, or its player knows why not.
//  2. By then, all that a screen says of the server is so.
//  3. No name or key has reached an audience that its player did not choose.
//  4. Verdicts, messages and links agree with the runs that they are about.
//  5. No record has fallen, and only a player's own standard run has raised one.
//  6. Every screen has a way back to playing.
//
// Start at [room.evening]. Each check has a file whose name starts with "check".
package room_test

import (
	"flag"
	"maps"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
)

// The ordinary evenings must exercise every check and control. Any change to the game throws all the dice
// anew, so a rare one may be missed by chance. Then more are played, until it has had its turn.
const ordinarySeeds, mostSeeds = 300, 900

var (
	seeds     = flag.Int("seeds", ordinarySeeds, "how many evenings to play")
	firstSeed = flag.Int("from", 1, "the seed of the first")
	onlySeed  = flag.Int("seed", 0, "play this evening alone, and tell all of it")
	counts    = flag.Bool("counts", false, "tell how often each check judged and each control was used")
)

func TestRoom(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(400)) // an evening's heap is tiny
	disk := newDisk(t)
	if *onlySeed != 0 {
		story := play(*onlySeed, disk)
		t.Log("\n" + story.whole())
		for _, fault := range story.faults {
			t.Error(fault.headline())
		}
		return
	}

	// A fault of the product shows in many evenings, so each kind is told once, by its shortest story.
	shortest, count := map[string]fault{}, map[string]int{}
	exercised, played, most := newTally(), 0, *seeds
	if most >= ordinarySeeds {
		most = max(most, mostSeeds)
	}
	playMany(*firstSeed, most, disk, func(story *story) (goOn bool) {
		exercised.add(&story.usage)
		played++
		for _, found := range story.faults {
			if known, ok := shortest[found.kind]; !ok || found.step < known.step {
				shortest[found.kind] = found
			}
			count[found.kind]++
		}
		if len(count) > 0 {
			return played < *seeds && flag.Lookup("test.failfast").Value.String() != "true"
		}
		return played < *seeds || exercised.hasGaps()
	})
	for _, kind := range slices.Sorted(maps.Keys(shortest)) {
		t.Errorf("in %d of %d evenings, such as %s", count[kind], played, shortest[kind].tell())
	}
	if played >= ordinarySeeds && !t.Failed() {
		t.Logf("%d evenings exercised %d checks and controls", played, len(exercised))
		exercised.report(t)
	}
}

func TestASeedDecidesTheWholeEvening(t *testing.T) {
	disk := newDisk(t)
	for seed := 1; seed <= 2*len(occasions); seed++ {
		first, second := play(seed, disk), play(seed, disk)
		if first.whole() != second.whole() {
			t.Errorf("-seed %d told two different stories", seed)
		}
	}
}

// playMany plays evenings on every processor, and hands over their stories one at a time, until take has had enough.
func playMany(first, count int, disk *disk, take func(*story) (goOn bool)) {
	var started atomic.Int64
	var taking sync.Mutex
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for nth := int(started.Add(1)); nth <= count; nth = int(started.Add(1)) {
				story := play(first+nth-1, disk)
				taking.Lock()
				if !take(story) {
					started.Store(int64(count))
				}
				taking.Unlock()
			}
		})
	}
	workers.Wait()
}
