package arena

import (
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"example.com/flappy/internal/game/botview"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

const (
	pythonBot = "def flap(bird):\n    return bird.below < 20\n"
	nodeBot   = "function flap(bird) {\n  return bird.below < 20;\n}\n"
)

// patient are limits that no load on the machine reaches.
var patient = Limits{Start: time.Minute, Answer: time.Minute, Pace: time.Second, Wait: 6 * time.Minute}

func needInterpreters(t testing.TB) {
	t.Helper()
	for _, language := range []*language{python, node} {
		if _, err := language.interpreter(); err != nil {
			testenv.Missing(t, err.Error())
		}
	}
}

// folderOf writes some files, of which those that start with #! are executable.
func folderOf(t testing.TB, files map[string]string) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "7b é #1")
	for name, text := range files {
		mode := os.FileMode(0o600)
		if strings.HasPrefix(text, "#!") {
			mode = 0o700
		}
		path := filepath.Join(folder, name)
		testenv.Check(t, os.MkdirAll(filepath.Dir(path), 0o700))
		testenv.Check(t, os.WriteFile(path, []byte(text), mode))
	}
	return folder
}

func botsOf(t testing.TB, files map[string]string) []*Bot {
	t.Helper()
	needInterpreters(t)
	return testenv.Must(Find([]string{folderOf(t, files)}, func(string, error) {}))
}

func shortMatch() *Match {
	return &Match{Game: sim.Arcade, Seed: 1, Courses: 1, MaxScore: 5, Limits: patient, KeptLines: 2}
}

// play returns the standings by name.
func play(t *testing.T, match *Match, files map[string]string) map[string]Standing {
	t.Helper()
	byName := map[string]Standing{}
	for _, standing := range testenv.Must(match.Play(t.Context(), botsOf(t, files))) {
		byName[standing.Bot.Name] = standing
	}
	return byName
}

// expectFaults checks the start of each bot's first fault.
func expectFaults(t *testing.T, standings map[string]Standing, want map[string]string) {
	t.Helper()
	for name, start := range want {
		standing := standings[name]
		if run := standing.FirstFault(); run == nil {
			t.Errorf("%s has no fault, want %q", name, start)
		} else if !strings.HasPrefix(run.Fault.String(), start) {
			t.Errorf("%s: got %q, want %q", name, run.Fault, start)
		}
	}
}

// twoLineRun is the run of the two-line bot, worked out without the arena.
func twoLineRun(seed uint32, maxScore int) string {
	run := replay.NewRun(sim.Arcade, seed)
	for s := run.Start(); !s.Over() && s.Score < maxScore; {
		below := s.NextPipe(&run.Rules).LowerCap.Top - s.Hitbox(&run.Rules).Bottom
		run.Record(&s, s.Tick%4 == 0 && below < 20*sim.Px)
	}
	return testenv.Must(replay.Encode(run))
}

