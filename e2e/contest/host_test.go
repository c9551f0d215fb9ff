package contest

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"

	"example.com/flappy/internal/base/words/languages"
	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/internal/server/contest/roomtest"
	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/sim"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
)

var guests = []string{"Ann", "Team Blue Player One", "山田", "<b>Rude</b>", "Zoë 🐦", "WWWWWWWWWWWWWWWWWWWW", "مريم"}

var unsaid = regexp.MustCompile(`(host|screen|contest)\.\w|\{`)

// hostPage is the page from which a test hosts.
type hostPage struct {
	*player.Player
	t      *testing.T
	prefix string
}

func openHostPage(t *testing.T, room *roomtest.Room, screen player.Screen) hostPage {
	t.Helper()
	h := hostPage{player.NewInRealTime(t, screen), t, fmt.Sprintf("host-%d-", screen.Width)}
	h.Visit(room.URL + "host#" + roomtest.Key)
	h.Await(player.Shown("#now"))
	return h
}

// at waits for a stage, and checks how the page then looks.
func (h hostPage) at(stage string) {
	h.t.Helper()
	h.Await(player.Shown("#now[data-stage=" + stage + "]"))
	h.look(stage)
}

func (h hostPage) look(name string) {
	h.t.Helper()
	h.Snap(h.prefix + name)
	if wide := player.Value[string](h.Player, `[document.documentElement, ...document.querySelectorAll(".card, dialog[open], button")]
		.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.id || box.tagName).join()`); wide != "" {
		h.t.Errorf("%s: too narrow for what they hold: %s", name, wide)
	}
	if text := h.Text(); unsaid.MatchString(text) || strings.Contains(text, roomtest.Key) {
		h.t.Errorf("%s: the page shows a catalogue's key, an empty place or the host's key:\n%s", name, text)
	}
}

func (h hostPage) awaitRows(names ...string) {
	h.t.Helper()
	h.Await(`[...document.querySelectorAll("#rows [data-status=playing] .name")].map((name) => name.textContent).join() === ` + player.Quote(strings.Join(names, ",")))
}

func TestTheHostRunsAContestFromThePage(t *testing.T) {
	for _, screen := range []player.Screen{player.Laptop, {Width: 360, Height: 740, Ratio: 1, Touch: true}} {
		t.Run(fmt.Sprint(screen.Width), func(t *testing.T) {
			room := roomtest.New(t, dbtest.SQLite(t))
			h := openHostPage(t, room, screen)
			testenv.Expect(t, "the key in the address bar", player.Value[string](h.Player, "location.hash"), "")
			h.look("empty")
			var tokens []string
			for _, name := range guests {
				tokens = append(tokens, room.Join(name))
			}
			h.AwaitText("7 players")
			h.Choose("input[value=bird]")
			h.Pick("#seconds", "60")
			h.at("lobby")
			h.Choose("#start")
			h.at("countdown")
			h.Run(`end.dispatchEvent(new MouseEvent("click", { detail: 2, bubbles: true }))`) // the second half of a double tap
			round := room.Get("").Round
			testenv.Expect(t, "the round", fmt.Sprint(round.Game, round.EndsInMs-round.StartsInMs), "bird60000")

			room.Pass(35 * time.Second)
			course := roomtest.CourseOf(t, round)
			for i, score := range []int{12, 9, 7, 15, 3, 1} {
				room.Send(tokens[i], course.Run(score)).OK()
			}
			h.awaitRows(guests[3], guests[0], guests[1], guests[2], guests[4], guests[5], guests[6])
			h.at("flying")
			testenv.Expect(t, "asking to end", player.Value[bool](h.Player, "Boolean("+player.Shown("#yes")+")"), false)
			h.Choose("#end")
			h.Await(player.Shown("#yes"))
			h.look("confirm")
			h.Choose("#yes")
			h.Await(`document.getElementById("time-left").textContent <= "0:03"`)
			room.Pass(4 * time.Second)
			h.at("landing")
			room.Pass(5 * time.Second)
			h.at("finale")
			h.Choose("#reveal")
			h.at("podium")

			h.Choose("#final")
			h.Fill("#finalists", "2")
			h.AwaitText("Bird, for 1 minute")
			h.look("final")
			h.Choose("#start-final")
			h.Await(player.Shown("#now[data-stage=countdown]"))
			h.AwaitText("Finalist")
			room.Pass(30 * time.Second)
			room.Send(tokens[0], roomtest.CourseOf(t, room.Get("").Round).Run(4)).OK()
			room.Pass(2 * time.Minute)
			h.AwaitText("Ann\u2069 wins")
			h.Pick("#view", "0")
			h.AwaitText("Final: 4")
			h.look("overall")

			h.Run(`URL.createObjectURL = (blob) => ((window.saved = blob), "#"); HTMLAnchorElement.prototype.click = () => {}`)
			h.Choose("#begin", "#yes")
			h.AwaitText("Won by")
			h.Choose("[data-format=csv]")
			h.Await(`window.saved?.text().then((text) => text.includes("overall,,1,Ann,12,4"))`)
			h.look("results")
			h.ExpectCleanConsole()
		})
	}
}

