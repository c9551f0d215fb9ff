// Package together is two to four players on one device. Each joins with a control of their own, and
// all fly one course at once, round after round. Nothing here reaches records, boards or an embedding page.
package together

import (
	"math"
	"strconv"

	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/look/sound"
	"example.com/flappy/replay"
)

const (
	fewestPlayers = 2
	// waitSeconds pass after the last player has joined. Nobody can join in the countdown that follows.
	waitSeconds = 5
	// takeOffSeconds is the countdown to a round, in which each player finds their flyer.
	takeOffSeconds = 2.4

	// Players go on flapping for a moment after a round has ended or paused, and must not skip that.
	roundLockoutSeconds, matchLockoutSeconds = 1.2, 2
	pauseLockoutMillis                       = 600
)

// Match is the [activity.Activity] of playing together. Its Title phase is the time to join.
type Match struct {
	session *activity.Session
	course  activity.Course
	best    int // of the player alone, which a match leaves as it is
	seats   []seat
	round   round
	number  int // of the round in this match, from 1
	played  int // rounds, in all matches

	phase     activity.Phase
	wait      float64 // seconds to the first countdown
	held      bool    // that wait is paused
	countdown activity.Count
	winner    int     // the seat that won the last round, or nobody
	sinceEnd  float64 // of that round, in seconds
	replay    activity.Activity

	frames       activity.Stopwatch
	frameMillis  float64 // of the latest frame
	pausedMillis float64
	ground       float64 // how far it had moved before this round
	party        scene.Party
}

// Begin invites players to a match of the session's game.
func Begin(s *activity.Session) {
	s.Begin(func() activity.Activity {
		m := &Match{session: s, course: activity.Course{Game: s.Game, Tuning: s.Query.For(s.Game)}, number: 1}
		m.party.Players = make([]scene.Player, 0, scene.MaxPlayers)
		m.best = s.Store.Records(s.Game, s.Speed()).Best
		m.layCourse()
		s.AdviseOnKeys()
		s.Announcement = s.Say.Text("together.spoken-join")
		return m
	})
}

// Standing is how a player is doing.
type Standing struct {
	Seat  int // which colour they have, from 0
	Score int // in the round
	Wins  int // in the match
}

// Standings returns the players of a match that may be nil, in the order of joining.
func (m *Match) Standings() []Standing {
	if m == nil {
		return nil
	}
	standings := make([]Standing, len(m.seats))
	for i := range standings {
		standings[i] = Standing{m.seats[i].number, m.round.flights[i].Now.Score, m.seats[i].wins}
	}
	return standings
}

// Status implements [activity.Activity].
func (m *Match) Status() activity.Status {
	if m.replay != nil {
		status := m.replay.Status()
		status.Together = true
		return status
	}
	status := activity.Status{
		Phase: m.phase, Course: m.course, Flight: &m.round.followed, Together: true, Still: m.phase == activity.Paused,
		Best: m.best,
	}
	if m.phase == activity.Title && !m.held {
		status.Counter = int(math.Ceil(m.wait))
	}
	return status
}

// NoCard is the card of a press that is on none.
const NoCard = -1

// PressWith takes a press, and gives it to the player whose control it came from. A touch or a click
// may be where a seat's card is while players join, and then belongs to that seat.
func (m *Match) PressWith(input activity.Input, card int, millis float64) {
	if input.Device == activity.Keyboard && input.Sign == 0 {
		m.refuseKey()
		return
	}
	at := m.seatOf(input)
	if m.phase == activity.Title && card != NoCard && (input.Device == activity.Touch || at == nobody) {
		at = m.sitter(card)
	}
	if m.phase == activity.Flying { // prompts keep their device, or each flap could describe the screen again
		if at != nobody && m.round.press(at, millis) {
			m.session.Sound(sound.Flap)
		}
		return
	}

	unfocused := m.session.Device == activity.Unfocused
	m.session.Device = input.Device
	switch {
	case unfocused && input.Device == activity.Mouse: // that click is for the keys' sake
	case at != nobody && !m.seats[at].lost:
		m.seats[at].sincePress = 0
		if m.phase == activity.Title || m.phase == activity.Countdown {
			m.session.Sound(sound.Flap)
		}
	case m.hasRoom():
		m.join(input, card)
	case m.lostSeat() != nobody && input.Device != activity.Mouse: // a click may be only for the focus
		m.takeOver(at, input)
	}
	m.Press(millis)
}

// refuseKey says why a key that no player can have does not join.
func (m *Match) refuseKey() {
	if m.hasRoom() || m.lostSeat() != nobody {
		m.session.Notice = m.session.Say.Text("together.not-this-key")
	}
}

