package e2e

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
)

func rivals(p *player.Player) string {
	return player.Value[string](p, "flappy.state().rivals.map(({ name, score }) => name + ' ' + score).join(', ')")
}

func linkIn(message string) string { return message[strings.LastIndex(message, "\n")+1:] }

func TestFourFriendsRaceTheDailyFromAChatThatForks(t *testing.T) {
	testenv.OnlyInCI(t)
	ana := player.New(t, player.Phone)
	ana.Open(onLAN(serve(t, site(t))) + "?game=bird&daily")
	ana.Score(3, ana.Tap)
	ana.Snap("flock-solo-result")
	chat := []string{share(ana, "Ana")}
	testenv.Expect(t, "the message", strings.Contains(chat[0], "I scored 3 in 1 try"), true)

	for i, name := range []string{"Ben", "さくら 🌸"} { // both answer Ana's link
		friend := player.New(t, player.Phone)
		friend.Open(linkIn(chat[0]))
		friend.AwaitText("Today's daily course")
		friend.Use("race")
		friend.Score(5-3*i, friend.Tap)
		friend.Snap(fmt.Sprint("flock-duel-", i))
		chat = append(chat, share(friend, name))
	}

	di := player.New(t, player.Laptop)
	di.Open(linkIn(chat[1]))
	di.Use("close", "menu")
	di.Use("open-paste")
	di.Enter("paste", strings.Join(chat, "\nlol\n"))
	testenv.Expect(t, "rivals", rivals(di), "Ana 3, Ben 5, さくら 🌸 2")
	di.Snap("flock-standings-laptop")
	di.Use("race")
	di.Score(4, di.Space)
	di.AwaitText("Place 2 of 4")
	di.Snap("flock-result-laptop")
	last := linkIn(share(di, "<b>Di</b>"))

	ana.Open(last)
	ana.AwaitText("2. <b>Di</b>")
	ana.Snap("flock-standings")
	ana.Use("watch")
	ana.RunToTick(760)
	ana.AwaitText("3 of 4 flying")
	ana.Snap("flock-watch")
	ana.Use("pause")
	tick := ana.State().Tick
	ana.Key(input.Period, input.Period, input.Comma)
	testenv.Expect(t, "tick after stepping", ana.State().Tick, tick+1)
	ana.ExpectCleanConsole()
	di.ExpectCleanConsole()
}

// The module has no Unicode tables, so this goes through its calls to the browser.
func TestNamesInALinkAreFoldedAndCut(t *testing.T) {
	p := player.New(t, player.Laptop)
	link := serve(t, site(t)) + "#"
	for i, name := range []string{"Zoë Straße", "ＺＯＥ\u0308 STRASSE", "ﷺ", strings.Repeat("🇧🇷", 21)} {
		link += "r=" + pilottest.Code(t, sim.Bird, 7, i+1) + "&n=" + url.QueryEscape(name) + "&"
	}
	p.Open(link)
	testenv.Expect(t, "rivals", rivals(p), "ＺＯＥ\u0308 STRASSE 2, ﷺ 3, "+strings.Repeat("🇧🇷", 20)+" 4")
	p.ExpectCleanConsole()
}

func TestRecordsMoveInALink(t *testing.T) {
	old := player.New(t, player.Phone)
	old.Open(onLAN(serve(t, site(t))))
	old.Use("menu", "course-daily")
	old.Score(2, old.Tap)
	old.Run("navigator.share = async (data) => void (window.shared = data)")
	old.Use("menu", "tab-records")
	old.Snap("move-records")
	old.Use("move")
	old.Snap("move-out")
	old.Use("send-records")

	next := player.New(t, player.Phone)
	next.Open(player.Value[string](old, "shared.url"))
	next.AwaitText("0 → 2")
	next.Snap("move-in")
	next.Use("take-records")
	next.Reopen()
	testenv.Expect(t, "best", next.State().Best, 2)
	testenv.Expect(t, "streak", player.Value[int](next, "flappy.state().streak"), 1)
	next.ExpectCleanConsole()
}

func TestADoubleTapRemovesOneFriend(t *testing.T) {
	var flock replay.Flock
	for i, name := range []string{"Ana", "Ben", "Cy", "Di"} {
		flock = append(flock, replay.Member{Verified: testenv.Must(replay.Verify(pilottest.Code(t, sim.Bird, 7, 4-i))), Name: name})
	}
	p := open(t, player.Phone, flock.Link(""))
	doubleTap(p, "remove-1")
	testenv.Expect(t, "rivals", rivals(p), "Ana 4, Cy 2, Di 1")
}
