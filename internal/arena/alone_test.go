package arena

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/flappy/tools/testenv"
)

// ordinaryPrograms each print something as they load. The first file of each is the program, and the test adds a
// flap to it unless it has one.
var ordinaryPrograms = map[string][]string{
	"a declared encoding":    {"bot.py", "# coding: cp1252\nprint(ascii('caf\xe9 \x80'))"},
	"a byte order mark":      {"bot.py", "\ufeffprint(ascii('é'))\r\n"},
	"the runner's names":     {"bot.py", "print([n for n in 'os sys path seed home say Bird random'.split() if n in globals()])\nhome = say = path = 1"},
	"its arguments":          {"bot.py", "import argparse, os, sys\nprint(argparse.ArgumentParser().parse_args(), os.path.basename(__file__), os.path.samefile(sys.path[0], '.'))"},
	"empty input":            {"bot.py", "import sys\nprint(repr(sys.stdin.read()), sys.stdin.isatty())"},
	"its own pickled class":  {"bot.py", "import pickle\nclass Brain: pass\nif __name__ == '__main__': pickle.dump(Brain(), open('brain', 'wb'))\nprint(type(pickle.load(open('brain', 'rb'))) is Brain)"},
	"a dataclass":            {"bot.py", "'''Doc.'''\nfrom __future__ import annotations\nimport dataclasses, inspect, typing\n@dataclasses.dataclass\nclass A:\n    x: typing.ClassVar[int] = 1\nprint(A(), __doc__, len(inspect.getsource(A)))"},
	"files named as modules": {"bot.py", "import statistics, turtle\nprint(statistics.OWN, turtle.OWN)", "statistics.py", "OWN = 1", "turtle.py", "OWN = 2"},
	"a package":              {"bot.py", "from brain import deep\nprint(deep.X)", "brain/__init__.py", "", "brain/deep.py", "import __main__\nX = __main__.__file__[-6:]"},
	"threads and asyncio":    {"bot.py", "import asyncio\nprint(asyncio.run(asyncio.to_thread(lambda: 5)))"},
	"a child process":        {"bot.py", "import os\nos.system('echo child')"},
	"a pool of processes":    {"bot.py", "import multiprocessing as mp\ndef twice(x): return 2 * x\nif not mp.current_process().name.startswith('Spawn'):\n    pool = mp.get_context('spawn').Pool(1)\n    print(pool.map(twice, [1, 2]))"},

	"undeclared variables":  {"bot.js", "home = 20; seed = 1; path = 2; folder = 3; state = 4; console.log(home, seed, path, folder, state);\nconst flap = (bird) => bird.below < home;"},
	"no more globals":       {"bot.js", "console.log(typeof fs, typeof os, typeof say, typeof globalThis.require, this === module.exports, process.argv.length);"},
	"strict mode":           {"bot.cjs", "#!/usr/bin/env node\n'use strict';\nconsole.log((function () { return this; })());"},
	"importing process":     {"bot.mjs", "import process from 'node:process';\nconsole.log(process.stdin.isTTY, typeof require);"},
	"a library that does":   {"bot.js", "import { low } from 'brain';\nconsole.log(low);", "package.json", `{"type":"module"}`, "node_modules/brain/index.mjs", "import 'node:process';\nexport const low = 20;", "node_modules/brain/package.json", `{"exports":"./index.mjs"}`},
	"a top-level await":     {"bot.mjs", "import { readFile } from 'node:fs/promises';\nconsole.log(await readFile(new URL('data.txt', import.meta.url), 'utf8'));", "data.txt", "weights"},
	"reading all input":     {"bot.js", "console.log(require('fs').readFileSync(0).length);\nrequire('readline').createInterface(process.stdin).on('line', console.log);"},
	"timers":                {"bot.js", "let low;\nsetTimeout(() => console.log(low = 20));\nasync function flap(bird) { while (!low) await new Promise((go) => setTimeout(go)); return bird.below < low; }"},
	"a worker":              {"bot.js", "const { Worker, isMainThread, parentPort } = require('worker_threads');\nconst done = isMainThread ? require('events').once(new Worker(__filename), 'message').then(console.log) : parentPort.postMessage(7);\nconst flap = async (bird) => (await done, bird.below < 20);"},
	"a cycle of files":      {"bot.js", "exports.low = 20;\nconsole.log(require('./other').low, require('./data.json'));", "other.js", "exports.low = require('./bot').low;", "data.json", "[1]"},
	"its own handler":       {"bot.js", "process.on('uncaughtException', (e) => console.log(e.message));\nprocess.nextTick(() => { throw new Error('handled'); });"},
	"strict after comments": {"bot.js", "// Ann's bot.\r\n/* It flies\nlow. */\n\"use strict\"\nconsole.log((function () { return this; })());"},
	"a method":              {"bot.js", "module.exports = { low: 20, flap(bird) { return bird.below < this.low; } };\nconsole.log(module.exports.low);"},
	"an instance":           {"bot.mjs", "class Bot { low = 20; flap(bird) { return bird.below < this.low; } }\nexport default new Bot();\nconsole.log(Bot.name);"},
	"a real stdout":         {"bot.js", "console.log(process.stdout.fd, process.stdout === process.stderr, 'é');"},
}

