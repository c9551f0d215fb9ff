package activity

import (
	"slices"
	"strconv"

	"example.com/flappy/internal/base/words"
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/friends"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/replay"
)

const invitationName = "invitation"

// invitation is the dialog with a flock's standings, from which it is raced or watched.
type invitation struct {
	session  *Session
	rivals   Lookup // with remembered friends, and without removed ones
	everyone Lookup // with the player too
	leave    func() // from watching them

	flocks  []replay.Flock   // all that its text held, with this one first
	refused []replay.Refusal // and what it could not use

	// numbers keeps each row's button its own as others go, so that a double tap removes one friend.
	numbers map[[2]string]int
}

func (s *Session) newInvitation(rivals Lookup, leave func()) *invitation {
	everyone := s.onScreen(s.derive(rivals, s.withEveryone))
	return &invitation{session: s, rivals: rivals, everyone: everyone, leave: leave, numbers: map[[2]string]int{}}
}

// Invite offers to race or watch the runs in a link, a code or a stretch of chat, or says why it cannot.
func (s *Session) Invite(pasted string) {
	flocks, refused, err := replay.ReadFlocks(pasted)
	if err != nil {
		s.Complain(Explain(s.Say, err))
		return
	}
	s.invite(flocks, refused)
}

func (s *Session) invite(flocks []replay.Flock, refused []replay.Refusal) {
	given := friends.FlockOf(flocks[0])
	circle := s.circleOf(given)
	rivals := s.derive(Fixed(given), s.withFriends)
	if !circle.Meet(flocks[0]) {
		given.Runs[0].Linked, rivals = false, Fixed(given) // it can be raced, but is nobody's friend
	} else if circle.Gather(given) == nil {
		circle.Restore() // or the link would open nothing
	}
	s.linked = &flocks[0][0].Run
	i := s.newInvitation(rivals, s.PlayAlone)
	i.flocks, i.refused = flocks, refused
	i.open()
}

// InviteFriends offers the friends who are remembered on a course.
func (s *Session) InviteFriends(course *replay.Run) {
	circle := friends.On(s.Store, course)
	if circle.Gather(nil) == nil {
		circle.Restore()
	}
	if flock := circle.Gather(nil); flock != nil {
		s.newInvitation(s.derive(Fixed(flock), s.withFriends), s.PlayAlone).open()
	}
}

// Linked reports whether what [Session.Invite] last opened is still in use.
func (s *Session) Linked() bool {
	flock := s.current.Status().Flock
	return s.linked != nil && (s.Showing(invitationName) || flock != nil && flock.Runs[0].SameCourse(s.linked))
}

// open puts the race behind the dialog, so that closing it loses nothing. A paused run stays.
func (i *invitation) open() {
	s := i.session
	if status := s.current.Status(); status.Watching || status.Phase == Title || status.Phase.Mode() == scene.GameOver {
		s.Race(i.rivals)
	}
	i.show()
}

func (i *invitation) show() {
	i.session.Notice = ""
	i.session.OpenDialog(&Dialog{Name: invitationName, Role: ui.Guarded, Describe: i.describe})
}

func (i *invitation) describe(dialog *ui.Control) {
	s, everyone := i.session, i.everyone()
	toBeat := everyone.Opponents().Leader()
	dialog.Label = s.Say.Text("invitation.title", "score", strconv.Itoa(toBeat.End.Score))
	if leader := everyone.Leader(); leader.End.Score > toBeat.End.Score {
		dialog.Label = s.Say.Text("invitation.leading", "score", strconv.Itoa(leader.End.Score))
	}
	i.describeCourse(dialog, toBeat)
	i.describeLeftOut(dialog)

	choices := dialog.Add(ui.Group, "", "")
	choices.AddButton("race", s.Say.Text("button.race"), func() { s.Race(i.rivals) }).Role = ui.Main
	choices.AddButton("watch", s.Say.Text("button.watch"), func() { s.watch(i.everyone, "", i.leave) })
	if len(everyone.Runs) > 1 {
		i.describeStandings(dialog, choices)
	}
	if circle := s.circleOf(everyone); circle.Removed() > 0 {
		dialog.AddButton("restore", s.Say.Count("flock.restore", circle.Removed()), func() { s.circleOf(everyone).Restore() })
	}
}

