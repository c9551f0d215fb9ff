package sketch

import (
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/theme/kit"
)

// In these doodles w and h are the size of the rectangle that collides. The ink lies just inside it.

const pipeKinds = 3

// A body is as long as the sky is high. Lower pipes show its top and upper pipes its bottom.
const pipeBodyArt doodle = `
	rect 1.5 -1 w-1.5 h+1 ~6cc551 fill ~24753c30 shade 4 1.4 -55 30
	rect .12w 0 .34w h ~a5e274 fill ~f6ffe058 shade 4 1.4 -55 30
	rect .7w 0 w-1.5 h ~47a347 fill
	rect .6w 0 w-2 h ~24753c68 shade 4 1.4 -55 30
	rect .2w 0 .23w h ~f6ffe0c0 shade 1.4 2 90 70
	rect 2 -1 w-2 8 rect 2 h-6 w-2 h+1 ~24753c68 fill
	jitter .8 M 1.6 0 L 1.6 h M w-1.6 0 L w-1.6 h ink 2.8 `

// The straight ink underneath keeps the sky from showing between a cap and its body.
const pipeCapArt doodle = `
	jitter 0 rect 3 -1 w-3 h+1 #262a45 fill jitter .6
	rect 1.5 1.5 w-1.5 h-1.5 ~47a347 fill ~24753c68 shade 4 1.4 -55 30
	rect .11w 2 .31w h-2 ~6cc551 fill ~f6ffe058 shade 4 1.4 -55 30
	rect .72w 2 w-2 h-2 ~2f8340 fill #262a4538 shade 4 1.4 -55 30
	M .19w .3h L .19w .7h ~f6ffe0c0 line 2.2
	rect 1.5 1.5 w-1.5 h-1.5 ink 3 `

// bakePipes bakes each kind of pipe in the dressing of a place.
func (t *Theme) bakePipes(sheet *gfx.Sheet, a *artist, art *place, dye kit.Dye) (pipes [pipeKinds]kit.Pipe) {
	rules := &t.stage.Rules
	bodies := t.bakeCells(sheet, a, picture{pipeKinds, 1, -1, 0, 1, 0, pipeBodyArt + art.onPipes}, given{w: float64(rules.PipeWidth), h: t.floor, dye: dye})
	lip := &t.bakeCells(sheet, a, picture{1, 1, -1, 0, 1, 0, pipeCapArt + art.onCaps}, given{w: float64(rules.CapWidth()), h: float64(rules.CapHeight), dye: dye})[0]
	for kind := range pipes {
		pipes[kind].Bake(sheet, &bodies[kind], lip, lip, &bodies[kind])
	}
	return pipes
}

func (p *page) drawPipes() {
	p.list.Clip(p.view.Above(p.floor))
	for kind := range uint(pipeKinds) { // sprites that keep their order cost a browser less
		for i := range p.frame.Pipes {
			if pipe := &p.frame.Pipes[i]; uint(pipe.Index)%pipeKinds == kind {
				x := p.view.X(pipe.LowerCap.X + p.stage.Jolt(p.frame))
				p.world.ObstacleOr(&p.places[p.world.PlaceOf(pipe)].pipes[kind]).Draw(p.list, x, p.view.Y(pipe.UpperCap.Y+pipe.UpperCap.H), p.view.Y(pipe.LowerCap.Y))
			}
		}
	}
}
