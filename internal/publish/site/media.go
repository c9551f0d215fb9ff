package site

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"maps"
	"math"
	"slices"

	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/sound"
	"example.com/flappy/internal/platform/bridge"
	"example.com/flappy/internal/publish/brand"
)

// Media is where the page finds a brand's pictures and sounds.
type Media struct {
	Pictures []string // in the order of [gfx.Picture], with "" for one that is missing
	Sounds   []Sound
}

// Sound is one of a brand's sounds. Its file holds nothing but 16-bit samples, lowest byte first.
type Sound struct {
	Source  string  `json:"source"`
	Numbers []int32 `json:"numbers"` // of the game's sounds that it replaces
}

// pictureName returns the name of a picture's file, without its extension. The service worker knows these.
func pictureName(which gfx.Picture) string {
	if which >= gfx.SecondFramePicture {
		return fmt.Sprintf("frame%d", which-gfx.SecondFramePicture+2)
	}
	return [...]string{
		gfx.FlyerPicture: "flyer", gfx.LogoPicture: "logo", gfx.ObstaclePicture: "obstacle",
		gfx.BackgroundPicture: "background", gfx.GroundPicture: "ground",
	}[which]
}

func soundName(effect sound.Effect) string { return fmt.Sprintf("sound%d.bin", effect) }

// setMedia adds the files of a brand's own pictures and sounds.
func (f Files) setMedia(b *brand.Brand) error {
	for i, picture := range b.Pictures() {
		if picture == nil {
			continue
		}
		which, extension := gfx.Picture(i), ".png"
		var file []byte
		var err error
		if which == gfx.BackgroundPicture || which == gfx.GroundPicture && b.Tufts == 0 {
			file, extension, err = encodeOpaque(picture)
		} else {
			file, err = encode(picture)
		}
		if err != nil {
			return err
		}
		f.SetAsset(pictureName(which)+extension, file)
	}
	for effect, samples := range b.Sounds {
		var file []byte
		for _, sample := range samples {
			file = binary.LittleEndian.AppendUint16(file, uint16(int16(sample*math.MaxInt16)))
		}
		f.SetAsset(soundName(effect), file)
	}
	return nil
}

// encodeOpaque returns a PNG, which keeps edges crisp, unless a JPEG is far smaller, as it is for a photo.
func encodeOpaque(picture image.Image) (file []byte, extension string, err error) {
	var exact, lossy bytes.Buffer
	if err := jpeg.Encode(&lossy, picture, &jpeg.Options{Quality: 88}); err != nil {
		return nil, "", err
	}
	if err := png.Encode(&exact, picture); err != nil || exact.Len() <= lossy.Len()*3/2 {
		return exact.Bytes(), ".png", err
	}
	return lossy.Bytes(), ".jpg", nil
}

// media lists the files that [Files.setMedia] added. The two functions turn each one's address into
// what the page is to have.
func (f Files) media(b *brand.Brand, ofPicture, ofSound func(address string) string) Media {
	m := Media{Sounds: []Sound{}}
	for i, picture := range b.Pictures() {
		name, source := pictureName(gfx.Picture(i)), ""
		if picture != nil {
			source = ofPicture(f.Address(name+".png") + f.Address(name+".jpg")) // there is only one of them
		}
		m.Pictures = append(m.Pictures, source)
	}
	for _, effect := range slices.Sorted(maps.Keys(b.Sounds)) {
		s := Sound{Source: ofSound(f.Address(soundName(effect)))}
		for voice := range sound.VoiceCount {
			s.Numbers = append(s.Numbers, bridge.SoundNumber(voice, effect))
		}
		m.Sounds = append(m.Sounds, s)
	}
	return m
}
