package controls

import (
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"

	"example.com/flappy/internal/platform/raster/typeset"
)

// family is the Go fonts of one style of controls.
type family struct {
	regular, bold *typeset.Typeface
	size          float64 // of the body text, in device-independent pixels
}

var (
	proportional = family{typeset.New(gomedium.TTF, false), typeset.New(gobold.TTF, true), 15}
	monospaced   = family{typeset.New(gomonobold.TTF, true), typeset.New(gomonobold.TTF, true), 14}
	codeTypeface = typeset.New(gomono.TTF, false)
)

// face is a typeface at a size.
type face struct {
	typeface *typeset.Typeface
	em       float64 // in device pixels
}

// fonts is a family in every size that the controls use.
type fonts struct{ title, heading, bold, body, small, code face }

func (f family) at(scale float64) fonts {
	em := f.size * scale
	return fonts{
		title: face{f.bold, 1.55 * em}, heading: face{f.bold, 1.2 * em}, bold: face{f.bold, em},
		body: face{f.regular, em}, small: face{f.regular, 0.85 * em}, code: face{codeTypeface, 14 * scale},
	}
}
