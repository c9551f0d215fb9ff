package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"time"

	"example.com/flappy/internal/arena"
	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/contest"
	"example.com/flappy/internal/server/network"
)

// show serves the final until it is interrupted. It prints the report only once the podium is on the screen,
// because the audience may be able to see the terminal too.
func (c *arenaCommand) show(ctx context.Context, con *console, listener net.Listener, show *contest.Show, seed uint32, report func() error) error {
	log := warningsTo(con.err)
	site, err := brandFlag{}.serve("", log)
	if err != nil {
		return err
	}
	show.Key = rand.Text()
	handler, err := show.Handler(site, log)
	if err != nil {
		return err
	}
	page := network.LocalURL(listener.Addr()) + "screen#" + show.Key
	if err := greet(c.forPeople(con), page+"\n\nPut that page on the projector. Only that link can start the final. The results follow here after the podium, and Ctrl+C ends the show.\n\n", page, log); err != nil {
		return err
	}

	served := make(chan error, 1)
	go func() { served <- server.Serve(ctx, listener, handler, log) }()
	for check := time.Tick(250 * time.Millisecond); !show.Over(); {
		select {
		case <-check:
		case err := <-served:
			if err != nil {
				return err
			}
			return fmt.Errorf("%w before the podium: --seed %d flies the same courses again", errInterrupted, seed)
		}
	}
	if err := report(); err != nil {
		return err
	}
	return <-served
}

// warnOfFaults says before the show that some bots failed, since the cause may be this computer, as with a missing
// library. It names no bot, so as not to give the result away.
func warnOfFaults(w io.Writer, standings []arena.Standing) {
	faulty := 0
	for _, standing := range standings {
		if standing.FirstFault() != nil {
			faulty++
		}
	}
	if faulty > 0 {
		_, _ = fmt.Fprintf(w, "flappy: %d of %d bots had an error: to see it before the final, run without --show\n", faulty, len(standings))
	}
}
