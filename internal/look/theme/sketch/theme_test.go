package sketch

import (
	"slices"
	"testing"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

func TestResultHasArrivedWhenPressesCountAgain(t *testing.T) {
	stage := fieldStage()
	theme := baked(stage)
	for _, id := range []pictureID{card, medals, emptyMeter, meter, headlineFont, penFont} {
		at := func(since float64) []gfx.Command {
			return shown(theme, gameOver(&stage.Rules, sim.HitPipe, since), id)
		}
		if len(at(0)) > 0 {
			t.Errorf("picture %d hides the crash", id)
		}
		if len(at(0.6)) == 0 || !slices.Equal(at(0.6), at(10)) {
			t.Errorf("picture %d is not in its place after 0.6 s", id)
		}
	}
}

func TestAResultWithNoMedalsHasNeitherMedalNorMeter(t *testing.T) {
	stage := fieldStage()
	theme := baked(stage)
	frame := gameOver(&stage.Rules, sim.HitPipe, 2)
	frame.Result.NoMedals = true
	for id, want := range map[pictureID]bool{card: true, bigDigits: true, medals: false, emptyMeter: false, meter: false} {
		if got := len(shown(theme, frame, id)) > 0; got != want {
			t.Errorf("picture %d is shown: %v", id, got)
		}
	}
}

func TestPlainFramesHaveNoText(t *testing.T) {
	stage := fieldStage()
	theme := baked(stage)
	for mode := range scene.GameOver + 1 {
		frame := gameOver(&stage.Rules, sim.HitPipe, 0.4)
		frame.Mode, frame.Plain, frame.Caption, frame.Banner, frame.SinceBanner = mode, true, "DAILY", "NEW BEST!", 0.5
		for _, id := range []pictureID{penFont, headlineFont, cries, title, label, tape, paused, card} {
			if len(shown(theme, frame, id)) > 0 {
				t.Errorf("%v shows picture %d", mode, id)
			}
		}
	}
}

func TestReducedMotionStillsAllDecoration(t *testing.T) {
	stage := fieldStage()
	stage.ReducedMotion = true
	theme := baked(stage)
	idle := flight(&stage.Rules)
	idle.Mode = scene.Idle
	// By then Ghosty has come to rest, but confetti would still be falling.
	for _, frame := range []*scene.Frame{idle, flight(&stage.Rules), gameOver(&stage.Rules, sim.HitPipe, 2.5)} {
		before := commands(theme, frame)
		frame.Time += 0.7
		frame.Scroll += 100
		frame.Flyer.SinceCrash += 0.7
		if !slices.Equal(before, commands(theme, frame)) {
			t.Errorf("something moves while %v", frame.Mode)
		}
	}
}

func TestExtremeRulesAndWindowsStayBounded(t *testing.T) {
	const mostWords = 3_000_000 // for all six places together
	smallest := sim.Rules{
		FieldWidth: 480, FieldHeight: 480, FloorY: 300, FlyerWidth: 8, FlyerHeight: 8, Gravity: 36, FlapSpeed: -30,
		FastestFall: 30, PipeSpeed: 6, PipeSpacing: 60, FirstPipeX: 100, GapHeight: 20, PipeWidth: 10,
	}
	var largest sim.Rules
	for _, number := range largest.Numbers() {
		*number.Value = number.Max
	}
	largest.FlyerY, largest.GapMargin = 0, 0

	for _, rules := range []sim.Rules{smallest, largest} {
		if err := rules.Validate(); err != nil {
			t.Fatal(err)
		}
		for _, size := range [][2]int32{{1, 1}, {1, 2160}, {3840, 1}, {3840, 2160}} {
			stage := &scene.Stage{Width: size[0], Height: size[1], Rules: rules, Decor: scene.DefaultDecor()}
			stage.Decor.CloudCount, stage.Decor.PencilStrokes = 30, 3000
			var sheet gfx.Sheet
			theme := New(scene.Brand{})
			theme.Bake(&sheet, stage)
			words := len(sheet.Words())
			for part := int32(0); sheet.Describe(part) != nil; part++ {
				words += len(sheet.Describe(part))
			}
			if words > mostWords {
				t.Errorf("%v takes %d words to bake", size, words)
			}
			if count := len(commands(theme, gameOver(&rules, sim.HitPipe, 1))); count == gfx.MaxCommands {
				t.Errorf("%v fills the list", size)
			}
		}
	}
}

func TestTheScoreIsLargeNearTheTopAndInTheBar(t *testing.T) {
	stage := fieldStage()
	theme, frame := baked(stage), flight(&stage.Rules)
	frame.Score, frame.Best = 7, 9
	large := shown(theme, frame, bigDigits)
	if len(large) != 1 || large[0].Bounds.H < 60 || large[0].Bounds.Bottom() > 100 || len(shown(theme, frame, chalkDigits)) != 2 {
		t.Errorf("the large score is %+v", large)
	}
}

func TestABrandLeavesNoFlappyOrGhosty(t *testing.T) {
	stage := fieldStage()
	theme := New(scene.Brand{Title: "Acme", Flyer: scene.Picture{Width: 40, Height: 40}})
	theme.Bake(new(gfx.Sheet), stage)
	idle := flight(&stage.Rules)
	idle.Mode = scene.Idle
	if len(shown(theme, idle, title))+len(shown(theme, idle, label)) > 0 || len(shown(theme, idle, brandTitle)) != 1 {
		t.Error("the title screen is not the brand's")
	}
	for _, id := range []pictureID{playerBodies, emblems, calmRivals, smallRivals} {
		if theme.sprites[id] != nil {
			t.Errorf("picture %d, of Ghosty, is baked", id)
		}
	}
}
