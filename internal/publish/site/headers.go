package site

import (
	"fmt"
	"maps"
	"slices"

	"example.com/flappy/internal/publish/headers"
)

// headersFile returns _headers, in the form that Cloudflare and Netlify read. It names each file, because
// a pattern such as /* or /assets/* would also match the owner's own pages and files.
func (f Files) headersFile() (file []byte) {
	static, _ := f.Split()
	for _, name := range append([]string{""}, slices.Sorted(maps.Keys(static))...) {
		header := headers.For(name)
		if name != "" && header.Get("Content-Type") == "" { // it is not meant to be served
			continue
		}
		header.Del("Content-Type") // which these hosts know
		file = fmt.Appendf(file, "/%s\n", name)
		for _, key := range slices.Sorted(maps.Keys(header)) {
			file = fmt.Appendf(file, "  %s: %s\n", key, header.Get(key))
		}
	}
	return file
}
