package pixel

import (
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
)

// drawFlag draws the flag of the player's best. Once it is passed, it turns gold and runs up its
// pole in a burst of confetti.
func (t *Theme) drawFlag(list *gfx.List, flag *scene.Flag, time float64) {
	const pole, low, high, reach = 150, 75, 114, 120 // heights above the floor, and how far it is seen
	if flag.Score == 0 || flag.X < -t.view.Margin-reach || flag.X > t.view.Width()+reach {
		return
	}
	cloth, hoisted, ripple := pennant, 0.0, swing(1.5*time)
	if flag.Passed() {
		cloth, hoisted = goldPennant, scene.Overshoot(scene.Progress(flag.SincePassed, 0, 0.3))
	}
	if t.stage.ReducedMotion {
		hoisted, ripple = 0, 0
	}
	floor, middle := float64(t.stage.Rules.FloorY), flag.X+12.5*artPixel
	y := floor - low - (high-low)*hoisted
	t.place(list, &t.sets[flagpole].sprites[0], flag.X, floor-pole/2, 0)
	t.place(list, &t.sets[cloth].sprites[ripple], middle, y, 0)
	t.sets[smallFont].font.WriteNumber(list, flag.Score, t.view.X(flag.X+3*artPixel), t.view.Y(y+14*artPixel), gfx.Left, 0)
	if flag.Passed() {
		t.drawBurst(list, confetti, middle, floor-high, flag.SincePassed, 8, 70)
	}
}
