package brand_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// The second release, 18aeb9b, read testdata/release-2 as this test says. Never change the folder.
func TestTheSecondReleasesBrandLoadsWhole(t *testing.T) {
	b := testenv.Must(brand.Load("testdata/release-2"))
	testenv.Expect(t, "the title", b.Title, "Café Dash 🐝")
	testenv.Expect(t, "the game", *b.Game, sim.Bird)
	testenv.Expect(t, "the language", b.Language, "es")
	testenv.Expect(t, "the address", b.URL, "https://example.com/play/")
	testenv.Expect(t, "the flyer", b.Flyer.Rect.Size(), image.Pt(100, 80))
	testenv.Expect(t, "the logo", b.Logo.Rect.Size(), image.Pt(200, 70))
	testenv.Expect(t, "the colours", fmt.Sprintf("%08x", b.Colors), "{008080ff 8d6be0ff 4fb286ff ffcc33ff}")
	for key, want := range map[string]string{
		"page.preview":           "¿Llegas más lejos que yo en {title}?",
		"page.noScript":          "{title} necesita JavaScript.",
		"spoken.over":            "Fin: {score}. Tu récord: {best}.",
		"invitation.flock.one":   "Un vuelo en {game}.",
		"invitation.flock.other": "{n} vuelos en {game}.",
	} {
		// The game may drop a sentence, provided that it says so.
		if !slices.ContainsFunc(b.Warnings, func(line string) bool { return strings.Contains(line, key) }) {
			testenv.Expect(t, key, b.Text[key], want)
		}
	}
}
