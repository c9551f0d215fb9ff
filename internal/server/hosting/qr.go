package hosting

import (
	"net/http"
	"strings"

	qr "github.com/piglig/go-qr"

	"example.com/flappy/internal/server"
)

const quietModules = 4 // the light border that scanners need

// QRCode serves a picture of an address. The zero value is ready to use.
type QRCode struct{ last server.Memo[string] }

// Of returns an endpoint that draws whatever the address is at the time.
func (q *QRCode) Of(address func() string) server.Endpoint {
	return func(r *server.Request) error {
		text := address()
		picture, err := q.last.Get(text, func() (*server.File, error) { return drawQR(text, "no-cache") })
		if err != nil {
			return err
		}
		return picture.Send(r)
	}
}

// SendPrivateQR answers with a picture of an address that holds a key, which no cache may keep.
func SendPrivateQR(r *server.Request, address string) error {
	picture, err := drawQR(address, "no-store")
	if err != nil {
		return err
	}
	return picture.Send(r)
}

func drawQR(text, caching string) (*server.File, error) {
	code, err := qr.EncodeText(text, qr.Medium)
	if err != nil {
		return nil, err
	}
	svg, err := code.ToSVGBytes(qr.NewQrCodeImgConfig(1, quietModules, qr.WithOptimalSVG()))
	return server.NewStaticFile(http.Header{"Content-Type": {"image/svg+xml"}, "Cache-Control": {caching}}, svg, nil), err
}

// QRLines draws a QR code in text, two modules to a character, for light letters on a dark ground.
func QRLines(text string) ([]string, error) {
	code, err := qr.EncodeText(text, qr.Low)
	if err != nil {
		return nil, err
	}
	blocks := map[[2]bool]rune{{false, false}: '█', {false, true}: '▀', {true, false}: '▄', {true, true}: ' '}
	var lines []string
	for y := -quietModules; y < code.Size()+quietModules; y += 2 {
		var line strings.Builder
		for x := -quietModules; x < code.Size()+quietModules; x++ {
			line.WriteRune(blocks[[2]bool{code.Module(x, y), code.Module(x, y+1)}])
		}
		lines = append(lines, line.String())
	}
	return lines, nil
}
