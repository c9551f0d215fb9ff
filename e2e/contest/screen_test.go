package contest

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"

	"example.com/flappy/internal/server/contest/roomtest"
	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
)

// projector is the big screen, whose clock the test holds, as it does the room's.
type projector struct {
	*player.Player
	t      *testing.T
	room   *roomtest.Room
	prefix string
}

func openProjector(t *testing.T, room *roomtest.Room, width int, query string) projector {
	t.Helper()
	p := projector{player.New(t, player.Screen{Width: width, Height: width * 9 / 16, Ratio: 1}), t, room, fmt.Sprint("screen-", width, "-")}
	p.Visit(room.URL + "screen" + query)
	p.Await("document.body.dataset.stage")
	return p
}

func (p projector) pass(seconds float64) {
	p.room.Pass(time.Duration(seconds * float64(time.Second)))
	p.Run(fmt.Sprintf("clock.step(%f)", seconds*1000))
}

// at waits for a stage that shows a text, and checks that nothing on it is cut.
func (p projector) at(stage, text string) {
	p.t.Helper()
	p.Await("document.body.dataset.stage === " + player.Quote(stage))
	p.AwaitText(text)
	p.Await("document.querySelector('#stage.open')")
	p.Run("document.getAnimations().forEach((animation) => animation.finish())")
	p.Snap(p.prefix + stage + "-" + strings.Fields(text)[0])
	if cut := player.Value[string](p.Player, `[...document.querySelectorAll("h1, h2, li span, #address, #survivors, #rule, #board")]
		.filter((box) => box.scrollWidth > box.clientWidth + 1 || box.matches("#rule, #address") && box.scrollHeight > box.clientHeight * 1.1).map((box) => box.textContent).join()`); cut != "" {
		p.t.Errorf("%s: cut short: %s", stage, cut)
	}
	if shown := p.Text(); unsaid.MatchString(shown) {
		p.t.Errorf("%s: the screen shows a catalogue's key or an empty place:\n%s", stage, shown)
	}
}

// expectFlyersUncovered checks that nothing lies over the part of the field in which a finale's runs fly.
func (p projector) expectFlyersUncovered() {
	p.t.Helper()
	testenv.Expect(p.t, "over the flyers", player.Value[string](p.Player, `[...document.querySelectorAll(".card, .plate")].filter((box) => {
		const { left, top } = box.getBoundingClientRect();
		return box.checkVisibility() && left < 0.62 * innerWidth && top < bar.offsetTop;
	}).map((box) => box.textContent).join()`), "")
}

func TestALongNameDoesNotHideItsFlyerAndAnEmptyRoomHasNoWinners(t *testing.T) {
	room := roomtest.New(t, dbtest.SQLite(t))
	winner := room.Join("Maximiliane Weißbach")
	course := room.Start(30, 0)
	room.Pass(35 * time.Second)
	room.Send(winner, course.Run(12)).OK()
	room.Pass(5 * time.Second)
	p := openProjector(t, room, 1280, "")
	p.prefix = "screen-alone-"
	p.pass(6)
	p.at("finale", "flies alone")
	p.expectFlyersUncovered()

	remove := func() roomtest.Answer {
		return room.Host("PATCH", "/players", roomtest.Body{"players": []int{1}, "status": "removed"}).OK()
	}
	removal := remove()
	p.at("podium", "no winner")
	room.Host("POST", "/undo", removal.Undo).OK()
	room.Host("POST", "/finish", nil).OK()
	p.at("finished", "The winners")
	remove()
	p.at("podium", "no winner")
	testenv.Expect(t, "winners", strings.Contains(p.Text(), "winners"), false)
}

