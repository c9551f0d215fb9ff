package main

import (
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/internal/server/leaderboard"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// boardOf starts a server and points the board commands at its database. Each name gets a run, with
// IDs and scores that rise from 1.
func boardOf(t *testing.T, database string, names ...string) *serving {
	s := startServing(t, "--board", "--db", database)
	t.Setenv("FLAPPY_DB", database)
	for i, name := range names {
		if status, body := s.submit(name, pilottest.Code(t, sim.Ghost, 1, i+1)); status != 201 {
			t.Fatal(body)
		}
	}
	return s
}

func manage(t *testing.T, args ...string) string {
	t.Helper()
	got := invoke(t, append([]string{"board"}, args...)...)
	if got.status != exitDone {
		t.Fatalf("%q: %+v", args, got)
	}
	return got.out
}

func TestBoardListsAndRemovesWhileTheServerRuns(t *testing.T) {
	dbtest.EachKind(t, func(t *testing.T, fresh func() string) {
		s := boardOf(t, fresh(), "Ann", "Rude", "山田", "rude", "Ann")
		expectList := func(want string, args ...string) {
			t.Helper()
			got := regexp.MustCompile(`\d{4}-\d\d-\d\d \d\d:\d\d:\d\d`).ReplaceAllString(manage(t, args...), "yyyy-mm-dd hh:mm:ss")
			if got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		}
		expectList(`ghost, all time
RANK  SCORE  ID  SUBMITTED (UTC)      NAME
1     5      5   yyyy-mm-dd hh:mm:ss  Ann
2     4      4   yyyy-mm-dd hh:mm:ss  rude
(there are more: --limit 0 lists them all)
`, "list", "--game", " Ghost", "--limit", "2")

		if got := manage(t, "remove", "--name", " RUDE "); got != "Removed 2 runs.\n" {
			t.Error(got)
		}
		manage(t, "remove", "05")
		invoke(t, "board", "remove", "1", "5").expectRefusal(t, exitFailed, "run 5: not on the leaderboard, so nothing")
		invoke(t, "board", "remove", "--name", "Zed").expectRefusal(t, exitFailed, "not on the leaderboard")
		expectList(`ghost, all time
RANK  SCORE  ID  SUBMITTED (UTC)      NAME
1     3      3   yyyy-mm-dd hh:mm:ss  山田
2     1      1   yyyy-mm-dd hh:mm:ss  Ann

bird, all time: no entries

arcade, all time: no entries
`, "--limit", "0")
		if _, body := s.get("api/v1/scores"); strings.Contains(body, "ude") || !strings.Contains(body, "Ann") {
			t.Errorf("the server still shows %s", body)
		}
	})
}

func TestBoardExportsNamesAsText(t *testing.T) {
	boardOf(t, dbtest.SQLite(t), `"Ann", Lee`, "=1+1")
	rows, err := csv.NewReader(strings.NewReader(manage(t, "export"))).ReadAll()
	if err != nil || len(rows) != 3 || !slices.Equal(rows[1][:7], []string{"ghost", "all", "", "1", "'=1+1", "2", "2"}) || rows[2][4] != `"Ann", Lee` {
		t.Errorf("got %q: %v", rows, err)
	}
	if got := exported(t); len(got) != 2 || got[0].Name != "=1+1" || got[0].Replay != rows[1][8] {
		t.Errorf("got %+v", got)
	}
}

func TestBoardExportsBothBoardsOfADay(t *testing.T) {
	dbtest.EachKind(t, func(t *testing.T, fresh func() string) {
		s, day := boardOf(t, fresh(), "Bo"), leaderboard.DayOf(time.Now())
		if got := exported(t, "--board", "daily"); got == nil || len(got) != 0 {
			t.Errorf("an empty board is %#v", got)
		}
		s.submit("Ann", pilottest.Code(t, sim.Bird, sim.DailySeed(sim.Bird, int(day)), 1))
		rows := func(args ...string) (rows []string) {
			for _, entry := range exported(t, args...) {
				rows = append(rows, entry.Board+" "+entry.Name)
			}
			return rows
		}
		testenv.Expect(t, "the day", strings.Join(rows("--day", "today"), ", "), "daily Ann, today Bo, today Ann")
		testenv.Expect(t, "its course", strings.Join(rows("--day", day.String(), "--board", "daily"), ", "), "daily Ann")
		if got := rows("--day", leaderboard.LocalDay(time.Now()).String()); !slices.Contains(got, "today Bo") {
			t.Errorf("by its date, the day has %q", got)
		}
	})
}

func TestATablesTimesAreInTheStandsZone(t *testing.T) {
	boardOf(t, dbtest.SQLite(t), "Bo")
	inJSON := exported(t, "--time-zone", "Asia/Tokyo")[0].Submitted
	testenv.Expect(t, "JSON is in UTC", strings.HasSuffix(inJSON, "Z"), true)
	inTokyo := testenv.Must(time.Parse(time.RFC3339, inJSON)).In(time.FixedZone("", 9*60*60))
	rows := testenv.Must(csv.NewReader(strings.NewReader(manage(t, "export", "--time-zone", "Asia/Tokyo"))).ReadAll())
	testenv.Expect(t, "the time", rows[1][7], inTokyo.Format(time.RFC3339))
}

func exported(t *testing.T, args ...string) []exportedEntry {
	t.Helper()
	var file struct{ Scores []exportedEntry }
	if err := json.Unmarshal([]byte(manage(t, append([]string{"export", "--format", "JSON"}, args...)...)), &file); err != nil {
		t.Fatal(err)
	}
	return file.Scores
}

func TestBoardExportsForExcel(t *testing.T) {
	boardOf(t, dbtest.SQLite(t), "Zoë 🚀")
	plain, path := manage(t, "export"), filepath.Join(t.TempDir(), "scores.csv")
	manage(t, "export", "--format", "Excel", "--output", path)
	testenv.Expect(t, "plain CSV starts with", plain[:4], "game")
	testenv.Expect(t, "the file", string(testenv.Must(os.ReadFile(path))), "\xef\xbb\xbf"+strings.ReplaceAll(plain, "\n", "\r\n"))
	invoke(t, "board", "export", "--output", path).expectRefusal(t, exitFailed, "a new file")
}

func TestBoardPreviewsBansAndBacksUpWhileTheServerRuns(t *testing.T) {
	dbtest.EachKind(t, func(t *testing.T, fresh func() string) {
		s := boardOf(t, fresh(), "Ann", "Rude Name", "rude name")
		expect := func(want string, args ...string) {
			t.Helper()
			if got := manage(t, args...); !regexp.MustCompile(want).MatchString(got) {
				t.Errorf("%q printed %q, want %q", args, got, want)
			}
		}
		expect(`(?s)\n2 +ghost +2 .*Rude Name\n3 +ghost +3 .*would remove 2 runs`, "remove", "--name", "rude name", "--dry-run")
		expect(`Ann\nThis would remove 1 run\.`, "remove", "1", "1", "--dry-run")
		expect("hid 2 runs", "Ban", "rude", "name")
		expect("^Rude Name\n$", "ban")
		testenv.Expect(t, "entries under the ban", len(exported(t)), 1)
		if status, body := s.submit("Rude Name", pilottest.Code(t, sim.Ghost, 2, 9)); status != 403 {
			t.Error(body)
		}
		expect("runs are back", "unban", "RUDE NAME")
		expect("Nobody", "ban")
		invoke(t, "board", "unban", "Ann").expectRefusal(t, exitFailed, "is not banned")
		expect("Nobody has the name “Rood Name”, so nothing was hidden", "ban", "Rood Name")
		expect("may play again", "unban", "Rood Name")
		expect("Released", "release", "Ann")
		invoke(t, "board", "release", "Ann").expectRefusal(t, exitFailed, "no device owns")
		expect(`(?s)ghost, .*, any course\n.*Ann`, "list", "--board", "Today")

		backup := dbtest.SQLite(t)
		manage(t, "backup", backup)
		invoke(t, "board", "backup", backup).expectRefusal(t, exitFailed, "exists already")

		invoke(t, "board", "remove", "--until", "2020-01-31 14:05").expectRefusal(t, exitFailed, "nothing was removed")
		expect("Removed 3 runs", "remove", "--since", "1H", "--until", exported(t)[0].Submitted)
		testenv.Expect(t, "entries in the backup", len(exported(t, "--db", backup)), 2)
	})
}

func TestLetterCaseMattersOnlyInValuesThatHaveIt(t *testing.T) {
	want := invoke(t, "solve", "--game", "bird", "--score", "2")
	testenv.Expect(t, "the run", invoke(t, "Solve", "--GAME= Bird", "--Score", " 2").out, want.out)
	testenv.Expect(t, "the status", want.status, exitDone)
	t.Chdir(t.TempDir())
	invoke(t, "BOARD", "--DB", "List", "Export").expectRefusal(t, exitFailed, "List: give the --db")
}

func TestNamesCannotActInATerminal(t *testing.T) {
	if got := inert("a\x1b[2J\u009b\u202e\t\n👩\u200d🚀"); got != "a\ufffd[2J\ufffd\ufffd\ufffd\ufffd👩\u200d🚀" {
		t.Errorf("got %q", got)
	}
}

func TestBoardExplainsMistakesAndCreatesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("FLAPPY_DB", "")
	invoke(t, "board", "list").expectRefusal(t, exitFailed, "there is no leaderboard at")
	for line, cause := range map[string]string{
		"board list --game owl":              "ghost, bird or arcade",
		"board export --day soon":            "not a day",
		"board export --format xml":          "csv",
		"board remove":                       "either IDs",
		"board remove 1 --name Ann":          "either IDs",
		"board remove --since 14:05":         "not a time",
		"board remove --since 1m --until 1h": "earlier",
		"board remove Ann":                   "use --name",
	} {
		invoke(t, strings.Fields(line)...).expectRefusal(t, exitUsage, cause)
	}
	if files, _ := os.ReadDir("."); len(files) > 0 {
		t.Errorf("it left %v", files)
	}
}

type exportedEntry struct {
	Game, Board, Day  string
	Rank              int
	Name              string
	Score             int
	ID                int64
	Submitted, Replay string
}