func TestEveryWayToWriteABotFliesTheSameRun(t *testing.T) {
	bots := map[string]string{
		"plain.py":       pythonBot,
		"Zoë Müller.PY":  "\ufeff" + strings.ReplaceAll(pythonBot, "\n", "\r\n"),
		"random.py":      "import random\nassert random.random() < 1\n" + pythonBot,
		"no else.py":     "def flap(bird):\n    if bird.below < 20:\n        return 1\n",
		"trials.py":      pythonBot + "if __name__ == '__main__':\n    input()\n",
		"imports.py":     "from margins import LOW\ndef flap(b): return b.below < LOW + int(open('more.txt').read())\n",
		"chatty.py":      "import os\ndef flap(b):\n    print(1, 'é', end='')\n    os.write(1, b'1\\n')\n    return b.below < 20\n",
		"brackets.py":    "def flap(bird): return bird['below'] < 20 and bird[4] < 20",
		"shebang.py":     "#!/usr/bin/env python3\n" + pythonBot,
		"script.js":      nodeBot,
		"notepad.js":     "\ufeff" + strings.ReplaceAll(nodeBot, "\n", "\r\n"),
		"arrow.js":       "const flap = ({ below }) => below < 20 // no line end",
		"exports.js":     "module.exports = { flap: async (bird) => bird.below < require('./limit.js') };",
		"module.js":      "export " + nodeBot,
		"default.mjs":    "import low from './limit.js';\nexport default (bird) => bird.below < low;",
		"unexported.js":  "import 'node:os';\n" + nodeBot,
		"talkative.js":   "function flap(b) { console.log(1, b); require('fs').writeSync(1, '1'); return b.below < 20 }",
		"json-reader.js": "#!/usr/bin/env node\nrequire('readline').createInterface(process.stdin).on('line', (l) => console.log(JSON.parse(l).below < 20 ? ' 1\\r' : '0'))",
	}
	count := len(bots)
	bots["margins.py"], bots["more.txt"], bots["limit.js"] = "LOW = 15\n", "5", "module.exports = 20;"

	standings := play(t, shortMatch(), bots)
	testenv.Expect(t, "bots", len(standings), count)
	for name, standing := range standings {
		if run := standing.Runs[0]; run.Fault != nil || run.Code != twoLineRun(1, 5) || standing.Rank != 1 {
			t.Errorf("%s: rank %d, %+v", name, standing.Rank, run)
		}
	}
}

func TestTheBirdAtTheStart(t *testing.T) {
	rules := sim.Ghost.Rules()
	start := sim.Start(&rules, 1) // whose first gaps are at 181 and 282
	bird := botview.NewEyes(&rules, 1).See(&start)
	testenv.Expect(t, "line", string(appendQuestion(nil, bird)), `{"y":300,"vy":0,"dx":461,"above":119,"below":12,"then":101}`+"\n")
}

func TestAFaultCostsOnlyItsBotAndNamesItsLine(t *testing.T) {
	standings := play(t, shortMatch(), map[string]string{
		"good.py":     pythonBot,
		"colon.py":    "\n\ndef flap(bird)\n    return True\n",
		"typo.py":     "def flap(bird):\n    return bird.bellow < 20\n",
		"late.py":     "asked = 0\ndef flap(bird):\n    global asked\n    asked += 1\n    return bird.below < 20 + 0 / (asked < 150)\n",
		"deep.py":     "import broken\ndef flap(bird): return broken.no()\n",
		"broken.py":   "import json\ndef no():\n    json.loads('{')\n",
		"unnamed.py":  "def falp(bird): pass\n",
		"words.py":    "\ndef flap(bird):\n    return 'no'\n",
		"quits.py":    "def flap(bird):\n    exit()\n",
		"asks.py":     "name = input()\n",
		"dies.py":     "import os\ndef flap(bird): os._exit(3)\n",
		"escape.py":   "raise ValueError('\\x1b[2J\\nx')\n",
		"bracket.js":  "function flap(bird) {\n  return (1;\n}\n",
		"import.js":   "import 'node:os';\n\nexport function flap( {\n return }}",
		"misspelt.js": "function flap(bird) {\n  return bird.bellow < 20;\n}\n",
		"throws.js":   "export function flap(bird) {\n\n  nothing();\n}\n",
		"string.js":   "\r\nfunction flap(bird) {\r\n return 'no' }",
		"exits.js":    "\nprocess.exit(0);",
		"empty.js":    "",
		"open.js":     "function flap(bird) {\n  return true;",
		"timer.js":    "const flap = () => new Promise(() => setTimeout(() =>\n nothing()));",
		"utf16.py":    "\xff\xfed\x00",
		"lost":        "#!/nowhere/ruby\n",
		"crlf":        "#!/bin/sh\r\n",
		"maybe":       "#!/usr/bin/env node\nconsole.log('maybe')",
	})
	expectFaults(t, standings, map[string]string{
		"colon":    "colon.py:3: SyntaxError",
		"typo":     "typo.py:2: AttributeError: the bird has no bellow; it has y, vy,",
		"late":     "late.py:5: ZeroDivisionError",
		"deep":     "broken.py:3: JSONDecodeError",
		"unnamed":  "unnamed.py:1: NameError: there is no function named flap",
		"words":    "words.py:2: TypeError: flap returned 'no', not True or False",
		"quits":    "quits.py:2: SystemExit",
		"asks":     "asks.py:1: EOFError",
		"dies":     "dies.py:2: ended without an answer (exit status 3)",
		"escape":   "escape.py:1: ValueError: \ufffd[2J x",
		"bracket":  "bracket.js:2: SyntaxError",
		"import":   "import.js:4: SyntaxError",
		"misspelt": "misspelt.js:2: TypeError: the bird has no bellow",
		"throws":   "throws.js:3: ReferenceError",
		"string":   "string.js:2: TypeError: flap returned 'no'",
		"exits":    "exits.js:2: Error: process.exit",
		"empty":    "empty.js:1: ReferenceError: there is no function named flap",
		"open":     "open.js:2: SyntaxError",
		"timer":    "timer.js:2: ReferenceError",
		"utf16":    "utf16.py: cannot be started: it is saved as UTF-16",
		"lost":     "lost: cannot be started: its first line names /nowhere/ruby, which is not",
		"crlf":     "crlf: cannot be started: its first line ends as on Windows",
		"maybe":    `maybe: answered "maybe", not 1 or 0`,
	})
	testenv.Expect(t, "the good bot's run", standings["good"].Runs[0].Code, twoLineRun(1, 5))
	testenv.Expect(t, "pipes before a fault", standings["late"].Score, 2)
	for name, standing := range standings {
		testenv.Expect(t, name+"'s replay's score", testenv.Must(replay.Verify(standing.Runs[0].Code)).End.Score, standing.Score)
	}
}

