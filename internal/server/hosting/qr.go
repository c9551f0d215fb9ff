package hosting

import (
	"net/http"
	"reflect"
	"strings"

	qr "github.com/piglig/go-qr"

	"example.com/flappy/internal/server"
)

const quietModules = 4 // the light border that scanners need

// QRCode is a picture of an address, with the light border that scanners need.
type QRCode struct{ *server.File }

// Content implements [server.Reply].
func (QRCode) Content() map[string]reflect.Type { return map[string]reflect.Type{"image/svg+xml": nil} }

// DrawPrivateQR draws an address that holds a key, which no cache may keep.
func DrawPrivateQR(address string) (QRCode, error) { return drawQR(address, "no-store") }

func drawQR(text, caching string) (QRCode, error) {
	code, err := qr.EncodeText(text, qr.Medium)
	if err != nil {
		return QRCode{}, err
	}
	svg, err := code.ToSVGBytes(qr.NewQrCodeImgConfig(1, quietModules, qr.WithOptimalSVG()))
	return QRCode{server.NewStaticFile(http.Header{"Content-Type": {"image/svg+xml"}, "Cache-Control": {caching}}, svg, nil)}, err
}

// QRLines draws a QR code as text for a terminal with light letters on a dark background. Each character holds two
// of the code's squares, one above the other.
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
