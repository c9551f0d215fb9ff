package sim_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"example.com/flappy/sim"
)

func gapsOf(r sim.Rules, seed uint32, count int) []int {
	course, gaps := sim.NewCourse(seed), make([]int, count)
	for i := range gaps {
		gaps[i] = course.NextGap(&r)
	}
	return gaps
}

func TestGapsKeepTheirMargins(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := drawRules(t)
		for _, top := range gapsOf(r, rapid.Uint32().Draw(t, "seed"), 500) {
			if top < r.GapMargin || top+r.GapHeight > r.FloorY-r.GapMargin {
				t.Fatalf("a gap at %d", top)
			}
		}
	})
}

func TestGapsAreUniformOverTheWholeRange(t *testing.T) {
	const expected = 400 // of each top, with a standard deviation of 20
	for _, game := range sim.Games() {
		r := game.Rules()
		counts := make([]int, r.FloorY-2*r.GapMargin-r.GapHeight+1)
		for _, top := range gapsOf(r, 0, expected*len(counts)) {
			counts[top-r.GapMargin]++
		}
		if least, most := slices.Min(counts), slices.Max(counts); least < 320 || most > 480 {
			t.Errorf("%s: tops come up %d to %d times, want about %d", game, least, most, expected)
		}
	}
}

func correlation(a, b []int) float64 {
	var sumA, sumB, aa, bb, ab float64
	for i := range a {
		x, y := float64(a[i]), float64(b[i])
		sumA, sumB, aa, bb, ab = sumA+x, sumB+y, aa+x*x, bb+y*y, ab+x*y
	}
	n := float64(len(a))
	return (n*ab - sumA*sumB) / math.Sqrt((n*aa-sumA*sumA)*(n*bb-sumB*sumB))
}

func TestNeighbouringSeedsAreUnrelated(t *testing.T) {
	const count = 10000 // chance alone gives a correlation of about 0.01
	r := sim.Ghost.Rules()
	var firstGaps []int
	for seed := range uint32(count + 1) {
		firstGaps = append(firstGaps, gapsOf(r, seed, 1)...)
	}
	zero, one, two := gapsOf(r, 0, count), gapsOf(r, 1, count), gapsOf(r, 2, count)
	for name, c := range map[string]float64{
		"seeds 0 and 1":                 correlation(zero, one),
		"seeds 0 and 2":                 correlation(zero, two),
		"seeds 1 and 2":                 correlation(one, two),
		"each gap and the next":         correlation(zero[1:], zero[:count-1]),
		"first gaps of seeds n and n+1": correlation(firstGaps[1:], firstGaps[:count]),
	} {
		if !(math.Abs(c) < 0.04) {
			t.Errorf("%s: correlation %.3f", name, c)
		}
	}
}

// Streaks and daily leaderboards depend on these. Add to them; never change one.
func TestGoldenDailySeeds(t *testing.T) {
	for day, want := range map[int][3]uint32{
		0:     {3291240986, 3887225554, 1336772729}, // 1970-01-01
		20819: {376627008, 3699349852, 89566739},    // 2027-01-01
		20820: {4045101803, 934451660, 1220635025},  // 2027-01-02
		47482: {1713167061, 1654047242, 2030999689}, // 2100-01-01
	} {
		for _, game := range sim.Games() {
			if got := sim.DailySeed(game, day); got != want[game] {
				t.Errorf("%s on day %d: %d, want %d", game, day, got, want[game])
			}
		}
	}
}

func TestDailySeedsDoNotRepeat(t *testing.T) {
	seen := map[uint32]bool{}
	for day := 20454; day < 20454+3653; day++ { // ten years from 2026
		for _, game := range sim.Games() {
			seed := sim.DailySeed(game, day)
			if seen[seed] {
				t.Errorf("%s on day %d repeats seed %d", game, day, seed)
			}
			seen[seed] = true
		}
	}
}
