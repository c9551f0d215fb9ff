package web

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"

	"example.com/flappy/web/headers"
	"example.com/flappy/web/page"
)

// SingleFile returns the whole game as one HTML page that plays from disk and makes no request.
func SingleFile() ([]byte, error) {
	script, scriptErr := Asset("game", ".js")
	style, styleErr := Asset("game", ".css")
	module, moduleErr := Asset("game", ".wasm")
	favicon, faviconErr := Asset("favicon", ".png")
	if err := errors.Join(scriptErr, styleErr, moduleErr, faviconErr); err != nil {
		return nil, err
	}
	// Gzip, because it is what every browser's DecompressionStream reads.
	var packed bytes.Buffer
	packer, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	_, err = packer.Write(module)
	if err := errors.Join(err, packer.Close()); err != nil {
		return nil, err
	}
	return page.Inline{
		Script: string(script), Style: string(style),
		Module: base64.StdEncoding.EncodeToString(packed.Bytes()), Favicon: base64.StdEncoding.EncodeToString(favicon),
	}.HTML()
}

// Asset returns the content of one of the site's hashed files, such as "game" and ".wasm".
func Asset(name, extension string) ([]byte, error) {
	matches, err := fs.Glob(Site(), headers.AssetDir+"/"+name+"-*"+extension)
	if err != nil || len(matches) != 1 {
		return nil, fmt.Errorf("the site should hold one %s%s: run go generate ./web", name, extension)
	}
	return fs.ReadFile(Site(), matches[0])
}
