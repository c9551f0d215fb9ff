package replay

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/flappy/tools/testenv"
)

func fourPlayers(t *testing.T) Flock {
	return Flock{member(t, "Ana", 1, 3), member(t, "さくら", 1, 2), member(t, "", 1, 4), member(t, "Dev Patel", 1, 5)}
}

func TestALinkShowsWhereverItIsCut(t *testing.T) {
	flock, earlier := fourPlayers(t), member(t, "Dv", 1, 1)
	flock[3].Replace(&earlier)
	link := flock.Link(page)
	for end := len(page + "#r"); end < len(link); end++ {
		for _, sequel := range []string{"", " see you", "\n"} {
			flocks, refused, err := ReadFlocks(link[:end] + sequel)
			if link[:end] == Link(page, flock[0].Code) {
				testenv.Expect(t, "the one cut that leaves a whole link", summary(flocks, refused), "3")
				continue
			}
			if err == nil && !slices.ContainsFunc(refused, func(r Refusal) bool { return errors.Is(r.Err, ErrLinkCut) }) {
				t.Errorf("%q gave no notice: %s", link[:end]+sequel, summary(flocks, refused))
			}
			for i, run := range slices.Concat(flocks...) {
				if run.Name != flock[i].Name && (i > 0 || run.Name != "") {
					t.Errorf("%q has a player %q", link[:end]+sequel, run.Name)
				}
			}
			if len(flocks) > 0 && len(flocks[0]) > 1 && len(refused) == 1 && len(flocks[0])+refused[0].Runs != len(flock) {
				t.Errorf("%q has %d runs, and is said to have lost %d", link[:end]+sequel, len(flocks[0]), refused[0].Runs)
			}
		}
	}
}

func TestACutLinkBesideTheWholeOneAddsNobody(t *testing.T) {
	flock := fourPlayers(t)
	for _, link := range []string{flock.Link(page), releasedLink(flock...)} {
		for end := len(page); end < len(link); end++ {
			for _, chat := range []string{link[:end] + "\n" + link, link + "\n" + link[:end]} {
				flocks, _, _ := ReadFlocks(chat)
				if got := summary(flocks, nil); got != "Ana 3, さくら 2, 4, Dev Patel 5" {
					t.Errorf("%s\ngave %s", chat, got)
				}
			}
		}
	}
}

func TestALinkMayBeWrappedAtAnyWidth(t *testing.T) {
	for width := 1; width < 80; width++ {
		testenv.Expect(t, "players", read(wrap(fourPlayers(t).Link(page), width, "\r\n")), "Ana 3, さくら 2, 4, Dev Patel 5")
		for _, lineEnd := range []string{"\n> ", "\n\t", " \n  ", " "} {
			flock := fourPlayers(t)
			flock[0].Name = "Zoë" // a space in a name with no escapes may be its own
			link := page + wrap(flock.Link(""), width, lineEnd)
			testenv.Expect(t, link, read(link), "Zoë 3, さくら 2, 4, Dev Patel 5")
		}
	}
}

func TestALinkWithNoCountMayBeWrappedInAName(t *testing.T) {
	link := releasedLink(member(t, "Zoë Li", 1, 3), member(t, "さくら", 1, 2))
	for at := len(page + linkKey); at < len(link); at++ {
		for _, lineEnd := range []string{"\r\n", "\n> ", " "} {
			wrapped := link[:at] + lineEnd + link[at:] + lineEnd + "a fine run"
			testenv.Expect(t, wrapped, read(wrapped), "Zoë Li 3, さくら 2")
		}
	}
}

func TestAWrappedNameMayPassThroughAnAddressBar(t *testing.T) {
	before, _, _ := strings.Cut(Flock{member(t, "Ana", 1, 3)}.Link(page), "Ana&end")
	nameIn := func(escaped string) string { return strings.TrimSuffix(read(before+escaped+"&end"), " 3") }
	for _, name := range []string{"Zoë Li", "さくら 🌸", "100% Jo"} {
		escaped := escape(name)
		for at := range escaped {
			for _, lineEnd := range []string{"%0A", "%0D%0A"} {
				testenv.Expect(t, escaped[:at]+lineEnd, nameIn(escaped[:at]+lineEnd+escaped[at:]), name)
			}
		}
	}
	for escaped := escape("🌸"); escaped != ""; escaped = escaped[:len(escaped)-1] {
		wrapped := escaped + "%20%20" + escape("🌸 Li")[len(escaped):]
		testenv.Expect(t, wrapped, nameIn(wrapped), "🌸 Li")
	}
	testenv.Expect(t, "a percent sign that was never escaped", nameIn("100%%20Jo"), "100% Jo")
}

