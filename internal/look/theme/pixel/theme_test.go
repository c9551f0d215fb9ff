package pixel

import (
	"slices"
	"strings"
	"testing"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// crash returns the busiest frame there is, some seconds after its crash.
func crash(rules *sim.Rules, since float64) *scene.Frame {
	line := strings.Repeat("W", 40)
	frame := scene.Poster(rules)
	frame.Mode, frame.Plain, frame.Time = scene.GameOver, false, since
	frame.Flyer.Crash, frame.Flyer.SinceCrash = sim.HitPipe, since
	frame.Rivals = []scene.Rival{{Flyer: frame.Flyer}}
	frame.Score, frame.Best, frame.Prompt, frame.Caption = 88888, 99999, line, line
	frame.Result = scene.Result{Headline: line[:20], Note: line, Celebrate: true}
	return &frame
}

func TestExtremeRulesAndWindowsDraw(t *testing.T) {
	standard := sim.Bird.Rules()
	for i, number := range standard.Numbers() {
		for _, value := range []int{number.Min, number.Max} {
			for _, window := range [][2]int32{{1, 1}, {3840, 1}, {1, 2160}, {3840, 2160}} {
				theme, stage := Night(scene.Brand{}), stageOf(window)
				*stage.Rules.Numbers()[i].Value = value
				if stage.Rules.Validate() != nil {
					continue
				}
				theme.Bake(new(gfx.Sheet), stage)
				if n := len(theme.commands(crash(&stage.Rules, 0.7))); n == gfx.MaxCommands {
					t.Errorf("%s = %d in %v fills the list", number.Name, value, window)
				}
			}
		}
	}
}

func TestTheScoreClearsTheToolbar(t *testing.T) {
	for _, window := range windows {
		theme, stage := Day(scene.Brand{}), stageOf(window)
		layout := theme.Bake(new(gfx.Sheet), stage)
		score := theme.copiesOf(&theme.sets[digits].sprites[8], crash(&stage.Rules, 0))
		if score[0].Bounds.Y < layout.View.Y(72) {
			t.Errorf("%v: the score starts at row %d", window, score[0].Bounds.Y)
		}
	}
}

func TestAResultWithNoMedalsHasNeitherMedalNorMeter(t *testing.T) {
	theme, stage := Day(scene.Brand{}), stageOf(windows[0])
	theme.Bake(new(gfx.Sheet), stage)
	frame := crash(&stage.Rules, 2)
	for _, frame.Result.NoMedals = range []bool{false, true} {
		for _, part := range []int{medalDisc, medalPip, medalEmblem} {
			if shown := len(theme.copiesOf(&theme.sets[platinumMedal].sprites[part], frame)) > 0; shown == frame.Result.NoMedals {
				t.Errorf("with NoMedals %v, part %d is shown: %v", frame.Result.NoMedals, part, shown)
			}
		}
	}
}

func TestPromptsAreLegibleOnAPhoneOnItsSide(t *testing.T) {
	for ratio := int32(1); ratio <= 3; ratio++ {
		theme, stage := Day(scene.Brand{}), stageOf([2]int32{844 * ratio, 330 * ratio})
		theme.Bake(new(gfx.Sheet), stage)
		letter := theme.copiesOf(&theme.sets[smallFont].sprites[1], &scene.Frame{Prompt: "1"})[0]
		// Of a glyph's nine rows, three are its outline.
		if height := letter.Bounds.H * 6 / 9 / ratio; height < 12 {
			t.Errorf("at ratio %d, a prompt is %d px high", ratio, height)
		}
	}
}

func TestFlapShowsInItsOwnFrame(t *testing.T) {
	theme, stage := Day(scene.Brand{}), stageOf(windows[0])
	theme.Bake(new(gfx.Sheet), stage)
	frame := scene.Poster(&stage.Rules)
	frame.Flyer.SinceFlap, frame.Flyer.Speed = 0, 700 // no tick has used the press yet
	copies := theme.copiesOf(&theme.sets[bird].sprites[wingsDown], &frame)
	if len(copies) != 1 || copies[0].Matrix[1] >= 0 {
		t.Errorf("the wings are not down with the nose up: %+v", copies)
	}
}

func TestReducedMotionHoldsTitleAndResultStill(t *testing.T) {
	theme, stage := Night(scene.Brand{}), stageOf(windows[0])
	stage.ReducedMotion = true
	theme.Bake(new(gfx.Sheet), stage)
	early, late := scene.Frame{Time: 1, Scroll: 165}, scene.Frame{Time: 2.3, Scroll: 380}
	if !slices.Equal(theme.commands(&early), theme.commands(&late)) {
		t.Error("the title moves")
	}
	if !slices.Equal(theme.commands(crash(&stage.Rules, 1.2)), theme.commands(crash(&stage.Rules, 1.9))) {
		t.Error("the result moves")
	}
}
