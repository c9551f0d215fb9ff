// Flappy-desktop plays the game in a native window. See "flappy-desktop --help".
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"example.com/flappy/internal/base/version"
	"example.com/flappy/internal/base/words/languages"
	"example.com/flappy/internal/platform/desktop"
	"example.com/flappy/internal/publish/brand"
)

// The exit statuses.
const (
	exitDone   = 0
	exitFailed = 1
	exitUsage  = 2
)

const description = `A one-button flying game, in a window.

Space, Up, W, a click or a gamepad's button flaps. P pauses, M mutes, F fills the screen, and Tab goes to the buttons.

Examples:

  flappy-desktop game=bird seed=7
  flappy-desktop daily GRAVITY=0.3
  flappy-desktop together
  flappy-desktop --watch run.txt`

type commandLine struct {
	Words   []string         `arg:"" optional:"" name:"KEY=VALUE|CODE|LINK|FILE" help:"Keys as in the game's address, and at most one replay. A file named - is standard input."`
	Race    bool             `xor:"answer" help:"Race the replay without being asked."`
	Watch   bool             `xor:"answer" help:"Watch the replay without being asked."`
	Lang    string           `placeholder:"CODE" help:"The game's language: ${languages}. Without it, the one in Settings, the brand's or the system's."`
	Brand   string           `placeholder:"DIR" help:"A brand's folder, as \"flappy brand init\" writes it."`
	Version kong.VersionFlag `help:"Print the version."`
}

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

// run carries out a command line and returns the exit status.
func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	var line commandLine
	answered := false // by a flag such as --help, after which kong would exit
	_, err := kong.Must(&line,
		kong.Name("flappy-desktop"),
		kong.Description(description),
		kong.Vars{"version": "flappy-desktop " + version.String(), "languages": strings.Join(languages.Codes(), ", ")},
		kong.Writers(stdout, stderr),
		kong.Exit(func(int) { answered = true }),
	).Parse(args)
	if answered {
		return exitDone
	}

	var wanted request
	if err == nil {
		wanted, err = line.request()
	}
	if err != nil {
		_, _ = fmt.Fprintf(stderr, "flappy-desktop: %v\nRun \"flappy-desktop --help\" for usage.\n", err)
		return exitUsage
	}
	if err := play(wanted, stdin, stdout, stderr); err != nil {
		_, _ = fmt.Fprintf(stderr, "flappy-desktop: %v\n", err)
		return exitFailed
	}
	return exitDone
}

func play(wanted request, stdin io.Reader, stdout, stderr io.Writer) error {
	worn, err := brand.Load(wanted.brand)
	if err != nil {
		return err
	}
	for _, line := range worn.Warnings {
		_, _ = fmt.Fprintln(stderr, "flappy-desktop:", line)
	}
	options := desktop.Options{Brand: worn, Language: wanted.language, Params: wanted.params, Answer: wanted.answer, Codes: stdout}
	if wanted.replay != "" {
		if options.Replay, err = loadReplay(wanted.replay, stdin); err != nil {
			return err
		}
	}
	// An interrupt closes the window like its button does, so a run in progress keeps its score.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // so that a second Ctrl+C ends the process at once
	return desktop.Run(ctx, options)
}