func TestAProgramRunsInTheArenaAsItDoesAlone(t *testing.T) {
	needInterpreters(t)
	for name, program := range ordinaryPrograms {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			files := map[string]string{}
			for i := 0; i < len(program); i += 2 {
				files[program[i]] = program[i+1]
			}
			language := languages[filepath.Ext(program[0])]
			if !strings.Contains(program[1], "flap") {
				files[program[0]] += "\n" + map[bool]string{true: pythonBot, false: nodeBot}[language == python]
			}
			alone := exec.Command(testenv.Must(language.interpreter()), program[0])
			alone.Dir = folderOf(t, files)
			want, err := alone.Output()
			if err != nil || len(want) == 0 {
				t.Fatalf("alone, it printed %q: %v", want, err)
			}
			run := flyAlone(t, filepath.Join(alone.Dir, program[0]))
			testenv.Expect(t, "printed", strings.Join(run.Printed, "\n"), strings.TrimSpace(string(want)))
		})
	}
}

// flyAlone expects a bot to fly as the two-line one does.
func flyAlone(t *testing.T, path string) Run {
	t.Helper()
	run := testenv.Must(shortMatch().Play(t.Context(), testenv.Must(Find([]string{path}, nil))))[0].Runs[0]
	if run.Fault != nil || run.Code != twoLineRun(1, 5) {
		t.Errorf("%s scored %d, with the fault %v, and printed %q", filepath.Base(path), run.End.Score, run.Fault, run.Printed)
	}
	return run
}

func TestAMainBlockDoesNotRun(t *testing.T) {
	needInterpreters(t)
	for name, text := range map[string]string{
		"name.py":    pythonBot + "if __name__ == '__main__': exit(1)",
		"main.js":    nodeBot + "if (require.main === module || !module.parent) process.exit(1);",
		"return.js":  nodeBot + "if (require.main !== module) return;\nprocess.exit(1);",
		"module.mjs": nodeBot + "if (import.meta.main || process.argv[1].endsWith('module.mjs')) process.exit(1);",
	} {
		flyAlone(t, filepath.Join(folderOf(t, map[string]string{name: text}), name))
	}
}

func TestABirdThatABotSavesLoadsOutsideTheArena(t *testing.T) {
	const recorder = `import copy, pickle
def flap(bird):
    with open("seen", "wb") as file:
        pickle.dump([bird], file)
    assert copy.copy(bird) == copy.deepcopy(bird) == bird
    return bird.below < 20`
	needInterpreters(t)
	folder := folderOf(t, map[string]string{"bot.py": recorder})
	flyAlone(t, filepath.Join(folder, "bot.py"))
	train := exec.Command(testenv.Must(python.interpreter()), "-c", "import pickle; print(type(pickle.load(open('seen', 'rb'))[0].below))")
	train.Dir = folder
	said, _ := train.CombinedOutput()
	testenv.Expect(t, "the saved field", strings.TrimSpace(string(said)), "<class 'float'>")
}

func TestAClassmatesFileHidesNoLibrary(t *testing.T) {
	const user = "import random, statistics\nstatistics.mean([random.random()])\n" + pythonBot
	needInterpreters(t)
	flyAlone(t, filepath.Join(folderOf(t, map[string]string{"ana.py": user, "random.py": pythonBot, "statistics.py": pythonBot}), "ana.py"))
	for name, standing := range play(t, shortMatch(), map[string]string{"ana.py": user, "ben.py": user, "random.py": "def falp(:", "statistics.py": ""}) {
		testenv.Expect(t, name+"'s run", standing.Runs[0].Code, twoLineRun(1, 5))
	}
}
