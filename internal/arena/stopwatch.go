package arena

import (
	"fmt"
	"sync"
	"time"
)

// Limits are the times that a bot is given on each course. All but Wait are processor time, so other work on the
// computer does not count against a bot.
type Limits struct {
	Start  time.Duration // to load, and again for the first answer
	Answer time.Duration // for any later one
	Pace   time.Duration // for each answer on average, beyond a reserve as long as Start
	Wait   time.Duration // by the clock, for any of those: it ends a bot that sleeps, and so uses no processor
}

// DefaultLimits leave room for a large library to load.
var DefaultLimits = Limits{Start: 10 * time.Second, Answer: 2 * time.Second, Pace: 10 * time.Millisecond, Wait: 30 * time.Second}

const (
	// checkEvery is how often the processor time of a bot that has not answered is looked up.
	checkEvery = 100 * time.Millisecond
	// paceByTheClock is how many times its pace and reserve a bot may take by the clock, as when it sleeps.
	paceByTheClock = 20
)

// stopwatch holds one process to its limits. A look-up of processor time costs more than most answers do, so it
// makes one only when the clock says that a limit could have been passed.
type stopwatch struct {
	limits Limits
	busy   func() time.Duration // the processor time so far
	stop   func()

	loaded  time.Duration // the processor time before the first question
	allowed time.Duration // for all the answers so far, with the reserve
	waited  time.Duration // for them, by the clock
	excused time.Duration // the part of that in which the bot is known not to have had the processor

	mutex   sync.Mutex
	alarm   *time.Timer
	began   time.Time // of the answer that is awaited; zero if none is
	limit   time.Duration
	checked bool          // whether that answer has been checked on
	before  time.Duration // the processor time at its first check
	overrun string
}

// start begins the wait for an answer. If that passes a limit, the process is stopped.
func (w *stopwatch) start(limit time.Duration) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.began, w.limit, w.checked = time.Now(), limit, false
	if w.alarm == nil {
		w.alarm = time.AfterFunc(checkEvery, w.check)
	}
	w.alarm.Reset(checkEvery)
}

func (w *stopwatch) check() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.began.IsZero() {
		return
	}
	busy, waited := w.busy(), time.Since(w.began)
	if !w.checked {
		w.checked, w.before = true, busy
	}
	switch {
	case min(busy-w.before, waited) > w.limit:
		w.overrun = fmt.Sprintf("seems to loop for ever: it worked for %v", w.limit)
	case waited > w.limits.Wait:
		w.overrun = fmt.Sprintf("seems to wait for ever: it waited for %v", w.limits.Wait)
	default:
		w.alarm.Reset(checkEvery)
		return
	}
	w.stop()
}

// finish ends the wait. It returns how long that was by the clock, and why the process was stopped, if it was.
func (w *stopwatch) finish() (waited time.Duration, overrun string) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.alarm.Stop()
	waited, w.began = time.Since(w.began), time.Time{}
	return waited, w.overrun
}

// pace counts an answer, and returns whether the bot has now worked for too long, or kept us waiting for too long.
func (w *stopwatch) pace(waited time.Duration) (slow, sleepy bool) {
	w.allowed += w.limits.Pace
	w.waited += waited
	if w.waited-w.excused > w.allowed {
		w.excused = max(0, w.waited-(w.busy()-w.loaded))
	}
	return w.waited-w.excused > w.allowed, w.waited > paceByTheClock*w.allowed
}
