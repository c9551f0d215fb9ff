package kit

import (
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
)

// DrawGoal stretches a chequered finishing line across the gap of the pipe that is practised. It is light
// and dark, so it shows against any sky, and it comes before the flyers, which pass in front of it.
func DrawGoal(list *gfx.List, view *scene.View, frame *scene.Frame) {
	const square = 9 // field pixels

	for i := range frame.Pipes {
		pipe := &frame.Pipes[i]
		if pipe.Index+1 != frame.Goal {
			continue
		}
		middle, _ := pipe.LowerCap.Center()
		side := max(2, view.Length(square))
		left, top, bottom := view.X(middle)-side, view.Y(pipe.UpperCap.Y+pipe.UpperCap.H), view.Y(pipe.LowerCap.Y)
		list.Clip(view.Field)
		list.Join()
		list.Fill(gfx.Between(left-1, top, left+2*side+1, bottom), edgeColor)
		for row := int32(0); top+row*side < bottom; row++ {
			x, y := left+row%2*side, top+row*side
			list.Fill(gfx.Between(x, y, x+side, min(y+side, bottom)), gfx.White)
		}
		list.EndJoin()
	}
}
