package kit

import (
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// Colors tell the runs of a flock apart. All are light enough to bear a dark name, and neighbours
// differ most.
var Colors = [scene.FlockColors]gfx.Color{
	0xb88cffff, 0xffa040ff, 0x38d8e8ff, 0xff8cc6ff, 0xffe23cff, 0x6c9cffff,
	0xa6e83cff, 0xc89870ff, 0xf064f0ff, 0x38c890ff, 0xb8c0ccff, 0xff7468ff,
}

// ColorOf returns which of the [Colors] a badge has.
func ColorOf(badge *scene.Badge) int { return int(uint(badge.Color) % scene.FlockColors) }

// SmallScale is the size of a flyer in a crowd.
const SmallScale = 0.55

const (
	rivalFade     = 0.3
	fadePerRival  = 0.025 // rivals that overlap add up, so around the player each of many is fainter
	crowdFade     = 0.3
	crowdDepth    = 76  // all runs share one x, so a crowd is drawn trailing over this many field pixels
	roomOnAScreen = 64  // flyers at full size, when they are spread across it
	dropSeconds   = 0.7 // a crashed rival tumbles and fades for this long
)

// Flock draws rivals. A theme bakes its sprites, with their origins in the middle.
type Flock struct {
	Small   [scene.FlockColors]gfx.Sprite // a flyer in a crowd
	Markers [scene.FlockColors]gfx.Sprite // where a run crashed

	sheet        *gfx.Sheet
	view         scene.View
	floor        int32   // a device row
	em           float64 // of the names, in device pixels
	highContrast bool
	tags         tags // kept only so that a frame need not allocate them
	fitted       fittedNames
}

// Fit tells the flock where it flies, and the sheet that will letter its names.
func (f *Flock) Fit(sheet *gfx.Sheet, stage *scene.Stage, view scene.View) {
	const emsPerWindow = 34 // names follow the window, because a phone on its side has a tiny field
	f.sheet, f.view, f.floor = sheet, view, view.Y(float64(stage.Rules.FloorY))
	f.highContrast = stage.HighContrast
	f.em = float64(min(stage.Width, stage.Height)) / emsPerWindow
}

// Draw draws the markers, the rivals and their names, and leaves the list unclipped. The theme draws
// each rival that is not lost in a crowd, with a method: TinyGo would allocate a closure on every frame.
func (f *Flock) Draw(list *gfx.List, frame *scene.Frame, drawRival func(list *gfx.List, frame *scene.Frame, rival *scene.Rival, fade float64)) {
	crowded := isCrowded(frame)
	fade, smallFade, depth := rivalFade, crowdFade, float64(crowdDepth)
	if frame.Exhibited {
		fade, smallFade, depth = 0, 0, 0
	} else if !frame.Followed.Named {
		fade += fadePerRival * float64(min(len(frame.Rivals), scene.FlockColors)-1)
	}
	list.Clip(f.view.Field)

	// Markers scroll together and a crowd keeps to a narrow column, so each makes one cheap layer.
	list.Join()
	for i := range frame.Rivals {
		if r := &frame.Rivals[i]; r.Crash != sim.NoCrash && r.Box.X > -2*r.Box.W {
			f.place(list, &f.Markers, r, 0, 0)
		}
	}
	list.EndJoin()
	list.Join()
	for i := range frame.Rivals {
		if r := &frame.Rivals[i]; crowded && !r.Named && r.Crash == sim.NoCrash {
			f.place(list, &f.Small, r, depth*scene.Noise(r.Color, 0), smallFade)
		}
	}
	list.EndJoin()

	for i := range frame.Rivals {
		if r := &frame.Rivals[i]; (r.Named || !crowded) && r.Crash == sim.NoCrash {
			drawRival(list, frame, r, fade)
		} else if (r.Named || !crowded) && r.SinceCrash < dropSeconds {
			drawRival(list, frame, r, fade+(1-fade)*r.SinceCrash/dropSeconds)
		}
	}
	list.Unclip()
	f.drawNames(list, frame)
}

func isCrowded(frame *scene.Frame) bool {
	if frame.Exhibited {
		return len(frame.Rivals) > roomOnAScreen
	}
	return len(frame.Rivals) > scene.FlockColors
}

func (f *Flock) place(list *gfx.List, sprites *[scene.FlockColors]gfx.Sprite, rival *scene.Rival, behind, fade float64) {
	x, y := rival.Box.Center()
	list.DrawFaded(&sprites[ColorOf(&rival.Badge)], f.view.X(x-behind), f.view.Y(y), fade)
}
