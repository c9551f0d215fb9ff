package theme

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/flappy/internal/base/words/english"
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/platform/raster"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// studio is a theme that has been baked, so that many frames can be looked at.
type studio struct {
	theme   scene.Theme
	stage   scene.Stage
	view    scene.View
	actions int32 // the layout's ActionsTop
	sheet   gfx.Sheet
	oven    *raster.Oven
	list    gfx.List
}

func stageOf(game sim.Game, width, height int32) scene.Stage {
	return scene.Stage{Width: width, Height: height, Rules: game.Rules(), Decor: scene.DefaultDecor(), Labels: scene.LabelsIn(english.Catalogue())}
}

func newStudio(look scene.Look, stage scene.Stage, pictures ...image.Image) *studio {
	s := &studio{theme: look.NewTheme(), stage: stage}
	layout := s.theme.Bake(&s.sheet, &s.stage)
	s.oven = raster.NewOven(&s.sheet, pictures...)
	s.view, s.actions = layout.View, layout.ActionsTop
	return s
}

// eachGame has no shake or sparks, which would hide where things really are.
func eachGame(t *testing.T, width, height int32, test func(*testing.T, *studio)) {
	t.Helper()
	for _, game := range sim.Games() {
		t.Run(game.String(), func(t *testing.T) {
			stage := stageOf(game, width, height)
			stage.ReducedMotion = true
			test(t, newStudio(LookOf(game), stage))
		})
	}
}

// commands are valid until the next frame.
func (s *studio) commands(frame *scene.Frame) []gfx.Command {
	s.list.Reset(s.stage.Width, s.stage.Height)
	s.theme.Draw(&s.list, frame)
	return s.list.Commands()
}

func (s *studio) draw(frame scene.Frame) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, int(s.stage.Width), int(s.stage.Height)))
	s.oven.Play(picture, s.commands(&frame))
	return picture
}

// added returns the commands that one frame has and another lacks.
func (s *studio) added(with, without scene.Frame) []gfx.Command {
	before := slices.Clone(s.commands(&without))
	return slices.DeleteFunc(slices.Clone(s.commands(&with)), func(c gfx.Command) bool {
		return slices.ContainsFunc(before, func(b gfx.Command) bool { return b.Image == c.Image && b.Bounds == c.Bounds })
	})
}

// frameOf shows a state with nothing over it.
func (s *studio) frameOf(state *sim.State) scene.Frame {
	rules := &s.stage.Rules
	frame := scene.Frame{Mode: scene.Playing, Plain: true, Scroll: scene.Pixels(state.Distance(rules)), SinceScore: scene.LongAgo, SinceBanner: scene.LongAgo}
	frame.Flyer = scene.Flyer{
		Box: scene.BoxOf(state.Hitbox(rules), 0), Speed: scene.Pixels(state.Speed * sim.TicksPerSecond),
		SinceFlap: scene.LongAgo, Crash: state.Crash,
	}
	for _, pipe := range state.AppendPipes(nil, rules) {
		frame.Pipes = append(frame.Pipes, scene.PipeOf(&pipe, 0))
	}
	if state.Over() {
		frame.Mode = scene.GameOver
	}
	return frame
}

func without(frame scene.Frame, pipes, flyer bool) scene.Frame {
	if pipes {
		frame.Pipes = nil
	}
	if flyer {
		frame.Flyer.Box.X = -1e4
	}
	return frame
}

func TestEveryWindowIsCoveredAndShowsEnoughOfTheField(t *testing.T) {
	for _, size := range [][2]int32{{320, 568}, {568, 320}, {840, 360}, {500, 500}} {
		eachGame(t, size[0], size[1], func(t *testing.T, s *studio) {
			if !s.draw(scene.Poster(&s.stage.Rules)).Opaque() {
				t.Errorf("%v: part of the window is not painted", size)
			}
			field, window := s.view.Field, gfx.Rect{W: size[0], H: size[1]}
			if field.Intersect(window) != field || s.view.Width() < scene.NarrowestView-1 || field.H != s.view.Length(float64(s.stage.Rules.FieldHeight)) {
				t.Errorf("%v: view = %+v", size, s.view)
			}
		})
	}
}

