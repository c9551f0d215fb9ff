package save_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/game/save/savetest"
	"example.com/flappy/sim"
)

const ghostRecords = "records-ghost-100"

// version1 is what the first release stored. Every later one must read all of it.
var version1 = map[string]string{
	"settings":   "flappy=1\ngame=arcade\nsound=off\nspeed=75\nguide=on\nmotion=reduced\ncontrast=normal\nreaction=400\nname=Zoë = 1\n",
	ghostRecords: "flappy=1\nbest=12\nruns=3\nrecent=0,12,4\ndaily-day=20812\ndaily-best=4\ndaily-streak=2\nbest-run=fp1code\n",
	"outbox":     "flappy=1\n0=fp1one Ann Lee\n1=fp1two\n",
}

var version1Values = [...]int{save.Game: int(sim.Arcade), save.Sound: save.Off, save.Speed: 75, save.Guide: save.On, save.Motion: save.On, save.Contrast: save.Off, save.Reaction: 400, save.Send: save.On, save.Hitboxes: save.Off}

func inUTC(day int) save.Date { return save.Date{Course: day, Local: day} }

func expectVersion1(t *testing.T, texts map[string]string) {
	t.Helper()
	s := save.Open(&savetest.Memory{Texts: maps.Clone(texts)})
	if want := (save.Settings{Values: version1Values, Name: "Zoë = 1"}); s.Settings != want {
		t.Errorf("settings = %+v, want %+v", s.Settings, want)
	}
	r := s.Records(sim.Ghost, 100)
	got := fmt.Sprint(r.Best, " ", r.BestRun, " ", r.Runs, r.Recent, r.DailyBest(20812), s.Streak(sim.Ghost, inUTC(20812)))
	if want := "12 fp1code 3 [0 12 4] 4 2"; got != want {
		t.Errorf("records = %s, want %s", got, want)
	}
	if got := s.LeaderboardAccount("/").Outbox; !slices.Equal(got, []save.Run{{Code: "fp1one"}, {Code: "fp1two"}}) {
		t.Errorf("unsent = %+v", got)
	}
}

func TestReadsVersion1(t *testing.T) { expectVersion1(t, version1) }

func TestReadsWhatAnEditorSaved(t *testing.T) {
	edited := map[string]string{}
	for name, text := range version1 {
		edited[name] = "\ufeff" + strings.NewReplacer("\n", " \r\n\r\n", "best=", "Best = ", "arcade", "ARCADE", ",", ", ").Replace(text)
	}
	expectVersion1(t, edited)
}

func TestWritesWhatItReads(t *testing.T) {
	storage := save.Memory{}
	s := save.Open(storage)
	for setting, value := range version1Values {
		s.Choose(save.Setting(setting), value)
	}
	s.SetName("Zoë = 1")
	s.AddRun(sim.Ghost, 100, save.Outcome{Score: 0, Daily: true, Date: inUTC(20811)})
	s.AddRun(sim.Ghost, 100, save.Outcome{Score: 12, Code: "fp1code"})
	s.AddRun(sim.Ghost, 100, save.Outcome{Score: 4, Daily: true, Date: inUTC(20812)})
	s.LeaderboardAccount("/").Enqueue(save.Run{Code: "fp1one"}, save.Run.Same)
	s.LeaderboardAccount("/").Enqueue(save.Run{Code: "fp1two"}, save.Run.Same)
	expectVersion1(t, storage)
}

func TestGameSettingIsASimGame(t *testing.T) {
	for _, game := range sim.Games() {
		if save.Game.Option(int(game)).Word != game.String() {
			t.Errorf("%v is stored as %q", game, save.Game.Option(int(game)).Word)
		}
	}
}

func TestJunkFallsBackFieldByField(t *testing.T) {
	for _, junk := range []string{"-5", "1.5", "NaN", "lots", "1e9", "99999999999999999999"} {
		damaged := "flappy=1\nbest=" + junk + "\nruns=7\n"
		storage := &savetest.Memory{Texts: map[string]string{"settings": "speed=" + junk + "\nsound=off\n\x00\xff", ghostRecords: damaged}}
		s := save.Open(storage)
		if r := s.Records(sim.Ghost, 100); r.Best != 0 || r.Runs != 7 || s.Settings.Values[save.Speed] != 100 || s.Settings.Is(save.Sound) {
			t.Errorf("with %q: %+v, %+v", junk, r, s.Settings)
		}
		s.AddRun(sim.Ghost, 100, save.Outcome{Score: 2})
		s.AddRun(sim.Ghost, 100, save.Outcome{Score: 1})
		if storage.Texts[ghostRecords+".damaged"] != damaged || save.Open(storage).Records(sim.Ghost, 100).Best != 2 {
			t.Errorf("with %q, the damaged text should be set aside and a good one written: %q", junk, storage.Texts)
		}
	}
}

func TestFailingStorageKeepsRecordsInMemory(t *testing.T) {
	for _, storage := range []*savetest.Memory{{Unreadable: true}, {Full: true, Texts: maps.Clone(version1)}} {
		s := save.Open(storage)
		s.AddRun(sim.Ghost, 100, save.Outcome{Score: 20})
		s.AddRun(sim.Ghost, 100, save.Outcome{Score: 15})
		if s.Records(sim.Ghost, 100).Best != 20 || !s.Failing() {
			t.Errorf("records = %+v", s.Records(sim.Ghost, 100))
		}
		storage.Unreadable, storage.Full = false, false
		s.AddRun(sim.Ghost, 100, save.Outcome{Score: 1})
		if best := save.Open(storage).Records(sim.Ghost, 100).Best; best != 20 {
			t.Errorf("once storage works again, it holds a best of %d", best)
		}
	}
}

