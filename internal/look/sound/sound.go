// Package sound synthesises the game's effects, so that every platform plays the same samples and the
// game ships no recording.
package sound

// SampleRate is the number of mono samples in a second.
const SampleRate = 32000

// Voice is a theme's way of sounding.
type Voice uint8

// The voices.
const (
	Sketch Voice = iota // soft and wooden
	Pixel               // a rounded-off sound chip
	VoiceCount
)

// Effect is one sound.
type Effect uint8

// The effects. The guide's tones are the same in every voice.
const (
	Flap Effect = iota
	Score
	Hit
	Fall   // played together with Hit when the flyer has some way to drop
	Record // also played together with Hit, so it starts with a rest
	Flag   // played together with Score, on passing the best
	GuideAbove
	GuideBelow
	GuideArrive
	EffectCount
)
