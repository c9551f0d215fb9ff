package network

import (
	"testing"
)

func TestPublicURLsAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]PublicURL{
		" HTTPS://Example.com/Flappy ": "https://example.com/Flappy/",
		"laptop.local:8080":            "http://laptop.local:8080/",
		"http://[::1]/":                "http://[::1]/",
		"":                             "",
		"ftp://example.com":            "",
		"example.com/?game=bird":       "",
		"http://ann:pw@example.com":    "",
	} {
		var got PublicURL
		if err := got.UnmarshalText([]byte(typed)); got != want || (err != nil) != (want == "") {
			t.Errorf("%q is %q, want %q: %v", typed, got, want, err)
		}
	}
}
