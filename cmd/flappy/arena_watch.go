package main

import (
	"context"
	"errors"
	"net"
	"strings"

	"example.com/flappy/internal/arena"
	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/network"
	"example.com/flappy/replay"
)

// watch serves the game until it is interrupted, and opens it on a bot's worst crash.
func (c *arenaCommand) watch(ctx context.Context, con *console, listener net.Listener, standing *arena.Standing) error {
	worst := standing.WorstCrash()
	switch {
	case worst == nil:
		return errors.New("there is no crash to watch: try more --courses, or a higher --max-score")
	case worst.Fault != nil:
		return errors.New("there is no crash to watch but those that followed an error: mend that first")
	}
	log := warningsTo(con.err)
	site, err := brandFlag{}.serve("", log)
	if err != nil {
		return err
	}
	page := studyLink(network.LocalURL(listener.Addr()), worst.Code)
	if err := greet(c.forPeople(con), "\nWatch it here, and press Ctrl+C when you have seen enough:\n"+page+"\n", page, log); err != nil {
		return err
	}
	return server.Serve(ctx, listener, site, log)
}

// studyLink returns the address at which the game shows a run as its bot saw it.
func studyLink(game, code string) string {
	page, _, _ := strings.Cut(strings.TrimSpace(game), "#")
	if strings.Contains(page, "?") {
		return replay.Link(page+"&study", code)
	}
	return replay.Link(page+"?study", code)
}
