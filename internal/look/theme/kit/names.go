package kit

import (
	"cmp"
	"slices"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// Names trail their flyers, in the lane behind the player where nothing can be hit any more. So they
// never hide a gap that is still to be flown.

const (
	mostTags      = 18   // as many as fit above the floor
	tagPitch      = 1.5  // in ems
	tagMargins    = 1    // in ems, at both ends together
	longestTag    = 11   // in ems
	roomyMargin   = 5    // in ems, beside the field
	quietFade     = 0.35 // while the player flies, so that no name outshines their flyer
	tailRoom      = 0.32 // between a tag and a hitbox, in hitboxes
	lingerSeconds = 1.4  // how long a name outlasts its crash, since the marker soon scrolls away
)

// tag is a line of a name on a plate.
type tag struct {
	sprite   gfx.Sprite
	right, y int32
	fade     float64
}

// tags is the names of one frame.
type tags struct {
	all   [mostTags]tag
	order [mostTags]*tag // from top to bottom
	count int
}

func (f *Flock) drawNames(list *gfx.List, frame *scene.Frame) {
	if len(frame.Rivals) == 0 && !frame.Followed.Named {
		return
	}
	if frame.Exhibited {
		f.drawExhibitNames(list, frame)
		return
	}
	shown := &f.tags
	shown.count = 0
	front := frame.Flyer.Box.X // of the lane
	lane := f.view.X(front - tailRoom*frame.Flyer.Box.W)
	if isCrowded(frame) && float64(f.view.X(0)) > roomyMargin*f.em {
		lane -= f.view.Length(crowdDepth) // beside the field, the names do not cover the crowd
	}
	var flyingFade float64
	if frame.Mode == scene.Playing && !frame.Followed.Named && !f.highContrast {
		flyingFade = quietFade
	}
	if badge := &frame.Followed; badge.Named {
		style := gfx.TextStyle{Size: f.em, Fill: Colors[ColorOf(badge)], Plate: edgeColor}
		f.addName(shown, badge.Name, &style, lane, frame.Flyer.Box.X-front, frame.Flyer.Box.Y+frame.Flyer.Box.H/2, 0)
	}
	for i := range frame.Rivals {
		r := &frame.Rivals[i]
		// Rivals fly on past a player who has crashed, and only then may a name leave the lane.
		if !r.Named || r.Box.X > f.view.Width() || frame.Mode != scene.GameOver && r.Box.X > front+1 {
			continue
		}
		var fade float64
		if r.Crash == sim.NoCrash {
			fade = flyingFade
		} else if r.Box.X < 0 {
			fade = scene.Progress(r.SinceCrash, lingerSeconds, 0.3)
		}
		style := gfx.TextStyle{Size: f.em, Fill: edgeColor, Plate: Colors[ColorOf(&r.Badge)]}
		f.addName(shown, r.Name, &style, lane, r.Box.X-front, r.Box.Y+r.Box.H/2, fade)
	}

	pitch := gfx.Round(tagPitch * f.em)
	shown.spread(f.view.Field.Y+pitch/2, f.floor-pitch/2, pitch)
	for i := range shown.count {
		t := &shown.all[i]
		list.DrawFaded(&t.sprite, t.right-t.sprite.Source.W+t.sprite.OriginX, t.y, t.fade)
	}
}

// addName adds a name in the lane's width.
// The lane ends at a device column, and the flyer is so many field pixels ahead of its front.
func (f *Flock) addName(shown *tags, name string, style *gfx.TextStyle, lane int32, ahead, y, fade float64) {
	if name == "" || fade == 1 {
		return
	}
	room := max(f.em, min(float64(lane)-tagMargins*f.em, longestTag*f.em))
	for _, line := range f.fitted.linesOf(name, room/f.em) {
		if line != "" && shown.count < mostTags {
			sprite := f.sheet.Lettering(line, style, gfx.Round(room), gfx.Center)
			// A name stops at the field's edge when its marker scrolls away.
			right := max(lane+f.view.Length(ahead), min(f.view.Field.X+sprite.Source.W, lane))
			shown.all[shown.count] = tag{sprite, right, f.view.Y(y), fade}
			shown.count++
		}
	}
}

// spread moves the tags apart, keeping their order from top to bottom, between two rows.
func (t *tags) spread(top, bottom, pitch int32) {
	order := t.order[:t.count]
	for i := range order {
		order[i] = &t.all[i]
	}
	slices.SortStableFunc(order, func(a, b *tag) int { return cmp.Compare(a.y, b.y) })
	// Halfway between pushing them all down and pushing them all up, a cluster stays centred.
	var pushedDown [mostTags]int32
	row := top - pitch
	for i := range t.count {
		row = max(order[i].y, row+pitch)
		pushedDown[i] = row
	}
	row = bottom + pitch
	for i := t.count - 1; i >= 0; i-- {
		row = min(order[i].y, row-pitch)
		above, below := int32(i), int32(t.count-1-i)
		order[i].y = max(top+above*pitch, min((row+pushedDown[i])>>1, bottom-below*pitch))
	}
}
