package hosting

import (
	"image"
	"image/color"
	"strings"
	"testing"

	qr "github.com/piglig/go-qr"

	"example.com/flappy/internal/server/network"
	"example.com/flappy/tools/testenv"
)

func TestTheTerminalsQRCodeScans(t *testing.T) {
	const url, scale = "http://192.168.1.20:8080/", 4
	lines, err := QRLines(url)
	testenv.Check(t, err)
	side := len([]rune(lines[0])) * scale
	screen := image.NewGray(image.Rect(0, 0, side, side))
	for y := range side {
		line, lit := []rune(lines[y/scale/2]), []string{"█▀", "█▄"}[y/scale%2]
		for x := range side {
			if strings.ContainsRune(lit, line[x/scale]) {
				screen.Set(x, y, color.White)
			}
		}
	}
	if got, err := qr.Decode(screen); got != url {
		t.Errorf("scanned %q: %v", got, err)
	}
}

func FuzzFlagValues(f *testing.F) {
	for _, seed := range []string{"[::1]:80", "Example.com/flappy"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, typed []byte) {
		_ = new(network.Address).UnmarshalText(typed)
		var public network.PublicURL
		if public.UnmarshalText(typed) == nil {
			_, err := drawQR(network.DescribeURL(string(public)).URL, "")
			testenv.Check(t, err)
		}
	})
}
