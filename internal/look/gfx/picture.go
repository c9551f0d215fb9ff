package gfx

// Picture names a bitmap that the platform has from a brand.
type Picture int32

// The pictures.
const (
	FlyerPicture Picture = iota
	LogoPicture
	ObstaclePicture
	BackgroundPicture
	GroundPicture
	SecondFramePicture // of an animated flyer; any others follow it
)

// Picture has the platform draw one of its pictures, stretched smoothly over a rectangle. The tint is
// blended over its visible pixels: 0 leaves them alone, and a solid colour gives a silhouette.
// Nothing is drawn if the platform lacks the picture.
func (p Pen) Picture(which Picture, x, y, width, height float64, tint Color) {
	p.sheet.emit(OpPicture, int32(which), int32(tint))
	p.At(x, y).Scaled(width, height).emitMatrix()
}

// emitMatrix adds the pen's transform to an instruction, in the form of a [Command]'s matrix.
func (p Pen) emitMatrix() {
	for _, v := range [...]float64{p.xx, p.yx, p.xy, p.yy, p.x, p.y} {
		p.sheet.emit(Round(v * MatrixOne))
	}
}