func TestTheHostDealsWithPlayersAndUndoesIt(t *testing.T) {
	room := roomtest.New(t, dbtest.SQLite(t))
	ann, rude := room.Join("Ann"), room.Join("Rude")
	course := room.Start(60, 0)
	room.Pass(40 * time.Second)
	room.Send(ann, course.Run(5)).OK()
	room.Send(rude, course.Run(2)).OK()
	room.Send(rude, course.Run(20)).OK()
	h := openHostPage(t, room, player.Screen{Width: 320, Height: 640, Ratio: 1, Touch: true})
	h.awaitRows("Rude", "Ann")

	h.Choose("#rows button")
	h.Fill("#name", "ann")
	h.Choose("#name-form button")
	h.AwaitText("already has that name")
	h.look("player")
	h.Fill("#name", "Polite")
	h.Choose("#name-form button")
	h.awaitRows("Polite", "Ann")
	h.look("notice")
	h.Choose("#undo")
	h.awaitRows("Rude", "Ann")

	for _, deed := range []string{"#remove", "#ban"} {
		h.Choose("#rows button", deed)
		h.awaitRows("Ann")
		h.Choose("#undo")
		h.awaitRows("Rude", "Ann")
	}
	h.Choose("#rows button", "#ban")
	h.awaitRows("Ann")
	h.Choose("#rows [data-status=banned]", "#restore")
	h.awaitRows("Rude", "Ann")

	h.Choose("#rows button", "#runs button")
	h.awaitRows("Ann", "Rude")
	h.look("struck")
	h.Choose("#runs [data-struck=true] button")
	h.awaitRows("Rude", "Ann")
	watch := player.Value[string](h.Player, `document.querySelector("#runs a").href`)
	h.Key(input.Escape)

	room.Pass(time.Second)
	for i := range 60 {
		room.Join(fmt.Sprint("bot ", i))
	}
	h.Fill("#find", "BOT 0")
	h.awaitRows("bot 0")
	h.Choose("#rows button", "#sweep")
	h.AwaitText("Remove 60 players?")
	h.look("flood")
	h.Choose("#yes")
	h.Await("locked.checked")
	h.Fill("#find", " ")
	h.awaitRows("Rude", "Ann")
	h.Choose("#undo")
	h.AwaitText("62 players")
	h.Await("!locked.checked")

	h.Choose("#generated")
	h.Fill("#address", " Quiet-Fox.example.com/play ")
	h.Choose("#address-form button")
	h.AwaitText("Players now join at")
	h.look("room")
	if name := room.Call("", "POST", "/players", roomtest.Body{"name": "Ruder"}).OK().Name; name == "Ruder" {
		t.Error("names are not generated")
	}
	h.Choose("#phone", "#yes")
	h.Await(player.Shown("#host-code svg"))
	h.look("code")

	h.Open(watch)
	h.Await("flappy.state().game === 'bird'")
}

func TestTheHostsPageAsksForTheKeyAndRemembersIt(t *testing.T) {
	bird := sim.Bird
	gopher := &brand.Brand{Title: "Gopher Dash", Game: &bird, Colors: brand.Colors{Sky: 0x10263fff, Accent: 0x007d9cff}}
	room := roomtest.NewBranded(t, dbtest.SQLite(t), gopher)
	h := hostPage{player.NewInRealTime(t, player.Laptop), t, "host-brand-"}
	h.Visit(room.URL + "host/")
	h.Fill("#key", "guéss")
	h.Key(input.Enter)
	h.AwaitText("not the host’s key")
	h.look("door")
	h.Fill("#key", " "+room.URL+"host#"+roomtest.Key+" ")
	h.Key(input.Enter)
	h.at("lobby")
	h.AwaitText("Gopher Dash contest")

	for range 20 { // a guest's guesses do not put the host out
		room.Call("guess", "GET", "/host", nil)
	}
	h.Visit(room.URL + "host")
	h.Choose("#start")
	h.at("countdown")
	testenv.Expect(t, "the brand's game", room.Get("").Round.Game, "bird")
}

