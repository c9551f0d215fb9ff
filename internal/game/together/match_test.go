package together_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/app/apptest"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

const tickMillis = 1000.0 / sim.TicksPerSecond

func key(sign rune) app.Input      { return app.Input{Device: app.Keyboard, Number: int(sign), Sign: sign} }
func pad(number int) app.Input     { return app.Input{Device: app.Gamepad, Number: number} }
func touch(x, y float64) app.Input { return app.Input{Device: app.Touch, X: x, Y: y} }

// sofa is a game and those who have joined it.
type sofa struct {
	*apptest.Rig
	controls []app.Input
	takeOff  float64 // the time of the round's first tick
}

func gather(r *apptest.Rig, controls ...app.Input) *sofa {
	s := &sofa{Rig: r, controls: controls}
	s.push(controls...)
	return s
}

func sit(t *testing.T, controls ...app.Input) *sofa {
	return gather(apptest.New(t, "together&game=bird"), controls...)
}

func (s *sofa) push(controls ...app.Input) {
	for _, control := range controls {
		s.Press(control, s.Millis)
	}
	s.Step(0)
}

func (s *sofa) awaitTakeOff() {
	s.T.Helper()
	for start := s.Millis; s.State().Mode != scene.Playing; s.Step(10) {
		if s.Millis > start+10_000 {
			s.T.Fatalf("nobody takes off; the picture says %q", s.Picture.Prompt)
		}
	}
	s.takeOff = s.Millis
}

// flaps returns the ticks on which the pilot would flap to pass so many pipes of the round's course.
func (s *sofa) flaps(pipes int) []int {
	if pipes == 0 {
		return []int{0}
	}
	return apptest.Solve(s.T, replay.NewRun(s.State().Game, s.State().Seed), pipes).Flaps
}

// fly has each player flap on their ticks. As in a browser, a press arrives just before the next frame.
func (s *sofa) fly(frameMillis float64, until func() bool, ticks ...[]int) {
	var next [scene.MaxPlayers]int
	for s.Picture.Mode == scene.Playing && !until() {
		for seat, flaps := range ticks {
			for ; next[seat]+1 < len(flaps); next[seat]++ {
				made := s.timeOf(flaps[next[seat]+1])
				if made > s.Millis+frameMillis {
					break
				}
				s.Press(s.controls[seat], made)
			}
		}
		s.Step(frameMillis)
	}
}

func (s *sofa) timeOf(tick int) float64 { return s.takeOff + (float64(tick)+0.5)*tickMillis }

func never() bool { return false }

// playRound has each player try for so many pipes, and waits out the lockout.
func (s *sofa) playRound(pipes ...int) {
	s.T.Helper()
	s.awaitTakeOff()
	var ticks [][]int
	for _, count := range pipes {
		ticks = append(ticks, s.flaps(count))
	}
	s.fly(16, never, ticks...)
	s.Pass(2100)
}

func (s *sofa) standings() string {
	var all [][2]int
	for _, player := range s.State().Match.Standings() {
		all = append(all, [2]int{player.Score, player.Wins})
	}
	return fmt.Sprint(all)
}

func (s *sofa) signs() (signs []string) {
	for _, player := range s.Picture.Party.Players {
		signs = append(signs, player.Sign)
	}
	return signs
}

func TestEachControlJoinsOnceUpToFour(t *testing.T) {
	s := sit(t, key('f'), key('f'))
	s.Pass(20_000)
	testenv.Expect(t, "mode with one player", s.State().Mode, scene.Idle)
	s.push(pad(3), touch(0.1, 0.9), touch(0.2, 0.85), pad(3), key('←'), key('z'))
	testenv.Expect(t, "signs", fmt.Sprint(s.signs()), "[F gamepad 3 ←]")
	testenv.Expect(t, "F is a player's, and Z is not", s.TakesKey('f') && !s.TakesKey('z'), true)
}

func TestJoiningClosesWhenTheCountBegins(t *testing.T) {
	s := sit(t, key('a'), touch(0.1, 0.9))
	s.Pass(4000)
	s.push(key('g'))
	s.Pass(4900)
	testenv.Expect(t, "mode after a late comer", s.State().Mode, scene.Idle)
	s.Pass(200)
	s.push(key('x'), touch(0.9, 0.1), pad(0), app.Input{Device: app.Mouse})
	testenv.Expect(t, "still counting", s.Picture.Countdown > 0, true)
	testenv.Expect(t, "a free key is taken", s.TakesKey('x'), false)
	testenv.Expect(t, "signs", fmt.Sprint(s.signs()), "[A 2 G]")
}

func (s *sofa) seats() string {
	var seats []int
	for _, player := range s.Picture.Party.Players {
		seats = append(seats, player.Seat)
	}
	return fmt.Sprint(seats)
}

