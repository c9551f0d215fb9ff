package friends

import (
	"slices"
	"strconv"

	"example.com/flappy/internal/base/words"
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/flight"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/replay"
)

const invitationName = "invitation"

// invitation is the dialog that shows a flock's standings, with buttons to race the flock or watch it.
type invitation struct {
	links    *Links
	session  *activity.Session
	rivals   activity.Lookup // the link's runs and the remembered friends, without those who were removed
	everyone activity.Lookup // the rivals and the player's own best
	leave    func()          // is called when the player stops watching the flock

	flocks  []replay.Flock   // one for each course in the pasted text, starting with the one that is shown
	refused []replay.Refusal // the runs in the text that could not be opened

	// numbers gives each friend's "remove" button an ID that stays the same when other rows go. If the
	// IDs were row numbers, a double tap would remove two friends.
	numbers map[[2]string]int
}

func (l *Links) newInvitation(rivals activity.Lookup, leave func()) *invitation {
	s := l.session
	everyone := s.OnScreen(s.Derive(rivals, l.withOwnBestAtAnySpeed))
	return &invitation{links: l, session: s, rivals: rivals, everyone: everyone, leave: leave, numbers: map[[2]string]int{}}
}

// invite remembers the runs of the first flock, and opens its invitation.
func (l *Links) invite(flocks []replay.Flock, refused []replay.Refusal) {
	given := FlockOf(flocks[0])
	circle := l.circleOf(given)
	rivals := l.session.Derive(activity.Fixed(given), l.withFriends)
	if !circle.meet(flocks[0]) {
		given.Runs[0].Linked, rivals = false, activity.Fixed(given) // the run can be raced, but will not be passed on
	} else if circle.gather(given) == nil {
		circle.restore() // the player has removed everybody in the link, which would otherwise open nothing
	}
	l.opened = &flocks[0][0].Run
	i := l.newInvitation(rivals, l.session.PlayAlone)
	i.flocks, i.refused = flocks, refused
	i.open()
}

// AddFriendsButton adds to the menu a button that opens the invitation of the latest course with
// friends on it, if there is one.
func (l *Links) AddFriendsButton(menu *ui.Control) {
	s := l.session
	if course := latestCourse(s.Store); course != nil {
		menu.AddButton("friends", s.Say.Text("menu.friends"), func() { l.inviteRemembered(course) })
	}
}

func (l *Links) inviteRemembered(course *replay.Run) {
	s, circle := l.session, circleOn(l.session.Store, course)
	if circle.gather(nil) == nil {
		circle.restore()
	}
	if flock := circle.gather(nil); flock != nil {
		l.newInvitation(s.Derive(activity.Fixed(flock), l.withFriends), s.PlayAlone).open()
	}
}

// ShowStandings implements [activity.Friends].
func (l *Links) ShowStandings(rivals activity.Lookup, back func()) {
	l.newInvitation(rivals, back).show()
}

// open sets up the race and shows the dialog over it, so that a player who closes the dialog still has
// the race. If they are in the middle of a run, that run stays instead.
func (i *invitation) open() {
	s := i.session
	if status := s.Current().Status(); status.Watching || status.Phase == activity.Title || status.Phase.Mode() == scene.GameOver {
		s.Race(i.rivals)
	}
	i.show()
}

func (i *invitation) show() {
	i.session.Notice = ""
	i.session.OpenDialog(&activity.Dialog{Name: invitationName, Role: ui.Guarded, Describe: i.describe})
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
	choices.AddButton("watch", s.Say.Text("button.watch"), func() { s.Watch(i.everyone, "", i.leave) })
	if len(everyone.Runs) > 1 {
		i.describeStandings(dialog, choices)
	}
	if circle := i.links.circleOf(everyone); len(circle.removed) > 0 {
		dialog.AddButton("restore", s.Say.Count("flock.restore", len(circle.removed)), func() { i.links.circleOf(everyone).restore() })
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
		dialog.Add(ui.Heading, s.Say.Text(sentence, "date", activity.DateText(s.Say, day)), "")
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

// describeLeftOut mentions the runs in the pasted text that are not shown: those that could not be
// opened, and those on other courses.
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
		dialog.AddButton("other-course", s.Say.Text("invitation.other-course"), func() { i.links.invite(append(i.flocks[1:], i.flocks[0]), i.refused) })
	}
}

func (i *invitation) describeStandings(dialog, choices *ui.Control) {
	s := i.session
	for _, run := range i.everyone().Runs {
		i.numberOf(run)
	}
	for _, standing := range i.everyone().Standings() {
		row := activity.AddStanding(dialog, s.Say, standing)
		switch {
		case standing.Own:
			choices.AddButton("share-flock", s.Say.Text("button.share"), func() { i.links.Share(i.everyone()) })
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

// remove hides a friend. If that was the last one, the dialog closes and the race against them ends.
// A paused run that has nothing to do with them is left alone.
func (i *invitation) remove(friend *flight.Recording) {
	s, everyone := i.session, i.everyone()
	i.links.circleOf(everyone).remove(friend)
	if i.links.withFriends(everyone.Opponents()) != nil {
		return
	}
	s.CloseDialog()
	if raced := s.Current().Status().Flock; raced != nil && raced.Runs[0].SameCourse(&friend.Run) {
		s.PlayAlone()
	}
}

// leftOut returns sentences about the runs that could not be opened. It explains the first few, and counts the rest.
func leftOut(say *words.Catalogue, refused []replay.Refusal) (sentences []string) {
	const mostNamed = 3
	named, others := 0, 0
	for _, refusal := range refused {
		switch cause := activity.CauseOf(refusal.Err); {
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
			sentences, named = append(sentences, say.Text(sentence, "name", refusal.Name)+" "+activity.Explain(say, refusal.Err)), named+1
		}
	}
	if others > 0 {
		sentences = slices.Insert(sentences, mostNamed, say.Count("invitation.more-left-out", others))
	}
	return sentences
}
