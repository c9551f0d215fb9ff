//go:build linux || darwin

package main

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"example.com/flappy/tools/testenv"
)

const testVersion = "v0.9.7"

// This builds for the host only, and both ways with the same flags, so that they share the build cache.
func TestProgramsNeedNoCheckout(t *testing.T) {
	testenv.OnlyInCI(t)
	testenv.Program(t, "git")
	testenv.Program(t, "tar")
	host := target{runtime.GOOS, runtime.GOARCH}
	sources, out, installed := t.TempDir(), t.TempDir(), t.TempDir()
	checkout := filepath.Join(sources, "clone")
	runIn(t, sources, "git", "clone", "--quiet", "file://"+publish(t, filepath.Join(sources, "origin")), checkout)

	r := release{checkout: checkout, out: out, progress: io.Discard}
	testenv.Check(t, r.write([]target{host}))
	_, err := r.run(append(host.environment(), "GOBIN="+installed), "go", "install", "-trimpath", "-buildvcs=true", "./cmd/flappy")
	testenv.Check(t, err)
	testenv.Check(t, os.RemoveAll(sources))

	t.Run("from an archive", func(t *testing.T) {
		folder := unpack(t, out, fmt.Sprintf("flappy-%s-%s-%s", testVersion, host.system, host.processor))
		expectText(t, string(readFile(t, folder, "README.md")), "Open Anyway")
		for _, owner := range []string{"hajimehoshi/ebiten", "The TinyGo Authors", "Preact"} {
			expectText(t, string(readFile(t, folder, "THIRD-PARTY.txt")), owner)
		}
		expectText(t, runIn(t, folder, "./flappy-desktop", "--version"), testVersion)
		tryFlappy(t, filepath.Join(folder, "flappy"))
	})
	t.Run("from go install", func(t *testing.T) { tryFlappy(t, filepath.Join(installed, "flappy")) })
}

// publish makes a tagged repository of this project's files as they are now, committed or not. Those
// that git ignores are left out, as they would be from any clone.
func publish(t *testing.T, origin string) string {
	const root = "../.."
	if _, err := os.Stat(filepath.Join(root, ".git")); err != nil {
		testenv.Missing(t, "the sources are not a git checkout")
	}
	listing := runIn(t, root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
	for name := range strings.SplitSeq(strings.TrimSuffix(listing, "\x00"), "\x00") {
		content, err := os.ReadFile(filepath.Join(root, name))
		if errors.Is(err, fs.ErrNotExist) {
			continue // deleted, but not yet committed
		}
		testenv.Check(t, err)
		testenv.Check(t, os.MkdirAll(filepath.Dir(filepath.Join(origin, name)), 0o700))
		testenv.Check(t, os.WriteFile(filepath.Join(origin, name), content, 0o600))
	}

	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull) // the user's may sign commits or run hooks
	runIn(t, origin, "git", "init", "--quiet")
	runIn(t, origin, "git", "add", ".")
	runIn(t, origin, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--quiet", "-m", "Publish")
	runIn(t, origin, "git", "tag", testVersion)
	return origin
}

// unpack checks an archive against the checksums, and returns the folder that it holds.
func unpack(t *testing.T, out, name string) string {
	file := name + ".tar.gz"
	want := fmt.Sprintf("%x  %s\n", sha256.Sum256(readFile(t, out, file)), file)
	if got := string(readFile(t, out, sumsName)); got != want {
		t.Errorf("the checksums are %q, want %q", got, want)
	}
	runIn(t, out, "tar", "-xzf", file)
	return filepath.Join(out, name)
}

func tryFlappy(t *testing.T, flappy string) {
	folder := t.TempDir()
	expectText(t, runIn(t, folder, flappy, "--version"), testVersion)

	runIn(t, folder, flappy, "export", "site", "site")
	modules, err := filepath.Glob(filepath.Join(folder, "site", "assets", "*.wasm"))
	if err != nil || len(modules) != 1 {
		t.Fatalf("the site's modules are %v (%v), want one", modules, err)
	}
	module := readFile(t, modules[0])
	if !bytes.HasPrefix(module, []byte("\x00asm")) {
		t.Error("the exported module is not WebAssembly")
	}

	runIn(t, folder, flappy, "export", "html", "flappy.html")
	if page := readFile(t, folder, "flappy.html"); !bytes.Contains(page, []byte("<canvas")) || len(page) < len(module)/8 {
		t.Errorf("the single file, of %d bytes, cannot hold the game", len(page))
	}

	address := serve(t, folder, flappy)
	expectText(t, string(fetch(t, address+"/")), "<canvas")
	if !bytes.Equal(fetch(t, address+"/assets/"+filepath.Base(modules[0])), module) {
		t.Error("the served module is not the exported one")
	}
}

func serve(t *testing.T, folder, flappy string) (address string) {
	server := exec.CommandContext(t.Context(), flappy, "serve", "--addr", "127.0.0.1:0")
	server.Dir, server.Stderr = folder, t.Output()
	stdout, err := server.StdoutPipe()
	testenv.Check(t, err)
	testenv.Check(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })
	line, err := bufio.NewReader(stdout).ReadString('\n')
	testenv.Check(t, err)
	return strings.TrimRight(line, "/\n")
}

func fetch(t *testing.T, url string) []byte {
	t.Helper()
	response, err := http.Get(url)
	testenv.Check(t, err)
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	testenv.Check(t, err)
	if response.StatusCode != http.StatusOK {
		t.Fatalf("%s: %s", url, response.Status)
	}
	return body
}

func runIn(t *testing.T, folder, program string, args ...string) string {
	t.Helper()
	output, err := (&release{checkout: folder}).run(nil, program, args...)
	testenv.Check(t, err)
	return output
}

func readFile(t *testing.T, path ...string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	testenv.Check(t, err)
	return content
}

func expectText(t *testing.T, text, want string) {
	t.Helper()
	if !strings.Contains(text, want) {
		t.Errorf("%q is missing from %.200q", want, text)
	}
}