func TestARunThatLostItsNameStaysOnlyIfItIsAlone(t *testing.T) {
	first, better := member(t, "Ana", 1, 3), Flock{member(t, "Ana", 1, 5)}.Link(page)
	for _, rest := range []string{"&", "&o", "&of=2", "&of=2&n=An", "&n="} {
		cut := Link(page, first.Code) + rest
		flocks, _, _ := ReadFlocks(cut)
		testenv.Expect(t, "lost in "+rest, flocks[0][0].NameLost, true)
		flocks, _, _ = ReadFlocks(cut + "\n" + better)
		testenv.Expect(t, "beside a later link", summary(flocks, nil), "Ana 5")
		flocks, _, _ = ReadFlocks(cut + "\n" + Link(page, first.Code))
		testenv.Expect(t, "lost beside a whole link with no name", flocks[0][0].NameLost, false)
	}
}

func TestTheSentenceAroundALinkIsNoPartOfAName(t *testing.T) {
	dev := member(t, "Dev Patel", 1, 5)
	for _, link := range []string{Flock{dev}.Link(page), releasedLink(dev)} {
		for _, sequel := range []string{"。", "。見て", "%E3%80%82", "、", "！", "」", "”", "»", "…", "؟", "।", ".", "!!", ").", "),see", "*", "_", "~", "?"} {
			testenv.Expect(t, "before "+sequel, read(link+sequel), "Dev Patel 5")
		}
	}
	dev.Name = "Dev!。"
	testenv.Expect(t, "a name's own", read(Flock{dev}.Link(page)+"。"), "Dev!。 5")
}

func TestWhichRunsAreOnePlayer(t *testing.T) {
	run := func(name string, score int) Member { return member(t, name, 1, score) }
	corrected, typo := run("Carl", 7), run("Caarl", 3)
	corrected.Replace(&typo)
	for _, test := range []struct{ what, earlier, later, want string }{
		{"letter case", releasedLink(run("Łukasz", 2)), releasedLink(run("łukasz", 3)), "łukasz 3"},
		{"accents", releasedLink(run("Zoë", 4)), releasedLink(run("Zoe\u0308", 3)), "Zoë 4"},
		{"an invisible name", releasedLink(run("\u3164", 2)), releasedLink(run("", 2)), "2"},
		{"a name that was corrected", releasedLink(typo), releasedLink(run("Carl", 3)), "Carl 3"},
		{"and a better run", releasedLink(typo, run("Di", 1)), Flock{corrected}.Link(page), "Carl 7, Di 1"},
		{"and the old link again", Flock{corrected}.Link(page), releasedLink(typo), "Carl 7"},
		{"a cut name that was passed on", "", releasedLink(run("De", 5), run("Dev Patel", 5)), "Dev Patel 5"},
		{"all who tap once", releasedLink(run("Ana", 0)), releasedLink(run("Ben", 0)), "Ana 0, Ben 0"},
		{"two bots that fly alike", Flock{run("A", 5)}.Link(page), Flock{run("A", 5), run("B", 5)}.Link(page), "A 5, B 5"},
	} {
		testenv.Expect(t, test.what, read(test.earlier+"\n"+test.later), test.want)
	}
}

func TestALongCodeIsNoLongWord(t *testing.T) {
	long := member(t, "Ana", 1, 220)
	for _, link := range []string{Link(page, long.Code), Flock{long}.Link(page), Flock{member(t, "", 1, 220)}.Link(page)} {
		testenv.Expect(t, "a long word", regexp.MustCompile(`[^-&#]{256}`).FindString(link), "")
		testenv.Expect(t, "its code", testenv.Must(Find(link)), long.Code)
		testenv.Expect(t, "its score", strings.HasSuffix(read(link), "220"), true)
	}
}
