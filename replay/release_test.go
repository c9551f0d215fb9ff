package replay

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// The second release, 18aeb9b, wrote testdata/release-2: three messages that friends shared in turn, and
// a link from "flappy flock" that adds a run with no name. Never write them again.
func TestTheSecondReleasesFlocksOpenWhole(t *testing.T) {
	const day = 20484 // 2026-01-31
	expectDailyFlocks(t, "testdata/release-2/", day, map[string]string{
		"one.txt":     `"Zoë 🚀" 3`,
		"two.txt":     `"Zoë 🚀" 3, "Ben & Jo" 5`,
		"three.txt":   `"Zoë 🚀" 3, "Ben & Jo" 5, "さくら" 2`,
		"command.txt": `"Zoë 🚀" 3, "Ben & Jo" 5, "さくら" 2, "" 7`,
	})
}

// The third release, 5235a17, wrote testdata/release-3 in the same way, with "of" and "end" in each link.
// In the third message, the first player has come back with a better run. Never write them again.
func TestTheThirdReleasesFlocksOpenWhole(t *testing.T) {
	const day = 20820 // 2027-01-02
	expectDailyFlocks(t, "testdata/release-3/", day, map[string]string{
		"one.txt":     `"Kit ✈" 3`,
		"two.txt":     `"Kit ✈" 3, "Ben & Jo" 4`,
		"three.txt":   `"Kit ✈" 5, "Ben & Jo" 4`,
		"command.txt": `"Kit ✈" 3, "Ben & Jo" 4, "" 7`,
	})
}

func TestTheThirdReleasesLinkSaysWhatACutLost(t *testing.T) {
	cut, _, _ := strings.Cut(string(testenv.Must(os.ReadFile("testdata/release-3/command.txt"))), "&r=")
	_, refused, err := ReadFlocks(cut)
	if err != nil || len(refused) != 1 || refused[0].Runs != 2 {
		t.Errorf("refused %+v, want 2 runs lost: %v", refused, err)
	}
}

// expectDailyFlocks checks that each file holds these runs, on one day's daily course of the bird's game.
func expectDailyFlocks(t *testing.T, folder string, day int, runsByFile map[string]string) {
	for file, want := range runsByFile {
		flocks, refused, err := ReadFlocks(string(testenv.Must(os.ReadFile(folder + file))))
		if err != nil || len(refused) != 0 || len(flocks) != 1 {
			t.Fatalf("%s: %d flocks, refused %v: %v", file, len(flocks), refused, err)
		}
		var runs []string
		for _, run := range flocks[0] {
			runs = append(runs, fmt.Sprintf("%q %d", run.Name, run.End.Score))
			testenv.Expect(t, "the game", run.Game, sim.Bird)
			testenv.Expect(t, "the seed", run.Seed, sim.DailySeed(sim.Bird, day))
		}
		testenv.Expect(t, file, strings.Join(runs, ", "), want)
	}
}
