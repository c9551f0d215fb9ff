// Package release opens what a released version left in browsers, in a real browser, beside the
// database that its servers left. The README of cmd/flappy/testdata/release-3 tells how both were made.
package release

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/held"
	"example.com/flappy/tools/testenv"
)

func TestMain(m *testing.M) { player.Main(m) }

const (
	serverSamples  = "../../cmd/flappy/testdata/release-3/"
	browserSamples = "../../internal/game/save/testdata/release-3/"

	// These are stored in the sample database.
	standHostKey   = "QZWTDQMLFVUUO7BPFK6HERQF"
	contestHostKey = "3W22VUBSYZOVEZLT3QPUEOOR"
)

// venue has the third release's leaderboard at /stand/ and its contest at /contest/, as when the samples were made.
type venue struct {
	t       *testing.T
	url     string
	handler http.Handler
}

func newVenue(t *testing.T) venue {
	database := dbtest.SQLite(t)
	testenv.Check(t, os.WriteFile(database, testenv.Must(os.ReadFile(serverSamples+"flappy.sqlite")), 0o600))
	routes := http.NewServeMux()
	routes.Handle("/stand/", http.StripPrefix("/stand", held.Leaderboard(t, database, held.ThirdRelease)))
	routes.Handle("/contest/", http.StripPrefix("/contest", held.Contest(t, database, held.ThirdRelease)))
	routes.HandleFunc("/blank", func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Type", "text/html") })
	listening := httptest.NewServer(routes)
	t.Cleanup(listening.Close)
	return venue{t, listening.URL, routes}
}

var origin = regexp.MustCompile(`http://[^/]+`)

// browserWith returns a browser with a sample in its storage. Items are named after their server,
// which has moved to another port since.
func (v venue) browserWith(sample string) *player.Player {
	items := origin.ReplaceAllString(string(testenv.Must(os.ReadFile(browserSamples+sample))), v.url)
	p := player.New(v.t, player.Screen{Width: 640, Height: 480, Ratio: 1})
	p.Inject(fmt.Sprintf("Date.now = () => %d", held.ThirdRelease.UnixMilli()))
	p.Visit(v.url + "/blank")
	p.Run("Object.entries(" + items + ").forEach(([name, text]) => localStorage.setItem(name, text))")
	return p
}

type row struct {
	Name, Contact string
	Score         int
}

// hostPage is the part of either host's page that these tests read.
type hostPage struct{ Rows, Late []row }

func (v venue) readAsHost(key, path string) (page hostPage) {
	request, response := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	request.Header.Set("Authorization", "Bearer "+key)
	v.handler.ServeHTTP(response, request)
	testenv.Check(v.t, json.Unmarshal(response.Body.Bytes(), &page))
	return page
}

// awaitRows waits until the rows that have a score read as "Ann 5 ann@example.com, Bo 3".
func (v venue) awaitRows(read func() []row, want string) {
	v.t.Helper()
	var got string
	for deadline := time.Now().Add(time.Minute); got != want && time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		var lines []string
		for _, row := range read() {
			if row.Score > 0 {
				lines = append(lines, strings.TrimSpace(fmt.Sprint(row.Name, " ", row.Score, " ", row.Contact)))
			}
		}
		got = strings.Join(lines, ", ")
	}
	testenv.Expect(v.t, "what the host sees", got, want)
}

// awaitToday waits for the rows of today's board that a search finds.
func (v venue) awaitToday(game, find, want string) {
	v.t.Helper()
	v.awaitRows(func() []row {
		return v.readAsHost(standHostKey, "/stand/api/v1/host?board=today&game="+game+"&find="+find).Rows
	}, want)
}

func TestTheThirdReleasesKioskSendsItsWaitingRunsUnderTheirVisitors(t *testing.T) {
	v := newVenue(t)
	v.awaitToday("bird", "Fay", "Fay 1")
	kiosk := v.browserWith("kiosk.json")
	kiosk.Visit(v.url + "/stand/kiosk") // with no key but the stored one

	v.awaitToday("bird", "Fay", "Fay 2 fay@example.com") // she said that she was returning
	v.awaitToday("bird", "さくら", "さくら 3 sakura@example.com")
	v.awaitToday("bird", "Ann", "Ann 5 ann@example.com, Ann 2 1") // a phone owns the name
	v.awaitToday("bird", "Gus", "Gus 2 gus@example.com")          // his turn was still going on
	kiosk.Await("!JSON.stringify(localStorage).includes('example.com')")
}

func TestTheThirdReleasesPhoneSendsItsWaitingRunAndAnswer(t *testing.T) {
	v := newVenue(t)
	v.awaitToday("ghost", "Kite", "")
	phone := v.browserWith("browser.json")
	phone.Open(v.url + "/stand/")

	v.awaitToday("ghost", "Kite", "Kite 2 kite@example.com")
	v.awaitToday("bird", "Kite", "Kite 5 kite@example.com")
}

func TestTheThirdReleasesPhoneIsStillInItsContest(t *testing.T) {
	v := newVenue(t)
	late := func() []row { return v.readAsHost(contestHostKey, "/contest/api/v1/contest/host").Late }
	v.awaitRows(late, "山田 9")
	phone := v.browserWith("browser.json")
	phone.Open(v.url + "/contest/")

	v.awaitRows(late, "山田 9, Kestrel 2")
	phone.AwaitText("You finish as number 4 of 5.")
}
