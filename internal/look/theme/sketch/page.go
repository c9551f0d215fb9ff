package sketch

import (
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
)

// page is one frame while it is drawn. It places pictures and text by field coordinates.
type page struct {
	*Theme
	list  *gfx.List
	frame *scene.Frame
	time  float64 // the frame's, times motion
}

func (t *Theme) pageOf(list *gfx.List, frame *scene.Frame) page {
	return page{t, list, frame, frame.Time * t.motion}
}

// place copies a cell of a picture to a point, faded from 0 (solid) to 1 (gone).
func (p *page) place(id pictureID, cell int, x, y, fade float64) {
	p.pose(id, cell, x, y, gfx.Pose{Fade: fade})
}

func (p *page) pose(id pictureID, cell int, x, y float64, pose gfx.Pose) {
	p.list.DrawPosed(&p.sprites[id][cell], p.view.X(x), p.view.Y(y), pose)
}

// write centres a text across the view, with y at the middle of its letters. It shrinks to its room.
func (p *page) write(font pictureID, text string, y, room, fade float64) {
	p.fonts[font].WriteWithin(p.list, text, p.view.X(p.middleX), p.view.Y(y), p.view.Length(room), gfx.Center, fade)
}

func (p *page) writeNumber(font pictureID, number int, x, y float64, align gfx.Align, fade float64) {
	p.fonts[font].WriteNumber(p.list, number, p.view.X(x), p.view.Y(y), align, fade)
}

// clipColumns confines drawing to the columns between two values of x.
func (p *page) clipColumns(left, right float64) {
	p.list.Clip(gfx.Between(p.view.X(left), 0, p.view.X(right), p.stage.Height))
}
