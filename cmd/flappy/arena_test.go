package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/flappy/replay"
	"example.com/flappy/tools/testenv"
)

// classOfBots returns a folder of a good bot, one that prints and never flaps, and one with a typo.
func classOfBots(t *testing.T) string {
	testenv.Program(t, "python3", "python", "py")
	folder := t.TempDir()
	for name, text := range map[string]string{
		"ana.py":  "def flap(bird):\n    return bird.below < 20\n",
		"ben.py":  "print('hello from ben')\ndef flap(bird):\n    return False\n",
		"carl.py": "def flap(bird):\n    return Flase\n",
	} {
		testenv.Check(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	return folder
}

func TestArenaRanksAClass(t *testing.T) {
	got := invoke(t, "arena", "--seed", "1", "--courses", "2", "--max-score", "3", classOfBots(t))
	want := regexp.MustCompile(`^arcade, --seed 1 --courses 2 --max-score 3
rank  score  flaps  name
   1      6 +\d+  ana
   2      0      2  ben
   2      0      2  carl
 +course 1: carl.py:2: NameError: .*
$`)
	if got.status != exitDone || !want.MatchString(got.out) || got.err != "ben printed on course 1:\n  | hello from ben\n" {
		t.Errorf("%+v", got)
	}
}

func TestArenaJSONHasReplaysOnFreshCourses(t *testing.T) {
	seeds := map[uint32]bool{}
	for range 2 {
		var answer struct{ Standings []map[string]any }
		got := invoke(t, "arena", "--json", "--game", "Bird", "--courses", "2", "--max-score", "3", classOfBots(t))
		testenv.Check(t, json.Unmarshal([]byte(got.out), &answer))
		ana, carl := answer.Standings[0], answer.Standings[2]
		if len(ana) != 4 || ana["name"] != "ana" || ana["rank"] != 1.0 || !strings.HasPrefix(carl["error"].(string), "carl.py:2: ") {
			t.Fatal(got.out)
		}
		score := 0.0
		for _, code := range ana["runs"].([]any) {
			run := testenv.Must(replay.Verify(code.(string)))
			score += float64(run.End.Score)
			seeds[run.Seed] = true
		}
		testenv.Expect(t, "the replays' score", score, ana["score"].(float64))
	}
	testenv.Expect(t, "different courses", len(seeds), 4)
}

func TestArenaWithOneBotIsAWorkbench(t *testing.T) {
	got := invoke(t, "arena", "--seed", "7", "--courses", "2", "--url", "https://games.example/", filepath.Join(classOfBots(t), "ben.py"))
	links := regexp.MustCompile(`https://games.example/\?study#r=\S+`).FindAllString(got.out, -1)
	if len(links) != 1 || !strings.Contains(got.out, " 2  hit the floor: flap never returned true") || strings.Count(got.err, "hello from ben") != 1 {
		t.Fatalf("%+v", got)
	}
	testenv.Expect(t, "the link's course", testenv.Must(replay.Verify(links[0])).Seed, 7)
}

func TestTheWorkbenchFitsOneScreenAndGivesAnErrorOnce(t *testing.T) {
	bot := filepath.Join(classOfBots(t), "dora.py")
	const text = "import random\nluck = random.random()\ndef flap(b):\n    print(b.y)\n    if luck < 0.5 and b.dx < 0: raise KeyError(luck)\n    return b.below < 20\n"
	testenv.Check(t, os.WriteFile(bot, []byte(text), 0o600))
	got := invoke(t, "arena", "--seed", "1", "--courses", "25", "--max-score", "5", bot)
	if screen := got.err + got.out; strings.Count(screen, "\n") > 22 || strings.Count(screen, "dora.py:5: KeyError") != 1 {
		t.Error(screen)
	}
}

func TestArenaSaysWhenSeveralBotsReachTheCap(t *testing.T) {
	folder := classOfBots(t)
	testenv.Check(t, os.WriteFile(filepath.Join(folder, "dora.py"), []byte("def flap(b): return b.below < 25"), 0o600))
	if got := invoke(t, "arena", "--game", "ghost", "--seed", "1", "--courses", "1", "--max-score", "3", folder); !strings.Contains(got.out, "2 bots reached --max-score on every course") {
		t.Error(got.out)
	}
}

func TestArenaRefusesWhatItCannotFly(t *testing.T) {
	invoke(t, "arena").expectRefusal(t, exitUsage, "BOT")
	invoke(t, "arena", "--courses", "0", "a.py").expectRefusal(t, exitUsage, "from 1 to 1000")
	invoke(t, "arena", "--max-score", "10001", "a.py").expectRefusal(t, exitUsage, "from 1 to 10000")
	invoke(t, "arena", "absent.py").expectRefusal(t, exitFailed, "absent.py")
}
