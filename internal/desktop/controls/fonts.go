package controls

import (
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
)

// typeface is a family of the Go fonts.
type typeface struct {
	regular, bold []byte
	size          float64 // of the body text, in device-independent pixels
}

var (
	proportional = &typeface{gomedium.TTF, gobold.TTF, 15}
	monospaced   = &typeface{gomonobold.TTF, gomonobold.TTF, 14}
)

// fonts is a typeface in every size that the controls use.
type fonts struct {
	typeface *typeface
	scale    float64

	title, heading, bold, body, small, code font.Face
}

// load does nothing if the fonts are already those asked for.
func (f *fonts) load(t *typeface, scale float64) {
	if f.typeface == t && f.scale == scale {
		return
	}
	em := t.size * scale
	*f = fonts{
		typeface: t, scale: scale,
		title: newFace(t.bold, 1.55*em), heading: newFace(t.bold, 1.2*em), bold: newFace(t.bold, em),
		body: newFace(t.regular, em), small: newFace(t.regular, 0.85*em), code: newFace(gomono.TTF, 14*scale),
	}
}

// newFace panics on an error, which only a damaged executable could cause.
func newFace(ttf []byte, pixels float64) font.Face {
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		panic(err)
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: pixels, DPI: 72, Hinting: font.HintingFull})
	if err != nil {
		panic(err)
	}
	return face
}
