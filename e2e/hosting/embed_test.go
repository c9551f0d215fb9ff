package hosting

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"example.com/flappy/internal/game/pilot"
	"example.com/flappy/internal/publish/headers"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/browser"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
	"example.com/flappy/web"
)

const (
	policyHeader = "Content-Security-Policy"
	exampleHost  = "https://games.example.com" // where the docs put the game
)

// documented returns the first group of a pattern in the embedding page.
func documented(t *testing.T, pattern string) string {
	t.Helper()
	match := regexp.MustCompile(pattern).FindSubmatch(testenv.Must(os.ReadFile("../../docs/embedding.md")))
	if match == nil {
		t.Fatalf("docs/embedding.md has nothing like %s", pattern)
	}
	return string(match[1])
}

func TestTheDocumentedPolicyIsTheGamesOwnAndIsEnough(t *testing.T) {
	policy := documented(t, policyHeader+`: (default-src[^\r\n]*)`)
	testenv.Expect(t, "the documented policy", policy, headers.ContentSecurityPolicy)

	h := newHost(t)
	h.send(policyHeader, policy)
	p := player.New(t, small)
	p.Inject(`window.violations = []; addEventListener("securitypolicyviolation", (event) => violations.push(event.effectiveDirective))`)
	install(p, h.deploy(web.Site(), "game/"))
	p.Score(1, p.Space)
	p.Use("menu")
	testenv.Expect(t, "violations", player.Value[string](p, "violations.join()"), "")
	p.ExpectCleanConsole()

	h.unplug(p)
	p.Reopen()
}

func TestTheDocumentedSnippetPlaysOnAnotherSite(t *testing.T) {
	testenv.OnlyInCI(t)
	for site, hostName := range map[string]string{"secure": "127.0.0.1", "plain HTTP": browser.InsecureHost} {
		t.Run(site, func(t *testing.T) {
			games, blog := newHost(t), newHost(t)
			games.send(policyHeader, headers.ContentSecurityPolicy)
			games.deploy(web.Site(), "flappy/")
			localized := strings.NewReplacer(exampleHost, strings.TrimSuffix(games.url, "/")).Replace
			blog.send(policyHeader, "default-src 'none'; "+localized(documented(t, policyHeader+`: (frame-src[^\r\n]*)`)))
			snippet := localized(documented(t, `(?s)(<iframe.*?</iframe>)`))
			testenv.Check(t, os.WriteFile(filepath.Join(blog.dir, "index.html"), []byte("<!doctype html>"+snippet), 0o644))

			p := player.New(t, player.Laptop)
			p.Visit(strings.Replace(blog.url, "127.0.0.1", hostName, 1))
			p.Await("document.readyState === 'complete'")
			game := frameOf(t, testenv.Must(p.Timeout(time.Minute).Element("iframe")))
			game.await("window.flappy")

			p.Tap() // which also gives the frame the keyboard
			game.await("(clock.step(10), flappy.state().flaps === 1)")
			p.Space()
			game.await("(clock.step(10), flappy.state().flaps === 2)")
			game.await("(clock.run(3000), flappy.state().mode === 'gameover')")
			game.await("document.fullscreenEnabled")

			// A sandbox can forbid forms, and the field for a replay code is one.
			game.click(`[data-id="menu"]`)
			game.click(`[data-id="open-paste"]`)
			game.click(`[data-id="paste"] input`)
			testenv.Check(t, p.InsertText(testenv.Must(replay.Encode(twoPipes))))
			p.Key(input.Enter)
			game.await("(clock.step(0), document.body.innerText.includes('Can you beat 2?'))")
		})
	}
}

// embed opens a page whose frame, on another origin, holds the game. It lists all that it hears.
func embed(t *testing.T, page string) (*player.Player, frame) {
	t.Helper()
	p := player.New(t, player.Laptop)
	visitEmbedding(t, p, page)
	return p, frameOf(t, testenv.Must(p.Timeout(time.Minute).Element("iframe")))
}

func visitEmbedding(t *testing.T, p *player.Player, page string) {
	t.Helper()
	games, blog := newHost(t), newHost(t)
	games.deploy(web.Site(), "flappy/")
	testenv.Check(t, os.WriteFile(filepath.Join(games.dir, "single.html"), testenv.Must(browser.SingleFile()), 0o644))
	page = `<!doctype html><link rel=icon href=data:,><script>heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>` +
		strings.ReplaceAll(page, exampleHost+"/", games.url)
	testenv.Check(t, os.WriteFile(filepath.Join(blog.dir, "index.html"), []byte(page), 0o644))
	p.Visit(blog.url)
	p.Await("heard.length")
}

// fly plays a whole run of the game that the frame shows.
func (f frame) fly(pipes int) {
	f.t.Helper()
	const press = `dispatchEvent(new KeyboardEvent("keydown", { code: "Space" }))`
	f.await("(clock.step(0), !document.querySelector('dialog'))") // one that was closed goes with the next frame
	state := testenv.Must(f.patient().Eval("() => (" + press + ", flappy.state())")).Value
	game, _ := sim.GameNamed(state.Get("game").Str())
	run, ok := pilot.Solve(replay.NewRun(game, uint32(state.Get("seed").Num())), pipes)
	if !ok || state.Get("mode").Str() != "playing" {
		f.t.Fatalf("cannot fly from %v", state)
	}
	script := ""
	for _, tick := range run.Flaps[1:] {
		script += fmt.Sprintf("clock.runToTick(%d), %s, ", tick, press)
	}
	f.await("(" + script + "clock.runToTick(Infinity), clock.run(700), true)")
}

// frame is the game inside another site's page.
type frame struct {
	t    *testing.T
	page *rod.Page
}

func frameOf(t *testing.T, iframe *rod.Element) frame {
	return frame{t, testenv.Must(iframe.Context(t.Context()).Frame())}
}

func (f frame) await(condition string) {
	f.t.Helper()
	if err := f.patient().Wait(rod.Eval("() => Boolean(" + condition + ")")); err != nil {
		f.t.Fatalf("waiting for %s: %v", condition, err)
	}
}

func (f frame) click(selector string) {
	f.t.Helper()
	f.await("(clock.step(0), document.querySelector('" + selector + "'))")
	f.await("document.getAnimations().every((animation) => animation.playState === 'finished')")
	testenv.Check(f.t, testenv.Must(f.patient().Element(selector)).Click(proto.InputMouseButtonLeft, 1))
}

// patient gives the next step a time limit of its own. One limit for a whole test would run out on a slow machine.
func (f frame) patient() *rod.Page { return f.page.Context(f.t.Context()).Timeout(time.Minute) }
