package friends

import (
	"slices"
	"strconv"
	"strings"

	"example.com/flappy/internal/base/names"
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/replay"
)

// ShareResult implements [activity.Friends]. After a race or a run on a daily course, the link has the
// player's best on that course, with their friends' bests. Otherwise it has just the one run.
func (l *Links) ShareResult(own *flight.Recording, rivals *flight.Flock) {
	if _, daily := l.session.Calendar.DayOf(&own.Run); daily || rivals != nil {
		l.shareBest(own, rivals)
		return
	}
	l.askForNameIfNeeded(func() {
		own.Name = l.session.Store.Settings.Name
		l.send(flight.FlockOf(own))
	})
}

// shareBest shares the player's best on a run's course, which may be an earlier run. A slowed run is
// only compared with other slowed runs, and a run at full speed with others at full speed.
func (l *Links) shareBest(own *flight.Recording, rivals *flight.Flock) {
	flock := flight.FlockOf(own)
	if rivals != nil {
		flock = withOwn(rivals, own)
	}
	l.Share(l.WithOwnBest(flock, own.Slowed))
}

// Share shares the player's run in a flock. The link also gets the best run of each friend who is in the
// flock or is remembered on its course. Other runs, such as the pilot's or a leaderboard's, are left out.
func (l *Links) Share(flock *flight.Flock) {
	l.askForNameIfNeeded(func() {
		own := *flock.Own()
		own.Name = l.session.Store.Settings.Name
		gathered := withOwn(l.withFriends(flock), &own)
		if namesake := namesakeIn(gathered, own.Name); namesake != nil {
			l.askAboutNamesake(flock, namesake)
		} else {
			l.send(gathered)
		}
	})
}

// send makes a link of as many of a flock's runs as fit in a chat's message, and passes it on.
func (l *Links) send(flock *flight.Flock) {
	say := l.session.Say
	flock = l.session.WithAliases(flock)
	var all replay.Flock
	for _, run := range flock.Runs {
		all = append(all, run.Member())
	}
	ownAt := slices.IndexFunc(flock.Runs, isOwn)
	own := flock.Runs[ownAt]
	all[ownAt] = l.circleOf(flock).share(own.Verified)

	message := l.message(flock, own)
	beforeFragment := message + "\n" + strings.Repeat(" ", l.addressBytes) // a chat's limit covers the message and the link together
	kept := all.Fit(beforeFragment, ownAt)
	outgoing := Outgoing{
		Sharing: Sharing{Fragment: kept.Link(""), Code: own.Code, Message: message},
		Copied:  say.Text("share.copied"), Title: say.Text("share.title"), Code: say.Text("share.code"), How: say.Text("share.how"),
	}
	var notes []string
	if dropped := len(all) - len(kept); dropped > 0 {
		notes = append(notes, say.Count("share.dropped", dropped))
	}
	if l.IsOverlong(outgoing.Sharing) { // the player's own run is never dropped, however long it is
		notes = append(notes, say.Text("share.over-limit"))
	}
	outgoing.Note = strings.Join(notes, "\n")
	l.PassOn(outgoing)
}

// namesakeIn returns a run that has the player's name but is not known to be theirs, or nil.
func namesakeIn(flock *flight.Flock, name string) *flight.Recording {
	for _, run := range flock.Runs {
		if !run.Own && name != "" && names.Same(run.Name, name) {
			return run
		}
	}
	return nil
}

// askAboutNamesake asks whether a run with the player's name is theirs, since a link can hold only one
// run for each name. It often is theirs: a chat program's built-in browser has storage of its own, so
// this browser knows nothing of runs that were flown there.
func (l *Links) askAboutNamesake(flock *flight.Flock, namesake *flight.Recording) {
	s := l.session
	s.OpenDialog(&activity.Dialog{Name: "namesake", Role: ui.Guarded, Describe: func(dialog *ui.Control) {
		dialog.Label = s.Say.Text("namesake.title")
		dialog.Add(ui.Text, s.Say.Text("namesake.about", "name", namesake.Name, "score", strconv.Itoa(namesake.End.Score)), "")
		dialog.AddButton("own-run", s.Say.Text("namesake.yes"), func() {
			l.circleOf(flock).markOwn(namesake.Member())
			l.shareBest(flock.Own(), flock)
		})
		dialog.AddNameField("own-name", s.Say.Text("namesake.no"), s.Store.Settings.Name, s.Say.Text("button.share"), func(typed string) {
			if names.Same(typed, namesake.Name) {
				s.Problem = s.Say.Text("namesake.same")
			} else if l.rename(typed) {
				l.Share(flock)
			}
		})
	}})
}