func TestPipesAreDrawnWhereTheyCollideAndNotBeyondTheField(t *testing.T) {
	const slack = 3.5 // field pixels of ink line and rounding
	eachGame(t, 1100, 700, func(t *testing.T, s *studio) {
		state := sim.Start(&s.stage.Rules, 3)
		for _, state.Tick = range []int{75, 330, 430} {
			frame := without(s.frameOf(&state), false, true)
			drawn, bare := s.draw(frame), s.draw(without(frame, true, true))
			var missing, solid int
			for y := range s.stage.Height {
				for x := range s.stage.Width {
					changed := drawn.RGBAAt(int(x), int(y)) != bare.RGBAAt(int(x), int(y))
					inField := !s.view.Field.Intersect(gfx.Rect{X: x, Y: y, W: 1, H: 1}).Empty()
					distance := distanceToPipes(frame.Pipes, (float64(x-s.view.X(0))+0.5)/s.view.Scale, (float64(y-s.view.Field.Y)+0.5)/s.view.Scale)
					if changed && (!inField || distance > slack) {
						t.Fatalf("tick %d: pipe drawn at %d, %d, which is %.1f px from any", state.Tick, x, y, distance)
					}
					if inField && distance == 0 {
						if solid++; !changed {
							missing++
						}
					}
				}
			}
			// Rounded corners, and grass in front of the feet.
			if solid == 0 || missing > solid/25 {
				t.Errorf("tick %d: %d of %d solid pixels show no pipe", state.Tick, missing, solid)
			}
		}
	})
}

func distanceToPipes(pipes []scene.Pipe, x, y float64) float64 {
	nearest := math.Inf(1)
	for _, p := range pipes {
		for _, b := range [...]scene.Box{p.UpperBody, p.UpperCap, p.LowerCap, p.LowerBody} {
			nearest = min(nearest, max(b.X-x, x-b.X-b.W, b.Y-y, y-b.Y-b.H, 0))
		}
	}
	return nearest
}

func TestTheFlyerIsSeenToTouchThePipeThatItHit(t *testing.T) {
	testenv.Slow(t)
	eachGame(t, 480, 640, func(t *testing.T, s *studio) {
		rules, crashes := &s.stage.Rules, 0
		// Hovering at every height meets the bodies, the caps' faces and the caps' corners.
		for hover := sim.Length(100); hover < 520; hover += 7 {
			state := sim.Start(rules, 11)
			for !state.Over() && state.Score < 3 {
				sim.Step(rules, &state, state.Y > hover*sim.Px && state.Speed > 0)
			}
			if state.Crash != sim.HitPipe {
				continue
			}
			crashes++
			frame := s.frameOf(&state)
			if !touch(s.draw(without(frame, true, true)), s.draw(without(frame, true, false)), s.draw(without(frame, false, true))) {
				t.Errorf("hovering at %d, the flyer at %v is drawn clear of the pipe", hover, frame.Flyer.Box)
			}
		}
		if crashes < 30 {
			t.Errorf("only %d crashes were tried", crashes)
		}
	})
}

// touch reports whether what two pictures add to a bare one meets, or is in neighbouring pixels.
func touch(bare, a, b *image.RGBA) bool {
	for y := range bare.Rect.Dy() {
		for x := range bare.Rect.Dx() / 2 {
			if a.RGBAAt(x, y) == bare.RGBAAt(x, y) {
				continue
			}
			for i := range 9 {
				if nx, ny := x+i%3-1, y+i/3-1; b.RGBAAt(nx, ny) != bare.RGBAAt(nx, ny) {
					return true
				}
			}
		}
	}
	return false
}

// A browser spends time on each sprite that moves, however small.
func TestAPipeIsTwoSpritesAndScrollingAddsNone(t *testing.T) {
	eachGame(t, 1280, 720, func(t *testing.T, s *studio) {
		frame := scene.Poster(&s.stage.Rules)
		frame.Pipes = frame.Pipes[:1]
		testenv.Expect(t, "a pipe's sprites", len(s.added(frame, without(frame, true, false))), 2)

		frame.Pipes, frame.Scroll = nil, 0
		atRest := len(s.commands(&frame))
		for ; frame.Scroll < 1000; frame.Scroll += 37 {
			testenv.Expect(t, "the sprites of a scrolled field", len(s.commands(&frame)), atRest)
		}
	})
}

