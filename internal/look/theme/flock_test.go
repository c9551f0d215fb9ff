package theme

import (
	"image"
	"slices"
	"strconv"
	"testing"
	"time"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// flockOf returns a flight of so many flyers, of which the first twelve are named.
func flockOf(rules *sim.Rules, flyers int) scene.Frame {
	frame := scene.Poster(rules)
	frame.Plain, frame.Score = false, 12
	for i := range flyers - 1 {
		rival := scene.Rival{Flyer: frame.Flyer, Badge: scene.Badge{Name: "Flyer" + strconv.Itoa(i), Color: i, Named: i < 11}}
		rival.Box.Y += 200 * (scene.Noise(i, 1) - 0.5)
		rival.Speed = 800 * (scene.Noise(i, 2) - 0.5)
		frame.Rivals = append(frame.Rivals, rival)
	}
	return frame
}

// namesIn returns the commands that draw a frame's names.
func (s *studio) namesIn(frame scene.Frame) []gfx.Command {
	nameless := frame
	nameless.Followed.Name, nameless.Rivals = "", slices.Clone(frame.Rivals)
	for i := range nameless.Rivals {
		nameless.Rivals[i].Name = ""
	}
	return s.added(frame, nameless)
}

func TestNamesStayBehindThePlayerAndApart(t *testing.T) {
	for _, size := range [][2]int32{{320, 568}, {1170, 2532}, {844, 330}, {1920, 1080}} {
		eachGame(t, size[0], size[1], func(t *testing.T, s *studio) {
			for _, y := range []float64{-30, 0, 300, float64(s.stage.Rules.FloorY - s.stage.Rules.FlyerHeight)} {
				frame := flockOf(&s.stage.Rules, 12)
				frame.Followed = scene.Badge{Name: "さくら", Color: 11, Named: true}
				frame.Rivals[0].Name = "WWWWWWWWWWWWWWWWWWWW"
				for i := range frame.Rivals[1:] {
					frame.Rivals[i].Box.Y = y
				}
				names := s.namesIn(frame)
				if len(names) != 12 {
					t.Fatalf("%v: %d names are shown", size, len(names))
				}
				for i, name := range names {
					b := name.Bounds
					if b.W != name.Sprite.W || b.Right() > s.view.X(frame.Flyer.Box.X) {
						t.Errorf("%v: a name lies at %v", size, b)
					}
					for _, other := range names[:i] {
						if b.Intersect(other.Bounds).H > b.H/5 { // their clear margins may overlap
							t.Errorf("%v: names at %v and %v overlap", size, b, other.Bounds)
						}
					}
				}
			}
		})
	}
}

func TestACrashedRivalLeavesAMarkerWhoseNameLingers(t *testing.T) {
	eachGame(t, 480, 800, func(t *testing.T, s *studio) {
		solo, frame := flockOf(&s.stage.Rules, 1), flockOf(&s.stage.Rules, 2)
		rival := &frame.Rivals[0]
		rival.Crash = sim.HitPipe
		for _, step := range []struct {
			x, since       float64
			sprites, names int
		}{{90, 0.1, 3, 1}, {10, 0.8, 2, 1}, {-100, 1.2, 1, 1}, {-300, 2, 0, 0}} {
			rival.Box.X, rival.SinceCrash = step.x, step.since
			if sprites, names := len(s.added(frame, solo)), len(s.namesIn(frame)); sprites != step.sprites || names != step.names {
				t.Errorf("%+v: got %d sprites and %d names", step, sprites, names)
			}
		}
	})
}

func TestTheOwnFlyerIsSolidAndOverEveryRival(t *testing.T) {
	eachGame(t, 480, 800, func(t *testing.T, s *studio) {
		frame := flockOf(&s.stage.Rules, scene.MaxRivals+1)
		x, y := frame.Flyer.Box.Center()
		crowded, alone := s.draw(frame), s.draw(flockOf(&s.stage.Rules, 1))
		for i := range 11 * 11 {
			if column, row := int(s.view.X(x))+i%11-5, int(s.view.Y(y))+i/11-5; crowded.RGBAAt(column, row) != alone.RGBAAt(column, row) {
				t.Fatalf("a rival shows at %d, %d", column, row)
			}
		}
	})
}

func TestACrowdTakesFewLayersAndNoAllocation(t *testing.T) {
	eachGame(t, 1920, 1080, func(t *testing.T, s *studio) {
		frame := flockOf(&s.stage.Rules, scene.MaxRivals+1)
		commands := s.commands(&frame)
		if len(commands) < scene.MaxRivals {
			t.Errorf("there are only %d commands", len(commands))
		}
		if layers := len(slices.DeleteFunc(commands, func(c gfx.Command) bool { return c.Joined != 0 })); layers > 64 {
			t.Errorf("there are %d layers", layers)
		}
		if n := testing.AllocsPerRun(10, func() { s.commands(&frame) }); n > 0 {
			t.Errorf("a frame allocates %v times", n)
		}
	})
}

// BenchmarkFlock reports a flock's frame as a multiple of a solo frame: "painted" with the software
// painter, and "listed" for the draw list alone. A browser moves layers instead of painting, so use
// this to compare two versions of a theme.
func BenchmarkFlock(b *testing.B) {
	for _, game := range sim.Games() {
		s := newStudio(LookOf(game), stageOf(game, 1920, 1080))
		for _, flyers := range []int{12, 200} {
			b.Run(game.String()+"/"+strconv.Itoa(flyers), func(b *testing.B) {
				frames := [2]scene.Frame{flockOf(&s.stage.Rules, 1), flockOf(&s.stage.Rules, flyers)}
				target := s.draw(frames[1])
				var listed, painted [2][]time.Duration
				for b.Loop() {
					for i := range frames {
						list, paint := s.time(&frames[i], target)
						listed[i], painted[i] = append(listed[i], list), append(painted[i], paint)
					}
				}
				// The quickest of each is the one that other programs disturbed least.
				b.ReportMetric(float64(slices.Min(painted[1]))/float64(slices.Min(painted[0])), "painted/solo")
				b.ReportMetric(float64(slices.Min(listed[1]))/float64(slices.Min(listed[0])), "listed/solo")
				b.ReportMetric(float64(slices.Min(listed[1])), "listed-ns")
			})
		}
	}
}

func (s *studio) time(frame *scene.Frame, target *image.RGBA) (listed, painted time.Duration) {
	s.commands(frame) // painting has emptied the processor's caches
	start := time.Now()
	commands := s.commands(frame)
	listed = time.Since(start)
	s.oven.Play(target, commands)
	return listed, time.Since(start)
}