func TestTheCardsAreSeats(t *testing.T) {
	for _, game := range []string{"ghost", "bird"} {
		r := apptest.New(t, "together&game="+game, apptest.WithThemes)
		r.Resize(1024, 768)
		r.Step(0)
		s := gather(r, touch(0.43, 0.43), touch(0.57, 0.43), touch(0.44, 0.45), app.Input{Device: app.Mouse, X: 0.57, Y: 0.43})
		testenv.Expect(t, "seats after two cards were pressed twice", s.seats(), "[1 2]")
		s.push(key('a'))
		testenv.Expect(t, "a key takes the first free one", s.seats(), "[1 2 0]")
		s.playRound(0, 1, 0)
		testenv.Expect(t, "headline", s.Picture.Result.Headline, "ROUND TO YELLOW")
	}
}

func TestOnePlayerCanDropOut(t *testing.T) {
	s := sit(t, key('x'), key('a'), key('l'), key('g'))
	s.Use("players", "drop-out-0")
	s.push(key('q'))
	testenv.Expect(t, "seats", s.seats(), "[1 2 3 0]")
	s.controls = []app.Input{key('a'), key('l'), key('g'), key('q')}
	s.playRound(0, 0, 1, 0)
	s.Use("players", "drop-out-1")
	testenv.Expect(t, "between rounds", s.standings()+s.Picture.Caption, "[[0 0] [0 1] [0 0]]ROUND 2")

	s.push(key('l'))
	s.awaitTakeOff()
	s.Pass(200)
	s.TogglePause()
	s.Use("players", "drop-out-0")
	s.Pass(1000)
	s.controls = []app.Input{key('l'), key('g')}
	s.push(key('l'))
	s.playRound(0, 1)
	testenv.Expect(t, "in mid-round", s.standings()+s.Picture.Result.Headline, "[[0 0] [0 2]]ROUND TO GREEN")

	s.Use("players", "drop-out-2")
	testenv.Expect(t, "the last one waits for others", fmt.Sprint(s.State().Mode, s.standings()), "idle[[0 0]]")
}

func TestAKeyThatCannotJoinSaysSo(t *testing.T) {
	s := sit(t, app.Input{Device: app.Keyboard, Number: app.NoKey})
	s.ExpectWords("That key has another job")
	s.push(key('⇧'))
	testenv.Expect(t, "signs", fmt.Sprint(s.signs()), "[⇧]")
	testenv.Expect(t, "the notice stays", s.Has("dismiss"), false)
}

func TestTheFirstToThreeWinsAndOnePressStartsARematch(t *testing.T) {
	s := sit(t, key('a'), key('l'), pad(0))
	seeds := map[uint32]bool{}
	for _, round := range []struct {
		pipes               []int
		standings, headline string
	}{
		{[]int{1, 5, 2}, "[[1 0] [2 1] [2 0]]", "ROUND TO BLUE"},
		{[]int{0, 1, 1}, "[[0 0] [1 1] [1 0]]", "A DRAW"},
		{[]int{2, 0, 0}, "[[0 1] [0 1] [0 0]]", "ROUND TO RED"},
		{[]int{0, 2, 0}, "[[0 1] [0 2] [0 0]]", "ROUND TO BLUE"},
		{[]int{0, 2, 0}, "[[0 1] [0 3] [0 0]]", "BLUE WINS!"},
		{[]int{0, 0, 2}, "[[0 0] [0 0] [0 1]]", "ROUND TO YELLOW"},
	} {
		s.playRound(round.pipes...)
		testenv.Expect(t, "standings", s.standings(), round.standings)
		testenv.Expect(t, "headline", s.Picture.Result.Headline, round.headline)
		testenv.Expect(t, "celebration", s.Picture.Result.Celebrate, round.headline == "BLUE WINS!")
		seeds[s.State().Seed] = true
		s.push(pad(0))
	}
	testenv.Expect(t, "courses", len(seeds), 6)
}

// Whatever the frames, each flyer is where its own taps alone put it, and the ticks of the crashes decide.
func TestEveryTapLandsOnItsOwnTick(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for n := range 60 {
		s := sit(t, touch(0.1, 0.1), touch(0.9, 0.1), touch(0.1, 0.9), touch(0.9, 0.9))
		s.controls = []app.Input{touch(0.45, 0.4), touch(0.6, 0.3), touch(0.3, 0.55), touch(0.55, 0.55)} // thumbs wander
		s.awaitTakeOff()
		var ticks [][]int
		var ends []sim.State
		for range s.controls {
			run := replay.NewRun(sim.Bird, s.State().Seed)
			run.Flaps = []int{0, 40 + random.IntN(3), 90 + random.IntN(3)}
			ticks, ends = append(ticks, run.Flaps), append(ends, testenv.Must(run.Play()))
		}
		s.fly([]float64{4, 1000.0 / 60, 33, 120}[n%4], never, ticks...)

		last := slices.MaxFunc(ends, func(a, b sim.State) int { return a.Tick - b.Tick }).Tick
		alone := len(slices.DeleteFunc(slices.Clone(ends), func(end sim.State) bool { return end.Tick < last })) == 1
		for seat, player := range s.Picture.Party.Players {
			testenv.Expect(t, "won", player.Won, alone && ends[seat].Tick == last)
			if player.Crash != sim.NoCrash {
				testenv.Expect(t, "height of the crash", player.Box.Y, scene.Pixels(ends[seat].Y))
			}
		}
	}
}

