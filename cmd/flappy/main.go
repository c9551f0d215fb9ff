// Flappy serves the game and its leaderboard, and works with replays. See "flappy --help".
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"example.com/flappy/internal/base/version"
)

// The exit statuses.
const (
	exitDone   = 0
	exitFailed = 1
	exitUsage  = 2
)

// errInterrupted ends a command that Ctrl+C stopped before it had a result.
var errInterrupted = errors.New("interrupted")

// commands is the command line. Each command is a struct of flags with a Run method, which may ask
// for a [context.Context] and a [*console]. An error from a Validate method is wrong usage; an error
// from Run is a failure.
type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Serve   serveCommand   `cmd:"" default:"withargs" help:"Serve the game. This is the default command."`
	Contest contestCommand `cmd:"" help:"Run a contest for a room: a QR code, timed rounds and a winner."`
	Export  exportCommand  `cmd:"" help:"Write the game out, to play or host without this command."`
	Brand   brandCommand   `cmd:"" help:"Give the game your own name, pictures, colours and words."`
	Verify  verifyCommand  `cmd:"" help:"Play a replay and print what it scores."`
	Flock   flockCommand   `cmd:"" help:"Rank several runs on one course, and print one link that races them all."`
	Solve   solveCommand   `cmd:"" help:"Print the replay code of a run by the pilot."`
	Arena   arenaCommand   `cmd:"" help:"Fly bots on the same secret courses, and rank them."`
	Board   boardCommand   `cmd:"" help:"Manage a leaderboard: its entries, names, exports and backups."`
}

// console is a command's standard streams.
type console struct {
	in       io.Reader
	out, err io.Writer
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // so that a second Ctrl+C ends the process at once
	os.Exit(run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// run carries out a command line and returns the exit status.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	stderr = inertStream{stderr}
	answered := false // true once a flag such as --help has printed its answer, which leaves nothing to run
	parser := kong.Must(&commands{},
		kong.Name("flappy"),
		kong.Description("A one-button flying game."),
		kong.Vars{"version": "flappy " + version.String()},
		kong.Writers(stdout, stderr),
		kong.Exit(func(int) { answered = true }),
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Bind(&console{stdin, stdout, stderr}),
	)
	command, err := parser.Parse(respell(args, parser.Model.Node))
	if answered {
		return exitDone
	}
	if err != nil {
		_, _ = fmt.Fprintf(stderr, "flappy: %v\nRun %q for usage.\n", err, helpCommand(err))
		return exitUsage
	}
	if err := command.Run(); err != nil {
		_, _ = fmt.Fprintf(stderr, "flappy: %v\n", err)
		return exitFailed
	}
	return exitDone
}

// helpCommand returns the command line that explains the command in which parsing failed.
func helpCommand(err error) string {
	if failed, ok := errors.AsType[*kong.ParseError](err); ok && failed.Context != nil {
		if node := failed.Context.Selected(); node != nil && node != node.Parent.DefaultCmd {
			return node.FullPath() + " --help"
		}
	}
	return "flappy --help"
}
