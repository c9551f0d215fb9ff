package pixel

import (
	"example.com/flappy/internal/gfx"
	"example.com/flappy/internal/scene"
)

// bakeBackdrop paints all that never moves: the sky and the mountains across the window, the still
// landscape beside the field, and the deep earth below it. Lengths are art pixels from where the
// field's left edge meets the floor.
func (t *Theme) bakeBackdrop(sheet *gfx.Sheet, b *brush) {
	field := &t.view.Field
	var pen gfx.Pen
	t.backdrop, pen = sheet.OpaqueImage(t.stage.Width, t.stage.Height)
	width, side := float64(field.W)/t.unit, float64(field.X+1)/t.unit
	top, bottom := -int(float64(t.floor)/t.unit)-1, int(float64(t.stage.Height-t.floor)/t.unit)+1

	b.aim(pen, field.X, t.floor, t.unit, t.unit)
	b.left, b.right = -side, width+side
	b.paintSky(top)
	b.paintGround()
	if t.stage.Height > field.Bottom() {
		b.aim(pen, field.X, field.Bottom(), t.unit, t.unit)
		b.left, b.right = -side, width+side
		b.paintDepths(bottom)
	}
	if t.stage.Width == field.W {
		return
	}

	b.aim(pen, field.X, t.floor, t.unit, t.unit)
	b.left, b.right = -side, 0
	b.paintSide()
	b.left, b.right = width, width+side
	b.paintSide()

	b.aim(pen, field.X, t.floor, -t.unit, t.unit)
	b.paintTree(leftTreeProps, top, bottom)
	b.aim(pen, field.Right(), t.floor, t.unit, t.unit)
	b.paintTree(rightTreeProps, top, bottom)
}

// paintSky paints bands that narrow toward the horizon, each bleeding into the next by a line.
func (b *brush) paintSky(top int) {
	const bands = 10
	b.useFaint(skyPalette)
	b.band('0', top, -top)
	for i := 1; i < bands; i++ {
		letter, y := byte('0'+i), -224+i*(24-i*2/3)
		b.band(letter, y, -y)
		b.band(letter, y-2, 1)
		b.band(letter, y-5, 1)
	}
	if b.night {
		stars := starArt.grids()
		for i := range int(b.right-b.left) / 2 {
			height := scene.Noise(i, 5)
			y := top + int(height*height*float64(-top-80))
			b.stamp(stars[i%12/11], int(b.left)+2*i, y)
		}
		b.scatter(nightSkyProps)
	} else {
		b.scatter(daySkyProps)
	}
	b.scatter(horizonProps)
	b.band('f', -foothillsHeight, foothillsHeight)
}

func (b *brush) paintSide() {
	b.useFaint(skyPalette)
	b.scatter(sideSkyProps)
	b.paintTown()
	b.paintHedge()
}

// paintTree paints one of the two trees that frame the field, with x pointing away from it. Its
// trunk hides the place where pipes appear and where moving scenery meets still.
func (b *brush) paintTree(props []prop, top, bottom int) {
	b.left, b.right = 0, once
	b.use(treePalette)
	trunk := trunkArt.grid()
	for y := top; y < bottom; y += trunk.height {
		b.stamp(trunk, 0, y)
	}
	b.scatter(props)
}

// paintDepths paints the earth below the field, whose bottom is at the brush's origin.
func (b *brush) paintDepths(bottom int) {
	b.band('d', 0, bottom)
	b.scatter(bedrockProps)
	for y := 0; y < bottom; y += depthsPeriod {
		b.scatter(buriedProps)
		b.pen = b.pen.At(0, depthsPeriod)
	}
}
