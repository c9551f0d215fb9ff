package site

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"

	"example.com/flappy/internal/publish/brand"
)

// SingleFile returns a site that is dressed in a brand as one page, which plays from disk and makes
// no request.
func (f Files) SingleFile(b *brand.Brand) ([]byte, error) {
	asset := func(name string) []byte { return f[f.Address(name)] }
	languages := f.languages()
	for code, address := range languages {
		languages[code] = base64.StdEncoding.EncodeToString(compress(f[address]))
	}
	inline := Inline{
		Script: string(asset("game.js")), Style: string(asset("game.css")),
		Module: base64.StdEncoding.EncodeToString(compress(asset(plainModule))), Favicon: base64.StdEncoding.EncodeToString(asset("favicon.png")),
	}
	return Page{Inline: &inline, Brand: b, Flyer: dataURL(asset("flyer.png")), Logo: dataURL(asset("logo.png")), Languages: languages}.HTML()
}

// compress uses gzip, because it is what every browser's DecompressionStream reads.
func compress(content []byte) []byte {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, _ = packer.Write(content)                                    // a Buffer takes everything
	_ = packer.Close()
	return packed.Bytes()
}

func dataURL(png []byte) string {
	if png == nil {
		return ""
	}
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(png)
}
