// Package reactor compiles the game to WebAssembly: with TinyGo for players, and with Go's own compiler
// for whoever is editing it. A reactor is a module with no main loop, which runs only while the page
// calls it.
package reactor

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/andybalholm/brotli"
)

// Game is the import path of the program that each module is compiled from.
const Game = "example.com/flappy/internal/platform/bridge/wasm"

// Target is the environment in which the go command builds for the browser.
var Target = []string{"GOOS=wasip1", "GOARCH=wasm", "CGO_ENABLED=0"}

// Module is one build of [Game].
type Module struct {
	File string // its name among the site's assets
	Tags string // its build tags; "page" lets the code call the browser in place of a large library
}

// The two modules.
var (
	Plain  = Module{File: "game.wasm", Tags: "page"}
	Online = Module{File: "online.wasm", Tags: "page,online"} // adds the servers' clients and the big screens' show
)

// Compiler returns a module's bytes. It must be called from inside the project.
type Compiler func(Module) ([]byte, error)

// WithGo is the [Compiler] for editing. It needs only Go, takes a second or two after a small change
// and keeps the line numbers of a panic, but its module is several times as large.
func WithGo(m Module) ([]byte, error) {
	return inScratch(func(_, output string) error {
		_, err := run(Target, "go", "build", "-buildmode=c-shared", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-tags", m.Tags, "-o", output, Game)
		return err
	})
}

// inScratch lends build an empty folder, and returns the file that it wrote there as output.
func inScratch(build func(dir, output string) error) (module []byte, err error) {
	dir, err := os.MkdirTemp("", "flappy-reactor")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()

	output := filepath.Join(dir, "module.wasm")
	if err := build(dir, output); err != nil {
		return nil, err
	}
	return os.ReadFile(output)
}

// run returns what a program prints. If it fails, the error has its complaints.
func run(environment []string, program string, args ...string) (string, error) {
	var complaints strings.Builder
	command := exec.Command(program, args...)
	command.Env, command.Stderr = append(os.Environ(), environment...), &complaints
	printed, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", filepath.Base(program), err, strings.TrimSpace(complaints.String()))
	}
	return strings.TrimSpace(string(printed)), nil
}

// Brotli compresses at the highest quality, which takes seconds for a module.
func Brotli(content []byte) ([]byte, error) {
	var packed bytes.Buffer
	packer := brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: 22})
	_, err := packer.Write(content)
	err = errors.Join(err, packer.Close())
	return packed.Bytes(), err
}
