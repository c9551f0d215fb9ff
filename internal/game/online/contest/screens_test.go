package contest_test

import (
	"strings"
	"testing"

	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/server/contest/roomtest"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

func TestOneWhoDidNotFlyIsToldOfNoBest(t *testing.T) {
	p := joined(t, "")
	p.start(10, 0)
	p.wait(11)
	p.ExpectWords("You have no run in this round.")

	p.wait(10)
	p.start(10, 0)
	p.Score(0)
	p.sync()
	p.wait(10)
	p.ExpectWords("Your best in this round is 0.")
}

func TestAPhoneWhoseNameWasGivenAwayIsToldWhy(t *testing.T) {
	p := joined(t, "")
	p.room.Call("another phone's own token", "POST", "/claims", roomtest.Body{"name": "Kite"}).OK()
	p.room.Host("PATCH", "/claims", roomtest.Body{"claims": []int{1}, "allowed": true}).OK()
	p.reload()
	p.ExpectWords("The host has moved your name and scores")

	p.Enter("name", "Wren")
	p.sync()
	p.room.Host("POST", "/next", nil).OK()
	p.sync()
	testenv.Expect(t, "said in the next contest", strings.Contains(p.Words(), "has moved"), false)
}

func TestTheNameInSettingsIsForLinksAndSaysSo(t *testing.T) {
	p := joined(t, "")
	save.Open(p.Memory).SetName("Kit")
	p.reload()
	p.Use("menu", "tab-settings")
	p.ExpectWords("for friends to see in your links")
	p.Enter("own-name", "Wren")
	p.sync()
	testenv.Expect(t, "in links", save.Open(p.Memory).Settings.Name, "Wren")
	testenv.Expect(t, "in the contest", roomtest.Table(p.room.Get("/screen").Arrivals), "Kite 0")
}

func TestAResultInAContestSaysNothingOfBronze(t *testing.T) {
	p := joined(t, "")
	p.Score(6)
	testenv.Expect(t, "the note in practice", p.Picture.Result.Note, "")
	testenv.Expect(t, "no medals in practice", p.Picture.Result.NoMedals, true)
	p.sync()
	p.start(60, 0)
	p.Score(6)
	p.sync()
	testenv.Expect(t, "the note in a round", p.Picture.Result.Note, "YOUR BEST RUN COUNTS")
	testenv.Expect(t, "no medals in a round", p.Picture.Result.NoMedals, true)
	testenv.Expect(t, "spoken of bronze", strings.Contains(p.Words(), "bronze"), false)
}

func TestALinkWaitsForTheEndOfARound(t *testing.T) {
	link := "#r=" + pilottest.Code(t, sim.Ghost, 7, 3) + "&n=Wren"
	for name, open := range map[string]func(*phone){
		"in the round": func(p *phone) {
			p.start(10, 0)
			p.Open(link)
			p.Step(0)
		},
		"before the phone hears of the round": func(p *phone) {
			p.room.Start(10, 0)
			p.Open(link)
			p.Step(0)
			p.sync()
			p.wait(5)
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := joined(t, "")
			open(p)
			p.ExpectWords("Your link will open when it is over.")
			testenv.Expect(t, "the link stays in the address", p.Screen.Linked, true)
			p.Score(1)
			p.sync()
			p.expectStandings("Kite 1")

			p.wait(40)
			p.Use("go-on") // from the podium
			p.Step(0)
			p.ExpectWords("Wren")

			p.start(10, 0)
			p.wait(40)
			testenv.Expect(t, "it opens after the next round too", p.Has("race"), false)
		})
	}
}
