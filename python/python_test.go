// Package python_test builds flappy_gym, installs it outside the checkout, and holds it to the game in Go.
package python_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/flappy/internal/arena"
	"example.com/flappy/internal/game/botview"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

const runsOfEachGame = 1000

// site is a folder in which Python finds the installed wheel, and no checkout.
type site struct{ python, folder string }

func (s site) run(t *testing.T, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), s.python, args...)
	command.Dir = s.folder
	command.Env = append(os.Environ(), "PYTHONPATH="+s.path("installed"), "OMP_NUM_THREADS=1", "FLAPPY_URL=")
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("python %s: %v\n%s", strings.Join(args, " "), err, out)
	}
	return string(out)
}

func (s site) path(name string) string { return filepath.Join(s.folder, name) }

func (s site) writeJSON(t *testing.T, name string, value any) {
	testenv.Check(t, os.WriteFile(s.path(name), testenv.Must(json.Marshal(value)), 0o600))
}

func install(t *testing.T) site {
	s := site{testenv.Program(t, "python3", "python"), t.TempDir()}
	if exec.Command(s.python, "-c", "import gymnasium, hatchling, numpy, pip, pytest").Run() != nil {
		testenv.Missing(t, "Python lacks packages: pip install gymnasium hatchling pytest")
	}
	// A copy, which also makes go test's cache depend on the files.
	testenv.Check(t, os.CopyFS(s.path("source/src"), os.DirFS("src")))
	testenv.Check(t, os.WriteFile(s.path("source/pyproject.toml"), testenv.Must(os.ReadFile("pyproject.toml")), 0o600))
	pip := []string{"-m", "pip", "--disable-pip-version-check"}
	s.run(t, append(pip, "wheel", "--no-index", "--no-deps", "--no-build-isolation", "./source")...)
	wheel := testenv.Must(filepath.Glob(s.path("flappy_gym-*-py3-none-any.whl")))[0]
	s.run(t, append(pip, "install", "--no-index", "--no-deps", "--target", "installed", wheel)...)
	testenv.Check(t, os.RemoveAll(s.path("source")))
	return s
}

func TestFlappyGym(t *testing.T) {
	testenv.Slow(t)
	s := install(t)

	t.Run("pytest", func(t *testing.T) {
		s.writeGoldenRuns(t)
		for _, game := range sim.Games() {
			s.writeRandomRuns(t, game)
		}
		testenv.Check(t, os.CopyFS(s.path("tests"), os.DirFS("tests")))
		t.Log(s.run(t, "-m", "pytest", "-q", "-W", "error", "tests"))
		s.verifyClaims(t)
	})

	t.Run("a bot's NumPy numbers are seeded, unless it seeds them itself", func(t *testing.T) {
		const draw = "def flap(bird):\n    import numpy as np\n    raise ValueError(np.random.rand(), early)\n"
		for name, start := range map[string]string{
			"early.py": "import numpy as np\nearly = np.random.rand(), np.random.default_rng().random()\n",
			"late.py":  "early = None\n",
			"own.py":   "import numpy as np\nearly = np.random.seed(42)\n",
		} {
			testenv.Check(t, os.WriteFile(s.path(name), []byte(start+draw), 0o600))
			match := arena.Match{Game: sim.Arcade, Courses: 2, MaxScore: 1, Limits: arena.Limits{Start: time.Minute, Wait: time.Minute}}
			bots := testenv.Must(arena.Find([]string{s.path(name)}, nil))
			drawn := func() [2]string {
				runs := testenv.Must(match.Play(t.Context(), bots))[0].Runs
				return [2]string{runs[0].Fault.Problem, runs[1].Fault.Problem}
			}
			first := drawn()
			testenv.Expect(t, name+" a second time", drawn(), first)
			testenv.Expect(t, name+" draws the same on both courses: "+first[0], first[0] == first[1], name == "own.py")
		}
	})

	testenv.Check(t, os.CopyFS(s.path("examples"), os.DirFS("examples")))
	t.Run("Q-learning saves a bot that beats the two-line one", func(t *testing.T) {
		testenv.OnlyInCI(t)
		s.run(t, "examples/qlearn.py")
		testenv.Check(t, os.WriteFile(s.path("first.py"), []byte("def flap(bird): return bird.below < 20"), 0o600))
		match := arena.Match{Game: sim.Arcade, Seed: 500, Courses: 30, MaxScore: 100, Limits: arena.DefaultLimits}
		standings := testenv.Must(match.Play(t.Context(), testenv.Must(arena.Find([]string{s.path("learned.py"), s.path("first.py")}, nil))))
		testenv.Expect(t, "the winner", standings[0].Bot.Name, "learned")
	})

	t.Run("evolution saves a bot that the arena runs", func(t *testing.T) {
		testenv.OnlyInCI(t)
		out := s.run(t, "examples/evolve.py")
		flocks, refused, err := replay.ReadFlocks(out)
		if !strings.Contains(out, "unseen courses, its median is 100 pipes") || err != nil || len(refused) > 0 || len(flocks) != 1 {
			t.Fatalf("%v %v\n%s", err, refused, out)
		}
		match := arena.Match{Game: sim.Arcade, Seed: 500, Courses: 10, MaxScore: 100, Limits: arena.DefaultLimits}
		bots := testenv.Must(arena.Find([]string{s.path("evolved.py")}, nil))
		if standing := testenv.Must(match.Play(t.Context(), bots))[0]; standing.FirstFault() != nil || standing.Score < 600 {
			t.Errorf("it scores %d, and its first fault is in %+v", standing.Score, standing.FirstFault())
		}
	})
}

