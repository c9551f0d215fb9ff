package desktop

import (
	"bytes"
	"encoding/binary"
	"runtime"
	"slices"
	"time"

	"github.com/ebitengine/oto/v3"

	"example.com/flappy/internal/look/sound"
	"example.com/flappy/internal/publish/brand"
)

// soundDelay returns the length of the device's buffer: short enough for a flap to sound with its
// press, and long enough not to crackle on a busy machine. On macOS, oto's driver says that it needs
// four buffers of 12,288 bytes of 48 kHz stereo. Its default is those bytes, which in mono last twice as long.
func soundDelay(system string) time.Duration {
	if system == "darwin" {
		return 128 * time.Millisecond
	}
	return 30 * time.Millisecond
}

// speaker plays sounds if it can. It uses oto directly, because Ebitengine's audio package ends the
// game when there is no sound device.
type speaker struct {
	ready   chan struct{} // closed once device and samples are set
	device  *oto.Context  // nil if there is none
	samples [sound.VoiceCount][sound.EffectCount][]byte
	playing []*oto.Player // oto stops a player that nothing refers to
}

// openSpeaker returns at once, and the speaker is silent until the device has opened.
func openSpeaker(b *brand.Brand) *speaker {
	s := &speaker{ready: make(chan struct{})}
	go func() {
		defer close(s.ready)
		device, opened, err := oto.NewContext(&oto.NewContextOptions{
			SampleRate: sound.SampleRate, ChannelCount: 1, Format: oto.FormatFloat32LE,
			BufferSize: soundDelay(runtime.GOOS), ApplicationName: b.Title,
		})
		if err != nil {
			return
		}
		for voice := range sound.VoiceCount {
			for effect := range sound.EffectCount {
				samples, replaced := b.Sounds[effect]
				if !replaced {
					samples = sound.Render(voice, effect)
				}
				s.samples[voice][effect], _ = binary.Append(nil, binary.LittleEndian, samples) // floats cannot fail
			}
		}
		<-opened
		s.device = device
	}()
	return s
}

// Play starts a sound over any that are still playing.
func (s *speaker) Play(voice sound.Voice, effect sound.Effect) {
	select {
	case <-s.ready:
	default:
		return
	}
	if s.device == nil || s.device.Err() != nil {
		return
	}
	player := s.device.NewPlayer(bytes.NewReader(s.samples[voice][effect]))
	player.Play()
	s.playing = append(slices.DeleteFunc(s.playing, func(p *oto.Player) bool { return !p.IsPlaying() }), player)
}
