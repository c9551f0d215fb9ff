package brand

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/go-audio/wav"
	"github.com/hajimehoshi/go-mp3"
	"github.com/jfreymuth/oggvorbis"
)

// The limits of a sound's file.
const (
	maxSoundBytes           = 16 << 20
	maxSoundSeconds         = 30
	lowestRate, highestRate = 4_000, 192_000
	mostChannels            = 8
)

const soundRemedy = "export it as 16-bit WAV, MP3 or Ogg Vorbis, at 44100 Hz"

// errMP3Rate names a bit rate too, since an encoder that is given a low one lowers the sample rate unasked.
var errMP3Rate = errors.New("is an MP3 at 22050 Hz or under 16000 Hz, which cannot be used: " +
	"export it as 16-bit WAV, or as MP3 at 44100 Hz and 128 kbps")

// recording is a sound as its file has it.
type recording struct {
	rate, channels int
	samples        []float32 // one for each channel in turn, from -1 to 1
}

// limit returns how many samples the longest sound has. Decoders stop one past it.
func (r recording) limit() int {
	return maxSoundSeconds * min(r.rate, highestRate) * min(r.channels, mostChannels)
}

// decodeSound goes by what a file holds, whatever it is called.
func decodeSound(file []byte) (r recording, err error) {
	defer func() {
		if recover() != nil { // the decoders trust a damaged file's numbers
			err = errors.New("is damaged: open it and " + soundRemedy)
		}
	}()
	file = bytes.TrimLeft(file, "\x00") // what a tag editor may leave of an MP3's tag
	start := file[:min(len(file), 64)]
	has := func(mark string) bool { return bytes.Contains(start, []byte(mark)) }
	switch {
	case bytes.HasPrefix(start, []byte("RIFF")) && has("WAVE"):
		r, err = decodeWAV(file)
	case has("OggS") && has("vorbis"):
		r, err = decodeVorbis(file)
	case bytes.HasPrefix(start, []byte("ID3")), len(start) > 1 && start[0] == 0xff && start[1] >= 0xe0:
		r, err = decodeMP3(file)
	case has("OggS"), has("ftyp"), has("fLaC"), has("AIF"):
		return r, errors.New("is a kind of sound that cannot be used, such as Opus, M4A, FLAC or AIFF: " + soundRemedy)
	default:
		return r, errors.New("is not a sound of a known kind: " + soundRemedy)
	}
	switch {
	case errors.Is(err, errMP3Rate):
		return r, err
	case err != nil:
		return r, fmt.Errorf("cannot be read (%w): open it and %s", err, soundRemedy)
	case r.rate < lowestRate || r.rate > highestRate || r.channels < 1 || r.channels > mostChannels:
		return r, fmt.Errorf("has %d channels at %d Hz: export it as mono or stereo at 44100 Hz", r.channels, r.rate)
	case len(r.samples) > r.limit():
		return r, fmt.Errorf("is over the limit of %d seconds: cut out the part that you want", maxSoundSeconds)
	}
	return r, nil
}

func decodeWAV(file []byte) (recording, error) {
	const whole, floating, extensible = 1, 3, 0xfffe // the ways of storing a sample
	// A program that writes to a pipe cannot know the length. It gives the largest, which the library takes for none.
	file = bytes.Replace(file, []byte("data\xff\xff\xff\xff"), []byte("data\xfe\xff\xff\x7f"), 1)
	decoder := wav.NewDecoder(bytes.NewReader(file))
	if err := errors.Join(decoder.FwdToPCM(), decoder.Err()); err != nil {
		return recording{}, err
	}
	format := decoder.WavAudioFormat
	if format == extensible { // the real one is further on, where the library does not look
		const fromMark = 32
		format = binary.LittleEndian.Uint16(file[bytes.Index(file, []byte("fmt "))+fromMark:])
	}
	if format != whole && (format != floating || decoder.BitDepth != 32) {
		return recording{}, errors.New("it is compressed, or has 64 bits")
	}
	stored, err := decoder.FullPCMBuffer()
	if err != nil {
		return recording{}, err
	}
	r := recording{int(decoder.SampleRate), int(decoder.NumChans), make([]float32, len(stored.Data))}
	for i, sample := range stored.Data {
		switch {
		case format == floating:
			r.samples[i] = math.Float32frombits(uint32(sample))
		case decoder.BitDepth == 8: // which alone has no sign
			r.samples[i] = float32(sample-128) / 128
		default:
			r.samples[i] = float32(sample) / float32(int64(1)<<(decoder.BitDepth-1))
		}
	}
	return r, nil
}

func decodeMP3(file []byte) (recording, error) {
	decoder, err := mp3.NewDecoder(bytes.NewBuffer(file)) // given a file that it can seek in, it would read all of it first
	if err != nil {
		if strings.Contains(err.Error(), "MPEG version 2.5") { // the format of the rates under 16000 Hz
			err = errMP3Rate
		}
		return recording{}, err
	}
	r := recording{rate: decoder.SampleRate(), channels: 2} // it always gives 16-bit stereo
	// At this rate alone, the library drops the last byte of some frames, and gives noise with no error.
	if r.rate == 22050 {
		return r, errMP3Rate
	}
	stored, err := io.ReadAll(io.LimitReader(decoder, 2*int64(r.limit()+1)))
	if err != nil && len(stored) == 0 { // after some sound, it has only met a tag at the file's end
		return r, err
	}
	for ; len(stored) >= 2; stored = stored[2:] {
		r.samples = append(r.samples, float32(int16(binary.LittleEndian.Uint16(stored)))/(1<<15))
	}
	return r, nil
}

func decodeVorbis(file []byte) (recording, error) {
	decoder, err := oggvorbis.NewReader(bytes.NewReader(file))
	if err != nil {
		return recording{}, err
	}
	r := recording{rate: decoder.SampleRate(), channels: decoder.Channels()}
	chunk := make([]float32, 4096*r.channels)
	for len(r.samples) <= r.limit() {
		count, err := decoder.Read(chunk)
		r.samples = append(r.samples, chunk[:count]...)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return r, err
		}
	}
	return r, nil
}