func TestAFinalistWhoDidNotFlyStandsOnThePodiumWithTheirTotal(t *testing.T) {
	room := roomtest.New(t, dbtest.SQLite(t))
	ann, bo := room.Join("Ann"), room.Join("Bo")
	course := room.Start(60, 0)
	room.Pass(time.Minute)
	room.Send(ann, course.Run(9)).OK()
	room.Send(bo, course.Run(2)).OK()
	room.Pass(time.Minute)
	course = room.Start(60, 2)
	room.Pass(time.Minute)
	room.Send(bo, course.Run(4)).OK()
	room.Pass(time.Minute)
	room.Host("POST", "/finish", nil).OK()
	p := openProjector(t, room, 640, "")
	p.prefix = "screen-absent-"
	p.at("finished", "points")
	testenv.Expect(t, "the steps", player.Value[string](p.Player, `[...podium.children].map((step) => step.textContent).join()`), "Bo1★ 4 points,Ann29 points")
}

func TestTheBigScreenThroughARound(t *testing.T) {
	testenv.OnlyInCI(t)
	for _, c := range []struct {
		game           string
		width, players int
	}{{"ghost", 1280, 2}, {"bird", 1920, 500}} {
		t.Run(c.game, func(t *testing.T) {
			room := roomtest.New(t, dbtest.SQLite(t))
			room.Host("PATCH", "/settings", roomtest.Body{"nextGame": c.game}).OK()
			p := openProjector(t, room, c.width, "")
			p.prefix += c.game + "-"
			p.at("lobby", "Be the first")
			var tokens []string
			for i := range c.players {
				name := fmt.Sprint("Guest ", i)
				if last := c.players - 1 - i; last < len(guests) {
					name = guests[last]
				}
				tokens = append(tokens, room.Join(name))
				room.Pass(50 * time.Millisecond)
			}
			p.AwaitText(fmt.Sprint(c.players, " players"))
			p.pass(3)
			p.at("lobby", "Scan to play")

			course := roomtest.CourseOf(t, room.Host("POST", "/rounds", roomtest.Body{"game": c.game, "seconds": 180}).OK().Round)
			p.at("countdown", "Round 1")
			p.pass(150)
			for i, token := range tokens { // the last to join is the best
				room.Send(token, course.Run(1+90/(c.players-i+1)+i%7*min(1, (c.players-i)/20))).OK()
			}
			p.AwaitText("46\n")
			p.pass(10)
			p.at("flying", "46")
			p.pass(20)
			p.Await("clock.step(0), document.getElementById('clock').textContent === '0:05'")
			p.pass(4)
			p.at("flying", "0:01")
			p.pass(2)
			p.at("landing", "Time’s up")

			p.pass(4)
			p.at("finale", fmt.Sprint(c.players, "\nstill flying"))
			p.pass(2.5)
			p.Snap(p.prefix + "take-off")
			for flying := c.players; flying > 1; {
				p.pass(0.5)
				now := testenv.Must(strconv.Atoi(player.Value[string](p.Player, "document.getElementById('survivors').dataset.flying")))
				if now > flying {
					t.Fatalf("%d were flying, and then %d", flying, now)
				}
				if now != flying && (now == 2 || now <= 8 && flying > 8 || now < 400 && flying >= 400) {
					p.Snap(fmt.Sprint(p.prefix, "finale-", now))
				}
				flying = now
			}
			p.at("finale", "flies alone")
			p.expectFlyersUncovered()
			testenv.Expect(t, "the best who has fallen", player.Value[string](p.Player, `[...document.querySelectorAll("#rows li")].map((row) => row.dataset.rank).sort()[0]`), "2")
			p.Await(`clock.step(500), document.getElementById("survivors").textContent.endsWith("wins!")`)
			p.pass(30)
			p.at("podium", "46 points")
			testenv.Expect(t, "the winner", player.Value[string](p.Player, `document.querySelector("#podium [data-rank='1'] h2").textContent`), "Ann")
			p.ExpectCleanConsole()
		})
	}
}

