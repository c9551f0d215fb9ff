package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
	"example.com/flappy/tools/testenv/daemon"
)

func TestMain(m *testing.M) { player.Main(m) }

func TestASavedChangeIsPlayedAndAMistakeIsShown(t *testing.T) {
	testenv.OnlyInCI(t)
	p := player.NewInRealTime(t, player.Laptop)
	program := filepath.Join(t.TempDir(), "dev")
	testenv.Check(t, exec.Command("go", "build", "-o", program, ".").Run())

	project := t.TempDir()
	for _, folder := range []string{"internal", "replay", "sim", "web"} {
		testenv.Check(t, os.CopyFS(filepath.Join(project, folder), os.DirFS(filepath.Join("../..", folder))))
	}
	for _, file := range []string{"go.mod", "go.sum"} {
		testenv.Check(t, os.WriteFile(filepath.Join(project, file), testenv.Must(os.ReadFile(filepath.Join("../..", file))), 0o644))
	}
	t.Chdir(project)
	// Built once beforehand, since with an empty cache that takes longer than a server is given to start.
	testenv.Check(t, exec.Command("go", "-C", "web", "run", "./build", "-quick").Run())

	dev := daemon.Start(t, os.Environ(), "sh", "-c", `cd "$0" && exec "$1" -addr 127.0.0.1:0`, project, program)
	p.Open(dev.AwaitOutput(`(http://\S+)\n`))
	testenv.Expect(t, "the best at first", p.State().Best, 0)

	const file = "internal/game/app/app.go"
	source := testenv.Must(os.ReadFile(file))
	testenv.Check(t, os.WriteFile(file, append(bytes.Clone(source), "\nvar _ = slip\n"...), 0o644))
	p.AwaitText("undefined: slip")
	testenv.Check(t, os.WriteFile(file, bytes.Replace(source, []byte("Best: bestOf(&status)"), []byte("Best: 77"), 1), 0o644))
	p.Await("window.flappy?.state().best === 77")
}
