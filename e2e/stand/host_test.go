package stand

import (
	"net/http"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"example.com/flappy/internal/base/words/languages"
	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
)

func TestTheHostSetsUpAStandAndTheBigScreenFollows(t *testing.T) {
	s := newStand(t, brand.None())
	screen := s.open(player.Laptop, "board")
	screen.expectCode("http://192.168.1.20:8080/")
	host := s.open(player.Laptop, "host#"+hostKey)
	host.AwaitText("Start here")
	host.look("empty")

	host.Choose("input[value=bird]")
	screen.expectCode("http://192.168.1.20:8080/?game=bird")
	screen.Await(player.Shown("#bird-today .nobody"))
	s.fly("Practice", 3, "")
	host.awaitRows("Practice 3")
	screen.awaitRows("Practice 3")
	host.Choose("#clear-today", "#yes")
	screen.awaitRows("")
	host.Choose("#unclear")
	screen.awaitRows("Practice 3")
	host.Choose("#clear-all", "#yes")
	host.awaitRows("")

	host.Fill("#address", " quiet-fox.example.com/play ")
	host.Choose("#address-form button")
	host.Pick("#board", "daily")
	screen.expectCode("https://quiet-fox.example.com/play/?game=bird&daily")
	host.Pick("#board", "today")

	host.Fill("#ask", "Your email, if you win")
	host.Choose("#ask-form button")
	host.AwaitText("now asked")
	s.fly("Ann", 7, "<b>ann@example.com")
	s.fly("Bo", 4, "bo@example.com")
	s.passADay()
	s.fly("Bo", 5, "")
	screen.awaitRows("Bo 5")
	screen.Await(`document.querySelector("#bird-today .yesterday").innerText.replace(/\s+/g, " ") === "Yesterday’s winner Ann 7"`)
	host.awaitRows("Bo 5")
	host.Pick("#view", "all")
	host.awaitRows("Ann 7, Bo 5")
	host.Pick("#view", "today 2026-01-30")
	host.awaitRows("Ann 7, Bo 4")
	host.look("yesterday")
	if strings.Contains(host.Text()+screen.Text(), "@") {
		t.Error("an answer is in view of visitors")
	}

	screen.expectCode("http://192.168.1.20:8080/?game=bird") // yesterday's tunnel is not taken on trust
	host.Choose("#other-addresses button")
	screen.expectCode("https://quiet-fox.example.com/play/?game=bird")

	host.Run(`URL.createObjectURL = (blob) => ((window.saved = blob), "#"); HTMLAnchorElement.prototype.click = () => {}`)
	host.Choose("[data-format=csv]")
	host.Await(`window.saved?.text().then((text) => text.includes("bo@example.com"))`)
	host.Choose("[data-format=xlsx]")
	host.Await(`saved.type.includes("spreadsheet")`)

	host.Choose("#rows button")
	host.AwaitText("<b>ann@example.com")
	host.look("answer")
	host.Choose("#erase", "#yes")
	host.AwaitText("1 answer")
	host.Choose("#erase-all", "#yes")
	host.Await("!window.answers")
	host.ExpectCleanConsole()
	screen.ExpectCleanConsole()
}

func TestTheHostJoinsTwoPlayersAndPartsThem(t *testing.T) {
	s := newStand(t, brand.None())
	s.call(hostKey, "PATCH", "host/settings", body{"game": "bird", "board": "today"})
	s.fly("Ana", 4, "")
	s.fly("Ana 2", 7, "")
	host := s.open(player.Screen{Width: 390, Height: 844, Ratio: 1, Touch: true}, "host#"+hostKey)
	for _, wayBack := range [][]string{{"#undo"}, {"#rows button", "#joined button"}} {
		host.awaitRows("Ana 2 7, Ana 4")
		host.Choose("#rows button")
		host.Fill("#join-name", "An")
		host.Choose("#join-name-form button")
		host.AwaitText("No other player")
		host.Fill("#join-name", " ANA")
		host.look("join")
		host.Choose("#join-name-form button")
		host.awaitRows("Ana 7")
		host.Choose(wayBack...)
	}
	host.awaitRows("Ana 2 7, Ana 4")
	host.ExpectCleanConsole()
}

