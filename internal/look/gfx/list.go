package gfx

import "math"

// DrawOp is the kind of a [Command].
type DrawOp = int32

// The three things that a platform must be able to draw.
const (
	DrawFill DrawOp = iota // blend Color over Bounds
	DrawCopy               // blend Source onto Bounds, pixel for pixel
	DrawPose               // blend Source through Matrix, smoothly, and only inside Bounds
)

// MatrixOne is 1.0 in a [Command]'s matrix.
const MatrixOne = 1 << 12

// Command is one step of a frame.
type Command struct {
	Op     DrawOp
	Color  Color // for images only its alpha counts, as their opacity
	Bounds Rect  // the pixels that the command may change
	Image  int32
	Source Rect
	// Matrix takes x, y from Source's top left to the window: m0*x + m2*y + m4, m1*x + m3*y + m5.
	Matrix [6]int32

	// The rest is for a platform that keeps each sprite as a layer and only moves it. For that platform,
	// Matrix places Sprite in a DrawCopy too.
	Sprite Rect  // Source before clipping
	Clip   Rect  // what Bounds was confined to
	Joined int32 // 1 if the command shares a layer with the one before; see [List.Join]
}

// MaxCommands bounds a frame, so that building one never allocates. Further commands are dropped.
const MaxCommands = 2048

// List is a frame, from back to front. Call [List.Reset] before use.
type List struct {
	// Near has a bit for each place whose images may soon be drawn; see [Sheet.InPlace].
	Near int32

	commands [MaxCommands]Command
	count    int
	window   Rect
	clip     Rect

	joins     int // how many calls of Join have not been ended
	joinStart int // the first command of the outermost
}

// Pose turns, stretches and fades a sprite about its origin. The zero value changes nothing.
type Pose struct {
	Turn         float64 // clockwise, in radians
	GrowX, GrowY float64 // 0.1 is a tenth larger; -1 is gone
	Fade         float64 // 0 is solid; 1 is gone
}

// Reset empties the list for a window of the given size.
func (l *List) Reset(width, height int32) {
	l.count, l.joins = 0, 0
	l.window = Rect{W: width, H: height}
	l.clip = l.window
}

// Commands returns the frame. It is valid until the next Reset.
func (l *List) Commands() []Command { return l.commands[:l.count] }

// Clip confines the commands that follow to area, in place of any earlier one.
func (l *List) Clip(area Rect) { l.clip = area.Intersect(l.window) }

// Unclip lets the commands that follow reach the whole window.
func (l *List) Unclip() { l.clip = l.window }

// Join makes one layer of the commands up to [List.EndJoin]. The browser paints them into a bitmap
// as large as their bounding box, and paints it again whenever they move against each other. That
// suits a line of text, or a crowd in a narrow column. Copies that are all faded alike may be faded as one.
// Joins nest.
func (l *List) Join() {
	if l.joins == 0 {
		l.joinStart = l.count
	}
	l.joins++
}

// EndJoin ends the latest [List.Join].
func (l *List) EndJoin() { l.joins-- }

// Fill blends a colour over an area.
func (l *List) Fill(area Rect, color Color) {
	l.add(&Command{Op: DrawFill, Color: color, Bounds: area})
}

// Draw places a sprite's origin at x, y.
func (l *List) Draw(sprite *Sprite, x, y int32) { l.DrawFaded(sprite, x, y, 0) }

// DrawFaded is [List.Draw] with a fade from 0 (solid) to 1 (gone).
func (l *List) DrawFaded(sprite *Sprite, x, y int32, fade float64) {
	left, top := x-sprite.OriginX, y-sprite.OriginY
	l.add(&Command{
		Op: DrawCopy, Color: Color(0xff).Fade(1 - fade), Image: sprite.Image, Source: sprite.Source,
		Bounds: Rect{left, top, sprite.Source.W, sprite.Source.H},
		Matrix: [6]int32{MatrixOne, 0, 0, MatrixOne, left * MatrixOne, top * MatrixOne},
	})
}

// DrawPosed places a sprite's origin at x, y, in a pose. Turning or stretching costs a platform several
// times as much per pixel as a plain copy.
func (l *List) DrawPosed(sprite *Sprite, x, y int32, pose Pose) {
	if pose.Turn == 0 && pose.GrowX == 0 && pose.GrowY == 0 {
		l.DrawFaded(sprite, x, y, pose.Fade)
		return
	}
	if pose.GrowX <= -0.99 || pose.GrowY <= -0.99 {
		return // nothing to see, and platforms could not invert the matrix
	}
	sin, cos := math.Sin(pose.Turn), math.Cos(pose.Turn)
	xx, yx := cos*(1+pose.GrowX), sin*(1+pose.GrowX)
	xy, yy := -sin*(1+pose.GrowY), cos*(1+pose.GrowY)
	originX, originY := float64(sprite.OriginX), float64(sprite.OriginY)
	left, top := float64(x)-xx*originX-xy*originY, float64(y)-yx*originX-yy*originY

	halfW, halfH := float64(sprite.Source.W)/2, float64(sprite.Source.H)/2
	centerX, centerY := left+xx*halfW+xy*halfH, top+yx*halfW+yy*halfH
	reachX := math.Abs(xx)*halfW + math.Abs(xy)*halfH + 1
	reachY := math.Abs(yx)*halfW + math.Abs(yy)*halfH + 1

	command := Command{
		Op: DrawPose, Color: Color(0xff).Fade(1 - pose.Fade), Image: sprite.Image, Source: sprite.Source,
		Bounds: Between(Round(centerX-reachX), Round(centerY-reachY), Round(centerX+reachX), Round(centerY+reachY)),
	}
	for i, v := range [...]float64{xx, yx, xy, yy, left, top} {
		command.Matrix[i] = Round(v * MatrixOne)
	}
	l.add(&command)
}

// add appends the part of c that lies inside the clip.
func (l *List) add(c *Command) {
	visible := c.Bounds.Intersect(l.clip)
	if visible.Empty() || c.Color&0xff == 0 || l.count == MaxCommands {
		return
	}
	added := &l.commands[l.count]
	*added = *c
	added.Bounds, added.Sprite, added.Clip = visible, c.Source, l.clip
	if l.joins > 0 && l.count > l.joinStart {
		added.Joined = 1
	}
	l.count++
	if c.Op == DrawCopy {
		added.Source = Rect{c.Source.X + visible.X - c.Bounds.X, c.Source.Y + visible.Y - c.Bounds.Y, visible.W, visible.H}
	}
}
