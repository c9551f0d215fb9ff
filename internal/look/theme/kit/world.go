package kit

import (
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
)

// World is a brand's obstacle, background and ground. A theme draws each one that the brand has in
// place of its own. In high contrast there are none of them.
type World struct {
	HasObstacle, HasBackground, HasGround bool

	obstacle           Pipe // with its origin at the cap's left edge
	background, ground Strip
	floor              int32 // a device row
	scale, parallax    float64
	still              bool
}

// groundHeight is how high a ground's picture is drawn, in field pixels.
const groundHeight = 112

// Bake describes the brand's pictures for a window. Dark says whether the theme's own sky is.
func (w *World) Bake(sheet *gfx.Sheet, brand *scene.Brand, stage *scene.Stage, view *scene.View, dark bool) {
	*w = World{floor: view.Y(float64(stage.Rules.FloorY)), scale: view.Scale, parallax: stage.Decor.Parallax, still: stage.ReducedMotion}
	if stage.HighContrast {
		return
	}
	w.HasObstacle, w.HasBackground, w.HasGround = brand.Obstacle.Width > 0, brand.Background.Width > 0, brand.Soil.Width > 0
	if w.HasBackground {
		dark = brand.Sky.Lightness() < 0.35
		width := max(1, w.floor*brand.Background.Width/brand.Background.Height)
		tile, pen := sheet.OpaqueImage(width, w.floor)
		pen.Picture(gfx.BackgroundPicture, 0, 0, float64(width), float64(w.floor), 0)
		w.background.Bake(sheet, &tile, stage.Width, true)
	}
	if w.HasGround {
		height := max(2, view.Length(groundHeight))
		// This is rounded up, since nothing is drawn behind the floor's row, and a gap there would show as a line.
		tufts := (height*brand.Tufts + brand.Soil.Height - 1) / brand.Soil.Height
		soil := post{picture: gfx.GroundPicture, width: max(1, height*brand.Soil.Width/brand.Soil.Height), height: height}
		soil.bake(sheet)
		tile, _ := sheet.Image(soil.width, tufts+stage.Height-w.floor)
		soil.repeat(sheet, tile.Source.H, false)
		tile.OriginY = tufts
		w.ground.Bake(sheet, &tile, stage.Width, false)
	}
	if w.HasObstacle {
		w.bakeObstacle(sheet, brand, stage, view, dark)
	}
}

// bakeObstacle makes the picture as wide as a pipe's cap, so it never reaches past what collides by
// more than a cap does. One that leaves much of that room empty stands in a glass case of the exact shape.
func (w *World) bakeObstacle(sheet *gfx.Sheet, brand *scene.Brand, stage *scene.Stage, view *scene.View, dark bool) {
	rules := &stage.Rules
	width, length := max(3, view.Length(float64(rules.CapWidth()))), view.Length(float64(rules.FloorY))+1
	p := post{picture: gfx.ObstaclePicture, width: width, lines: []gfx.Color{edgeColor}}
	if brand.Mottled {
		p.lines = []gfx.Color{gfx.White, edgeColor} // wherever one is lost, the other shows
	} else if dark {
		p.lines = []gfx.Color{gfx.White}
	}
	count := int32(len(p.lines))
	p.edge = count * min(max(1, view.Length(1.5)), width/3/count)
	p.height = p.edge + max(2, (width-2*p.edge)*brand.Obstacle.Height/brand.Obstacle.Width)
	p.bake(sheet)

	for _, half := range [...]*gfx.Sprite{&w.obstacle.Lower, &w.obstacle.Upper} {
		var pen gfx.Pen
		*half, pen = sheet.Image(width, length)
		upper := half == &w.obstacle.Upper
		if upper {
			half.OriginY, pen = length, pen.At(0, float64(length)).Scaled(1, -1)
		}
		if brand.Hollow {
			paintCase(pen.Scaled(view.Scale, view.Scale), stage, p.lines[count-1])
		}
		p.repeat(sheet, length, upper)
	}
}