func TestTwoTabsKeepTheHigherBestAndBothChoices(t *testing.T) {
	storage := save.Memory{}
	first, second := save.Open(storage), save.Open(storage)
	second.Records(sim.Bird, 100)
	first.AddRun(sim.Bird, 100, save.Outcome{Score: 9, Code: "nine"})
	second.AddRun(sim.Bird, 100, save.Outcome{Score: 5, Code: "five"})
	first.Choose(save.Sound, save.Off)
	second.Choose(save.Guide, save.On)

	later := save.Open(storage)
	if r := later.Records(sim.Bird, 100); r.Best != 9 || r.BestRun != "nine" || r.Runs != 2 {
		t.Errorf("records = %+v", r)
	}
	if later.Settings.Is(save.Sound) || !later.Settings.Is(save.Guide) {
		t.Errorf("settings = %+v", later.Settings)
	}
}

func TestKeepsWhatALaterVersionStored(t *testing.T) {
	storage := &savetest.Memory{Texts: map[string]string{"settings": "flappy=1\nhat=tall\n", ghostRecords: "flappy=2\nbest=8\n"}}
	s := save.Open(storage)
	s.Choose(save.Sound, save.Off)
	s.AddRun(sim.Ghost, 100, save.Outcome{Score: 9})
	if !strings.Contains(storage.Texts["settings"], "hat=tall\n") || storage.Texts[ghostRecords] != "flappy=2\nbest=8\n" {
		t.Errorf("storage = %q", storage.Texts)
	}
}

func TestRecentKeepsTheLatest(t *testing.T) {
	s := save.Open(save.Memory{})
	for score := range 50 {
		s.AddRun(sim.Ghost, 100, save.Outcome{Score: score})
	}
	if r := s.Records(sim.Ghost, 100); len(r.Recent) != save.RecentRuns || r.Recent[0] != 30 || r.Runs != 50 {
		t.Errorf("records = %+v", r)
	}
}

func TestStreak(t *testing.T) {
	s := save.Open(save.Memory{})
	for _, step := range []struct{ day, score, today, best, streak int }{
		{day: 100, score: 5, today: 100, best: 5, streak: 1},
		{day: 100, score: 3, today: 100, best: 5, streak: 1},
		{day: 101, score: 2, today: 101, best: 2, streak: 2},
		{day: 100, score: 9, today: 101, best: 2, streak: 2}, // yesterday's run ends late
		{day: 101, score: 0, today: 102, best: 0, streak: 2}, // not played yet today
		{day: 101, score: 0, today: 103, best: 0, streak: 0},
		{day: 103, score: 1, today: 103, best: 1, streak: 1},
		{day: 102, score: 0, today: 103, best: 1, streak: 2}, // further west, where it is still that day
		{day: 102, score: 0, today: 103, best: 1, streak: 2},
	} {
		s.AddRun(sim.Ghost, 100, save.Outcome{Score: step.score, Daily: true, Date: inUTC(step.day)})
		if best, streak := s.Records(sim.Ghost, 100).DailyBest(step.today), s.Streak(sim.Ghost, inUTC(step.today)); best != step.best || streak != step.streak {
			t.Errorf("%+v: best %d, streak %d", step, best, streak)
		}
	}
}

func TestTheFirstReleasesStreaksCarryOver(t *testing.T) {
	for name, c := range map[string]struct {
		played save.Date
		want   int
	}{
		"the next day":                     {inUTC(101), 6},
		"the same day":                     {inUTC(100), 5},
		"the next evening in Los Angeles":  {save.Date{Course: 102, Local: 101}, 6},
		"the next course's day in Tokyo":   {save.Date{Course: 101, Local: 102}, 6},
		"after a day missed in both zones": {inUTC(102), 1},
	} {
		s := save.Open(&savetest.Memory{Texts: map[string]string{
			ghostRecords:       "daily-day=100\ndaily-streak=2",
			"records-ghost-75": "daily-day=98\ndaily-streak=3", // it joins the other
			"records-ghost-50": "daily-day=90\ndaily-streak=9", // it had ended
		}})
		s.AddRun(sim.Ghost, 50, save.Outcome{Daily: true, Date: c.played})
		if got := s.Streak(sim.Ghost, c.played); got != c.want {
			t.Errorf("%s: streak %d, want %d", name, got, c.want)
		}
	}
}

func TestTheFirstReleasesStreakIsMigratedOnce(t *testing.T) {
	storage := save.Memory{ghostRecords: "daily-day=100\ndaily-streak=2"}
	save.Open(storage).Streak(sim.Ghost, inUTC(100))
	delete(storage, ghostRecords)
	if got := save.Open(storage).Streak(sim.Ghost, inUTC(101)); got != 2 {
		t.Errorf("streak %d, want 2", got)
	}
}

func FuzzStoredText(f *testing.F) {
	for _, text := range version1 {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		storage := &savetest.Memory{Texts: map[string]string{"settings": text, ghostRecords: text, "outbox": text, "leaderboard@/": text}}
		s := save.Open(storage)
		s.Choose(save.Speed, 50)
		s.LeaderboardAccount("/").Enqueue(save.Run{Code: "fp1one"}, save.Run.Same)
		s.AddRun(sim.Ghost, 100, save.Outcome{Score: 3})
		r := s.Records(sim.Ghost, 100)
		if r.Best < 3 || r.Runs < 1 || len(r.Recent) > save.RecentRuns || slices.Min(r.Recent) < 0 {
			t.Errorf("records = %+v", r)
		}
		if again := save.Open(storage); !s.Failing() && (again.Settings != s.Settings || again.Records(sim.Ghost, 100).Best != r.Best) {
			t.Errorf("what was saved reads back differently: %q", storage.Texts)
		}
	})
}
