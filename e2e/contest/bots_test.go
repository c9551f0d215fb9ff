package contest

import (
	"fmt"
	"log/slog"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.com/flappy/internal/arena"
	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/internal/server/website"
	"example.com/flappy/sim"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
	"example.com/flappy/web"
)

const pupils = "Aisha,Ben,Carl,Dev Patel,Émile,Fatima,Greta,Hugo,Ines,Jun,Kofi,Łukasz,Maximiliane von Berg,Nia,Omar," +
	"Priya,Quinn,Rosa,Sven,Tomás,Uma,Viktor,Wen,Ximena,Yusuf,Zoë,alex_bot_final,bo,さくら,ليلى"

func TestAFinalOfThirtyBots(t *testing.T) {
	testenv.OnlyInCI(t)
	testenv.Program(t, "python3", "python")
	folder := t.TempDir()
	for i, name := range strings.Split(pupils, ",") {
		bot := fmt.Sprintf("def flap(bird): return bird.below < %d", 4+i%26*7%30) // the last four tie with the first four
		testenv.Check(t, os.WriteFile(filepath.Join(folder, name+".py"), []byte(bot), 0o600))
	}
	match := arena.Match{Game: sim.Arcade, Seed: 3, Courses: 2, MaxScore: 30, Limits: arena.DefaultLimits}
	standings := testenv.Must(match.Play(t.Context(), testenv.Must(arena.Find([]string{folder}, nil))))
	show := match.Show(standings)
	show.Key = "sesame"
	var elapsed atomic.Int64
	show.Now = func() time.Time { return time.Unix(1, elapsed.Load()) }
	site := httptest.NewServer(testenv.Must(show.Handler(testenv.Must(website.NewBranded(web.Site(), testenv.Must(brand.Load("")))), slog.New(slog.DiscardHandler))))
	defer site.Close()

	p := projector{Player: player.New(t, player.Screen{Width: 1280, Height: 720, Ratio: 1}), t: t, prefix: "bots-"}
	pass := func(seconds int) {
		elapsed.Add(int64(seconds) * int64(time.Second))
		p.Run(fmt.Sprintf("clock.step(%d)", seconds*1000))
	}
	scores := func() int {
		return player.Value[int](p.Player, `[...document.querySelectorAll("#entries b")].filter((score) => score.textContent).length`)
	}
	defer p.ExpectCleanConsole()
	p.Visit(site.URL + "/screen")
	p.at("lobby", "Find your number")
	testenv.Expect(t, "a stranger can start it", strings.Contains(p.Text(), "Start the final"), false)
	p.Visit("about:blank")
	p.Visit(site.URL + "/screen#sesame")
	p.at("lobby", "Start the final")
	testenv.Expect(t, "the key in the address", player.Value[string](p.Player, "location.hash"), "")
	testenv.Expect(t, "the third entry", player.Value[string](p.Player, `document.querySelectorAll("#entries li")[2].textContent`), "3Ben")
	const smallestName = `Math.min(...[...document.querySelectorAll("#entries span")].map((name) => parseFloat(getComputedStyle(name).fontSize)))`
	if size := player.Value[float64](p.Player, smallestName); size < 13 {
		t.Errorf("the longest name has letters of %v px", size)
	}

	p.Choose("#start")
	p.at("countdown", "Course 1 of 2")
	pass(5)
	p.at("finale", "30\nstill flying")
	testenv.Expect(t, "scores before the flight", scores(), 0)
	pass(7)
	p.Snap("bots-flying")
	p.expectFlyersUncovered()
	if fallen := scores(); fallen == 0 || fallen == 30 {
		t.Errorf("%d have scores after 7 s", fallen)
	}
	const through = `[...document.querySelectorAll("#entries b")].some((score) => score.textContent === "30")`
	for range 37 { // of its 45
		if pass(1); player.Value[bool](p.Player, through) && !strings.Contains(p.Text(), "Best on this course") {
			t.Errorf("a bot is through, and the others are still said to survive:\n%s", p.Text())
		}
	}
	p.at("finale", "Best on this course: 30")
	testenv.Expect(t, "scores after it", scores(), 30)

	pass(2)
	p.at("countdown", "Overall")
	pass(5)
	p.at("finale", "Course 2 of 2")
	p.Choose("#skip")
	p.at("finished", "The winners")
	if winner := player.Value[string](p.Player, `document.querySelector("#podium [data-rank='1']").textContent`); !strings.Contains(winner, standings[0].Bot.Name) ||
		!strings.Contains(winner, fmt.Sprint(standings[0].Score, " points")) {
		t.Errorf("the podium has %q, and the standings %+v", winner, standings[0].Bot.Name)
	}
}