// Press implements [activity.Activity]. Whoever presses, the match goes on.
func (m *Match) Press(millis float64) {
	switch {
	case m.replay != nil:
		m.replay.Press(millis)
	case m.lostSeat() != nobody:
	case m.phase == activity.Title:
		m.held = false
	case m.phase == activity.Paused && millis >= m.pausedMillis+pauseLockoutMillis:
		m.countDown()
	case m.phase == activity.Finished:
		m.nextRound()
	}
}

// Handle implements [activity.Activity].
func (m *Match) Handle(event activity.Event) {
	switch {
	case m.replay != nil:
		m.replay.Handle(event)
	case m.phase == activity.Title:
		m.held = event != activity.TogglePause || !m.held
	case m.phase == activity.Paused && event == activity.TogglePause:
		m.countDown()
	case m.phase == activity.Flying || m.phase == activity.Countdown:
		m.phase, m.pausedMillis = activity.Paused, m.frameMillis
		m.session.Announcement = m.session.Say.Text("spoken.paused", "score", strconv.Itoa(m.round.leader().Now.Score))
	}
}

// Advance implements [activity.Activity].
func (m *Match) Advance(millis float64) {
	seconds := m.frames.Lap(millis)
	m.frameMillis = millis
	for i := range m.seats {
		m.seats[i].sincePress += seconds
	}
	switch {
	case m.replay != nil:
		m.advanceReplay(millis, seconds)
	case m.phase == activity.Title:
		m.waitForMore(activity.Steady(seconds))
	case m.phase == activity.Countdown:
		if m.countdown.Pass(m.session, seconds) {
			m.phase = activity.Flying
			m.round.fly(millis, m.course.Pace()*float64(m.session.Speed())/100)
		}
	case m.phase == activity.Flying:
		m.fly(millis)
	case m.phase != activity.Paused:
		m.sinceEnd += seconds
		if m.sinceEnd >= matchLockoutSeconds || m.sinceEnd >= roundLockoutSeconds && !m.decided() {
			m.phase = activity.Finished
		}
	}
}

func (m *Match) waitForMore(seconds float64) {
	if !m.session.ReducedMotion() {
		m.ground += seconds * float64(m.course.Rules.PipeSpeed)
	}
	if len(m.seats) < fewestPlayers || m.held || m.session.Dialog != nil {
		m.wait = waitSeconds
		return
	}
	if m.wait -= seconds; m.wait <= 0 {
		m.countDown()
	}
}

// layCourse prepares a round. A seed in the address is the first round's, and the others count on from it.
func (m *Match) layCourse() {
	s := m.session
	seed := s.Query.Seed + uint32(m.played)
	if !s.Query.HasSeed {
		seed = s.Platform.RandomSeed()
	}
	m.round.reset(replay.Run{Game: m.course.Game, Rules: m.course.Rules, Seed: seed}, len(m.seats))
	m.winner, m.sinceEnd = nobody, 0
}

func (m *Match) nextRound() {
	m.countRound()
	m.layCourse()
	m.countDown()
}

// countRound moves on from a round that is over. The next is the first of a rematch once the match is decided.
func (m *Match) countRound() {
	if m.decided() {
		m.number = 0
		m.clearWins()
	}
	m.number++
	m.ground += m.round.leader().Distance(m.moment())
}

func (m *Match) clearWins() {
	for i := range m.seats {
		m.seats[i].wins = 0
	}
}

func (m *Match) countDown() {
	seconds := takeOffSeconds
	if m.round.begun {
		seconds = m.course.CountdownSeconds
	}
	m.phase = activity.Countdown
	m.frames.Stop()
	m.session.DismissNotices()
	m.countdown.Start(m.session, seconds)
}

func (m *Match) fly(millis float64) {
	s := m.session
	scored, crashed := m.round.advance(millis)
	if scored {
		s.Sound(sound.Score)
	}
	if crashed {
		s.Sound(sound.Hit)
	}
	winner, over := m.round.outcome()
	if !over {
		return
	}
	m.phase, m.winner = activity.LockedOut, winner
	m.played++
	if winner != nobody {
		m.seats[winner].wins++
	}
	if m.decided() {
		s.Sound(sound.Record)
	} else {
		s.Sound(sound.Fall)
	}
	s.Announcement = m.spokenResult()
}

// decided reports whether the last round won the match.
func (m *Match) decided() bool {
	return m.winner != nobody && m.seats[m.winner].wins == scene.WinsInAMatch
}