func TestAHangIsStoppedAndFound(t *testing.T) {
	testenv.Slow(t)
	match := shortMatch()
	match.Courses, match.Limits.Answer = MaxCourses, 500*time.Millisecond
	standings := play(t, match, map[string]string{
		"floods.py": "def flap(bird):\n    if bird.vy:\n        while True: print('x' * 1000)\n",
		"loops.js":  "function flap(bird) {\n  if (!bird.vy) return;\n  for (;;);\n}",
	})
	expectFaults(t, standings, map[string]string{
		"floods": "floods.py:3: seems to loop for ever",
		"loops":  "loops.js:3: seems to loop for ever",
	})
	if printed := standings["floods"].Runs[0].Printed; len(printed) != 5 || len(strings.Join(printed, "")) > 5*maxLineBytes {
		t.Errorf("kept %q", printed)
	}
}

func TestABotThatNeverStartsIsNotAwaitedOnEveryCourse(t *testing.T) {
	match := shortMatch()
	match.Courses, match.Limits.Wait = MaxCourses, 300*time.Millisecond
	for _, run := range play(t, match, map[string]string{"sleeps.py": "import time\ntime.sleep(600)\n"})["sleeps"].Runs {
		if run.Fault == nil || run.Fault.Problem != "seems to wait for ever: it waited for 300ms and did not finish loading" || run.Code == "" || run.Forfeited != (run.Course > 0) {
			t.Fatalf("%+v", run)
		}
	}
}

