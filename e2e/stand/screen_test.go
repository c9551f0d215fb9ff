package stand

import (
	"fmt"
	"strings"
	"testing"

	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
)

func TestTheBigScreenReadsWellEitherWayUpInABrand(t *testing.T) {
	testenv.OnlyInCI(t)
	folder := t.TempDir()
	testenv.Check(t, brand.Init(folder))
	s := newStand(t, testenv.Must(brand.Load(folder)))
	s.call(hostKey, "PATCH", "host/settings", body{"game": "bird", "board": "today", "ask": "Your email, if you win"})
	s.fly("Marisol", 21, "")
	s.passADay()
	for i, name := range strings.Split("Priya,Maximiliane Weißbach,Kenji,Ola,Tomás,Zoë,Amara,Noor,Team Gopher,山田,Sven,Ines,Yusuf,Greta,Ravi,Chloé,Mateo", ",") {
		s.fly(name, 18-i, "")
	}

	for _, c := range []struct {
		width, height int
		ranks         string
		letters       float64
	}{{1080, 1920, "1–15 of 17", 40}, {1920, 1080, "1–17 of 17", 32}, {390, 844, "1–10 of 17", 16}} {
		t.Run(fmt.Sprint(c.width), func(t *testing.T) {
			screen := s.open(player.Screen{Width: c.width, Height: c.height, Ratio: 1}, "board")
			screen.t = t
			screen.AwaitText(c.ranks)
			screen.AwaitText("Marisol")
			screen.expectCode("http://192.168.1.20:8080/?game=bird")
			screen.look("screen")
			smallest := player.Value[float64](screen.Player, `Math.min(...[...document.querySelectorAll("#bird-today .name")].map((name) => parseFloat(getComputedStyle(name).fontSize)))`)
			if smallest < c.letters {
				t.Errorf("a name has letters of %.1f px", smallest)
			}
			if c.width > 1000 && player.Value[bool](screen.Player, "document.documentElement.scrollHeight > innerHeight") {
				t.Error("the page scrolls")
			}
			screen.MustClose()
		})
	}
	host := s.open(player.Laptop, "host#"+hostKey)
	host.AwaitText("17 players")
	host.look("brand")
}

func TestTheBigScreenIsWellFilledByAnyNumberOfPlayers(t *testing.T) {
	testenv.OnlyInCI(t)
	s := newStand(t, brand.None())
	s.call(hostKey, "PATCH", "host/settings", body{"game": "bird", "board": "today"})
	names := strings.Split("Priya,Maximiliane Weißbach,Kenji,Ola,Tomás,Zoë,Amara,Noor,Team Gopher,山田", ",")
	wide := s.open(player.Screen{Width: 1920, Height: 1080, Ratio: 1}, "board")
	upright := s.open(player.Screen{Width: 1080, Height: 1920, Ratio: 1}, "board")
	flown := 0
	for _, players := range []int{0, 1, 3, 5, 10, 12, 50} {
		for ; flown < players; flown++ {
			name := names[flown%len(names)]
			if flown >= len(names) {
				name = fmt.Sprint("Guest ", flown)
			}
			s.fly(name, max(24-2*flown, 1), "")
		}
		for _, screen := range []page{wide, upright} {
			screen.MustActivate()
			if players == 0 {
				screen.AwaitText("Be the first")
			} else {
				screen.AwaitText(fmt.Sprint(" of ", players))
			}
			screen.Run("document.getAnimations().forEach((animation) => animation.finish())")
			screen.look(fmt.Sprint("players-", players))
			const filled = `[...document.querySelectorAll("#bird-today .row:not(:empty)")].reduce((sum, row) => sum + row.offsetWidth * row.offsetHeight, 0) /
				(innerWidth * innerHeight)`
			if share := player.Value[float64](screen.Player, filled); players > 0 && share < 0.4 {
				t.Errorf("with %d players, rows fill %.0f%% of the screen", players, 100*share)
			}
		}
	}
}
