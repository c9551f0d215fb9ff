package brand

import (
	"errors"
	"math"
	"slices"

	"example.com/flappy/internal/look/sound"
)

// soundLimits keeps a flap short, since it is heard a hundred times a minute. The three peaks add up to
// less than 1, so that sounds which meet do not distort.
var soundLimits = map[sound.Effect]struct {
	seconds int
	peak    float64
}{sound.Flap: {1, 0.22}, sound.Score: {2, 0.3}, sound.Hit: {4, 0.45}}

// setSound converts a file to the samples that hosts play, so that none of them needs a decoder.
func (r *reader) setSound(effect sound.Effect, file []byte) error {
	recorded, err := decodeSound(file)
	if err != nil {
		return err
	}
	samples := withoutSilence(recorded.mono())
	if len(samples) == 0 {
		return errors.New("is silent: export it again, or remove the line")
	}
	limit, fade := soundLimits[effect], sound.SampleRate/200
	if longest := limit.seconds * recorded.rate; len(samples) > longest {
		r.warn("the sound is faded out after %d s, which is the most that it may last", limit.seconds)
		samples, fade = samples[:longest], sound.SampleRate/4
	}
	samples = resample(samples, recorded.rate)
	fadeEnds(samples, sound.SampleRate/1000, fade)

	ours := sound.Render(sound.Pixel, effect)
	gain := min(loudness(ours)/loudness(samples), limit.peak/peak(samples))
	if math.IsInf(gain, 0) {
		return errors.New("is too short to be heard: export it again, or remove the line")
	}
	for i := range samples {
		samples[i] *= float32(gain)
	}
	if r.Sounds == nil {
		r.Sounds = map[sound.Effect][]float32{}
	}
	r.Sounds[effect] = samples
	if effect == sound.Hit {
		r.Sounds[sound.Fall] = []float32{0} // the game's own whistle would play over the brand's crash
	}
	return nil
}

// mono mixes the channels, and takes out any steady offset, which would be heard as a click.
func (r recording) mono() []float32 {
	const lowestHeard = 20 // Hz
	samples, offset := make([]float32, len(r.samples)/r.channels), 0.0
	for i := range samples {
		sum := 0.0
		for _, sample := range r.samples[i*r.channels:][:r.channels] {
			if !math.IsNaN(float64(sample)) {
				sum += max(-8, min(float64(sample), 8)) // a file of floats may go past 1, and a damaged one anywhere
			}
		}
		if i == 0 {
			offset = sum
		}
		offset += (sum - offset) * 2 * math.Pi * lowestHeard / float64(r.rate)
		samples[i] = float32((sum - offset) / float64(r.channels))
	}
	return samples
}

// withoutSilence trims both ends. A sound then starts with the press, even if it is an MP3, whose
// encoder puts a pause first.
func withoutSilence(samples []float32) []float32 {
	const faintest = 0.001
	top := float32(peak(samples))
	if top < faintest {
		return nil
	}
	start := slices.IndexFunc(samples, func(s float32) bool { return max(s, -s) > top/50 })
	end := len(samples)
	for max(samples[end-1], -samples[end-1]) < top/200 {
		end--
	}
	return samples[start:end]
}

// resample brings samples to the game's rate. Each new one is a weighted sum of its neighbours (a
// windowed sinc), which leaves out the pitches that the slower rate cannot hold.
func resample(samples []float32, rate int) []float32 {
	const lobes = 8
	step := float64(rate) / sound.SampleRate
	width := max(1, step)
	result := make([]float32, int(math.Ceil(float64(len(samples))/step)))
	for i := range result {
		centre, sum := float64(i)*step, 0.0
		for j := max(0, int(math.Ceil(centre-lobes*width))); j < len(samples) && float64(j) < centre+lobes*width; j++ {
			weight := 1.0
			if x := math.Pi * (float64(j) - centre) / width; x != 0 {
				weight = lobes * math.Sin(x) * math.Sin(x/lobes) / (x * x)
			}
			sum += weight * float64(samples[j])
		}
		result[i] = float32(sum / width)
	}
	return result
}

// fadeEnds makes a sound start and end in silence, over so many samples.
func fadeEnds(samples []float32, in, out int) {
	for i := range samples {
		samples[i] *= min(1, float32(i)/float32(in), float32(len(samples)-1-i)/float32(out))
	}
}

// loudness returns the average strength (root mean square) of the loudest tenth of a second, which
// is about as long as the ear takes to tell how loud a sound is.
func loudness(samples []float32) float64 {
	const window = sound.SampleRate / 10
	sum, most := 0.0, 0.0
	for i, sample := range samples {
		sum += float64(sample * sample)
		if i >= window {
			sum -= float64(samples[i-window] * samples[i-window])
		}
		most = max(most, sum)
	}
	return math.Sqrt(most / window)
}

func peak(samples []float32) (most float64) {
	for _, sample := range samples {
		most = max(most, math.Abs(float64(sample)))
	}
	return most
}
