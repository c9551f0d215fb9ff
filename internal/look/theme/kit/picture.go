package kit

import (
	"math"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
)

// A sticker is a brand's picture with a rim and a dark edge, so that it shows on any sky.
type sticker struct {
	picture       gfx.Picture
	width, height float64
	rim, edge     float64 // how far each stands out from the picture
	color, tint   gfx.Color
	bubble        scene.Box // drawn behind the picture, if it has a size
}

const edgeColor gfx.Color = 0x20182eff

// BakeLogo bakes a logo as large as fits a size, at scale device pixels to the unit.
func BakeLogo(sheet *gfx.Sheet, logo scene.Picture, width, height, scale float64) gfx.Sprite {
	fit := min(width/float64(logo.Width), height/float64(logo.Height))
	s := sticker{picture: gfx.LogoPicture, width: fit * float64(logo.Width), height: fit * float64(logo.Height), rim: 3, edge: 5, color: gfx.White}
	return s.bake(sheet, scale)
}

// Mascot is a brand's flyer: the player's own, and in each colour of a flock.
type Mascot struct {
	Own    gfx.Sprite // the first frame, as are the Rivals
	Rivals [scene.FlockColors]gfx.Sprite

	later       []gfx.Sprite                  // the frames after Own
	flapping    [scene.FlockColors]gfx.Sprite // a rival has only one more frame, from the middle of the loop
	loopSeconds float64
	still       bool // nothing moves on the title screen
}

// Bake fits a picture to the stage's hitbox, and gives the flock its small flyers.
//
// A crash looks fair if the flyer covers its hitbox and little more. The picture is never stretched,
// so one of a very different shape rides in a bubble that covers the hitbox for it.
func (m *Mascot) Bake(sheet *gfx.Sheet, brand *scene.Brand, stage *scene.Stage, scale float64, flock *Flock) {
	const cover, mostOverhang, leastCover = 1.1, 1.6, 0.8 // in hitboxes

	picture := brand.Flyer
	m.later, m.loopSeconds, m.still = nil, float64(brand.LoopMillis)/1000, stage.ReducedMotion
	boxW, boxH := float64(stage.Rules.FlyerWidth), float64(stage.Rules.FlyerHeight)
	across, down := boxW/float64(picture.Width), boxH/float64(picture.Height)
	fit := min(cover*max(across, down), mostOverhang*min(across, down))
	s := sticker{picture: gfx.FlyerPicture, width: fit * float64(picture.Width), height: fit * float64(picture.Height), rim: 1.8, edge: 3, color: gfx.White}
	if fit < leastCover*max(across, down) {
		s.bubble = scene.Box{W: 1.2 * boxW, H: 1.2 * boxH}
	}
	m.Own = s.bake(sheet, scale)
	for i := range gfx.Picture(brand.LaterFrames) {
		s.picture = gfx.SecondFramePicture + i
		m.later = append(m.later, s.bake(sheet, scale))
	}
	for i, color := range Colors {
		s.picture, s.color, s.tint = gfx.FlyerPicture, color, color.Fade(0.4)
		m.Rivals[i] = s.bake(sheet, scale)
		if m.later != nil {
			s.picture = gfx.SecondFramePicture + gfx.Picture(brand.LaterFrames-1)/2
			m.flapping[i] = s.bake(sheet, scale)
		}
		small := sticker{picture: gfx.FlyerPicture, width: s.width, height: s.height, tint: color.Fade(0.55)}
		flock.Small[i] = small.bake(sheet, scale*SmallScale)
	}
}

// OwnIn returns the player's flyer as a frame of the game shows it.
func (m *Mascot) OwnIn(frame *scene.Frame, crashed bool) *gfx.Sprite {
	count := len(m.later) + 1
	if nth := int(m.phase(frame, crashed)*float64(count)) % count; nth > 0 {
		return &m.later[nth-1]
	}
	return &m.Own
}

// RivalIn is [Mascot.OwnIn] for one of the [Colors].
func (m *Mascot) RivalIn(frame *scene.Frame, crashed bool, color int) *gfx.Sprite {
	if m.phase(frame, crashed) >= 0.5 {
		return &m.flapping[color]
	}
	return &m.Rivals[color]
}

// phase returns how far the animation has come through its loop, from 0 to 1.
func (m *Mascot) phase(frame *scene.Frame, crashed bool) float64 {
	if m.later == nil || crashed || m.still && frame.Mode == scene.Idle {
		return 0
	}
	return scene.Wrap(frame.Time/m.loopSeconds, 1)
}

func (s *sticker) bake(sheet *gfx.Sheet, scale float64) gfx.Sprite {
	margin := s.edge + 2/scale // a platform that turns a sprite samples a little beyond it
	x, y := max(s.width, s.bubble.W)/2+margin, max(s.height, s.bubble.H)/2+margin
	sprite, pen := sheet.Sprite(scale, -x, -y, x, y)
	if s.bubble.W > 0 {
		pen.Ellipse(0, 0, s.bubble.W/2, s.bubble.H/2)
		pen.Fill(s.color.Fade(0.7))
		pen.Stroke(edgeColor, 1.4)
	}
	s.spread(pen, s.edge, edgeColor)
	s.spread(pen, s.rim, s.color)
	pen.Picture(s.picture, -s.width/2, -s.height/2, s.width, s.height, s.tint)
	return sprite
}

// spread paints the picture's silhouette all around a circle, which grows it by the radius.
func (s *sticker) spread(pen gfx.Pen, radius float64, color gfx.Color) {
	steps := 4 * math.Ceil(radius/2+0.5)
	for step := 0.0; step < steps && radius > 0; step++ {
		angle := 2 * math.Pi * step / steps
		pen.Picture(s.picture, radius*math.Cos(angle)-s.width/2, radius*math.Sin(angle)-s.height/2, s.width, s.height, color)
	}
}

// TitleLines returns a brand's title in capitals: on one line if it is short, and else on two.
func TitleLines(title string) (lines [2]string) {
	const longestLine = 9
	lines[0] = gfx.Capitals(title)
	if len([]rune(title)) > longestLine {
		lines[0], lines[1] = gfx.Halves(lines[0])
	}
	return lines
}
