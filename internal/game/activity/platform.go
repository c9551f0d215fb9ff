package activity

import (
	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/look/sound"
	"example.com/flappy/sim"
)

// Platform is what activities need from a browser or a window. It must not call back into the game before it returns.
type Platform interface {
	save.Storage
	// Play starts a sound, or does nothing if it cannot.
	Play(voice sound.Voice, effect sound.Effect)
	// Report tells a page that embeds the game of the player's progress.
	Report(report Report)
	ToggleFullScreen()
	RandomSeed() uint32
	// Now returns the time since 1970, and how far the player's clock is ahead of UTC.
	Now() (unixSeconds float64, zoneMinutes int)
}

// Report is a step of the player's own run. It never holds a name.
type Report struct {
	Type          ReportType
	Game          sim.Game
	Score, Best   int
	Slowed, Tuned bool   // so that a page does not reward such a run
	Code          string // for [ReportGameOver]
}

// ReportType is the kind of a [Report].
type ReportType int

// The types of report.
const (
	ReportReady ReportType = iota
	ReportStart
	ReportScore
	ReportGameOver
)
