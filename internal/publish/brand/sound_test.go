package brand_test

import (
	"encoding/binary"
	"math"
	"os"
	"slices"
	"testing"

	"example.com/flappy/internal/look/sound"
	"example.com/flappy/internal/publish/brand/brandtest"
	"example.com/flappy/tools/testenv"
)

// tone describes a WAV file of 440 Hz, which starts with a tenth of a second of silence.
type tone struct {
	rate, channels, bits int
	floats               bool
	seconds, volume      float64
}

func (w tone) file() []byte {
	var data []byte
	for i := range int((0.1+w.seconds)*float64(w.rate)) * w.channels {
		value := w.volume * math.Sin(2*math.Pi*440*max(0, float64(i/w.channels)/float64(w.rate)-0.1))
		stored := uint32(int32(value * float64(int64(1)<<(w.bits-1)-1)))
		if w.floats {
			stored = math.Float32bits(float32(value))
		} else if w.bits == 8 {
			stored += 128
		}
		data = append(data, binary.LittleEndian.AppendUint32(nil, stored)[:w.bits/8]...)
	}
	format, frame := map[bool]int{false: 1, true: 3}[w.floats], w.channels*w.bits/8
	numbers := func(values ...int) (packed []byte) {
		for _, value := range values {
			packed = binary.LittleEndian.AppendUint32(packed, uint32(value))
		}
		return packed
	}
	return slices.Concat([]byte("RIFF"), numbers(36+len(data)), []byte("WAVEfmt "),
		numbers(16, format|w.channels<<16, w.rate, w.rate*frame, frame|w.bits<<16), []byte("data"), numbers(len(data)), data)
}

const withFlap = "sounds.flap = 'my.file'"

func TestAWAVOfAnyKindStartsAtOnceAtItsPitchAndAtOneLoudness(t *testing.T) {
	for _, w := range []tone{
		{44100, 2, 16, false, 0.5, 1}, {44100, 1, 16, false, 0.5, 0.02}, {8000, 1, 8, false, 0.5, 0.9},
		{96000, 2, 24, false, 0.5, 0.5}, {48000, 6, 32, false, 0.5, 0.5}, {32000, 1, 32, true, 0.5, 3},
	} {
		samples := loadWith(t, withFlap, w.file()).Sounds[sound.Flap]
		waves := 0
		for i := 1; i < len(samples); i++ {
			if samples[i-1] > 0 && samples[i] <= 0 {
				waves++
			}
		}
		atStart, ours := slices.Max(samples[:sound.SampleRate/200]), slices.Max(sound.Render(sound.Pixel, sound.Flap))
		if waves < 219 || waves > 221 || atStart < ours/2 || slices.Max(samples) > ours || len(samples) > sound.SampleRate*51/100 {
			t.Errorf("%+v: %d waves in %d samples, which reach %v at once and %v at most; ours reach %v", w, waves, len(samples), atStart, slices.Max(samples), ours)
		}
	}
}

func TestAWAVThatWasWrittenToAPipeIsReadToItsEnd(t *testing.T) {
	file := tone{44100, 1, 16, false, 0.2, 1}.file()
	whole := loadWith(t, withFlap, file).Sounds[sound.Flap]
	copy(file[40:], "\xff\xff\xff\xff")
	testenv.Expect(t, "is the same", slices.Equal(loadWith(t, withFlap, file).Sounds[sound.Flap], whole), true)
}

func TestAnMP3AndAnOggStartAtOnce(t *testing.T) {
	b := brandtest.Load(t, "[sounds]\nscore = 'drip.mp3'\ncrash = 'bump.ogg'")
	for _, effect := range []sound.Effect{sound.Score, sound.Hit} {
		samples := b.Sounds[effect]
		testenv.Expect(t, "is heard within 20 ms", slices.Max(samples[:sound.SampleRate/50]) > slices.Max(samples)/2, true)
	}
}

func TestAnMP3IsReadWhateverItsTitle(t *testing.T) {
	const tag = "ID3\x03\x00\x00\x00\x00\x00\x0f" + "TIT2\x00\x00\x00\x05\x00\x00" + "\x00WAIF"
	file := testenv.Must(os.ReadFile("example/drip.mp3"))
	tagged := loadWith(t, withFlap, append([]byte(tag), file...)).Sounds[sound.Flap]
	testenv.Expect(t, "is the same", slices.Equal(tagged, loadWith(t, withFlap, file).Sounds[sound.Flap]), true)
}

func TestALongSoundIsCutAndAnUnusableOneIsNamed(t *testing.T) {
	b := loadWith(t, withFlap, tone{8000, 1, 16, false, 3, 1}.file())
	expectWarning(t, b, "faded out after 1 s")
	testenv.Expect(t, "samples", len(b.Sounds[sound.Flap]), sound.SampleRate)
	for cause, file := range map[string][]byte{
		"limit of 30 seconds":   tone{8000, 1, 8, false, 31, 1}.file(),
		"is silent":             tone{8000, 1, 16, false, 1, 0}.file(),
		"such as Opus":          []byte("OggS\x00\x02 OpusHead"),
		"cannot be read":        []byte("ID3 and then nothing"),
		"MP3 at 22050 Hz":       append([]byte("\xff\xf3\x40\xc0"), make([]byte, 100)...), // one silent frame
		"44100 Hz and 128 kbps": append([]byte("\xff\xe3\x40\xc0"), make([]byte, 204)...), // one at 11025 Hz
		"not a sound":           nil,
	} {
		expectRefusal(t, withFile(t, withFlap, file), "my.file", cause)
	}
}
