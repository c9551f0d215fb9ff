// Package languages_test plays the built game in other languages, in a real browser.
package languages_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/flappy/internal/base/words/languages"
	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/internal/server/website"
	"example.com/flappy/sim"
	"example.com/flappy/tools/browser"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
	"example.com/flappy/web"
)

func TestMain(m *testing.M) { player.Main(m) }

var languageFile = regexp.MustCompile(`words-(\w+)-`)

// serve lets a test have its way with requests for language files, if intercept reports true.
func serve(t *testing.T, b *brand.Brand, intercept func(http.ResponseWriter) bool) string {
	t.Helper()
	files := testenv.Must(website.NewBranded(web.Site(), b))
	s := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if intercept == nil || !languageFile.MatchString(r.URL.Path) || !intercept(w) {
			files.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(s.Close)
	return s.URL + "/"
}

func newPlayer(t *testing.T, browserLanguages string) *player.Player {
	t.Helper()
	p := player.New(t, player.Screen{Width: 320, Height: 568, Ratio: 2, Touch: true})
	p.Inject(`Object.defineProperty(navigator, "languages", {value: "` + browserLanguages + `".split(" ")})`)
	return p
}

func expectLanguage(p *player.Player, code string) {
	say := languages.Catalogue(code)
	p.Await("document.documentElement.lang === '" + code + "' && flappy.state().language === '" + code + "'")
	p.Settle()
	p.Await(player.Control("menu") + ".getAttribute('aria-label') === " + player.Quote(say.Text("button.menu")))
	p.Await("document.getElementById('game').getAttribute('aria-label') === " + player.Quote(say.Text("page.canvas")))
}

func fetched(p *player.Player) string {
	var codes []string
	for _, match := range languageFile.FindAllStringSubmatch(strings.Join(p.Requests(), " "), -1) {
		codes = append(codes, match[1])
	}
	return strings.Join(codes, " ")
}

func TestTheAddressThenThePlayerThenTheBrandThenTheBrowser(t *testing.T) {
	french := brand.None()
	french.Language, french.Text["menu.play"] = "fr", "Allez"
	plain, branded := serve(t, brand.None(), nil), serve(t, french, nil)

	p := newPlayer(t, "nl pt-BR en")
	p.Open(plain + "?lang=klingon")
	expectLanguage(p, "pt")
	p.Open(branded)
	expectLanguage(p, "fr")
	p.Use("menu")
	p.AwaitText("Allez")
	p.Use("tab-settings")
	p.Pick("select", "language-de")
	expectLanguage(p, "de")
	p.Reopen()
	expectLanguage(p, "de")
	p.Open(branded + "?LANG=ES-mx")
	expectLanguage(p, "es")
	p.Open(branded + "?lang=en")
	expectLanguage(p, "en")
	testenv.Expect(t, "one file for each visit or choice", fetched(p), "pt fr de de es")
	p.ExpectCleanConsole()
}

func TestTheSingleFileChangesLanguageInMidRun(t *testing.T) {
	file := filepath.Join(t.TempDir(), "flappy.html")
	testenv.Check(t, os.WriteFile(file, testenv.Must(browser.SingleFile()), 0o600))
	p := newPlayer(t, "en")
	p.Open("file://" + filepath.ToSlash(file) + "?lang=zh&seed=7")
	expectLanguage(p, "zh")
	p.Fly(1, p.Tap)
	p.Use("menu", "tab-settings")
	paused := p.State()
	p.Pick("select", "language-ja")
	expectLanguage(p, "ja")
	testenv.Expect(t, "the run", [...]any{p.State().Mode, p.State().Tick}, [...]any{"paused", paused.Tick})
	testenv.Expect(t, "the address", player.Value[string](p, "location.search"), "?seed=7")
	p.ExpectCleanConsole()
}

func TestALanguageThatIsLateOrMissingDoesNotStopTheGame(t *testing.T) {
	testenv.OnlyInCI(t)
	arrive := make(chan struct{})
	p := newPlayer(t, "es")
	p.Open(serve(t, brand.None(), func(http.ResponseWriter) bool { <-arrive; return false }))
	testenv.Expect(t, "meanwhile", player.Value[string](p, "flappy.state().language"), "en")
	close(arrive)
	expectLanguage(p, "es")

	p.Open(serve(t, brand.None(), func(w http.ResponseWriter) bool { w.WriteHeader(http.StatusServiceUnavailable); return true }))
	expectLanguage(p, "en")
	p.Use("menu", "tab-settings")
	p.Pick("select", "language-de")
	p.Await("clock.step(0), document.body.innerText.includes('could not be downloaded')")
	testenv.Expect(t, "the selector", player.Value[string](p, "document.querySelector('select').value"), "language-en")
}

// cutOff names each control whose words leave it or the window.
const cutOff = `[...document.querySelectorAll("#controls *, dialog *")].filter((element) => {
	const range = document.createRange();
	range.selectNodeContents(element);
	const words = range.getBoundingClientRect(), box = element.getBoundingClientRect();
	return [...element.childNodes].some((node) => node.data?.trim()) && box.width > 1 &&
		(words.left < Math.max(0, box.left - 1) || words.right > Math.min(innerWidth, box.right + 1));
}).map((element) => element.textContent).join(" | ")`

func TestNothingIsCutOnTheNarrowestPhone(t *testing.T) {
	testenv.OnlyInCI(t)
	address := serve(t, brand.None(), nil)
	for code, game := range map[string]sim.Game{"de": sim.Bird, "ja": sim.Ghost} {
		p := newPlayer(t, code)
		look := func(screen string) {
			p.Pass(50)
			p.Snap(code + "-" + game.String() + "-" + screen)
			testenv.Expect(t, "cut off, in "+code+" on "+screen, player.Value[string](p, cutOff), "")
		}
		p.Open(address + "?daily&GRAVITY=x&game=" + game.String())
		look("title")
		p.Score(1, p.Tap)
		p.Pass(2000)
		look("result")
		for _, id := range []string{"share", "close", "menu", "tab-settings", "guide-on", "tab-records", "move"} {
			p.Use(id)
			look(id)
		}
		p.Run("location.hash = 'r=" + pilottest.Code(t, game, 7, 2) + "&n=Maximiliane-Theresia&r=" + pilottest.Code(t, game, 7, 1) + "&n=山田太郎'")
		p.Await("clock.step(0), " + player.Control("watch"))
		look("invitation")
		p.Use("watch")
		look("watching")
		p.Use("race-watched")
		p.Tap()
		p.Crash()
		p.Pass(2000)
		look("race")
		p.ExpectCleanConsole()
	}
}
