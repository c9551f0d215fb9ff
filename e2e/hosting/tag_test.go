package hosting

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"

	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/sim"
	"example.com/flappy/tools/browser"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
	"example.com/flappy/web"
)

var loads = flag.Int("loads", 9, "how many times to load a friend's link through <flappy-game>")

var narrow = player.Screen{Width: 360, Height: 640, Ratio: 1, Touch: true}

const (
	tagScript = `<script src="` + exampleHost + `/flappy/embed.js"></script>`
	farBelow  = `<div style="height: 3000px"></div>`
)

// publish puts a page on another site than the game's, and returns its address. The page lists the
// events that it hears.
func publish(t *testing.T, page, policy string) string {
	t.Helper()
	games, blog := newHost(t), newHost(t)
	games.deploy(web.Site(), "flappy/")
	localized := strings.NewReplacer(exampleHost, strings.TrimSuffix(games.url, "/")).Replace
	if policy != "" {
		blog.send(policyHeader, localized(policy))
	}
	page = `<!doctype html><meta name=viewport content="width=device-width"><link rel=icon href=data:,>` + localized(page)
	testenv.Check(t, os.WriteFile(filepath.Join(blog.dir, "index.html"), []byte(page), 0o644))
	return strings.Replace(blog.url, "127.0.0.1", browser.InsecureHost, 1)
}

func visitor(t *testing.T, screen player.Screen) *player.Player {
	t.Helper()
	p := player.New(t, screen)
	p.Inject(`heard = []; for (const type of ["ready", "start", "gameover"]) addEventListener(type, (event) => heard.push(event))`)
	return p
}

// gameIn returns the game in the nth element, once it is ready.
func gameIn(t *testing.T, p *player.Player, nth int) frame {
	t.Helper()
	element := fmt.Sprintf("document.querySelectorAll('flappy-game')[%d]", nth)
	p.Await("heard.some((event) => event.target === " + element + ")")
	iframe := testenv.Must(p.Timeout(time.Minute).ElementByJS(rod.Eval("() => " + element + ".shadowRoot.querySelector('iframe')")))
	return frameOf(t, iframe)
}

func (f frame) awaitText(text string) {
	f.t.Helper()
	f.await("(clock.step(0), document.body.innerText.includes(" + player.Quote(text) + "))")
}

func TestTheTagNeverLosesAFriendsLink(t *testing.T) {
	p, link := visitor(t, narrow), "#r="+pilottest.Code(t, sim.Bird, 7, 2)
	url := publish(t, farBelow+tagScript+`<flappy-game></flappy-game><script src="`+exampleHost+`/flappy/embed.js?again"></script>`+farBelow, "")
	for load := range *loads {
		if load%3 == 2 { // the link comes while the frame loads
			p.Visit(fmt.Sprint(url, "?", load))
			p.Run("location.hash = " + player.Quote(link))
		} else {
			p.Visit(fmt.Sprint(url, "?", load, link))
		}
		gameIn(t, p, 0).awaitText("Can you beat 2?")
		p.Await("(box => box.top >= 0 && box.bottom <= innerHeight && box.right <= 360)(document.querySelector('flappy-game').getBoundingClientRect())")
	}
	p.Snap("tag-link")
	game := gameIn(t, p, 0)
	game.click(`[data-id="close"]`)
	game.click(`[data-id="leave"]`)
	game.await("(clock.step(0), true)")
	p.Await("location.hash === ''")
	p.ExpectCleanConsole()
}

func TestTwoTagsKeepApartAndCanBeMountedAgain(t *testing.T) {
	p := visitor(t, narrow)
	p.Visit(publish(t, tagScript+`<flappy-game game="bird"></flappy-game>`+farBelow+
		`<div style="width: 300px; height: 200px"><flappy-game game="arcade" lang="de"></flappy-game></div>`, "") + "#rules")
	first, second := gameIn(t, p, 0), gameIn(t, p, 1)
	second.await("flappy.state().game === 'arcade' && flappy.state().language === 'de' && innerWidth === 300 && innerHeight === 200")

	p.TapAt(100, 300)
	first.await("(clock.step(10), flappy.state().mode === 'playing' && !document.querySelector('.notices'))")
	p.Await("heard.at(-1).type === 'start' && heard.at(-1).detail.game === 'bird' && heard.length === 3")
	p.Run("scrollTo(0, 2000)")
	first.await("(clock.step(0), flappy.state().mode === 'paused')")

	p.Run("location.hash = 'r=" + pilottest.Code(t, sim.Bird, 7, 2) + "'")
	first.awaitText("Can you beat 2?")
	second.await("(clock.step(0), !document.querySelector('dialog'))")

	p.Run("heard = []; { const game = document.querySelector('flappy-game'); for (const _ of [1, 2]) document.body.prepend(game); }")
	gameIn(t, p, 0).awaitText("Can you beat 2?")
	testenv.Expect(t, "events since it was mounted again", player.Value[int](p, "heard.length"), 1)
}

func TestTheDocumentedTagPlaysUnderTheDocumentedPolicy(t *testing.T) {
	p := visitor(t, player.Laptop)
	p.Visit(publish(t, documented(t, `(?s)(<script src.*?</flappy-game>)`), "default-src 'none'; img-src data:; "+documented(t, policyHeader+`: (frame-src[^\r\n]*)`)))
	game := gameIn(t, p, 0)
	game.await("(clock.step(0), innerWidth > 1200 && innerHeight > 500)")
	p.Snap("tag-unfocused")
	p.Key(input.Tab, input.Space)
	game.await("(clock.step(10), flappy.state().mode === 'playing')")
	p.ExpectCleanConsole()
}

func TestTheDocumentedPageRewardsTenPointsAtFullSpeed(t *testing.T) {
	p := visitor(t, player.Laptop)
	p.Visit(publish(t, documented(t, `(?s)(<h1>.*?</script>)\s*`+"```"), ""))
	game := gameIn(t, p, 0)
	rewarded := func(speed string, pipes int) bool {
		for _, id := range []string{"menu", "tab-settings", speed, "close"} {
			game.click(`[data-id="` + id + `"]`)
		}
		game.fly(pipes)
		p.Await(fmt.Sprintf("heard.at(-1).type === 'gameover' && heard.pop().detail.score === %d", pipes))
		return strings.Contains(p.Text(), "Ten points")
	}
	testenv.Expect(t, "rewarded at half speed", rewarded("speed-50", 10), false)
	testenv.Expect(t, "rewarded at 9", rewarded("speed-100", 9), false)
	testenv.Expect(t, "rewarded at 10", rewarded("speed-100", 10), true)
}
