package transfer_test

import (
	"maps"
	"regexp"
	"strings"
	"testing"

	"example.com/flappy/internal/game/app/apptest"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/game/save/savetest"
	"example.com/flappy/replay"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// phone has played the Bird daily for three days up to today, with the sound off.
func phone(t testing.TB) *apptest.Rig {
	r := apptest.New(t, "")
	r.Use("mute", "menu", "game-bird", "menu", "course-daily")
	r.UnixSeconds -= 3 * apptest.Day
	for _, score := range []int{7, 1, 2} {
		r.UnixSeconds += apptest.Day
		r.Score(score)
	}
	save.Open(r.Memory).SetName("Zoë [1]")
	return r
}

func export(r *apptest.Rig) string {
	r.Use("menu", "tab-records", "move", "send-records")
	return r.Sharing.Fragment
}

func TestRecordsMoveAfterAPreview(t *testing.T) {
	old := phone(t)
	link := export(old)

	r := apptest.New(t, "")
	r.Open(link)
	r.ExpectWords("Bird Best 0 → 7 Runs 0 → 3 Daily best 0 → 2 Day streak 0 → 3 Daily courses 3 days Settings Game Ghost → Bird")
	r.ExpectWords("Sound On → Off Your name Zoë [1]")
	r.Use("cancel")
	testenv.Expect(t, "texts stored by looking", len(r.Texts), 0)

	r.Use("menu")
	r.Use("open-paste")
	r.Enter("paste", "For you: "+strings.ToUpper(link[:40]+"\r\n> "+link[40:])+" bye")
	r.Use("take-records")
	state := r.State()
	testenv.Expect(t, "state", [...]any{state.Game, state.Best, state.Streak}, [...]any{sim.Bird, 7, 3})
	testenv.Expect(t, "the name", save.Open(r.Memory).Settings.Name, "Zoë [1]")
	r.Use("menu", "tab-records", "watch-best-100")
	r.Crash()
	testenv.Expect(t, "the best run came too", r.State().Score, 7)

	r.Open(link)
	r.ExpectWords("has all of them already")
}

func TestMergingLowersNothingAndJoinsStreaks(t *testing.T) {
	link := export(phone(t))
	r := apptest.New(t, "game=bird&daily")
	r.UnixSeconds += apptest.Day
	r.Score(9)
	r.Open(link)
	r.Use("take-records", "menu", "tab-records")
	r.ExpectWords("Best 9 Runs 3 Daily best 9 Day streak 4")

	r.UnixSeconds += 5 * apptest.Day
	r.Use("close")
	r.Score(1)
	r.Open(link)
	r.ExpectWords("has all of them already")
}

func TestADamagedCodeChangesNothing(t *testing.T) {
	link := export(phone(t))
	r := apptest.New(t, "")
	r.Score(1)
	before := maps.Clone(r.Texts)
	for at := len("#m="); at < len(link); at++ {
		for _, damaged := range []string{link[:at], link[:at] + map[bool]string{true: "1", false: "0"}[link[at] == '0'] + link[at+1:]} {
			r.Open(damaged)
			r.ExpectWords("Nothing has changed")
			r.Use("dismiss")
		}
	}
	testenv.Expect(t, "the same texts", maps.Equal(before, r.Texts), true)
}

func TestRecordsThatCannotBeSavedSaySoAndCanStillLeave(t *testing.T) {
	r := apptest.New(t, "", apptest.WithStorage(&savetest.Memory{Unreadable: true}))
	r.Open(export(phone(t)))
	r.Use("take-records")
	r.ExpectWords("could not be saved")
	next := apptest.New(t, "")
	next.Open(export(r))
	next.ExpectWords("Best 0 → 7")
}

func TestRecordsFromWhereItIsTomorrowLowerNoStreak(t *testing.T) {
	losAngeles := phone(t)
	losAngeles.UnixSeconds += 1.25 * apptest.Day // ten in the morning, and the daily is yet to be flown
	losAngeles.ZoneMinutes = -8 * 60
	tokyo := apptest.New(t, "game=bird&daily")
	tokyo.UnixSeconds, tokyo.ZoneMinutes = losAngeles.UnixSeconds, 9*60
	for range 4 {
		tokyo.Score(1)
	}

	r := losAngeles.Reopen("game=bird&daily")
	r.Open(export(tokyo))
	r.ExpectWords("Recent scores replaced by the other device's")
	r.Use("take-records", "menu", "game-bird", "menu", "course-daily")
	testenv.Expect(t, "streak", r.State().Streak, 3)
	r.Score(1)
	testenv.Expect(t, "streak after today's run", r.State().Streak, 4)
}

func TestTheLinkHasNoLongWord(t *testing.T) {
	link := export(phone(t))
	testenv.Expect(t, "its length and a long word", [...]any{len(link) > 300, regexp.MustCompile(`[^-]{300}`).FindString(link)}, [...]any{true, ""})
}

func TestALinkThatIsTooLongForAChatSaysSo(t *testing.T) {
	r := phone(t)
	export(r)
	testenv.Expect(t, "a warning about a short link", strings.Contains(r.Words(), "too long"), false)
	r.Score(500)
	testenv.Expect(t, "the link is too long", len(export(r)) > replay.MaxLinkBytes, true)
	r.ExpectWords("too long for some chats")
}