func TestOnlyProcessorTimeCountsAgainstABot(t *testing.T) {
	limits := DefaultLimits
	for name, c := range map[string]struct {
		work, wait time.Duration // for each answer
		want       string
	}{
		"quick, on a computer that is 30 times too busy": {5 * time.Millisecond, 150 * time.Millisecond, ""},
		"slow":                     {20 * time.Millisecond, 20 * time.Millisecond, "slow after 1001"},
		"slow, on a busy computer": {20 * time.Millisecond, 150 * time.Millisecond, "slow after 1001"},
		"sleeping":                 {0, 3 * time.Second, "sleepy after 72"},
		"looping":                  {time.Hour, 5 * time.Hour, "seems to loop for ever: it worked for 2s"},
		"blocked":                  {0, time.Hour, "seems to wait for ever: it waited for 30s"},
	} {
		synctest.Test(t, func(t *testing.T) {
			began, stopped := time.Now(), make(chan struct{})
			watch := stopwatch{limits: limits, allowed: limits.Start, stop: func() { close(stopped) }}
			watch.busy = func() time.Duration {
				return time.Duration(math.Round(float64(time.Since(began)) * float64(c.work) / float64(c.wait)))
			}
			got := ""
			for asked := 1; asked < 2000 && got == ""; asked++ {
				watch.start(limits.Answer)
				select {
				case <-stopped:
				case <-time.After(c.wait):
				}
				var waited time.Duration
				if waited, got = watch.finish(); got != "" {
					break
				}
				if slow, sleepy := watch.pace(waited); slow {
					got = fmt.Sprint("slow after ", asked)
				} else if sleepy {
					got = fmt.Sprint("sleepy after ", asked)
				}
			}
			testenv.Expect(t, name, got, c.want)
		})
	}
}

func TestABotThatIsKeptFromTheProcessorLosesNothing(t *testing.T) {
	match := shortMatch()
	match.Limits.Answer = 150 * time.Millisecond
	standing := play(t, match, map[string]string{
		"paused.py": "import time\npauses = [0.5, 0]\ndef flap(b):\n    time.sleep(pauses.pop() if pauses else 0)\n    return b.below < 20",
	})["paused"]
	testenv.Expect(t, "its run", standing.Runs[0].Code, twoLineRun(1, 5))
}

func TestTheWorstCrashIsTheSoonestOfTheBotsOwn(t *testing.T) {
	crash := func(tick int) sim.State { return sim.State{Tick: tick, Crash: sim.HitPipe} }
	standing := Standing{Runs: []Run{{End: sim.State{Tick: 1}}, {End: crash(2), Fault: &Fault{}}, {End: crash(9)}, {End: crash(5)}}}
	testenv.Expect(t, "of all", standing.WorstCrash(), &standing.Runs[3])
	standing.Runs = standing.Runs[:2]
	testenv.Expect(t, "with only a fault", standing.WorstCrash(), &standing.Runs[1])
	standing.Runs = standing.Runs[:1]
	testenv.Expect(t, "with no crash", standing.WorstCrash(), nil)
}

func TestTheSameSeedGivesTheSameStandings(t *testing.T) {
	match := shortMatch()
	match.Courses = 3
	bots := botsOf(t, map[string]string{
		"dice.py":   "import random\ndef flap(b): return b.below < 10 + hash('a') % 5 + 20 * random.random()",
		"coin.js":   "const flap = (b) => b.below < 10 + 20 * Math.random()",
		"counts.py": "asked = []\ndef flap(b):\n    asked.append(1)\n    return len(asked) < 300 and b.below < 20",
	})
	first, second := testenv.Must(match.Play(t.Context(), bots)), testenv.Must(match.Play(t.Context(), bots))
	if !reflect.DeepEqual(first, second) {
		t.Errorf("first %+v\nthen %+v", first, second)
	}
	counts := first[slices.IndexFunc(first, func(s Standing) bool { return s.Bot.Name == "counts" })]
	for course, run := range counts.Runs {
		testenv.Expect(t, "a fresh bot's run", run.Code, twoLineRun(1+uint32(course), 5))
	}
}

func TestRanksGoByScoreAndThenByFewerFlaps(t *testing.T) {
	bot := func(name string, ends ...sim.State) Standing {
		return Standing{Bot: &Bot{Name: name}, Runs: []Run{{End: ends[0]}, {End: ends[1]}}}
	}
	standings := []Standing{
		bot("busy", sim.State{Score: 9, Flaps: 30}, sim.State{Flaps: 1}),
		bot("Zoe", sim.State{Score: 4, Flaps: 10}, sim.State{Score: 5, Flaps: 10}),
		bot("émile", sim.State{Score: 5, Flaps: 15}, sim.State{Score: 4, Flaps: 5}),
		bot("best", sim.State{Flaps: 1}, sim.State{Score: 10, Flaps: 99}),
	}
	for courses, want := range map[int]string{1: "1busy 2émile 3Zoe 4best ", 2: "1best 2émile 2Zoe 4busy "} {
		got := ""
		for _, s := range Ranked(standings, courses) {
			got += string(rune('0'+s.Rank)) + s.Bot.Name + " "
		}
		testenv.Expect(t, "ranks", got, want)
	}
}

