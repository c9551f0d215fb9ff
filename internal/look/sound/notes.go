package sound

// Pitches in Hz. The tunes keep to one pentatonic scale, so whatever overlaps is in harmony.
const (
	g3, c4, e4, g4     = 196, 262, 330, 392
	c5, d5, e5, g5, a5 = 523, 587, 659, 784, 880
	c6, d6, e6, g6     = 1047, 1175, 1319, 1568
)

// Each row is a note: start and length in ms, first and last pitch, loudness, timbre. A flap is the
// quietest and shortest effect, since it is heard a hundred times a minute.
var voices = [VoiceCount][GuideAbove][]note{
	Sketch: {
		Flap:  {{0, 90, 300, 560, 17, wood}, {0, 90, 500, 1000, 13, puff}},
		Score: {{0, 200, g5, g5, 24, wood}, {70, 320, d6, d6, 22, wood}},
		Hit:   {{0, 190, c4, 70, 40, wood}, {0, 70, 620, 380, 18, knock}, {0, 160, 900, 250, 18, puff}},
		Fall:  {{130, 400, e5, g3, 13, pure}},
		Flag:  {{150, 160, g5, g5, 18, wood}, {220, 160, c6, c6, 18, wood}, {290, 380, e6, e6, 18, wood}, {150, 260, 700, 1600, 9, puff}},
		Record: {
			{520, 240, c5, c5, 24, wood}, {610, 240, e5, e5, 24, wood}, {700, 240, g5, g5, 24, wood},
			{790, 200, a5, a5, 22, wood}, {920, 560, c6, c6, 22, wood}, {920, 560, e5, e5, 14, wood},
		},
	},
	Pixel: {
		Flap:  {{0, 65, e4, d5, 13, chip}},
		Score: {{0, 60, e5, e5, 19, chip}, {45, 60, a5, a5, 19, chip}, {90, 170, c6, c6, 17, chip}},
		Hit:   {{0, 130, c4, 80, 28, chip}, {0, 180, 1800, 300, 36, puff}},
		Fall: {
			{140, 90, e5, d5, 11, chip}, {220, 90, c5, g4, 11, chip}, {300, 90, g4, e4, 11, chip},
			{380, 140, c4, g3, 12, chip},
		},
		Flag: {{180, 70, g5, g5, 14, chip}, {240, 70, c6, c6, 14, chip}, {300, 240, e6, e6, 13, chip}},
		Record: {
			{520, 90, g4, g4, 16, chip}, {600, 90, c5, c5, 16, chip}, {680, 90, e5, e5, 16, chip},
			{760, 130, g5, g5, 16, chip}, {900, 90, e5, e5, 16, chip},
			{980, 400, c6, c6, 13, chip}, {980, 400, c5, c5, 12, pure},
		},
	},
}

// The guide's tones differ in pitch, timbre and length at once, and each slides the way it points.
var guideTones = [EffectCount - GuideAbove][]note{
	{{0, 70, e6, g6, 22, pure}},
	{{0, 170, e4, c4, 28, reed}},
	{{0, 30, a5, a5, 34, knock}},
}

func notesOf(voice Voice, effect Effect) []note {
	if effect >= GuideAbove {
		return guideTones[effect-GuideAbove]
	}
	return voices[voice][effect]
}
