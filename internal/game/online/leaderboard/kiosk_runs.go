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

// Enter implements [activity.Board]. A run that never gets to its result is nobody's, and is dropped.
func (k *Kiosk) Enter(result *activity.Result) {
	if v := k.visit; v != nil {
		k.ruleOutHolding()
		v.latest = latestOf(k.session, result)
		v.latest.Held = v.latest.Score > 0 && v.latest.unranked == ""
		v.unseen = v.latest.Held
	}
}

// resultShown asks whose a run is. Under a name it is held while the result says whose turn it is, since
// a newcomer may have flown it, and the server never moves a run to another name.
func (k *Kiosk) resultShown() {
	k.visit.unseen, k.visit.askedMillis = false, k.millis
	if k.visit.Name == "" {
		k.askName()
	} else {
		k.store()
	}
}

// store puts the latest run in the outbox, under the visitor's name.
func (k *Kiosk) store() {
	v := k.visit
	run := v.latest.Run
	run.By, run.Returning, run.Contact = v.Player, v.returning, v.contact
	if !run.Held {
		k.Dequeue(run) // it may be there already, held or with no contact
	}
	enqueue(k.session, &k.Account, run)
}

// claim counts the latest run for the visitor, if they have a name.
func (k *Kiosk) claim() {
	if v := k.visit; v != nil && v.Name != "" && v.unclaimed() {
		v.latest.Held = false
		k.store()
		k.release()
	}
}

// release sends the runs that were held.
func (k *Kiosk) release() {
	if slices.ContainsFunc(k.Outbox, isHeld) {
		k.Change(func() {
			for i := range k.Outbox {
				k.Outbox[i].Held = false
			}
		})
	}
	k.send()
}

func (k *Kiosk) dropHeld() { k.Change(func() { k.Outbox = slices.DeleteFunc(k.Outbox, isHeld) }) }

func isHeld(run save.Run) bool { return run.Held }

// send sends the oldest run that is not held.
func (k *Kiosk) send() {
	next := slices.IndexFunc(k.Outbox, func(run save.Run) bool { return !run.Held })
	if next < 0 || k.revoked {
		k.Post.Drop()
		return
	}
	run := k.Outbox[next]
	online.Send(&k.Post, k.runRequest(run), readReceipt, func(counted receipt, refusal *online.Refusal) {
		switch {
		case refusal.Is("wrong_key"):
			k.revoked = true // the runs wait for a new key
		case refusal.Is("name_taken"): // it could not be checked when it was typed
			k.rename(run.By.Key, numbered(run.By.Name))
		case isAboutName(refusal):
			k.rename(run.By.Key, madeUpName(k.session, madeUpNumbers))
		default:
			k.Dequeue(run)
			k.settle(run, counted, refusal)
		}
		k.send()
	})
}

func (k *Kiosk) runRequest(run save.Run) func() online.Request {
	return func() online.Request {
		return runRequest(k.session, run, k.config.Key, run.By.Name).With("visitor", run.By.Key).With("returning", run.Returning).With("contact", run.Contact)
	}
}

// settle takes the server's last word on a run, whose visitor may have left.
func (k *Kiosk) settle(run save.Run, counted receipt, refusal *online.Refusal) {
	v := k.visit
	switch {
	case v == nil || v.Key != run.By.Key:
	case refusal.Is("banned"):
		k.unname()
	case refusal != nil && run.Code == v.latest.Code:
		v.latest.refusal = refusal
	case refusal == nil:
		if run.Contact != "" {
			k.forgetContact()
			run.Contact = ""
		}
		v.Name, v.known, v.counted = counted.name, true, run
		v.profile.standings = slices.Concat(counted.standings, []standing{counted.today})
		k.poll() // in place of any news that is older than this
	}
}

// forgetContact is for when the server has it. Sent again, it would come back after the host has erased it.
func (k *Kiosk) forgetContact() {
	k.visit.contact = ""
	k.Change(func() {
		for i, run := range k.Outbox {
			if run.By.Key == k.visit.Key {
				k.Outbox[i].Contact = ""
			}
		}
	})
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
	if v := k.visit; v != nil && v.Key == key {
		v.Name, v.returning, v.known, v.profile = name, false, false, profile{}
	}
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
