package e2e

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"example.com/flappy/internal/game/pilot"
	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
)

func standings(p *player.Player) string {
	return player.Value[string](p, "flappy.state().players.map(({ score, wins }) => score + '/' + wins).join(' ')")
}

func awaitTakeOff(p *player.Player) {
	p.Run("for (let i = 0; i < 100 && flappy.state().mode !== 'playing'; i++) clock.step(100)")
}

// flyRound has each player try for so many pipes. Those who flap on one tick are given to press together.
func flyRound(t *testing.T, p *player.Player, press func(seats ...int), pipes ...int) {
	t.Helper()
	awaitTakeOff(p)
	state, flappers := p.State(), map[int][]int{}
	game, _ := sim.GameNamed(state.Game)
	for seat, count := range pipes {
		if count == 0 {
			continue
		}
		run, ok := pilot.Solve(replay.NewRun(game, state.Seed), count)
		testenv.Expect(t, "the pilot finds a way", ok, true)
		for _, tick := range run.Flaps[1:] {
			flappers[tick] = append(flappers[tick], seat)
		}
	}
	for _, tick := range slices.Sorted(maps.Keys(flappers)) {
		if p.RunToTick(tick); p.State().Mode == "playing" {
			press(flappers[tick]...)
		}
	}
	p.RunToTick(replay.MaxTicks)
	p.Run("for (let i = 0; i < 10; i++) clock.step(220)")
}

func TestFourKeysPlayTogetherWhileOneIsHeld(t *testing.T) {
	p := open(t, player.Screen{Width: 480, Height: 320, Ratio: 1}, "?game=bird&seed=3")
	p.Use("menu", "together")
	keys := []input.Key{input.KeyQ, input.KeyF, input.ArrowDown, input.ShiftLeft} // F means something else alone
	p.Key(input.KeyM, input.KeyM, input.ControlLeft)
	p.AwaitText("That key has another job")
	p.Key(keys...)
	testenv.Expect(t, "players", standings(p), "0/0 0/0 0/0 0/0")

	flyRound(t, p, func(seats ...int) {
		held := input.KeyQ.Encode(proto.InputDispatchKeyEventTypeKeyDown, 0)
		held.AutoRepeat = true
		p.Do(held)
		for _, seat := range seats {
			p.Key(keys[seat])
		}
	}, 0, 2, 1, 1)
	testenv.Expect(t, "players", standings(p), "0/0 1/1 1/0 1/0")
	p.AwaitText("Blue wins the round")
	testenv.Expect(t, "the sound", player.Value[string](p, player.Control("mute")+".title"), "Mute")

	p.Key(input.ShiftLeft)
	awaitTakeOff(p)
	p.Key(input.Escape)
	testenv.Expect(t, "mode and course", fmt.Sprint(p.State().Mode, p.State().Seed), "paused4")
	p.Use("leave")
	testenv.Expect(t, "players and best", fmt.Sprint(standings(p), p.State().Best), "0")
	p.ExpectCleanConsole()
}

func TestFourFingersAtOnceEachFlapTheirOwn(t *testing.T) {
	p := open(t, player.Screen{Width: 320, Height: 480, Ratio: 1, Touch: true}, "?together&game=bird&seed=3")
	corners := [][2]float64{{40, 440}, {280, 440}, {40, 90}, {280, 90}}
	touch := func(seats ...int) {
		var fingers []*proto.InputTouchPoint
		for _, seat := range seats {
			fingers = append(fingers, &proto.InputTouchPoint{X: corners[seat][0], Y: corners[seat][1], ID: new(float64(seat))})
		}
		p.Do(proto.InputDispatchTouchEvent{Type: proto.InputDispatchTouchEventTypeTouchStart, TouchPoints: fingers})
		p.Do(proto.InputDispatchTouchEvent{Type: proto.InputDispatchTouchEventTypeTouchEnd, TouchPoints: []*proto.InputTouchPoint{}})
		p.Settle()
	}
	for seat := range corners {
		touch(seat)
	}
	flyRound(t, p, touch, 1, 1, 1, 1)
	testenv.Expect(t, "players after the same taps", standings(p), "1/0 1/0 1/0 1/0")
	p.AwaitText("draw")
	touch(0)
	flyRound(t, p, touch, 1, 0, 2, 1)
	testenv.Expect(t, "players", standings(p), "1/0 0/0 1/1 1/0")
}