// writeGoldenRuns passes golden.json on, with each code decoded, since flappy_gym only encodes.
func (s site) writeGoldenRuns(t *testing.T) {
	var golden []map[string]any
	testenv.Check(t, json.Unmarshal(testenv.Must(os.ReadFile("../replay/testdata/golden.json")), &golden))
	for _, entry := range golden {
		run := testenv.Must(replay.Decode(entry["code"].(string)))
		entry["rules"], entry["flaps"], entry["plain"] = run.Rules, run.Flaps, !run.Slowed && !run.Tuned()
	}
	s.writeJSON(t, "golden.json", golden)
}

// writeRandomRuns writes what tests/conftest.py reads.
func (s site) writeRandomRuns(t *testing.T, game sim.Game) {
	type runJSON struct {
		Seed    uint32 `json:"seed"`
		Actions []bool `json:"actions"`
		Ticks   int    `json:"ticks"`
		Code    string `json:"code"`
	}
	var runs []runJSON
	var ticks []int32
	var birds []botview.Bird
	random := rand.New(rand.NewPCG(1, uint64(game)))
	for range runsOfEachGame {
		run, policy := replay.NewRun(game, random.Uint32()), randomPolicy(random)
		state, eyes := run.Start(), botview.NewEyes(&run.Rules, run.Seed)
		var actions []bool
		for !state.Over() {
			bird := eyes.See(&state)
			birds, actions = append(birds, bird), append(actions, policy(bird, state.Score))
			for tick := 0; tick < botview.TicksPerAnswer && !state.Over(); tick++ {
				run.Record(&state, tick == 0 && actions[len(actions)-1])
				ticks = append(ticks, int32(state.Y), int32(state.Speed), int32(state.Score))
			}
		}
		birds = append(birds, eyes.See(&state))
		runs = append(runs, runJSON{run.Seed, actions, state.Tick, testenv.Must(replay.Encode(run))})
	}
	s.writeJSON(t, game.String()+".json", runs)
	for extension, numbers := range map[string]any{".ticks": ticks, ".birds": birds} {
		testenv.Check(t, os.WriteFile(s.path(game.String()+extension), testenv.Must(binary.Append(nil, binary.LittleEndian, numbers)), 0o600))
	}
}

// randomPolicy flaps by chance alone, or holds a height that may be far outside the gap, or flies well for a
// time. Between them they meet every edge of a pipe, the floor and the ceiling.
func randomPolicy(random *rand.Rand) func(bird botview.Bird, score int) bool {
	chance, margin, pipes := 0.0, 20.0, random.IntN(8)
	switch random.IntN(4) {
	case 0:
		chance, margin = random.Float64()*random.Float64(), -1000
	case 1:
		margin = 400*random.Float64() - 150
	case 2:
		chance = 0.02
	}
	return func(bird botview.Bird, score int) bool {
		below := bird[4]
		return score <= pipes && (below < margin || random.Float64() < chance)
	}
}

// verifyClaims checks the scores that the Python tests claim for the codes in some links.
func (s site) verifyClaims(t *testing.T) {
	claims := bytes.Split(bytes.TrimSpace(testenv.Must(os.ReadFile(s.path("claims.jsonl")))), []byte("\n"))
	for _, line := range claims {
		var claim struct {
			Link   string
			Scores []int
			Names  []string
		}
		testenv.Check(t, json.Unmarshal(line, &claim))
		flocks, refused, err := replay.ReadFlocks(claim.Link)
		if err != nil || len(refused) > 0 || len(flocks) != 1 || len(flocks[0]) != len(claim.Scores) {
			t.Fatalf("%s: got %v, %v and %v", line, flocks, refused, err)
		}
		testenv.Expect(t, "Python's link", claim.Link, flocks[0].Link("http://127.0.0.1:8080/"))
		for i, run := range flocks[0] {
			if run.End.Score != claim.Scores[i] || claim.Names != nil && run.Name != claim.Names[i] {
				t.Errorf("%s: run %d is %q with %d", line, i, run.Name, run.End.Score)
			}
		}
	}
	if len(claims) < 500 {
		t.Errorf("there are only %d claims", len(claims))
	}
}
