package leaderboard

import (
	"slices"
	"strconv"
	"strings"

	"example.com/flappy/internal/base/names"
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/online"
	"example.com/flappy/internal/game/save"
)

// Enter implements [activity.Board]. It keeps a run if that is the turn's best. Of two equal ones it keeps
// the later, which is more surely by the one who will give their name.
func (k *Kiosk) Enter(result *activity.Result) {
	if flown := latestOf(k.session, result); k.Busy() && flown.unranked == "" && flown.Score >= max(1, k.visit.best.Score) {
		k.hold(func(best *save.Run) { best.Code, best.Score, best.Flown = flown.Code, flown.Score, flown.Flown })
	}
}

// hold changes the turn's best, and stores it to be sent when the turn ends.
func (k *Kiosk) hold(change func(best *save.Run)) {
	best := &k.visit.best
	k.Dequeue(*best)
	change(best)
	best.Held = true
	enqueue(k.session, &k.Account, *best)
}

// release sends what was held, which after a reload is the best of the turn that was cut short.
func (k *Kiosk) release() {
	if slices.ContainsFunc(k.Outbox, func(run save.Run) bool { return run.Held }) {
		k.Change(func() {
			for i := range k.Outbox {
				k.Outbox[i].Held = false
			}
		})
	}
	k.send()
}

// send sends the oldest run that is not held, unless one is on its way.
func (k *Kiosk) send() {
	next := slices.IndexFunc(k.Outbox, func(run save.Run) bool { return !run.Held })
	if next < 0 || k.revoked || k.Post.Busy() {
		return
	}
	run := k.Outbox[next]
	request := func() online.Request {
		return runRequest(k.session, run, k.config.Key, run.By.Name).With("visitor", run.By.Key).With("returning", run.Returning).With("contact", run.Contact)
	}
	online.Send(&k.Post, request, readReceipt, func(counted receipt, refusal *online.Refusal) {
		switch {
		case refusal.Is("wrong_key"):
			k.revoked = true // the runs wait for a new key
		case refusal.Is("name_taken"): // it could not be checked when it was typed
			k.rename(run.By.Key, numbered(run.By.Name))
		case isAboutName(refusal):
			k.rename(run.By.Key, madeUpName(k.session, madeUpNumbers))
		default:
			k.Dequeue(run)
			k.tell(run, counted, refusal)
		}
		k.send()
	})
}

// tell puts the server's answer on the screen, if it is about the turn that has just ended.
func (k *Kiosk) tell(run save.Run, counted receipt, refusal *online.Refusal) {
	last := &k.outcome
	switch _, board := k.chosen(); {
	case !run.Same(last.Run):
	case refusal != nil:
		last.answer = refusal.Text(last.say, "board.unreachable")
	default:
		places := profile{standings: append(counted.standings, counted.today)}
		last.answer = last.say.Text("kiosk.filed", "name", counted.name, "score", strconv.Itoa(run.Score)) + "\n" +
			placeText(last.say, places.standingOn(board), run.Score)
	}
}

// rename gives a visitor whose name was refused a new one, so that their runs are neither lost nor a stranger's.
func (k *Kiosk) rename(key, name string) {
	k.Change(func() {
		for i, run := range k.Outbox {
			if run.By.Key == key {
				k.Outbox[i].By.Name, k.Outbox[i].Returning = name, false
			}
		}
	})
}

// numbered returns "Ana 2" for "Ana", and "Ana 3" for that. A long name is shortened to make room.
func numbered(name string) string {
	number := 2
	if at := strings.LastIndexByte(name, ' '); at > 0 {
		if last, err := strconv.ParseUint(name[at+1:], 10, 24); err == nil {
			name, number = name[:at], int(last)+1
		}
	}
	suffix := " " + strconv.Itoa(number)
	stem := []rune(name)
	for names.TooLong(string(stem)+suffix) && len(stem) > 1 {
		stem = stem[:len(stem)-1]
	}
	return strings.TrimSpace(string(stem)) + suffix
}