func TestTheFinaleFitsItsTimeAndKeepsTheOrderOfFalls(t *testing.T) {
	p := player.New(t, player.Laptop)
	p.Visit(roomtest.New(t, dbtest.SQLite(t)).URL + "host") // the lightest page from which the script can be had
	faults := player.Value[string](p, `import("./pages/contest/screen/choreography.js").then(({ planFalls, planPace }) => {
		const faults = [];
		for (const [name, count, ticksOf, seconds] of [
			["one", 1, () => 150, 4], ["all to the buzzer", 500, () => 21600, 50], ["close", 30, (i) => 2000 - i, 19],
			["one far ahead", 200, (i) => (i ? 3000 - 10 * i : 216000), 52],
		]) {
			const runs = Array.from({ length: count }, (_, i) => ({ id: 7 * i + 1, ticks: ticksOf(i) }));
			const falls = planFalls(runs), at = planPace(falls, seconds);
			if (falls.some((fall, i) => fall < runs[i].ticks || (i > 0 && fall > falls[Math.min(i, 12) - 1]))) faults.push(name + ": out of order");
			if (at(seconds).tick < falls[0]) faults.push(name + ": overruns");
			if (at(0).tick !== 0 || at(0).pace < 0.999) faults.push(name + ": starts wrong");
		}
		return faults.join();
	})`)
	testenv.Expect(t, "faults", faults, "")
}

func TestASlowAnswerDoesNotPutTheScreensClockBack(t *testing.T) {
	room := roomtest.New(t, dbtest.SQLite(t))
	room.Start(60, 0)
	room.Pass(15 * time.Second)
	p := openProjector(t, room, 320, "")
	p.AwaitText("0:50")
	// From the next question on, one answer takes three seconds to come, and the rest never do.
	p.Run(`new Promise((taken) => {
		const fetchNow = fetch;
		window.fetch = async (...request) => {
			const response = await fetchNow(...request);
			window.fetch = () => new Promise(taken);
			clock.step(3000);
			return response;
		};
	}).then(() => clock.step(0))`)
	testenv.Expect(t, "the clock", player.Value[string](p.Player, "document.getElementById('clock').textContent"), "0:47")
}

func TestTheBigScreenOutlastsAHungRequestAndAnOutage(t *testing.T) {
	room := roomtest.New(t, dbtest.SQLite(t))
	ann := room.Join("Ann")
	course := room.Start(30, 0)
	room.Pass(30 * time.Second)
	p := openProjector(t, room, 320, "")
	p.Run(`new Promise((hung) => {
		const fetchNow = fetch;
		window.fetch = () => new Promise(() => hung((window.fetch = fetchNow, 0)));
	})`)
	room.Send(ann, course.Run(3)).OK()
	p.AwaitText("Ann")

	room.Sleep(time.Minute)
	p.pass(1)
	p.AwaitText("Waiting for the last runs")
	p.AwaitText("Ann\u2069: open the game on your phone")
	p.Snap("screen-missing")
	p.Run("clock.step(60000)")
	testenv.Expect(t, "the stage by the screen's own clock", player.Value[string](p.Player, "document.body.dataset.stage"), "landing")
	room.Me(ann)
	room.Pass(6 * time.Second)
	p.Await(`document.body.dataset.stage === "finale"`)
}

func TestTheBigScreenAsksToStayAwakeOnAClickToo(t *testing.T) {
	p := player.New(t, player.Screen{Width: 320, Height: 180, Ratio: 1})
	p.Do(proto.NetworkEnable{})
	p.Do(proto.NetworkSetBlockedURLs{Urls: []string{"*/stage?*"}}) // the game would only slow this down
	p.Inject(`navigator.wakeLock.request = async () => { // as Safari answers
		if (!navigator.userActivation.isActive) throw new DOMException("", "NotAllowedError");
		return (window.lock = { released: false });
	}`)
	p.Visit(roomtest.New(t, dbtest.SQLite(t)).URL + "screen")
	p.Await("document.body.dataset.stage")
	testenv.Expect(t, "awake before the click", player.Value[bool](p, `"lock" in window`), false)
	p.TapAt(100, 100)
	p.Await("window.lock")
}
