package app

import (
	"example.com/flappy/internal/sound"
	"example.com/flappy/sim"
)

func (a *App) sound(effect sound.Effect) {
	if a.store.Settings.Muted() {
		return
	}
	voice := sound.Pixel
	if a.course.game == sim.Ghost {
		voice = sound.Sketch
	}
	a.host.Play(voice, effect)
}

func (a *App) soundCrash() {
	a.sound(sound.Hit)
	if a.play.flight.now.Crash != sim.HitFloor {
		a.sound(sound.Fall)
	}
	if a.play.result.Celebrate {
		a.sound(sound.Record)
	}
}
