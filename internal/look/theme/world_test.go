package theme

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"testing"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// Colours that no theme has.
var (
	tipColor   = color.RGBA{254, 1, 2, 255}
	shaftColor = color.RGBA{1, 254, 2, 255}
	backColor  = color.RGBA{201, 202, 254, 255}
	soilColor  = color.RGBA{101, 2, 103, 255}
)

func filled(width, height int, c color.Color) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return picture
}

// worldOf returns a brand with all three parts of a world, and its pictures. The obstacle's tip is half as
// high as it is wide.
func worldOf() (scene.Brand, []image.Image) {
	obstacle := filled(40, 80, shaftColor)
	draw.Draw(obstacle, image.Rect(0, 0, 40, 20), image.NewUniform(tipColor), image.Point{}, draw.Src)
	brand := scene.Brand{
		Obstacle: scene.Picture{Width: 40, Height: 80}, Background: scene.Picture{Width: 30, Height: 70},
		Soil: scene.Picture{Width: 50, Height: 20}, Sky: 0xc9cafeff,
	}
	return brand, []image.Image{
		gfx.ObstaclePicture: obstacle, gfx.BackgroundPicture: filled(30, 70, backColor), gfx.GroundPicture: filled(50, 20, soilColor),
	}
}

func TestABrandsSceneryFillsAnyWindowAllAlongTheJourney(t *testing.T) {
	brand, pictures := worldOf()
	for _, game := range sim.Games() {
		for _, size := range []image.Point{{120, 300}, {500, 120}} {
			stage := stageOf(game, int32(size.X), int32(size.Y))
			stage.Labels = scene.Labels{} // which would lie on the ground
			s := newStudio(Branded(brand)(game), stage, pictures...)
			frame := without(scene.Poster(&s.stage.Rules), true, true)
			floor := int(s.view.Y(float64(s.stage.Rules.FloorY)))
			for place := range scene.Place(3) {
				frame.Journey.Place, frame.Scroll = place, 1234.5*float64(place)
				picture := s.draw(frame)
				for x := range size.X {
					if back, soil := picture.RGBAAt(x, floor-1), picture.RGBAAt(x, size.Y-1); back != backColor || soil != soilColor {
						t.Fatalf("%v, %v, place %d: column %d has %v above the floor and %v at its foot", game, size, place, x, back, soil)
					}
				}
			}
		}
	}
}

func TestAnObstacleReachesItsGapWithATipThatIsMirroredAndNotStretched(t *testing.T) {
	brand, pictures := worldOf()
	for _, game := range sim.Games() {
		s := newStudio(Branded(brand)(game), stageOf(game, 480, int32(game.Rules().FieldHeight)), pictures...)
		frame := without(scene.Poster(&s.stage.Rules), false, true)
		pipe, picture := frame.Pipes[0], s.draw(frame)
		x, _ := pipe.LowerCap.Center()
		tip := pipe.LowerCap.W / 2
		for edge, inward := range map[float64]float64{pipe.LowerCap.Y: 1, pipe.UpperCap.Y + pipe.UpperCap.H: -1} {
			for depth, want := range map[float64]color.RGBA{-2: backColor, 4: tipColor, tip - 4: tipColor, tip + 4: shaftColor} {
				if got := picture.RGBAAt(int(s.view.X(x)), int(s.view.Y(edge+inward*depth))); got != want {
					t.Errorf("%v: %v px into the pipe from %v is %v, want %v", game, depth, edge, got, want)
				}
			}
		}
	}
}

func TestAnObstacleShowsOnABackgroundOfItsOwnColourWhateverItsShape(t *testing.T) {
	for _, game := range sim.Games() {
		for sky, c := range map[gfx.Color]color.Color{gfx.Black: color.Black, gfx.White: color.White} {
			for hollow, obstacle := range map[bool]color.Color{false: c, true: color.Transparent} {
				square := scene.Picture{Width: 8, Height: 8}
				brand := scene.Brand{Obstacle: square, Hollow: hollow, Background: square, Sky: sky}
				pictures := []image.Image{gfx.ObstaclePicture: filled(8, 8, obstacle), gfx.BackgroundPicture: filled(8, 8, c)}
				s := newStudio(Branded(brand)(game), stageOf(game, 480, int32(game.Rules().FieldHeight)), pictures...)
				frame := without(scene.Poster(&s.stage.Rules), false, true)
				lower := frame.Pipes[0].LowerCap
				edge := s.draw(frame).RGBAAt(int(s.view.X(lower.X+lower.W/2)), int(s.view.Y(lower.Y)))
				if step := int(edge.G) - int(uint8(sky>>16)); max(step, -step) < 150 {
					t.Errorf("%v, hollow %v: the edge is %v on %08x", game, hollow, edge, sky)
				}
			}
		}
	}
}

