package pixel

import (
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
)

// places is the journey. Each has an art file of its own.
var places = [scene.Places]*place{&town, &harbour, &desert, &jungle, &glacier, &castle}

// place is the art of one stretch of the journey, from back to front. Unless a field says otherwise,
// a layer's origin is where the field's left edge meets the floor. A band is {letter, y, height},
// and a prop is {art, x, y, across, down}.
type place struct {
	sky     layer // over skyBands; its palette also colours the sun, the clouds and the life
	sun     prop  // the moon by night, where it stands on arrival
	horizon layer // stands still, and must be solid to just above horizonFoot
	life    life

	// These three scroll, so the distances between their props' copies must divide stripPeriod.
	skyline, hedge, ground layer

	depths layer // below the field in a tall window; its origin is the field's bottom left
	pipe   layer // the body; its origin is where it meets the cap
	cap    art   // in the pipe's palette
}

// life is the small things that cross a place's sky. Each takes the turn of a cloud, so that every
// place costs a frame the same.
type life struct {
	art         art // three pictures, which are played forward and back
	count       float64
	speed, fall float64 // leftward and downward, in field pixels a second
	sway        float64 // how far each drifts up and down
	cycles      float64 // how often the pictures are played in a second
}

func (t *Theme) bakePlaces(sheet *gfx.Sheet) {
	for i, p := range places {
		sheet.InPlace(i)
		t.landscapes[i] = t.bakeLandscape(sheet, p)
		t.pipes[i] = t.bakePipe(sheet, p)
		if t.world.HasBackground {
			break
		}
	}
	sheet.InPlace(0)
}
