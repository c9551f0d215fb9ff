package app_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/app/apptest"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

func TestANameThatIsInTheFlockIsAskedAbout(t *testing.T) {
	asked := func() *apptest.Rig {
		r := apptest.New(t, "")
		r.Open(linkTo(t, 1, "Alex 12", "Bo 1"))
		r.Use("race")
		r.Score(2)
		r.Use("share")
		r.Enter("own-name", "alex")
		r.ExpectWords("Alex is in this flock already, with 12.")
		testenv.Expect(t, "shared before the answer", r.Sharing.Fragment, "")
		return r
	}

	r := asked()
	r.Enter("own-name", "ALEX ")
	r.ExpectWords("That is the same name.")
	r.Enter("own-name", "Alex B")
	testenv.Expect(t, "another Alex", [...]string{inLink(r.Sharing.Fragment), r.Sharing.Message[:11]}, [...]string{"Alex 12, Bo 1, Alex B 2", "I scored 2 "})

	r = asked()
	r.Use("close", "share", "own-run")
	testenv.Expect(t, "the same Alex", [...]string{inLink(r.Sharing.Fragment), r.Sharing.Message[:11]}, [...]string{"alex 12, Bo 1", "I scored 12"})
	r.Score(13)
	r.Use("share")
	testenv.Expect(t, "asked only once", inLink(r.Sharing.Fragment), "alex 13, Bo 1")
}

func TestACorrectedNameReplacesTheOldForFriends(t *testing.T) {
	for _, score := range []int{0, 3, 6} { // the first two leave the best as it was
		carl := apptest.New(t, "game=bird&daily")
		carl.Score(3)
		carl.Use("share")
		carl.Enter("own-name", "Caarl")
		typo := carl.Sharing.Fragment
		carl.Use("menu", "tab-settings")
		carl.Enter("own-name", "Carl")
		carl.Score(score)
		carl.Use("share")
		want := fmt.Sprint("Carl ", max(3, score))

		friend := apptest.New(t, "")
		for _, link := range []string{typo, carl.Sharing.Fragment, typo} {
			friend = friend.Reopen("")
			friend.Open(link)
		}
		testenv.Expect(t, "rivals", rivals(friend), want)
		friend.Use("race")
		friend.Score(1)

		third := apptest.New(t, "")
		third.Open(typo)
		third.Open(friend.ShareBy("share").Fragment)
		testenv.Expect(t, "at second hand", rivals(third), want+", 1")
	}
}

func bestRunOf(r *apptest.Rig) replay.Verified {
	return testenv.Must(replay.Verify(save.Open(r.Memory).Records(r.State().Game, 100).BestRun))
}

func expectOnlyOwnRival(t *testing.T, r *apptest.Rig) {
	t.Helper()
	rivals := r.State().Rivals.All()
	testenv.Expect(t, "rivals, and whether the first is the player", [...]any{len(rivals), rivals[0].Own}, [...]any{1, true})
}

func TestOnesOwnRunFromAnotherDeviceIsOnePlayerAfterACutLink(t *testing.T) {
	r := apptest.New(t, "")
	r.Score(6)
	save.Open(r.Memory).SetName("Ana")
	best := bestRunOf(r)
	for _, name := range []string{"", "Ana"} {
		r = r.Reopen("")
		r.Open(replay.Flock{{Verified: best, Name: name}}.Link(""))
	}
	expectOnlyOwnRival(t, r)
}

func TestOnesOwnRunIsNoFriendUnderTheNameOfAnotherDevice(t *testing.T) {
	r := apptest.New(t, "")
	r.Score(6)
	best := bestRunOf(r)
	r = r.Reopen("")
	r.Open(replay.Flock{{Verified: best, Name: "Ana"}}.Link(""))
	expectOnlyOwnRival(t, r)
}

func TestOnesOwnRunIsNoFriendOnceTheRecordsFollowItsLink(t *testing.T) {
	old := apptest.New(t, "")
	old.Score(6)
	best := bestRunOf(old)
	old.Use("menu", "tab-records", "move", "send-records")

	r, link := apptest.New(t, ""), replay.Flock{{Verified: best}}.Link("")
	r.Open(link)
	r.Open(old.Sharing.Fragment)
	r.Use("take-records")
	r.Open(link)
	expectOnlyOwnRival(t, r)
}

func TestACutLinkSaysSoAndAddsNobody(t *testing.T) {
	link := linkTo(t, 1, "Ana 2", "Dev Patel 3", "Cy 4")
	r := apptest.New(t, "")
	cut, _, _ := strings.Cut(link, "v%20")
	r.Open(cut)
	r.ExpectWords("The link is cut short, and has lost 2 runs.")
	r.Open(link)
	testenv.Expect(t, "rivals", rivals(r), "Ana 2, Dev Patel 3, Cy 4")

	released := strings.NewReplacer("&of=3", "", "&end", "").Replace(link)
	cut, _, _ = strings.Cut(released, "v%20")
	for _, links := range [][]string{{cut, released}, {released, cut}} {
		r = apptest.New(t, "")
		r.Open(links[0])
		r.Open(links[1])
		testenv.Expect(t, "rivals from released links", rivals(r), "Ana 2, Dev Patel 3, Cy 4")
	}
}

