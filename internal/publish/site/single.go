package site

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"

	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/internal/publish/headers"
)

// SingleFile returns a site that is dressed in a brand as one page, which plays from disk and makes
// no request.
func (f Files) SingleFile(b *brand.Brand) ([]byte, error) {
	asset := func(name string) []byte { return f[f.Address(name)] }
	packed := func(address string) string { return base64.StdEncoding.EncodeToString(compress(f[address])) }
	languages := f.languages()
	for code, address := range languages {
		languages[code] = packed(address)
	}
	inline := Inline{
		Script: string(asset("game.js")), Style: string(asset("game.css")),
		Module: packed(f.Address(plainModule)), Favicon: base64.StdEncoding.EncodeToString(asset("favicon.png")),
	}
	return Page{Inline: &inline, Brand: b, Media: f.media(b, f.dataURL, packed), Languages: languages}.HTML()
}

// compress uses gzip, because it is what every browser's DecompressionStream reads.
func compress(content []byte) []byte {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	_, _ = packer.Write(content)                                    // a Buffer takes everything
	_ = packer.Close()
	return packed.Bytes()
}

func (f Files) dataURL(address string) string {
	return "data:" + headers.For(address).Get("Content-Type") + ";base64," + base64.StdEncoding.EncodeToString(f[address])
}