func TestTheHostsPageKeepsToTheRoundThroughAnOutage(t *testing.T) {
	room := roomtest.New(t, dbtest.SQLite(t))
	room.Start(60, 0)
	h := openHostPage(t, room, player.Laptop)
	h.Run(`window.fetch = () => Promise.reject(new TypeError())`)
	h.AwaitText("cannot be reached")
	for _, stage := range []string{"flying", "landing"} {
		h.Run(`{ const now = performance.now.bind(performance); performance.now = () => now() + 35000; }`)
		h.at(stage)
	}
	testenv.Expect(t, "End early is hidden", player.Value[bool](h.Player, "!window.end"), true)
}

func TestAfterAnOutageTheHostSeesWhoIsMissingAndHoldsTheFinale(t *testing.T) {
	room := roomtest.New(t, dbtest.SQLite(t))
	ann, bo, long := room.Join("Ann"), room.Join("Bo"), room.Join(guests[5])
	course := room.Start(60, 0)
	room.Pass(50 * time.Second)
	room.Sleep(20 * time.Second)
	room.Pass(time.Second)
	room.Send(bo, course.Run(3)).OK()
	h := openHostPage(t, room, player.Screen{Width: 320, Height: 640, Ratio: 1, Touch: true})
	h.AwaitText("Not heard from since the outage: 2")
	testenv.Expect(t, "the first who is missing", player.Value[string](h.Player, `document.querySelector("#missing li").textContent`), "Ann")
	h.look("missing")

	h.Choose("#hold")
	h.AwaitText("The finale is waiting for you")
	room.Pass(2 * time.Minute)
	room.Me(long)
	room.Send(ann, course.Run(9)).OK()
	h.AwaitText("Every phone has been heard from")
	h.look("held")
	h.Choose("#release")
	h.Await("!window.missing")
	room.Pass(time.Second)
	h.at("finale")
	h.awaitRows("Ann", "Bo", guests[5])
	h.ExpectCleanConsole()
}

func TestTheHostsPageFitsASmallPhoneInEveryLanguage(t *testing.T) {
	testenv.OnlyInCI(t)
	room := roomtest.New(t, dbtest.SQLite(t))
	ann, bo := room.Join(guests[5]), room.Join("Bo")
	course := room.Start(60, 0)
	room.Pass(time.Minute)
	room.Send(ann, course.Run(12)).OK()
	room.Send(bo, course.Run(1)).OK()
	room.Pass(2 * time.Minute)
	h := openHostPage(t, room, player.Screen{Width: 320, Height: 1900, Ratio: 1, Touch: true})
	for _, language := range languages.Codes()[1:] {
		h.prefix = "host-" + language + "-"
		h.Visit(room.URL + "host?lang=" + language)
		h.Await(player.Shown("#rows button"))
		h.at("podium")
		h.Choose("#rows button")
		h.Await(player.Shown("#runs button"))
		h.look("player")
		if text := h.Text(); strings.Contains(text, "Strike out") || strings.Contains(text, "Lock the room") {
			t.Errorf("the page in %s says:\n%s", language, text)
		}
	}
}

