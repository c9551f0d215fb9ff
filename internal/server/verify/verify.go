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

// IsCommon reports whether a score is so low that two players may well fly the very same run by chance. Such a run
// counts for each of them. Any other run counts only for whoever sends it first, so that nobody can copy it.
func IsCommon(score int) bool { return score <= names.LuckyScore }

// Rankable reads the replay in a text, and refuses one that cannot rank. It does not play the replay, so that a
// tuned one is refused cheaply: under tuned rules, a few characters can stand for hours of flight. Its error is
// [ErrTuned], [ErrSlowed] or a [replay.Error].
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

// Semaphore limits the replays that are verified at once to one for each processor. Many long ones could otherwise
// use up the memory, or leave no time for serving the game.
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
