// Package friends is everything that the game does with links. It shares the player's runs, asks for
// the name that goes with them, opens friends' links as invitations, and remembers the runs in them.
//
// The runs are remembered because two friends often answer the same link, each with a link of their
// own. Then no single link has everybody, so the device adds up all that it has seen of a course.
package friends

import (
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/replay"
)

// Links opens the links that the player gets, and makes the ones that they send. It implements
// [activity.Friends].
type Links struct {
	session      *activity.Session
	platform     Platform
	addressBytes int // the length of the game's address, with which every link starts

	opened   *replay.Run // a run from the link that was opened last, or nil
	outgoing Outgoing    // what was last given to the platform to share
}

// NewLinks returns the links of a session. The address is the game's, or "" if it is not on the web.
func NewLinks(session *activity.Session, platform Platform, address string) *Links {
	return &Links{session: session, platform: platform, addressBytes: len(address)}
}

// Open takes a link, a code or a stretch of chat, and invites the player to race or watch the runs in
// it. If the page's address asks for study, it opens the best of those runs for study instead. If it
// finds no run, it says why.
func (l *Links) Open(pasted string) {
	s := l.session
	flocks, refused, err := replay.ReadFlocks(pasted)
	switch {
	case err != nil:
		s.Complain(activity.Explain(s.Say, err))
	case s.Query.Study:
		best := FlockOf(flocks[0]).Leader()
		l.opened = &best.Run
		s.Study(best)
	default:
		l.invite(flocks, refused)
	}
}

// InUse reports whether the player is still busy with the link that was opened last: its invitation
// is showing, or they are racing or watching on its course. The page keeps the link in its address until then.
func (l *Links) InUse() bool {
	flock := l.session.Current().Status().Flock
	return l.opened != nil && (l.session.Showing(invitationName) || flock != nil && flock.Runs[0].SameCourse(l.opened))
}

// FlockOf returns the runs of a link, ready to fly.
func FlockOf(link replay.Flock) *flight.Flock {
	flock := &flight.Flock{}
	for _, run := range link {
		flock.Runs = append(flock.Runs, &flight.Recording{Verified: run.Verified, Name: run.Name, Replaces: run.Replaces, Linked: true})
	}
	return flock
}