func TestTheHostSettlesWhatWaitsAndCrownsTheWinner(t *testing.T) {
	room := roomtest.New(t, dbtest.SQLite(t))
	ann, bo := room.Join("Ann"), room.Join("Bo")
	tomas := room.Join("Tomás")
	course := room.Start(60, 0)
	room.Pass(time.Minute)
	room.Send(ann, course.Run(5)).OK()
	room.Send(bo, course.Run(3)).OK()
	room.Pass(time.Minute)
	room.Send(bo, course.Run(8)).Refused(409, "late")
	room.Send(tomas, course.OneTap()).Refused(409, "late")
	room.Me(ann) // so the request for her name is in doubt
	room.Call("Tomás has a new browser", "POST", "/claims", roomtest.Body{"name": "tomás"}).OK()
	room.Call("an impostor's browser", "POST", "/claims", roomtest.Body{"name": "Ann"}).OK()

	h := openHostPage(t, room, player.Screen{Width: 320, Height: 1400, Ratio: 1, Touch: true})
	h.AwaitText("8 instead of 3")
	h.look("waiting")
	h.AwaitText("0, with a longer flight")
	for _, deed := range []string{"#finish", "#final", "#begin"} {
		h.Choose(deed)
		h.AwaitText("Go on without the late runs?")
		h.Key(input.Escape)
	}
	h.Run("scrollTo(0, 0)")
	h.Choose("#count-all")
	h.Await("!window.late")
	h.awaitRows("Bo", "Ann", "Tomás")
	h.Choose("#undo")
	h.awaitRows("Ann", "Bo", "Tomás")
	for _, waiting := range []string{"2", "1"} { // Undo has returned both runs to the late ones
		h.Await(`document.querySelectorAll("#late-list li").length === ` + waiting)
		h.Choose("#late-list .primary")
	}
	h.awaitRows("Bo", "Ann", "Tomás")
	h.Await("!window.late")
	h.Choose("#allow-all")
	h.Await(`document.querySelectorAll("#claims-list li").length === 1`)
	testenv.Expect(t, "allowed", room.Me("Tomás has a new browser").You.Name+room.Me("an impostor's browser").You.Name, "Tomás")
	h.Choose("#claims-list button")
	h.Await("waiting.hidden")

	course = room.Start(60, 2)
	room.Pass(time.Minute)
	room.Send(ann, course.Run(2)).OK()
	room.Pass(time.Minute)
	h.Await(player.Shown("#finish.primary"))
	h.look("after-final")
	h.Choose("#start")
	h.AwaitText("Set the final aside?")
	h.look("aside")
	h.Choose("#yes")
	h.at("countdown")
	room.Pass(time.Minute)
	room.Send(bo, roomtest.CourseOf(t, room.Get("").Round).Run(1)).OK()
	room.Pass(time.Minute)
	h.AwaitText("Bo\u2069 leads overall")
	h.Choose("#discard")
	h.AwaitText("Ann\u2069 leads overall")
	h.look("discarded")

	h.Choose("#finish")
	h.at("finished")
	h.AwaitText("Ann\u2069 wins the contest")
	h.awaitRows("Ann", "Bo", "Tomás")
	h.Choose("#resume")
	h.Await(player.Shown("#finish"))

	h.Choose("#contests .danger", "#yes")
	h.at("lobby")
	h.Await("!window.results")
	h.Choose("#replace-key", "#yes")
	h.AwaitText("/host#")
	room.Host("GET", "/host", nil).Refused(401, "wrong_key")
}

func TestLockShutsOutTheLaptopAndNotThePhone(t *testing.T) {
	room := roomtest.New(t, dbtest.SQLite(t))
	printed := room.URL + "host#" + room.Host("GET", "/host", nil).OK().Pass
	laptop := player.NewInRealTime(t, player.Laptop)
	player.ExpectLockShutsOutOneBrowser(laptop, player.NewInRealTime(t, player.Phone), printed)

	laptop.Fill("#key", roomtest.Key) // a chosen key was never in the history, and still works
	laptop.Key(input.Enter)
	laptop.Await(player.Shown("#players"))
}

func TestTheKeyboardKeepsItsPlaceOnTheHostsPage(t *testing.T) {
	room := roomtest.New(t, dbtest.SQLite(t))
	ann, bo, cy := room.Join("Ann"), room.Join("Bo"), room.Join("Cy")
	h := openHostPage(t, room, player.Laptop)
	awaitFocus := func(selector string) {
		t.Helper()
		h.Await("document.activeElement.matches(" + player.Quote(selector) + ")")
	}
	h.Run("start.focus()")
	h.Key(input.Enter)
	awaitFocus("#headline") // since the button has gone

	room.Pass(time.Minute)
	course := roomtest.CourseOf(t, room.Get("").Round)
	room.Send(ann, course.Run(3)).OK()
	room.Send(bo, course.Run(2)).OK()
	room.Send(cy, course.Run(1)).OK()
	h.awaitRows("Ann", "Bo", "Cy")
	h.Run(`document.querySelector("#rows li:last-child button").focus()`)
	room.Send(cy, course.Run(9)).OK()
	awaitFocus("#rows li:first-child button")

	h.Key(input.Enter)
	h.Choose("#runs button")
	awaitFocus("#runs [data-struck=true] button")
	h.awaitRows("Ann", "Bo", "Cy")
	h.Key(input.Escape)
	awaitFocus("#rows li:last-child button")

	h.Key(input.Enter)
	h.Choose("#remove")
	awaitFocus("#rows [data-status=removed]")
}

func TestAKeyOutlastsAReload(t *testing.T) {
	room := roomtest.New(t, dbtest.SQLite(t))
	player.ExpectAKeyOutlastsAReload(player.NewInRealTime(t, player.Laptop), room.URL+"host#"+roomtest.Key)
}