// paintCase paints the outline of a lower pipe, in field pixels.
func paintCase(pen gfx.Pen, stage *scene.Stage, edge gfx.Color) {
	const inset = 1 // half of the line
	rules := &stage.Rules
	right, overhang := float64(rules.CapWidth()-inset), float64(rules.CapOverhang)
	joint, bottom := float64(rules.CapHeight), float64(rules.FloorY+2*inset)
	pen.Move(inset+overhang, bottom)
	pen.Line(inset+overhang, joint)
	pen.Line(inset, joint)
	pen.Line(inset, inset)
	pen.Line(right, inset)
	pen.Line(right, joint)
	pen.Line(right-overhang, joint)
	pen.Line(right-overhang, bottom)
	pen.Fill(gfx.White.Fade(0.45))
	pen.Stroke(edge, 2*inset)
}

// PlaceOf returns the place whose dressing a pipe has. A background stands in for the whole journey, so
// with one, a theme bakes only its first place.
func (w *World) PlaceOf(pipe *scene.Pipe) scene.Place {
	if w.HasBackground {
		return 0
	}
	return scene.PlaceAt(pipe.Index)
}

// ObstacleOr returns the brand's obstacle, or else the theme's own.
func (w *World) ObstacleOr(own *Pipe) *Pipe {
	if w.HasObstacle {
		return &w.obstacle
	}
	return own
}

// DrawBackground fills the window above the floor.
func (w *World) DrawBackground(list *gfx.List, frame *scene.Frame) {
	travel := frame.Scroll * 2 * w.parallax * w.scale
	if w.still {
		travel = 0
	}
	w.background.Draw(list, 0, 0, travel, 0)
}

// DrawGround fills the window below the floor, after the ground has moved so many device pixels.
func (w *World) DrawGround(list *gfx.List, travel float64) {
	w.ground.Draw(list, 0, w.floor, travel, 0)
}

// post is a picture that can be made longer with no stretching and no seam: its lower half is
// repeated, upside down and upright by turns. Lengths are device pixels.
type post struct {
	picture       gfx.Picture
	width, height int32
	lines         []gfx.Color // around its top and sides, from the outside in, to make it show on any sky
	edge          int32       // the width of those lines together

	upright, flipped gfx.Sprite
}

func (p *post) bake(sheet *gfx.Sheet) {
	p.upright, _ = sheet.Image(p.width, p.height)
	sheet.Later(p.paint)
	p.flipped, _ = sheet.Image(p.width, p.height)
	sheet.Later(func(pen gfx.Pen) { p.paint(pen.At(0, float64(p.height)).Scaled(1, -1)) })
}

func (p *post) paint(pen gfx.Pen) {
	edge := float64(p.edge)
	width, height := float64(p.width)-2*edge, float64(p.height)-edge
	for nth, color := range p.lines {
		reach := edge * float64(len(p.lines)-nth) / float64(len(p.lines))
		for i := range 9 { // the picture's shape, moved to each side and corner
			pen.Picture(p.picture, edge+reach*float64(i%3-1), edge+reach*float64(i/3-1), width, height, color)
		}
	}
	pen.Picture(p.picture, edge, edge, width, height, 0)
}

// repeat fills the newest image, which has some length, from its top, or hanging from its bottom.
func (p *post) repeat(sheet *gfx.Sheet, length int32, hanging bool) {
	for at, rows, turned := int32(0), p.height, hanging; at < length; at, rows, turned = at+rows, p.height/2, !turned {
		piece := p.upright
		piece.Source.Y, piece.Source.H = p.height-rows, rows
		if turned {
			piece.Image, piece.Source.Y = p.flipped.Image, 0
		}
		if hanging {
			sheet.Copy(&piece, 0, length-at-rows)
		} else {
			sheet.Copy(&piece, 0, at)
		}
	}
}
