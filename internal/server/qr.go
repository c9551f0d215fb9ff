package server

import (
	"strings"

	qr "github.com/piglig/go-qr"
)

const quietModules = 4 // the light border that scanners need

func qrSVG(text string) ([]byte, error) {
	code, err := qr.EncodeText(text, qr.Medium)
	if err != nil {
		return nil, err
	}
	return code.ToSVGBytes(qr.NewQrCodeImgConfig(1, quietModules, qr.WithOptimalSVG()))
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
