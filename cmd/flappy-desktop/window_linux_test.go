package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/flappy/internal/base/words/languages"
	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// floating tunes a run that takes half a minute to end by itself, however slowly a test goes.
var floating = []string{"GRAVITY=0.01", "FLAP_VEL=-1", "TICK_MS=100", "PIPE_SPEED=0.5", "game=bird"}

func TestNoDisplayIsOneLineAndStatus1(t *testing.T) {
	if _, err := os.Stat("/dev/fb0"); err == nil {
		t.Skip("the game might find the console's screen")
	}
	command := noDisplay(t).command(os.Args[0])
	output, _ := command.CombinedOutput()
	said := string(output)
	if command.ProcessState.ExitCode() != exitFailed || strings.Count(said, "\n") != 1 || !strings.Contains(said, "no display") {
		t.Errorf("%v, with %q", command.ProcessState, said)
	}
}

// share takes the last run out.
func (g *game) share() replay.Verified {
	g.t.Helper()
	// The button comes a moment after the crash, so it may take more than one round. Each Tab must have
	// shown before the next, or the focus could go past it.
	tabbedFrom := ""
	g.waitFor("Share", func() string {
		title := g.title()
		if title != tabbedFrom && !strings.Contains(title, "Share") {
			tabbedFrom = title
			g.xdotool("key", "Tab")
		}
		return title
	})
	if !g.shared {
		g.press("Return", "Who flew this?")
	}
	g.shared = true
	g.press("Return", "Share this run")
	codes := strings.Fields(g.printed())
	run, err := replay.Verify(codes[len(codes)-1])
	testenv.Check(g.t, err)
	return run
}

func TestARunIsPlayedRecordedAndShared(t *testing.T) {
	d := newDisplay(t)
	g := d.open("game=arcade", "seed=7", "LOCKOUT=0")
	// The key is held through the crash, which is long enough for it to repeat.
	g.xdotool("keydown", "space")
	g.waitFor("Game over", g.title)
	g.xdotool("keyup", "space")
	g.waitFor("runs=1\n", contentOf(d.stored("records-arcade-100.txt")))

	if run := g.share(); run.Game != sim.Arcade || run.Seed != 7 || run.Tuned() || run.End.Flaps != 1 {
		t.Errorf("the code is of %v on seed %d with flaps %v", run.Game, run.Seed, run.Flaps)
	}
	g.close()
}

func TestEachKeyAndTheMouseFlapOnce(t *testing.T) {
	g := newDisplay(t).open("game=bird", "GRAVITY=3", "LOCKOUT=0")
	g.xdotool("mousemove", "--window", g.window, "60", "200")
	// Each has a run to itself, so no press has to arrive before a crash.
	for _, input := range []string{"key space", "key Up", "key w", "key Return", "click 3 click 1"} {
		g.xdotool(strings.Fields(input)...)
		g.waitFor("Game over", g.title)
		if run := g.share(); run.End.Flaps != 1 {
			t.Errorf("%s flapped on ticks %v", input, run.Flaps)
		}
		g.xdotool("key", "Escape")
		g.waitFor("Flappy\n", func() string { return g.title() + "\n" })
	}
}

func TestTheLanguageIsTheSystemsOrTheBrandsOrThePlayersOrTheFlags(t *testing.T) {
	d := newDisplay(t)
	d.env = append(d.env, "LANG=pt_BR.UTF-8")
	expect := func(code string, args ...string) {
		g := d.open(args...)
		g.press("Tab", languages.Catalogue(code).Text("button.menu"))
		g.close()
	}
	expect("pt")
	testenv.Check(t, os.WriteFile(filepath.Join(d.home, "brand.toml"), []byte("title = 'Flappy Go'\nlanguage = 'fr'"), 0o600))
	expect("fr", "--brand", d.home)
	testenv.Check(t, os.MkdirAll(d.stored(""), 0o700))
	testenv.Check(t, os.WriteFile(d.stored("settings.txt"), []byte("language=de"), 0o600))
	expect("de", "--brand", d.home)
	expect("es", "--lang", "ES")
}

func TestLosingFocusPauses(t *testing.T) {
	g := newDisplay(t).open(floating...)
	g.press("space", "Go.")
	g.xdotool("windowfocus", g.xdotool("search", "--maxdepth", "0", "--name", ""))
	g.waitFor("Paused", g.title)
}

func TestKeysJoinAMatchAndFlapTheirOwnFlyers(t *testing.T) {
	g := newDisplay(t).open("together", "game=bird", "FIRST_PIPE_X=4000")
	g.press("q", "Red is in.")
	g.press("f", "Blue is in.") // which is for full screen, when it is nobody's
	g.press("Left", "Yellow is in.")
	g.waitFor("Blue wins the round", func() string {
		g.xdotool("key", "f")
		return g.title()
	})
}

func TestClosingInMidRunKeepsIt(t *testing.T) {
	d := newDisplay(t)
	g := d.open("game=bird")
	g.xdotool("key", "w", "Escape") // in this order even if one frame gets both
	g.waitFor("Paused", g.title)
	g.close()
	d.waitFor("runs=1\n", contentOf(d.stored("records-bird-100.txt")))
}

func TestAReplayArgumentIsOfferedWatchedOrRaced(t *testing.T) {
	d := newDisplay(t)
	code := pilottest.Code(t, sim.Bird, 7, 1)
	file := filepath.Join(d.home, "run.txt")
	testenv.Check(t, os.WriteFile(file, []byte(code), 0o600))

	g := d.open(replay.Link("http://localhost/", code))
	g.waitFor("Can you beat 1? - Race", g.title)
	g.close()

	g = d.open("--watch", file)
	g.waitFor("End of replay. Score 1,", g.title)
	g.close()

	g = d.open("--race", code)
	g.waitFor("Race ready", g.title)
	g.press("space", "You lost")
}

func TestADamagedFileIsSetAside(t *testing.T) {
	const damaged = "best=12\n\x00junk"
	d := newDisplay(t)
	testenv.Check(t, os.MkdirAll(d.stored(""), 0o700))
	testenv.Check(t, os.WriteFile(d.stored("records-ghost-100.txt"), []byte(damaged), 0o600))

	d.open().press("space", "Game over. Score 0, best 12.")
	d.waitFor("runs=1\n", contentOf(d.stored("records-ghost-100.txt")))
	d.waitFor(damaged, contentOf(d.stored("records-ghost-100.damaged-1.txt")))
}

func TestASharedCodeCanBePastedIntoTheMenu(t *testing.T) {
	testenv.Program(t, "xclip")
	d := newDisplay(t)
	g := d.open("game=bird", "LOCKOUT=0")
	g.press("space", "Game over")
	d.waitFor(g.share().Code, func() string {
		pasted, _ := d.command("xclip", "-out", "-selection", "clipboard").Output()
		return string(pasted)
	})
	g.close()

	g = d.open()
	g.press("Tab", "Flappy - Menu")
	g.press("space", "Menu - Play")
	g.press("ctrl+v", "code or link")
	g.press("Return", "Can you beat 0?")
}

func TestShiftJoinsAMatchAndCtrlDoesNot(t *testing.T) {
	g := newDisplay(t).open("together")
	g.press("Control_L", "That key has another job")
	g.press("Shift_L", "Red is in")
	g.press("a", "Blue is in")
}
