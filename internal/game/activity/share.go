package activity

import (
	"slices"
	"strconv"
	"strings"

	"example.com/flappy/internal/base/names"
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/replay"
)

// Share passes on the player's run in a flock, with the best of every friend who is in it or is remembered
// on its course. The others in it, such as the pilot or a leaderboard's players, stay out of the link.
func (s *Session) Share(flock *flight.Flock) {
	s.withName(func() {
		own := *ownIn(flock)
		own.Name = s.Store.Settings.Name
		gathered := withOwn(s.withFriends(flock), &own)
		if namesake := namesakeIn(gathered, own.Name); namesake != nil {
			s.askAboutNamesake(flock, namesake)
		} else {
			s.share(gathered)
		}
	})
}

// shareBest is [Session.Share] with the player's best on the course, if that beats a run. A slowed run
// never stands in for one at full speed, nor the other way round.
func (s *Session) shareBest(own *flight.Recording, rivals *flight.Flock) {
	flock := flight.FlockOf(own)
	if rivals != nil {
		flock = withOwn(rivals, own)
	}
	s.Share(s.withOwnBest(flock, own.Slowed))
}

// shareAlone passes on just one run of the player's.
func (s *Session) shareAlone(own *flight.Recording) {
	s.withName(func() {
		own.Name = s.Store.Settings.Name
		s.share(flight.FlockOf(own))
	})
}

func (s *Session) share(flock *flight.Flock) {
	flock = s.withAliases(flock)
	var all replay.Flock
	for _, run := range flock.Runs {
		all = append(all, run.Member())
	}
	ownAt := slices.IndexFunc(flock.Runs, isOwn)
	own := flock.Runs[ownAt]
	all[ownAt] = s.circleOf(flock).Share(own.Verified)

	message := s.message(flock, own)
	beforeFragment := message + "\n" + strings.Repeat(" ", s.AddressBytes) // a chat's limit is for both together
	kept := all.Fit(beforeFragment, ownAt)
	outgoing := Outgoing{
		Sharing: Sharing{Fragment: kept.Link(""), Code: own.Code, Message: message},
		Copied:  s.Say.Text("share.copied"), Title: s.Say.Text("share.title"), Code: s.Say.Text("share.code"), How: s.Say.Text("share.how"),
	}
	var notes []string
	if dropped := len(all) - len(kept); dropped > 0 {
		notes = append(notes, s.Say.Count("share.dropped", dropped))
	}
	if outgoing.IsOverlong(s.AddressBytes) { // the player's own run goes at any length
		notes = append(notes, s.Say.Text("share.over-limit"))
	}
	outgoing.Note = strings.Join(notes, "\n")
	s.PassOn(outgoing)
}

// namesakeIn returns a run that has the player's name and is not known to be theirs, or nil.
func namesakeIn(flock *flight.Flock, name string) *flight.Recording {
	for _, run := range flock.Runs {
		if !run.Own && name != "" && names.Same(run.Name, name) {
			return run
		}
	}
	return nil
}

// askAboutNamesake comes before sharing, since a link has one run for each name. The namesake may be the
// player, who flew in a chat program's own browser.
func (s *Session) askAboutNamesake(flock *flight.Flock, namesake *flight.Recording) {
	s.OpenDialog(&Dialog{Name: "namesake", Role: ui.Guarded, Describe: func(dialog *ui.Control) {
		dialog.Label = s.Say.Text("namesake.title")
		dialog.Add(ui.Text, s.Say.Text("namesake.about", "name", namesake.Name, "score", strconv.Itoa(namesake.End.Score)), "")
		dialog.AddButton("own-run", s.Say.Text("namesake.yes"), func() {
			s.circleOf(flock).MarkOwn(namesake.Member())
			s.shareBest(ownIn(flock), flock)
		})
		dialog.AddNameField("own-name", s.Say.Text("namesake.no"), s.Store.Settings.Name, s.Say.Text("button.share"), func(typed string) {
			if names.Same(typed, namesake.Name) {
				s.Problem = s.Say.Text("namesake.same")
			} else if s.Rename(typed) {
				s.Share(flock)
			}
		})
	}})
}