func (i *invitation) describeCourse(dialog *ui.Control, toBeat *flight.Recording) {
	s := i.session
	places := []string{"game", s.GameName(toBeat.Game), "name", toBeat.Name, "score", strconv.Itoa(toBeat.End.Score)}
	if day, daily := s.Calendar.DayOf(&toBeat.Run); daily {
		sentence := "invitation.daily"
		if day == s.Calendar.Today().Course {
			sentence = "invitation.today"
		}
		dialog.Add(ui.Heading, s.Say.Text(sentence, "date", DateText(s.Say, day)), "")
	}
	alone := len(i.everyone().Runs) == 1
	switch {
	case !alone:
		dialog.Add(ui.Text, s.Say.Count("invitation.flock", len(i.everyone().Runs), places...), "")
	case toBeat.Name != "":
		dialog.Add(ui.Text, s.Say.Text("invitation.named", places...), "")
	default:
		dialog.Add(ui.Text, s.Say.Text("invitation.about", places...), "")
	}
	if toBeat.Tuned() {
		dialog.Add(ui.Text, s.Say.Text("invitation.tuned"), "")
	}
	if alone && toBeat.Slowed {
		dialog.Add(ui.Text, s.Say.Text("invitation.slowed"), "")
	}
}

// describeLeftOut says what else the text held.
func (i *invitation) describeLeftOut(dialog *ui.Control) {
	s := i.session
	for _, sentence := range leftOut(s.Say, i.refused) {
		dialog.Add(ui.Text, sentence, "").Role = ui.Problem
	}
	if len(i.flocks) > 1 {
		runs := 0
		for _, flock := range i.flocks[1:] {
			runs += len(flock)
		}
		dialog.Add(ui.Text, s.Say.Count("invitation.elsewhere", runs), "").Role = ui.Problem
		dialog.AddButton("other-course", s.Say.Text("invitation.other-course"), func() { s.invite(append(i.flocks[1:], i.flocks[0]), i.refused) })
	}
}

func (i *invitation) describeStandings(dialog, choices *ui.Control) {
	s := i.session
	for _, run := range i.everyone().Runs {
		i.numberOf(run)
	}
	for _, standing := range i.everyone().Standings() {
		row := addStanding(dialog, s.Say, standing)
		switch {
		case standing.Own:
			choices.AddButton("share-flock", s.Say.Text("button.share"), func() { s.Share(i.everyone()) })
		case standing.Linked:
			id := "remove-" + strconv.Itoa(i.numberOf(standing.Recording))
			row.AddIcon(id, s.Say.Text("flock.remove", "name", standing.Label()), "close", func() { i.remove(standing.Recording) })
		}
	}
}

func (i *invitation) numberOf(run *flight.Recording) int {
	who := [...]string{run.Code, run.Name}
	if _, known := i.numbers[who]; !known {
		i.numbers[who] = len(i.numbers)
	}
	return i.numbers[who]
}

// remove hides a friend. With the last one the race is over, though a paused run of another kind stays.
func (i *invitation) remove(friend *flight.Recording) {
	s, everyone := i.session, i.everyone()
	s.circleOf(everyone).Remove(friend)
	if s.withFriends(everyone.Opponents()) != nil {
		return
	}
	s.CloseDialog()
	if raced := s.current.Status().Flock; raced != nil && raced.Runs[0].SameCourse(&friend.Run) {
		s.PlayAlone()
	}
}

// leftOut says what a text held that could not be opened. It names a few runs, and counts the others.
func leftOut(say *words.Catalogue, refused []replay.Refusal) (sentences []string) {
	const mostNamed = 3
	named, others := 0, 0
	for _, refusal := range refused {
		switch cause := causeOf(refusal.Err); {
		case cause == replay.ErrTooMany:
			sentences = append(sentences, say.Count("invitation.too-many", refusal.Runs))
		case cause == replay.ErrLinkCut && refusal.Runs > 0:
			sentences = append(sentences, say.Count("invitation.cut-runs", refusal.Runs))
		case cause == replay.ErrLinkCut:
			sentences = append(sentences, say.Text("invitation.cut"))
		case named == mostNamed:
			others++
		default:
			sentence := "invitation.left-out"
			if refusal.Name != "" {
				sentence = "invitation.left-out-named"
			}
			sentences, named = append(sentences, say.Text(sentence, "name", refusal.Name)+" "+Explain(say, refusal.Err)), named+1
		}
	}
	if others > 0 {
		sentences = slices.Insert(sentences, mostNamed, say.Count("invitation.more-left-out", others))
	}
	return sentences
}

func addStanding(list *ui.Control, say *words.Catalogue, standing flight.Standing) *ui.Control {
	row := list.Add(ui.Row, strconv.Itoa(standing.Rank)+". "+markIfSlowed(say, standing.Label(), standing.Slowed), strconv.Itoa(standing.End.Score))
	if standing.Own {
		row.Role = ui.Own
	}
	return row
}

func markIfSlowed(say *words.Catalogue, name string, slowed bool) string {
	if slowed {
		return say.Text("flock.slowed", "name", name)
	}
	return name
}
