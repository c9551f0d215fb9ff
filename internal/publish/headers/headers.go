// Package headers says which HTTP headers each of the site's files needs. The command's server and
// the site's own _headers file both come from it, so every host behaves alike.
package headers

import (
	"net/http"
	"path"
	"strings"
)

// ContentSecurityPolicy allows the site's own files and WebAssembly, and nothing else. It sets no
// frame-ancestors, because the game is meant to be embedded.
const ContentSecurityPolicy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; " +
	"img-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'"

// AssetDir holds the files whose names contain a hash of their content.
const AssetDir = "assets"

// contentTypes is spelled out because the mime package asks the system, which may know no better.
var contentTypes = map[string]string{
	".bin":         "application/octet-stream",
	".css":         "text/css; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".jpg":         "image/jpeg",
	".js":          "text/javascript; charset=utf-8",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".txt":         "text/plain; charset=utf-8",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
}

// Security returns the headers that every response carries.
func Security() http.Header {
	return http.Header{
		"Content-Security-Policy": {ContentSecurityPolicy},
		"Referrer-Policy":         {"no-referrer"},
		"X-Content-Type-Options":  {"nosniff"},
	}
}

// For returns the headers of the file with the given slash-separated name, such as "index.html". A
// file with no Content-Type here is not meant to be served.
func For(name string) http.Header {
	header := Security()
	if contentType, ok := contentTypes[path.Ext(name)]; ok {
		header.Set("Content-Type", contentType)
	}
	if strings.HasPrefix(name, AssetDir+"/") {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	} else {
		header.Set("Cache-Control", "no-cache")
	}
	switch name {
	case "embed.js": // Another site needs this to load the script as a module.
		header.Set("Access-Control-Allow-Origin", "*")
	case "sw.js": // This lets a worker answer for the game's folder without its last slash.
		header.Set("Service-Worker-Allowed", "/")
	}
	return header
}