// WCAG counts a change of a tenth in luminance as a flash, over a quarter of the view.
func TestACrashAndItsCelebrationDoNotFlash(t *testing.T) {
	testenv.Slow(t)
	for _, game := range sim.Games() {
		s := newStudio(LookOf(game), stageOf(game, 120, 200))
		frame := scene.Poster(&s.stage.Rules)
		frame.Plain = false
		before := s.draw(frame)
		frame.Mode, frame.Flyer.Crash, frame.Result = scene.GameOver, sim.HitPipe, scene.Result{Headline: "NEW RECORD!", Celebrate: true}
		for ; frame.Flyer.SinceCrash < 3; frame.Flyer.SinceCrash += 1.0 / 60 {
			after, changed := s.draw(frame), 0
			for i := range 120 * 200 {
				if math.Abs(brightness(after.At(i%120, i/120))-brightness(before.At(i%120, i/120))) > 0.1 {
					changed++
				}
			}
			if changed > 120*200/4 {
				t.Fatalf("%v: %d pixels flash %.2f s after the crash", game, changed, frame.Flyer.SinceCrash)
			}
			before = after
		}
	}
}

func brightness(c color.Color) float64 {
	return math.Pow(float64(color.GrayModel.Convert(c).(color.Gray).Y)/255, 2.2)
}

func TestLongTextsInAnyScriptStayWholeAndClearOfTheButtons(t *testing.T) {
	texts := []string{"DRÜCKE DIE LEERTASTE FÜR NÄCHSTEN VERSUCH", strings.Repeat("W", 60), "スペースキーを押してもう一度挑戦しよう", "Press any key, please"}
	for _, size := range [][2]int32{{320, 568}, {1170, 2532}, {844, 330}, {1366, 657}} {
		eachGame(t, size[0], size[1], func(t *testing.T, s *studio) {
			bare := scene.Poster(&s.stage.Rules)
			bare.Plain, bare.Mode, bare.Flyer.Crash, bare.Flyer.SinceCrash = false, scene.GameOver, sim.HitPipe, 2
			for _, text := range texts {
				glyphs, spelled := gfx.AppendGlyphs(nil, strings.ReplaceAll(text, " ", ""))
				if !spelled {
					glyphs = []uint8{0} // one image
				}
				frame := bare
				for place, field := range []*string{&frame.Caption, &frame.Prompt, &frame.Result.Headline, &frame.Result.Note} {
					*field = text
					drawn := s.added(frame, bare)
					*field = ""
					if len(drawn) < len(glyphs) {
						t.Errorf("%v: %q in place %d has %d sprites", size, text, place, len(drawn))
					}
					for _, c := range drawn {
						b, isLetter := c.Bounds, c.Clip.W == size[0] // the sketch's tape is cut to length
						cut := b.X <= 0 || b.Right() >= size[0]
						if !spelled {
							cut = c.Sprite.W-b.W > b.H/2 // more than its clear margins
						}
						if isLetter && (cut || b.Y <= 0 || place > 0 && b.Bottom() > s.actions) {
							t.Fatalf("%v: %q in place %d reaches %v", size, text, place, b)
						}
					}
				}
			}
		})
	}
}

func TestHitboxesAreOutlinedWhereTheyCollide(t *testing.T) {
	eachGame(t, 480, 800, func(t *testing.T, s *studio) {
		plain := scene.Poster(&s.stage.Rules)
		boxed := plain
		boxed.Hitboxes = true
		outlines := s.added(boxed, plain)
		for _, box := range []scene.Box{plain.Flyer.Box, plain.Pipes[0].UpperCap, plain.Pipes[0].LowerBody} {
			top := gfx.Between(s.view.X(box.X), s.view.Y(box.Y), s.view.X(box.X+box.W), s.view.Y(box.Y)+2)
			if !slices.ContainsFunc(outlines, func(c gfx.Command) bool { return c.Op == gfx.DrawFill && c.Bounds == top }) {
				t.Errorf("%v has no outline", box)
			}
		}
	})
}
