package together

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// moment returns the tick of the round that is shown, with its fraction. It goes on after the end.
func (m *Match) moment() float64 {
	leader := m.round.leader()
	return leader.Shown(leader.Clock.Position()) + m.sinceEnd*sim.TicksPerSecond
}

// Show implements [activity.Activity].
func (m *Match) Show(frame *scene.Frame) {
	m.party = scene.Party{Players: m.party.Players[:0], Corners: m.hasRoom() && m.session.Device == activity.Touch, SinceEnd: m.sinceEnd}
	for i := range m.seats {
		s := &m.seats[i]
		player := scene.Player{Seat: s.number, Sign: s.sign, SincePress: s.sincePress, Wins: s.wins, Won: i == m.winner}
		if s.control.Device == activity.Touch {
			player.Thumb = &s.thumb
		}
		m.party.Players = append(m.party.Players, player)
	}
	frame.Party = &m.party

	if m.replay != nil && !m.replayEnded() {
		m.showReplay(frame)
	} else {
		m.showRound(frame)
	}
	frame.Scroll += m.ground
	if m.phase == activity.Countdown {
		frame.Countdown = m.countdown.Left
	}
}

func (m *Match) showRound(frame *scene.Frame) {
	const hoverSeconds = 0.6 // from one flap to the next, of a winner who stays in the air

	moment, leader := m.moment(), m.round.leader()
	leader.Show(frame, moment)
	frame.Flyer.SinceCrash = m.sinceEnd // which shakes the picture
	for i := range m.party.Players {
		live, flyer := &m.round.flights[i], &m.party.Players[i].Flyer
		live.ShowBeside(flyer, moment, leader.Distance(moment))
		switch {
		case !m.round.begun:
			flyer.SinceFlap = m.seats[i].sincePress
			flyer.Box.Y += m.lineUp(i) * flyer.Box.H
		case frame.Mode != scene.GameOver && !m.round.out[i]:
			live.ShowPending(flyer)
		case !live.Now.Over():
			flyer.Speed, flyer.SinceFlap = 0, scene.Wrap(m.sinceEnd, hoverSeconds)
		}
	}
}

// lineUp returns how many of its heights below the start a flyer waits. The flyers count down apart,
// so that each player finds theirs, and come together on the last count.
func (m *Match) lineUp(seat int) float64 {
	const spacing = 1.6
	apart := scene.EaseOut(scene.Progress(m.countdown.Left, 0.2, 0.8))
	return spacing * apart * apart * (float64(seat) - float64(len(m.seats)-1)/2)
}

// Describe implements [activity.Activity].
func (m *Match) Describe(frame *scene.Frame, screen *ui.Control) {
	s := m.session
	if m.replay != nil {
		m.describeReplay(frame, screen)
		return
	}
	frame.Caption = s.Say.Text("together.round", "round", strconv.Itoa(m.number))
	if s.Speed() < 100 {
		frame.Caption = s.Say.Text("caption.at-speed", "caption", frame.Caption, "percent", strconv.Itoa(s.Speed()))
	}
	switch {
	case m.phase == activity.Title:
		m.describeJoining(frame)
	case m.phase == activity.Paused:
		frame.Prompt = s.Say.Text("together.go-on")
	case m.phase.Mode() == scene.GameOver:
		m.describeResult(frame)
	}
	if lost := m.lostSeat(); lost != nobody && m.phase != activity.Flying {
		frame.Prompt = s.Say.Text("together.lost", "player", m.shownName(lost))
	}
	m.addButtons(screen)
}

func (m *Match) describeJoining(frame *scene.Frame) {
	say := m.session.Say
	frame.Result.Headline = say.Text("together.title")
	frame.Caption = say.Text("together.rules")
	switch {
	case m.session.Device == activity.Unfocused:
		frame.Prompt = say.Text("start.click")
	case len(m.seats) >= fewestPlayers && m.held:
		frame.Prompt = say.Text("together.go-on")
	case len(m.seats) >= fewestPlayers:
		frame.Prompt = say.Text("together.starting", "seconds", strconv.Itoa(int(math.Ceil(m.wait))))
	case len(m.seats) > 0:
		frame.Prompt = say.Text("together.one-more")
	case m.session.Device == activity.Touch:
		frame.Prompt = say.Text("together.join-touch")
	case m.session.Device == activity.Gamepad:
		frame.Prompt = say.Text("together.join-gamepad")
	default:
		frame.Prompt = say.Text("together.join-keys")
	}
}

func (m *Match) describeResult(frame *scene.Frame) {
	say, prompt := m.session.Say, "together.next-round"
	switch {
	case m.winner == nobody:
		frame.Result.Headline = say.Text("headline.draw")
	case m.decided():
		frame.Result = scene.Result{Headline: say.Text("together.wins-match", "player", m.shownName(m.winner)), Celebrate: true}
		prompt = "together.rematch"
	default:
		frame.Result.Headline = say.Text("together.wins-round", "player", m.shownName(m.winner))
	}
	if m.phase == activity.Finished {
		frame.Prompt = say.Text(prompt)
	}
}

func (m *Match) addButtons(screen *ui.Control) {
	s := m.session
	if m.phase != activity.Title && m.phase != activity.Paused && m.phase != activity.Finished {
		return
	}
	actions := activity.Actions(screen)
	if m.needsTopCorners() {
		actions.Role = ui.Central
	}
	if m.phase == activity.Finished {
		actions.AddButton("watch-round", s.Say.Text("button.watch"), m.watch)
	}
	if len(m.seats) > 0 {
		actions.AddButton("players", s.Say.Text("together.players"), func() {
			s.OpenDialog(&activity.Dialog{Name: "players", Describe: m.describePlayers})
		})
	}
	actions.AddButton("leave", s.Say.Text("button.leave"), s.PlayAlone)
}

// needsTopCorners reports whether a thumb is at the top of the screen, or may still join there. If not, the
// buttons go there on a phone, since those who joined on a card have their thumbs just below the prompt.
func (m *Match) needsTopCorners() bool {
	const top = 1.0 / 3
	return m.phase == activity.Title || slices.ContainsFunc(m.seats, func(s seat) bool { return s.control.Device == activity.Touch && s.thumb.Y < top })
}

// describePlayers is the dialog in which one player drops out, or all do.
func (m *Match) describePlayers(dialog *ui.Control) {
	s := m.session
	dialog.Label = s.Say.Text("together.players")
	for at := range m.seats {
		dialog.AddButton("drop-out-"+strconv.Itoa(m.seats[at].number), s.Say.Text("together.drop-out", "player", m.nameOf(at)), func() {
			s.CloseDialog()
			m.dropOut(at)
		})
	}
	dialog.AddButton("new-players", s.Say.Text("together.new-players"), func() { Begin(s) })
}

func (m *Match) shownName(seat int) string { return strings.ToUpper(m.nameOf(seat)) }

func (m *Match) spokenResult() string {
	say := m.session.Say
	switch {
	case m.winner == nobody:
		return say.Text("together.spoken-draw")
	case m.decided():
		return say.Text("together.spoken-match", "player", m.nameOf(m.winner))
	}
	return say.Text("together.spoken-round", "player", m.nameOf(m.winner), "wins", strconv.Itoa(m.seats[m.winner].wins))
}
