package sound

import "math"

// note is one tone that glides between two pitches and dies away.
type note struct {
	startMs, lengthMs int16
	fromHz, toHz      int16
	loudness          int8 // the most that it can reach, in hundredths of full scale
	timbre            timbre
}

// timbre names a row of [timbres].
type timbre uint8

const (
	pure  timbre = iota // a sine
	wood                // a struck bar: the overtone dies at once
	reed                // rich enough to be heard low down on a phone's speaker
	chip                // a square wave without its harsh top
	puff                // noise around the pitch, like air or paper
	knock               // dry and short
)

// recipe says how a timbre is made. Its shares add up to 100, so a note never exceeds its loudness.
type recipe struct {
	attackMs  int8
	harmonics [5]int8 // the share of each multiple of the pitch
	noise     int8
	struck    bool // it fades from the start, overtones first; otherwise it holds and then fades
}

var timbres = [...]recipe{
	pure:  {attackMs: 6, harmonics: [5]int8{100}},
	wood:  {attackMs: 4, harmonics: [5]int8{80, 8, 3, 9}, struck: true},
	reed:  {attackMs: 8, harmonics: [5]int8{62, 26, 12}},
	chip:  {attackMs: 4, harmonics: [5]int8{74, 0, 19, 0, 7}},
	puff:  {attackMs: 14, noise: 100, struck: true},
	knock: {attackMs: 2, harmonics: [5]int8{60, 15}, noise: 25, struck: true},
}

// Render returns an effect as mono samples at [SampleRate], which start and end in silence. The
// effects that the game can play at once add up to less than 1, so a platform needs no limiter.
func Render(voice Voice, effect Effect) []float32 {
	notes := notesOf(voice, effect)
	length := 0
	for _, n := range notes {
		length = max(length, samplesIn(n.startMs+n.lengthMs))
	}
	samples := make([]float32, length)
	for _, n := range notes {
		n.addTo(samples[samplesIn(n.startMs):][:samplesIn(n.lengthMs)])
	}
	return samples
}

func samplesIn(ms int16) int { return int(ms) * (SampleRate / 1000) }

func (n note) addTo(samples []float32) {
	r := &timbres[n.timbre]
	attack := float64(samplesIn(int16(r.attackMs)))
	var phase float64
	var air noise
	for i := range samples {
		progress := float64(i) / float64(len(samples)-1)
		step := (float64(n.fromHz) + float64(n.toHz-n.fromHz)*progress) * (2 * math.Pi / SampleRate)
		phase += step

		level, overtones := ease(min(1.5*(1-progress), 1)), 1.0
		if r.struck {
			level = (1 - progress) * (1 - progress) * (1 - progress)
			overtones = level * level
		}
		level *= ease(min(float64(i)/attack, 1))

		wave := r.tone(phase, overtones) + float64(r.noise)*air.next(step)
		samples[i] += float32(wave / 100 * level * float64(n.loudness) / 100)
	}
}

// tone adds up the harmonics. Each follows from the two before it, which spares calls of Sin.
func (r *recipe) tone(phase, overtones float64) float64 {
	previous, sine, twiceCosine := 0.0, math.Sin(phase), 2*math.Sin(phase+math.Pi/2)
	sum := float64(r.harmonics[0]) * sine
	for _, share := range r.harmonics[1:] {
		previous, sine = sine, twiceCosine*sine-previous
		sum += float64(share) * sine * overtones
	}
	return sum
}

// ease rises from 0 to 1 with no corner at either end. A corner in a level is heard as a click.
func ease(x float64) float64 { return x * x * (3 - 2*x) }

// noise glides between random levels, so it holds little above a chosen pitch. The zero value is
// ready, and always gives the same samples.
type noise struct {
	bits            uint32
	from, to, along float64
}

// next returns a sample between -1 and 1, for a pitch given in radians per sample.
func (n *noise) next(step float64) float64 {
	if n.along += step / math.Pi; n.along >= 1 {
		n.bits = n.bits*1664525 + 1013904223
		// Changing sides every time keeps out rumble, which small speakers cannot play.
		n.from, n.to = n.to, math.Copysign(float64(n.bits)/(1<<32), -n.to)
		n.along--
	}
	return n.from + (n.to-n.from)*ease(n.along)
}
