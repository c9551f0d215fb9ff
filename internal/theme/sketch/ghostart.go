package sketch

import "example.com/flappy/internal/gfx"

// Ghosty is drawn about the middle of a hitbox of this size, and stretched to fit any other.
const ghostBox = 39

// ghostSprites are two layers, so that any face goes with any ripple of the hem.
type ghostSprites struct {
	bodies []gfx.Sprite
	faces  []gfx.Sprite // by mood
}

// A mood is a face, with the arms that go with it.
type mood int

const (
	calm mood = iota
	blinking
	flapping
	falling
	cheering
	hurt
	dizzy
)

const ghostOutline doodle = `
	M -23 -2 C -23 -16 -13 -25 1 -25 15 -25 24 -15 24 -2 24 6 23.6 12 22.4 18
	C 21 26 13.6 26 11.4 19.6 8.6 26.6 1.4 26.6 -1 19.6 -4 26.6 -11 26.6 -13 19.4 -17 25 -25 25.6 -29 20.4 -24 16 -23 8 -23 -2 `

// ghostBody and the arms take their skin from the colour that was picked last.
const ghostBody doodle = ` jitter .3 undulate 1.7` + ghostOutline + `fill
	M -9 -23 C -18 -19 -23 -12 -23 -2 -23 8 -24 16 -29 20.4 -25 25.6 -17 25 -13 19.4 -11 26.6 -4 26.6 -1 19.6 1.4 26.6 8.6 26.6 11.4 19.6
	C 13.6 26 21 26 22.4 18 L 23 13 C 10 20 -8 16 -13 10 -19 2 -18 -14 -9 -23 #8f9be038 fill
	M -22 -6 L -17 -4 -11 18 -24 22 Z #6f7bd060 shade 2.6 .8 -50 12` + ghostOutline + `ink 2.6`

const (
	armsOut  doodle = ` jitter .2 M -19 2 C -33 0 -35 11 -20 10.6 M 22 3 C 32 1 33 10 22 10.4 fill ink 2.2 `
	armsDown doodle = ` jitter .2 M -20 1 C -35 8 -30 19 -18 10 M 22 3 C 34 9 30 18 21 11 fill ink 2.2 `
	armsUp   doodle = ` jitter .2 M -19 -3 C -30 -19 -39 -7 -21 6 M 22 -3 C 31 -18 38 -7 22 6 fill ink 2.2 `

	cheeks     doodle = ` O -9 3.6 4 2.6 O 17.6 3.6 3.4 2.6 #ff8fa8a0 fill `
	openEyes   doodle = ` O -3.4 -5 3.7 5.2 O 12 -5 3.5 5.2 #262a45 fill O -2.2 -7.2 1.5 1.7 O 13.1 -7.2 1.4 1.7 O -4.4 -2.4 .7 .7 O 11 -2.4 .7 .7 #ffffff fill `
	smile      doodle = ` M 1.2 3.6 Q 4.6 8.4 8 3.6 ink 1.9 `
	laugh      doodle = ` M 0 2.6 Q 4.6 3.6 9.2 2.6 C 9 12.4 .2 12.4 0 2.6 #262a45 fill ink 1.2 O 4.6 7.9 2.5 1.7 #ff7d92 fill `
	shutEyes   doodle = ` M -7.4 -4.4 Q -3.4 -1 .4 -4.4 M 8.4 -4.4 Q 12 -1 15.6 -4.4 ink 2.2 `
	happyEyes  doodle = ` M -7.6 -3 Q -3.4 -12 .6 -3 M 8.2 -3 Q 12 -12 16 -3 ink 2.5 `
	strainEyes doodle = ` M -7 -9 L 0 -5 -7 -1.6 M 15.8 -9 L 9 -5 15.8 -1.6 ink 2.4 O 4.6 5.6 2.2 2.4 #262a45 fill `
	wideEyes   doodle = ` O -3.6 -6 5.6 6.8 O 12 -6 5.4 6.8 #ffffff fill ink 1.7 O -2.6 -3.8 2.4 2.8 O 12.8 -3.8 2.4 2.8 O 4.4 8 3.2 4.6 #262a45 fill `
	crossEyes  doodle = ` M -7.4 -9.4 L .4 -1.4 M .4 -9.4 L -7.4 -1.4 M 8.4 -9.4 L 16 -1.4 M 16 -9.4 L 8.4 -1.4 ink 2.4
	M 4 7 C 3 16 11 15 9.6 6 #ff7d92 fill ink 1.3 M -2 7.6 Q 4 5 11 6 ink 1.9 `
	spiralEyes doodle = ` M -4 -5 C -1 -5 -2 -1 -5 -2 -9 -4 -6 -10 -2 -9 3 -7 2 0 -2 1
	M 12 -5 C 9 -5 10 -9 13 -8 17 -6 14 0 10 -1 5 -3 6 -10 10 -11 ink 1.5
	M -1 8 Q 1 5 3 8 5 11 7 8 9 5 11 8 ink 1.7 `
)

func (t *Theme) bakeGhosts(a *artist) {
	a.scale = t.view.Scale * t.oversample()
	t.player.bake(a, "#ffffff")
	t.rival.bake(a, "#d2a8ff")
	a.scale = t.view.Scale
}

// oversample is how much finer than the screen Ghosty is baked. Turning a sprite blurs it by about
// a pixel, which shows where pixels are large.
func (t *Theme) oversample() float64 { return max(1, min(2.4/t.view.Scale, 2)) }

func (g *ghostSprites) bake(a *artist, skin doodle) {
	var bodies [rippleCells]doodle
	for i := range bodies {
		bodies[i] = skin + ghostBody
	}
	g.bodies = a.sprites(-33, -28, 28, 29, bodies[:]...)

	faces := []doodle{
		calm:     armsOut + cheeks + openEyes + smile,
		blinking: armsOut + cheeks + shutEyes + smile,
		flapping: armsDown + cheeks + strainEyes,
		falling:  armsUp + wideEyes,
		cheering: armsUp + cheeks + happyEyes + laugh,
		hurt:     armsUp + crossEyes,
		dizzy:    armsDown + cheeks + spiralEyes,
	}
	for i := range faces {
		faces[i] = skin + faces[i]
	}
	g.faces = a.sprites(-35, -16, 35, 17, faces...)
}