func TestAPressThatArrivesAfterTheCrashStillSaves(t *testing.T) {
	s := sit(t, key('a'), key('l'))
	s.awaitTakeOff()
	s.RunToTick(testenv.Must((&replay.Run{Game: sim.Bird, Rules: sim.Bird.Rules(), Flaps: []int{0}}).Play()).Tick)
	s.Press(key('l'), s.Millis-30)
	s.Pass(100)
	testenv.Expect(t, "standings", s.standings(), "[[0 0] [0 1]]")
}

func TestLateFlapsSkipNeitherAResultNorAPause(t *testing.T) {
	s := sit(t, key('a'), key('l'))
	s.awaitTakeOff()
	s.Pass(200)
	s.TogglePause()
	tick := s.State().Tick
	s.Pass(200)
	s.push(key('a'))
	s.Pass(5000)
	testenv.Expect(t, "paused", fmt.Sprint(s.State().Mode, s.State().Tick), fmt.Sprint(scene.Paused, tick))
	s.push(key('l'))
	s.awaitTakeOff()
	testenv.Expect(t, "tick on going on", s.State().Tick, tick)

	s.RunToTick(replay.MaxTicks)
	s.Pass(900)
	s.push(key('a'))
	testenv.Expect(t, "mode", s.State().Mode, scene.GameOver)
}

func TestALostGamepadPausesUntilItsPlayerIsBack(t *testing.T) {
	s := sit(t, pad(0), pad(5), pad(1))
	s.Unplugged(5)
	testenv.Expect(t, "players once one has left", s.standings(), "[[0 0] [0 0]]")
	s.awaitTakeOff()
	s.Unplugged(7)
	testenv.Expect(t, "mode when it was nobody's", s.State().Mode, scene.Playing)

	s.Unplugged(1)
	s.Pass(1000)
	s.push(pad(0))
	s.Pass(3000)
	testenv.Expect(t, "prompt", s.Picture.Prompt, "YELLOW: PRESS A GAMEPAD OR A FREE KEY")
	s.push(pad(2))
	s.controls = []app.Input{pad(0), pad(2)}
	s.playRound(0, 1)
	testenv.Expect(t, "standings", s.standings(), "[[0 0] [0 1]]")
}

func TestNothingIsKeptSentOrReported(t *testing.T) {
	r := apptest.New(t, "daily", apptest.WithBoard)
	r.Use("menu", "together")
	stored, reports := fmt.Sprint(*r.Memory), len(r.Reports)
	s := gather(r, key('a'), key('l'))
	s.playRound(2, 3)
	s.push(key('a'))
	s.awaitTakeOff()
	s.Hide()
	s.Abandon()
	testenv.Expect(t, "storage", fmt.Sprint(*r.Memory), stored)
	testenv.Expect(t, "reports", len(r.Reports), reports)
	testenv.Expect(t, "best and streak", r.State().Best+r.State().Streak, 0)
	r.Use("leave")
	testenv.Expect(t, "players after leaving", s.standings(), "[]")
}

func TestARoundCanBeWatchedAgain(t *testing.T) {
	s := sit(t, key('a'), key('l'), key('g'))
	s.playRound(1, 0, 4)
	standings, crash := s.standings(), s.Picture.Party.Players[0].Box.Y
	s.Use("watch-round")
	s.Pass(2500)
	var crashed []bool
	for _, player := range s.Picture.Party.Players {
		crashed = append(crashed, player.Crash != sim.NoCrash)
	}
	testenv.Expect(t, "who is down", fmt.Sprint(crashed), "[false true false]")
	testenv.Expect(t, "a race is offered", s.Has("race-watched"), false)

	s.Pass(6000)
	testenv.Expect(t, "back at the result", s.Has("watch-round"), true)
	testenv.Expect(t, "standings", s.standings(), standings)
	testenv.Expect(t, "the crash", s.Picture.Party.Players[0].Box.Y, crash)
	s.Use("watch-round", "leave")
	testenv.Expect(t, "headline after leaving the replay", s.Picture.Result.Headline, "ROUND TO YELLOW")
}

func TestFourFlyersAllocateNothing(t *testing.T) {
	for _, game := range sim.Games() {
		r := apptest.New(t, "together&game="+game.String(), apptest.WithThemes)
		s := gather(r, key('a'), key('ж'), pad(0), touch(0.5, 0.9))
		s.awaitTakeOff()
		ticks := [][]int{s.flaps(3), s.flaps(9), s.flaps(9), s.flaps(9)}
		if allocations := testing.AllocsPerRun(1, func() {
			from := s.Millis
			for seat := range ticks { // the run before this one has made the earlier flaps
				for len(ticks[seat]) > 1 && s.timeOf(ticks[seat][1]) <= from {
					ticks[seat] = ticks[seat][1:]
				}
			}
			s.fly(2*tickMillis, func() bool { return s.Millis >= from+5000 }, ticks...)
		}); allocations > 0 {
			t.Errorf("%v: five seconds made %v allocations", game, allocations)
		}
		testenv.Expect(t, "mode", s.State().Mode, scene.Playing)
	}
}