func TestOnAMottledBackgroundAnObstacleHasALightLineAndADarkOne(t *testing.T) {
	brand, pictures := worldOf()
	brand.Mottled = true
	for _, game := range sim.Games() {
		s := newStudio(Branded(brand)(game), stageOf(game, 480, int32(game.Rules().FieldHeight)), pictures...)
		frame := without(scene.Poster(&s.stage.Rules), false, true)
		lower, picture := frame.Pipes[0].LowerCap, s.draw(frame)
		x, y := int(s.view.X(lower.X+lower.W/2)), int(s.view.Y(lower.Y))
		if outer, inner := picture.RGBAAt(x, y), picture.RGBAAt(x, y+int(s.view.Length(1.5))); outer.G < 250 || inner.G > 50 || inner.R > 50 {
			t.Errorf("%v: the lines are %v and %v", game, outer, inner)
		}
	}
}

func TestHighContrastLeavesOutABrandsWorld(t *testing.T) {
	brand, pictures := worldOf()
	for _, game := range sim.Games() {
		stage := stageOf(game, 96, 160)
		stage.HighContrast = true
		frame := scene.Poster(&stage.Rules)
		if !bytes.Equal(newStudio(Branded(brand)(game), stage, pictures...).draw(frame).Pix, newStudio(LookOf(game), stage).draw(frame).Pix) {
			t.Errorf("%v: a brand's world reaches high contrast", game)
		}
	}
}

func TestAFlyerGoesThroughItsFramesUntilItCrashes(t *testing.T) {
	colors := []color.RGBA{tipColor, shaftColor, soilColor}
	pictures := []image.Image{
		gfx.FlyerPicture: filled(30, 30, colors[0]), gfx.SecondFramePicture: filled(30, 30, colors[1]), filled(30, 30, colors[2]),
	}
	brand := scene.Brand{Flyer: scene.Picture{Width: 30, Height: 30}, LaterFrames: 2, LoopMillis: 300}
	for _, game := range sim.Games() {
		s := newStudio(Branded(brand)(game), stageOf(game, 120, 200), pictures...)
		frame := scene.Poster(&s.stage.Rules)
		for nth := range 5 {
			want := colors[nth%len(colors)]
			if frame.Time = 0.05 + 0.1*float64(nth); nth == 4 {
				frame.Flyer.Crash, frame.Flyer.SinceCrash, want = sim.HitPipe, scene.LongAgo, colors[0]
			}
			if !bytes.Contains(s.draw(frame).Pix, []byte{want.R, want.G, want.B, want.A}) {
				t.Errorf("%v: at %.2f s the flyer is not %v", game, frame.Time, want)
			}
		}
	}
}

func TestAGroundWithTuftsIsSolidFromTheFloorAtAnySize(t *testing.T) {
	brand, pictures := worldOf()
	soil := filled(100, 160, soilColor)
	draw.Draw(soil, image.Rect(0, 0, 100, 30), image.Transparent, image.Point{}, draw.Src)
	brand.Soil, brand.Tufts, pictures[gfx.GroundPicture] = scene.Picture{Width: 100, Height: 160}, 30, soil
	for _, game := range []sim.Game{sim.Ghost, sim.Bird} {
		for height := int32(100); height < 200; height += 13 {
			stage := stageOf(game, 2*height, height)
			stage.Labels = scene.Labels{}
			s := newStudio(Branded(brand)(game), stage, pictures...)
			picture := s.draw(without(scene.Poster(&s.stage.Rules), true, true))
			if seen := picture.RGBAAt(0, int(s.view.Y(float64(s.stage.Rules.FloorY)))); seen.A < 0xe0 { // scaling blurs the edge a little
				t.Errorf("%v, %d high: the floor's row has %v", game, height, seen)
			}
		}
	}
}