func TestAChatWithTooManyRunsKeepsTheWinner(t *testing.T) {
	var chat string
	for i := range 250 {
		chat += strings.Replace(linkTo(t, 1, "NAME 1"), "NAME", fmt.Sprintf("P%03d", i), 1) + "\n"
	}
	r := apptest.New(t, "")
	r.Open(chat + linkTo(t, 1, "Winner 9"))
	r.ExpectWords("The lowest 51 runs were left out")
	r.ExpectWords("1. Winner 9")
}

func TestASlowedRunIsSharedOnlyAsSuch(t *testing.T) {
	r := apptest.New(t, "game=bird&daily")
	r.Score(2)
	r.Use("menu", "tab-settings", "speed-50", "close")
	r.Score(9)
	testenv.Expect(t, "caption", r.Picture.Result.Note+", "+r.Picture.Caption, "TODAY'S TOP 9, STREAK 1, 50% SPEED")
	slowed := r.ShareBy("share")
	testenv.Expect(t, "slowed", [...]any{inLink(slowed.Fragment), strings.Contains(slowed.Message, "slow speed")}, [...]any{"9", true})
	r.Use("menu", "race-best")
	testenv.Expect(t, "a race's caption", r.Picture.Caption, "RACE: BEAT 9 (50% SPEED)")

	r.Use("menu", "tab-records", "share-daily-100")
	testenv.Expect(t, "the full-speed row", [...]any{inLink(r.Sharing.Fragment), strings.Contains(r.Sharing.Message, "slow")}, [...]any{"2", false})
	r.Use("menu", "tab-settings", "speed-100", "close")
	testenv.Expect(t, "the rival at full speed", r.Picture.Caption, "RACE: BEAT 2")
	r.Score(1)
	testenv.Expect(t, "a full-speed result", inLink(r.ShareBy("share").Fragment), "2")
}

func TestTheMessageAndTheLinkFitOneChatMessage(t *testing.T) {
	const address = "https://games.example/a/folder/"
	for name := 1; name <= 20; name += 3 {
		var runs []string
		for i := range 11 {
			runs = append(runs, fmt.Sprint(strings.Repeat(string('あ'+rune(i)), name), " ", 20+i))
		}
		r := apptest.New(t, "", func(_ *apptest.Rig, config *app.Config) { config.Address = address })
		r.Open(linkTo(t, 1, runs...))
		r.Use("race")
		r.Score(1)
		sharing := r.ShareBy("share")
		if whole := sharing.Message + "\n" + address + sharing.Fragment; len(whole) >= 2000 {
			t.Errorf("names of %d characters gave %d bytes", name, len(whole))
		}
	}
}

func TestARunThatIsTooLongForAChatGoesWholeAndSaysSo(t *testing.T) {
	for score, tooLong := range map[int]bool{300: false, 600: true} {
		r := apptest.New(t, "")
		r.Open(linkTo(t, 1, fmt.Sprint("Ana ", score)))
		r.Use("race")
		r.Score(0)
		r.Use("share")
		r.Enter("own-name", "Ana")
		r.Use("own-run")
		testenv.Expect(t, "the link", inLink(r.Sharing.Fragment), fmt.Sprint("Ana ", score))
		testenv.Expect(t, fmt.Sprint("a warning at ", score), strings.Contains(r.Words(), "too long for some chats"), tooLong)
	}
}

// inLosAngeles opens the game there at 15:30, half an hour before the daily course changes.
func inLosAngeles(r *apptest.Rig, _ *app.Config) {
	r.UnixSeconds, r.ZoneMinutes = 20_001*apptest.Day-30*60, -8*60
}

func TestADailyRunOutlastsTheChangeOfCourse(t *testing.T) {
	r := apptest.New(t, "game=bird&daily", inLosAngeles)
	r.Score(9)
	r.UnixSeconds += 60 * 60
	r = r.Reopen("game=bird&daily")
	r.Use("menu", "tab-records")
	r.ExpectWords("Best of the daily of 4 Oct 2024 9 Watch Share")
	r.Use("close")
	r.Score(2)
	r = r.Reopen("game=bird&daily")
	r.Use("menu", "tab-records")
	r.ExpectWords("Best of today's daily 2 Watch Share Best of the daily of 4 Oct 2024 9 Watch Share")
	testenv.Expect(t, "message", r.ShareBy("share-earlier-100").Message, "Flappy daily · Bird · 4 Oct 2024\nI scored 9 in 1 try. Can you beat it?\n🔥 1-day streak")
}

func TestARaceLeftOpenPastTheChangeSaysSoAndCountsForTheStreak(t *testing.T) {
	r := apptest.New(t, "", inLosAngeles)
	r.Open(linkTo(t, sim.DailySeed(sim.Bird, 20_000), "Ana 5"))
	r.Use("race")
	testenv.Expect(t, "the button before the change", r.Has("todays-course"), false)
	r.UnixSeconds += 60 * 60
	r.Pass(1000)
	r.ExpectWords("This is the daily course of 4 Oct 2024. There is a newer one.")
	r.Score(1)
	testenv.Expect(t, "streak and note", [...]any{r.State().Streak, r.Picture.Result.Note}, [...]any{1, "A NEW COURSE IS READY"})
	r.Use("todays-course")
	testenv.Expect(t, "course", r.State().Seed, sim.DailySeed(sim.Bird, 20_001))
}