func TestTheHostDealsWithPlayersFromAPhoneAndUndoesIt(t *testing.T) {
	s := newStand(t, brand.None())
	s.call(hostKey, "PATCH", "host/settings", body{"game": "bird", "board": "today"})
	s.fly("Ann", 5, "")
	s.fly("Rude", 2, "")
	s.fly("Rude", 9, "")
	const both = "Rude 9, Ann 5"
	host := s.open(player.Screen{Width: 390, Height: 844, Ratio: 1, Touch: true}, "host#"+hostKey)
	host.awaitRows(both)
	host.look("standings")

	host.Choose("#rows button")
	host.Fill("#name", "ann")
	host.Choose("#name-form button")
	host.AwaitText("That name is taken")
	host.look("player")
	host.Fill("#name", "Polite")
	host.Choose("#name-form button")
	host.awaitRows("Polite 9, Ann 5")
	host.Choose("#undo")
	host.awaitRows(both)

	for deed, status := range map[string]string{"#remove": "removed", "#ban": "banned"} {
		for _, wayBack := range [][]string{{"#undo"}, {"#rows [data-status=" + status + "]", "#restore"}} {
			host.Choose("#rows button", deed)
			host.awaitRows("Ann 5")
			host.Choose(wayBack...)
			host.awaitRows(both)
		}
	}

	host.Choose("#rows button", "#runs button")
	host.awaitRows("Ann 5, Rude 2")
	host.Choose("#runs [data-struck=true] button")
	host.awaitRows(both)
	watch := player.Value[string](host.Player, `document.querySelector("#runs a").href`)

	takeTheName := func() int { return s.call("a-phone-that-forgot", "PUT", "player", body{"name": "Rude"}) }
	host.Choose("#release", "#undo")
	host.AwaitText("Undone")
	testenv.Expect(t, "taking a name whose release is undone", takeTheName(), http.StatusConflict)
	host.Choose("#rows button", "#release")
	host.AwaitText("can now enter")
	testenv.Expect(t, "taking a released name", takeTheName(), http.StatusOK)

	host.Open(watch)
	host.AwaitText("Rude")
}

func TestTheHostRevokesTheKioskAndReplacesTheKey(t *testing.T) {
	s := newStand(t, brand.None())
	host := s.open(player.Laptop, "host#"+hostKey)
	host.Choose("#kiosk-code")
	host.Await(player.Shown("#host-code svg"))
	host.look("kiosk")
	host.Key(input.Escape)

	kioskKey := func() string { return player.Value[string](host.Player, "kiosk.hash.slice(1)") }
	old := kioskKey()
	testenv.Expect(t, "the kiosk", s.call(old, "GET", "player?name=Ann", nil), http.StatusOK)
	host.Choose("#revoke", "#yes")
	host.Await("kiosk.hash !== " + player.Quote("#"+old))
	testenv.Expect(t, "the revoked kiosk", s.call(old, "GET", "player?name=Ann", nil), http.StatusUnauthorized)
	testenv.Expect(t, "the new kiosk", s.call(kioskKey(), "GET", "player?name=Ann", nil), http.StatusOK)

	host.Choose("#replace-key", "#yes")
	host.AwaitText("The new key")
	link := player.Value[string](host.Player, `document.getElementById("code-link").textContent`)
	testenv.Expect(t, "the old key", s.call(hostKey, "GET", "host", nil), http.StatusUnauthorized)
	host.Key(input.Escape)
	host.Visit(s.url + "host")
	host.AwaitText("Start here")
	other := s.open(player.Laptop, "host")
	other.Fill("#key", link)
	other.Key(input.Enter)
	other.AwaitText("Start here")
}

func TestTheHostsPageFitsASmallPhoneInEveryLanguage(t *testing.T) {
	testenv.OnlyInCI(t)
	s := newStand(t, brand.None())
	s.call(hostKey, "PATCH", "host/settings", body{"game": "bird", "board": "today", "ask": "E-Mail?"})
	s.fly(strings.Repeat("W", 20), 12, strings.Repeat("w", 60)+"@example.com")
	host := s.open(player.Screen{Width: 320, Height: 2400, Ratio: 1, Touch: true}, "host#"+hostKey)
	host.Await(player.Shown("#rows button"))
	for _, language := range languages.Codes()[1:] {
		host.Visit(s.url + "host?lang=" + language)
		host.Await(player.Shown("#rows button"))
		host.expectWhole(language)
		host.Choose("#rows button")
		host.Await(player.Shown("#runs button"))
		host.expectWhole(language + "-player")
	}
}

func TestLockShutsOutTheLaptopAndNotThePhone(t *testing.T) {
	s := newStand(t, brand.None())
	player.ExpectLockShutsOutOneBrowser(player.NewInRealTime(t, player.Laptop), player.NewInRealTime(t, player.Phone), s.url+"host#"+hostKey)
	testenv.Expect(t, "a chosen key that is in the history", s.call(hostKey, "GET", "host", nil), http.StatusUnauthorized)
}

func TestAKeyOutlastsAReload(t *testing.T) {
	s := newStand(t, brand.None())
	player.ExpectAKeyOutlastsAReload(player.NewInRealTime(t, player.Laptop), s.url+"host#"+hostKey)
}
