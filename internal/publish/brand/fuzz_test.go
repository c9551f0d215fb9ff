package brand

import (
	"bytes"
	"errors"
	"os"
	"testing"

	"example.com/flappy/internal/base/words"
	"example.com/flappy/internal/look/sound"
	"example.com/flappy/tools/testenv"
)

func FuzzParse(f *testing.F) {
	f.Add(testenv.Must(example.ReadFile("example/brand.toml")))
	f.Add([]byte("url = 'a.b/c?d'\ngame = 'Bird'\nlanguage = 'es'\ncolors = {sky = '0ad'}\n[text.page]\nloading = \"\"\"a\nb\"\"\""))
	empty := folder{testenv.Must(os.OpenRoot(f.TempDir()))}
	defer func() { _ = empty.Close() }()
	f.Fuzz(func(t *testing.T, file []byte) {
		b, err := parse(file, empty)
		if _, hasLine := errors.AsType[*lineError](err); err != nil && !hasLine {
			t.Fatalf("no line in %q", err)
		}
		if err == nil && len(words.Parse(b.Sentences())) != 1+len(b.Text) {
			t.Fatalf("a text has become several sentences: %q", b.Sentences())
		}
	})
}

func FuzzSound(f *testing.F) {
	for _, name := range []string{"buzz.wav", "drip.mp3", "bump.ogg"} {
		file := testenv.Must(example.ReadFile("example/" + name))
		f.Add(file)
		f.Add(file[:len(file)/2])
		f.Add(file[:40])
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		r := reader{Brand: None()}
		if err := r.setSound(sound.Flap, file); err == nil && !(peak(r.Sounds[sound.Flap]) < 0.23) {
			t.Fatalf("the sound reaches %v", peak(r.Sounds[sound.Flap]))
		}
	})
}

func FuzzPicturesHeaders(f *testing.F) {
	f.Add([]byte("\xff\xd8\xff\xc2\x00\x0b\x08\x00\x08\x00\x08\x01\x01\x11\x00\xff\xda\x00\x02\xff\x00\xff\xd9"))
	f.Add([]byte("\x89PNG\r\n\x1a\n\x00\x00\x00\x01iCCPxsum."))
	f.Fuzz(func(t *testing.T, file []byte) {
		if l := readLayout(file); l.scans > bytes.Count(file, []byte{0xff, 0xda}) || packedProfileBytes(file) < 0 {
			t.Fatalf("%+v", l)
		}
	})
}
