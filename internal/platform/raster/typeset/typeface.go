package typeset

import (
	"bytes"
	"io"
	"log"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

// Typeface is a built-in font, with the system's fonts behind it.
type Typeface struct {
	builtIn func() *font.Face
	weight  font.Weight
	script  language.Script
}

// New returns the typeface of a TrueType file, which is parsed when it is first used. That panics if
// the file is damaged, so it is meant for fonts inside the executable.
func New(ttf []byte, bold bool) *Typeface {
	t := &Typeface{weight: font.WeightNormal, builtIn: sync.OnceValue(func() *font.Face {
		face, err := font.ParseTTF(bytes.NewReader(ttf))
		if err != nil {
			panic(err)
		}
		return face
	})}
	if bold {
		t.weight = font.WeightBold
	}
	return t
}

// systemFonts looks through the system's fonts, the first time that a character needs them. The
// library keeps its index in the user's cache folder. It is nil on a system without fonts.
var systemFonts = sync.OnceValue(func() *fontscan.FontMap {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	if fonts.UseSystemFonts("") != nil {
		return nil
	}
	return fonts
})

// Chinese and Japanese share characters but draw some of them differently. These are the usual
// fonts for each on Linux, macOS and Windows.
var (
	chinese  = []string{"Noto Sans CJK SC", "PingFang SC", "Hiragino Sans GB", "Microsoft YaHei", fontscan.SansSerif}
	japanese = []string{"Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic", "Meiryo", fontscan.SansSerif}
	emoji    = []string{"Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji"}

	preferred = chinese
)

// SetLanguage chooses the forms of the characters that Chinese and Japanese share.
func SetLanguage(code string) {
	shop.Lock()
	defer shop.Unlock()
	if preferred = chinese; code == "ja" {
		preferred = japanese
	}
}

// SetScript is called by the shaper before it asks for the fonts of a run.
func (t *Typeface) SetScript(script language.Script) { t.script = script }

// ResolveFace gives the shaper the font for a character.
func (t *Typeface) ResolveFace(char rune) *font.Face {
	if _, found := t.builtIn().NominalGlyph(char); found || systemFonts() == nil {
		return t.builtIn()
	}
	families := preferred
	if 0x2600 <= char && char < 0x2c00 || 0x1f000 <= char && char < 0x20000 {
		families = emoji
	}
	fonts := systemFonts()
	fonts.SetQuery(fontscan.Query{Families: families, Aspect: font.Aspect{Weight: t.weight}})
	fonts.SetScript(t.script)
	if face := fonts.ResolveFace(char); face != nil {
		return face
	}
	return t.builtIn()
}
