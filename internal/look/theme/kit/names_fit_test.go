package kit

import (
	"strings"
	"testing"

	"example.com/flappy/tools/testenv"
)

func TestALongNameIsBrokenAndShortenedRatherThanShrunk(t *testing.T) {
	const ems = 4.5 // the lane of a pixel game on a phone
	var fitted fittedNames
	for name, want := range map[string]string{
		"Ana":                  "Ana|",
		"Dev Patel":            "Dev Patel|",
		"Jo de la Fontaine":    "Jo de la|Fontaine",
		"Maximiliane Oberholz": "Maximili…|Oberholz",
		"WWWWWWWWWWWWWWWWWWWW": "WWWWW…|",
		"さくらさくらさくら":            "さくらさ…|",
		"🇯🇵🇯🇵🇯🇵🇯🇵🇯🇵🇯🇵": "🇯🇵🇯🇵🇯🇵…|",
	} {
		testenv.Expect(t, name, strings.Join(fitted.linesOf(name, ems), "|"), want)
		testenv.Expect(t, "allocations after the first frame", testing.AllocsPerRun(1, func() { fitted.linesOf(name, ems) }), 0)
	}
}
