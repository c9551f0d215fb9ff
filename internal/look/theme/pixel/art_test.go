package pixel

import (
	"slices"
	"strings"
	"testing"

	"example.com/flappy/internal/look/gfx"
)

// pictures splits an art into the rows of its pictures, without the parser that is under test.
func pictures(t *testing.T, source art) [][]string {
	t.Helper()
	var all [][]string
	for block := range strings.SplitSeq(strings.Trim(string(source), "\n"), "\n\n") {
		lines := strings.Split(block, "\n")
		row := make([][]string, len(strings.Split(lines[0], " ")))
		for _, line := range lines {
			cells := strings.Split(line, " ")
			if !slices.EqualFunc(cells, strings.Split(lines[0], " "), func(a, b string) bool { return len(a) == len(b) }) {
				t.Fatalf("the line %q is ragged in\n%s", line, block)
			}
			for i, cell := range cells {
				row[i] = append(row[i], cell)
			}
		}
		all = append(all, row...)
	}
	return all
}

func TestEveryLetterHasAColour(t *testing.T) {
	check := func(source art, colors palette) {
		for _, rows := range pictures(t, source) {
			for _, letter := range []byte(strings.Join(rows, "")) {
				if letter != blank && !slices.ContainsFunc(colors, func(s swatch) bool { return byte(s.letter) == letter }) {
					t.Fatalf("%q has no colour in\n%s", letter, strings.Join(rows, "\n"))
				}
			}
		}
	}
	check(birdArt+crowdArt, flockPalette(gfx.White))
	for _, r := range recipes {
		check(r.art, r.colors)
	}
	for _, p := range places {
		check(p.sun.art+cloudArt+p.life.art, p.sky.colors)
		check(p.cap, p.pipe.colors)
		for _, l := range []*layer{&p.sky, &p.horizon, &p.skyline, &p.hedge, &p.ground, &p.depths, &p.pipe} {
			for _, prop := range l.props {
				check(prop.art, l.colors)
			}
		}
	}
}

func TestSetsAreComplete(t *testing.T) {
	for set, want := range map[setID]int{
		smallFont: gfx.Glyphs, headlineFont: gfx.Glyphs, digits: 10, logo: len("FLAPPY"),
		bird: stunned + 1, twinkles: 3, noMedal: medalEmblem + 1, platinumMedal: medalEmblem + 1,
	} {
		if got := len(pictures(t, recipes[set].art)); got != want {
			t.Errorf("set %d has %d pictures, want %d", set, got, want)
		}
	}
}

func TestBirdIs17By12AndStunnedCoversItsHitbox(t *testing.T) {
	frames := pictures(t, birdArt)
	for i, rows := range frames {
		if len(rows[0]) != 17 || len(rows) != 12 {
			t.Fatalf("frame %d is %dx%d", i, len(rows[0]), len(rows))
		}
	}
	for y, row := range frames[stunned][2:10] {
		if strings.Contains(row[2:15], ".") {
			t.Errorf("row %d of the stunned bird has a hole in the hitbox: %s", y+2, row)
		}
	}
}

func TestPropsFitTheirStrips(t *testing.T) {
	for _, place := range places {
		for _, p := range slices.Concat(place.skyline.props, place.hedge.props, place.ground.props) {
			if stripPeriod%p.across != 0 {
				t.Errorf("a prop every %d breaks the period of %d:%s", p.across, stripPeriod, p.art)
			}
		}
	}
}
