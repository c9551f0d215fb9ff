// Package verify has the checks that a run must pass before a leaderboard or a contest ranks it.
package verify

import (
	"context"
	"net/http"
	"runtime"

	"example.com/flappy/internal/base/names"
	"example.com/flappy/internal/server"
	"example.com/flappy/replay"
)

// The causes for which a legal run does not rank.
var (
	ErrTuned  = server.Refuse(http.StatusUnprocessableEntity, "tuned")
	ErrSlowed = server.Refuse(http.StatusUnprocessableEntity, "slowed")
)

// IsCommon is the copy rule. A run counts once, for whoever sends it first, unless it is common: with
// so low a score it has so few flaps that two players may well fly the same one, and it counts for each.
func IsCommon(score int) bool { return score <= names.LuckyScore }

// Rankable reads the replay in a text, and refuses one that cannot rank. These are the steps of
// [replay.Verify] that come before the play: under tuned rules, a few characters can stand for hours.
// Its error is [ErrTuned], [ErrSlowed] or a [replay.Error].
func Rankable(text string) (code string, run replay.Run, err error) {
	if code, err = replay.Find(text); err != nil {
		return "", run, err
	}
	run, err = replay.Decode(code)
	switch {
	case err != nil:
		return "", run, err
	case run.Tuned():
		return "", run, ErrTuned
	case run.Slowed:
		return "", run, ErrSlowed
	}
	return code, run, nil
}

// Semaphore lets one replay be played for each processor, so that a crowd of long ones cannot take the
// memory, or the time in which the game is served.
type Semaphore chan struct{}

// NewSemaphore returns a semaphore with all its slots free.
func NewSemaphore() Semaphore { return make(Semaphore, runtime.GOMAXPROCS(0)) }

// Do calls play once a slot is free, or returns [server.ErrBusy].
func (s Semaphore) Do(ctx context.Context, play func() error) error {
	select {
	case s <- struct{}{}:
		defer func() { <-s }()
		return play()
	case <-ctx.Done():
		return server.ErrBusy
	}
}
