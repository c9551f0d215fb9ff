package server

import (
	"strings"
	"testing"
)

func FuzzAccepts(f *testing.F) {
	f.Add("gzip;q=0.5, *;q=0, BR")
	f.Fuzz(func(t *testing.T, header string) {
		if accepts("br;q=0,"+header, "br") {
			t.Error("a refused encoding is accepted")
		}
		if accepts(header, "br") && !strings.Contains(strings.ToLower(header), "br") && !strings.Contains(header, "*") {
			t.Error("an encoding that is not named is accepted")
		}
	})
}
