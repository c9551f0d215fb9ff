package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net"
	"os/signal"
	"strings"
	"syscall"

	"example.com/flappy/internal/arena"
	"example.com/flappy/internal/server/network"
	"example.com/flappy/sim"
)

// How many lines of a bot's output are kept from the start and from the end of a run. More are kept when there is
// only one run, since its output then has the screen to itself.
const (
	singleRunLines = 100
	manyRunsLines  = 2
)

// arenaCommand flies bots on the same courses, and ranks them.
type arenaCommand struct {
	Game     choice          `default:"arcade" enum:"ghost,bird,arcade" help:"One of ${enum}."`
	Courses  decimal         `default:"50" help:"How many courses each bot flies."`
	MaxScore decimal         `default:"100" help:"The most pipes that count on one course."`
	Seed     *decimal        `placeholder:"N" help:"Fly courses N, N+1 and so on (default: secret, random ones)."`
	JSON     bool            `help:"Print the standings as JSON."`
	URL      string          `placeholder:"URL" help:"The address of a published game, for a link to one bot's worst crash."`
	Watch    bool            `xor:"serve" help:"Open one bot's worst crash in the browser, with the numbers that it saw."`
	Show     bool            `xor:"serve" help:"Hold a final on the big screen, and print no result before its podium."`
	Addr     network.Address `default:"127.0.0.1:0" placeholder:"HOST:PORT" help:"Where --show or --watch listens (default: any free port, for this computer only)."`
	Bots     []string        `arg:"" name:"BOT" help:"A .py or .js file with a function flap(bird), an executable, or a folder of them."`
}

func (*arenaCommand) Help() string {
	limits := arena.DefaultLimits
	return fmt.Sprintf(`A whole bot, in a .py file:

    def flap(bird):
        return bird.below < 20

A bird has y, vy, dx, above, below and then. On each course a bot has %v of processor time to start, %v for any one answer, and %v for each on average.

Bots run with your own rights, as any program does. Read a stranger's before you run it.`, limits.Start, limits.Answer, limits.Pace)
}

func (c *arenaCommand) Validate() error {
	switch {
	case c.Courses < 1 || c.Courses > arena.MaxCourses:
		return fmt.Errorf("--courses must be from 1 to %d", arena.MaxCourses)
	case c.MaxScore < 1 || c.MaxScore > arena.MaxScore:
		return fmt.Errorf("--max-score must be from 1 to %d", arena.MaxScore)
	}
	return nil
}

func (c *arenaCommand) Run(ctx context.Context, con *console) error {
	// Closing the terminal must stop the bots too. They are not attached to it, so they get no signal of their
	// own.
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP)
	defer stop()

	bots, err := arena.Find(c.Bots, func(path string, why error) {
		_, _ = fmt.Fprintln(con.err, arena.Printable(fmt.Sprintf("flappy: left out %s: %v", path, why)))
	})
	if err != nil {
		return err
	}
	if c.Watch && len(bots) > 1 {
		return fmt.Errorf("--watch is for one bot, and there are %d: name its file", len(bots))
	}
	var listener net.Listener
	if c.Show || c.Watch { // listen first, so that a busy port is reported before the bots fly
		if listener, err = network.Listen(ctx, c.Addr); err != nil {
			return err
		}
		defer func() { _ = listener.Close() }()
	}
	match := c.match(len(bots))
	match.Progress = progressOn(con.err, len(bots)*match.Courses)
	standings, err := match.Play(ctx, bots)
	if err != nil {
		return errInterrupted
	}
	report := func() error { return c.report(con, match, standings) }
	if c.Show {
		warnOfFaults(con.err, standings)
		return c.show(ctx, con, listener, match.Show(standings), match.Seed, report)
	}
	if err := report(); err != nil || !c.Watch {
		return err
	}
	return c.watch(ctx, con, listener, &standings[0])
}

// forPeople returns the console for messages that are not results. With --json they go to standard error, so that
// standard output holds only JSON.
func (c *arenaCommand) forPeople(con *console) *console {
	if c.JSON {
		return &console{in: con.in, out: con.err, err: con.err}
	}
	return con
}

// warningsTo returns the log for the arena's own server. It has only warnings, since a line for each request would
// bury the results.
func warningsTo(stream io.Writer) *slog.Logger {
	return slog.New(slog.NewTextHandler(stream, &slog.HandlerOptions{Level: slog.LevelWarn}))
}

func (c *arenaCommand) match(bots int) *arena.Match {
	game, _ := sim.GameNamed(string(c.Game))
	match := &arena.Match{
		Game: game, Seed: rand.Uint32(), Courses: int(c.Courses), MaxScore: int(c.MaxScore),
		Limits: arena.DefaultLimits, KeptLines: manyRunsLines,
	}
	if c.Seed != nil {
		match.Seed = uint32(*c.Seed)
	}
	if bots == 1 && match.Courses == 1 {
		match.KeptLines = singleRunLines
	}
	return match
}

// progressOn shows a count of finished runs on one line of a terminal, and erases it before the report. It writes
// nothing to a file. It names no bot, so that it gives nothing away before a show.
func progressOn(stream io.Writer, total int) func(runs int) {
	if !isTerminal(stream) {
		return nil
	}
	show := func(runs int) {
		line := fmt.Sprintf("%d of %d runs", runs, total)
		if runs == total {
			line = strings.Repeat(" ", len(line)) + "\r"
		}
		_, _ = io.WriteString(stream, "\r"+line)
	}
	show(0)
	return show
}