func TestARunThatIsStoppedScoresNoMoreInItsReplay(t *testing.T) {
	bots := botsOf(t, map[string]string{"bot.py": pythonBot})
	for _, game := range sim.Games() {
		match := Match{Game: game, Seed: 1<<32 - 2, Courses: 4, MaxScore: 2, Limits: patient}
		for _, run := range testenv.Must(match.Play(t.Context(), bots))[0].Runs {
			verified := testenv.Must(replay.Verify(run.Code))
			if verified.End.Score != run.End.Score || verified.Seed != run.Seed || verified.Game != game {
				t.Errorf("%+v was verified as %+v", run, verified)
			}
		}
	}
}

func TestAnInterruptedMatchHasNoStandings(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	match := shortMatch()
	match.Courses, match.Progress = MaxCourses, func(int) { interrupt() }
	if standings, err := match.Play(ctx, botsOf(t, map[string]string{"bot.py": pythonBot})); standings != nil || err == nil {
		t.Errorf("got %v, %v", standings, err)
	}
}

func TestEveryCoreHasAJobAtOnce(t *testing.T) {
	cores := runtime.GOMAXPROCS(0)
	synctest.Test(t, func(t *testing.T) { // which fails if the jobs wait for ever
		var begun sync.WaitGroup
		begun.Add(cores)
		inParallel(t.Context(), cores, func(int) {
			begun.Done()
			begun.Wait()
		})
	})
}

func TestAMissingInterpreterIsNamed(t *testing.T) {
	absent := &language{interpreter: findInterpreter("Node", []string{filepath.Join(t.TempDir(), "node")})}
	run := shortMatch().fly(t.Context(), &Bot{Path: "ana.js", language: absent}, 0, flightOptions{})
	testenv.Expect(t, "fault", run.Fault.String(), "ana.js: cannot be started: it needs Node, which is not on the path")
}

func TestABrokenInterpreterIsNotCalledMissing(t *testing.T) {
	testenv.Program(t, "sh")
	shim := filepath.Join(folderOf(t, map[string]string{"node": "#!/bin/sh\necho version 99 is not installed >&2\nexit 1"}), "node")
	_, err := findInterpreter("Node", []string{"no-such-node", shim})()
	testenv.Expect(t, "cause", err.Error(), "it needs Node, and "+shim+" does not work: version 99 is not installed")
}

func TestWindowsTriesTheNameThatAVirtualEnvironmentHas(t *testing.T) {
	testenv.Expect(t, "first", pythonNames("windows")[0], "python")
}

func TestATranscriptKeepsBothEnds(t *testing.T) {
	for text, want := range map[string]string{
		"":                       "",
		"a\r\nb":                 "a|b",
		"a\nb\nc\n":              "a|b|c",
		"a\nb\nc\nd\n":           "a|b|c|d",
		"a\nb\nc\nd\ne\n":        "a|b|… (lines left out: 1)|d|e",
		"a\nb\nc\nd\ne\nf\ng\n":  "a|b|… (lines left out: 3)|f|g",
		"\x1b]0;x\a\u202e\xff":   "\ufffd]0;x\ufffd\ufffd\ufffd",
		strings.Repeat("é", 999): strings.Repeat("é", maxLineBytes/2) + "…",
	} {
		printed := transcript{kept: 2}
		for _, b := range []byte(text) {
			_, _ = printed.Write([]byte{b})
		}
		testenv.Expect(t, "lines", strings.Join(printed.lines(), "|"), want)
	}
}
