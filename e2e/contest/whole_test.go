package contest

import (
	"fmt"
	"testing"
	"time"

	"example.com/flappy/internal/server/contest/roomtest"
	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
)

// smallPhone has few pixels, since a page draws all the while that it is open.
var smallPhone = player.Screen{Width: 320, Height: 480, Ratio: 1, Touch: true}

func TestALinkThatIsOpenedInARoundWaitsForItsEnd(t *testing.T) {
	room := roomtest.New(t, dbtest.SQLite(t))
	phone := player.New(t, smallPhone)
	phone.Open(room.URL)
	phone.Await(player.Control("name"))
	phone.Enter("name", "Ann")
	phone.AwaitText("You are in")
	course := room.Start(30, 0)
	room.Pass(10 * time.Second)
	phone.Await("flappy.state().game === 'bird'")

	phone.Run("location.hash = " + player.Quote("r="+course.Run(3)+"&n=Wren"))
	phone.AwaitText("Your link will open")
	phone.Snap("phone-link-waits")
	phone.Score(2, phone.Tap)
	phone.AwaitText("with 2.")
	phone.Snap("phone-round-result")

	room.Pass(time.Minute)
	phone.Await(player.Control("go-on"))
	phone.Use("go-on")
	phone.AwaitText("Wren")
	phone.Snap("phone-link-opens")
	phone.ExpectCleanConsole()
}

func TestAWholeContest(t *testing.T) {
	testenv.OnlyInCI(t)
	room := roomtest.New(t, dbtest.SQLite(t))
	host, screen := openHostPage(t, room, smallPhone), openProjector(t, room, 640, "")
	screen.prefix = "whole-"
	names := []string{"Ann", "Bo", "山田"}
	var phones []*player.Player
	for i, name := range names {
		phone := player.New(t, smallPhone)
		phone.Open(room.URL)
		phone.Await(player.Control("name"))
		phone.Snap(fmt.Sprint("phone-joining-", i))
		phone.Enter("name", name)
		phone.AwaitText("You are in, as " + name)
		phones = append(phones, phone)
	}
	phones[0].Snap("phone-lobby")
	screen.at("lobby", "3 players")
	host.Choose("input[value=bird]")

	// A score of 0 watches. The phones' clocks stand still while the room's moves, as in a sleep.
	fly := func(title string, scores ...int) {
		t.Helper()
		screen.at("countdown", title)
		screen.pass(60)
		for i, phone := range phones {
			if scores[i] == 0 {
				phone.AwaitText("This round is the final")
				continue
			}
			phone.Await(fmt.Sprintf("flappy.state().seed === %d && flappy.state().mode === 'idle'", room.Get("").Round.Seed))
			phone.Pass(5000) // if it last heard of the countdown
			phone.Score(scores[i], phone.Tap)
			phone.AwaitText(fmt.Sprintf("with %d.", scores[i]))
		}
		phones[1].Snap("phone-result")

		host.Choose("#end", "#yes")
		screen.Await("clock.step(0), document.getElementById('clock').textContent === '0:03'")
		screen.pass(9)
		screen.at("finale", "still flying")
		phones[1].AwaitText("Look at the big screen")
		phones[1].Snap("phone-finale")
		host.Choose("#reveal")
		screen.at("podium", "points")
		screen.pass(3) // the ceremony, which phones wait for
	}

	host.Choose("#start")
	fly("Round 1", 2, 3, 1)
	phones[0].AwaitText("You are number 2 of 3, with 2.")
	phones[0].Snap("phone-podium")
	phones[2].Reopen()

	host.Choose("#start")
	fly("Round 2", 3, 4, 1)
	testenv.Expect(t, "overall", roomtest.Table(room.Get("/screen").Overall)[:4], "Bo 7")

	host.Choose("#final")
	host.Fill("#finalists", "2")
	host.Choose("#start-final")
	fly("The final", 4, 2, 0)
	winner := player.Value[string](screen.Player, `document.querySelector("#podium [data-rank='1'] h2").textContent`)
	testenv.Expect(t, "the final decides", [...]string{winner, roomtest.Table(room.Get("/screen").Overall)}, [...]string{"Ann", "Ann 5, Bo 7, 山田 2"})
	phones[1].AwaitText("Overall, you are number 2.")

	host.Choose("#finish")
	screen.at("finished", "Ann")
	screen.pass(3)
	phones[0].AwaitText("You have won the contest!")
	phones[2].AwaitText("You finish as number 3 of 3.")

	for _, page := range append(phones, screen.Player, host.Player) {
		page.ExpectCleanConsole()
	}
}