func TestTwoGamepadsPlayTogetherAndALostOnePauses(t *testing.T) {
	p := plugIn(open(t, player.Screen{Width: 480, Height: 320, Ratio: 1}, "?together&game=bird&seed=3"),
		`window.pads = [{ ...structuredClone(pad), index: 0 }, pad]; navigator.getGamepads = () => (polls++, pads)`)
	push := func(seats ...int) {
		for _, pressed := range []bool{true, false} {
			for _, seat := range seats {
				p.Run(fmt.Sprintf("pads[%d].buttons[0].pressed = %v", seat, pressed))
			}
			p.change("0")
		}
	}
	push(0, 1)
	flyRound(t, p.Player, push, 1, 2)
	testenv.Expect(t, "players", standings(p.Player), "1/0 1/1")

	push(0)
	awaitTakeOff(p.Player)
	p.Run(`dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad: pads.pop() }))`)
	p.Settle()
	testenv.Expect(t, "mode", p.State().Mode, "paused")
	p.AwaitText("Blue has lost their gamepad")
}

func TestPracticeIsEnteredAndLeftOnANarrowPhone(t *testing.T) {
	p := open(t, player.Screen{Width: 320, Height: 568, Ratio: 1, Touch: true}, "?game=bird&seed=3&lang=de")
	p.Score(1, p.Tap)
	p.Use("practise-pipe")
	testenv.Expect(t, "practice", player.Value[bool](p, "flappy.state().practice"), true)
	awaitTakeOff(p)
	p.Crash()
	p.Use("leave")
	testenv.Expect(t, "practice and score", player.Value[string](p, "flappy.state().practice + ' ' + flappy.state().score"), "false 1")
}

func TestAdviceGivesWayToASecondLineOfButtons(t *testing.T) {
	link := "?lang=de#r=" + pilottest.Code(t, sim.Bird, 1, 4)
	for width, shown := range map[int]bool{320: false, 600: true} {
		p := open(t, player.Screen{Width: width, Height: 568, Ratio: 1}, link)
		p.Use("race")
		for _, tick := range testenv.Must(replay.Verify(pilottest.Code(t, sim.Bird, 1, 4))).Flaps[:7] { // one tap short of the second pipe
			p.RunToTick(tick)
			p.Tap()
		}
		p.Crash()
		testenv.Expect(t, fmt.Sprint("advice at ", width, " px"), player.Value[bool](p, `document.querySelector(".actions .text").checkVisibility()`), shown)
	}
}

func TestAMatchKeepsItsButtonsFromThePlayersThumbs(t *testing.T) {
	const nearby = `[...document.querySelectorAll(".actions button")].filter((button) => {
		const { left, top, right, bottom } = button.getBoundingClientRect();
		return Math.hypot(Math.max(left - %[1]v, 0, %[1]v - right), Math.max(top - %[2]v, 0, %[2]v - bottom)) < 44;
	}).map((button) => button.dataset.id).join()`
	for name, test := range map[string]struct{ joins, thumbs [2][2]float64 }{
		"cards":       {joins: [2][2]float64{{295, 130}, {372, 130}}, thumbs: [2][2]float64{{295, 291}, {372, 291}}},
		"top corners": {joins: [2][2]float64{{50, 75}, {617, 75}}, thumbs: [2][2]float64{{50, 75}, {617, 75}}},
	} {
		p := open(t, player.Screen{Width: 667, Height: 331, Ratio: 1, Touch: true}, "?together&game=bird")
		for _, spot := range test.joins {
			p.TapAt(spot[0], spot[1])
		}
		flyRound(t, p, nil, 0, 0)
		p.Await(player.Control("watch-round"))
		testenv.Expect(t, "the buttons are below the headline", player.Value[bool](p, player.Control("watch-round")+".getBoundingClientRect().top > innerHeight / 6"), true)
		for _, spot := range test.thumbs {
			testenv.Expect(t, "buttons by the thumbs of those who joined on "+name, player.Value[string](p, fmt.Sprintf(nearby, spot[0], spot[1])), "")
		}
	}
}
