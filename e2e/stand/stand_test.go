package stand

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/png"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	qr "github.com/piglig/go-qr"

	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/internal/server/database"
	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/internal/server/leaderboard"
	"example.com/flappy/internal/server/website"
	"example.com/flappy/sim"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
	"example.com/flappy/web"
)

const hostKey = "sesame"

type body = map[string]any

// stand is a leaderboard on loopback, whose clock runs and can be put forward.
type stand struct {
	t       *testing.T
	url     string
	handler http.Handler
	now     func() time.Time
	skipped atomic.Int64
	down    atomic.Bool // the server gives no answer
	runs    uint32
}

func newStand(t *testing.T, b *brand.Brand) *stand {
	t.Helper()
	db := testenv.Must(database.Open(dbtest.SQLite(t)))
	t.Cleanup(func() { _ = db.Close() })
	s, began := &stand{t: t}, time.Now()
	zone := time.FixedZone("PST", -8*60*60)
	s.now = func() time.Time {
		return time.Date(2026, time.January, 30, 10, 0, 0, 0, zone).Add(time.Since(began) + time.Duration(s.skipped.Load()))
	}
	s.handler = testenv.Must(leaderboard.Server{
		Store: leaderboard.NewStore(db), HostKey: hostKey, Zone: zone, JoinURL: "http://192.168.1.20:8080/", Log: slog.New(slog.DiscardHandler), Now: s.now,
	}.Handler(t.Context(), testenv.Must(website.NewBranded(web.Site(), b))))
	listening := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s.down.Load() {
			panic(http.ErrAbortHandler)
		}
		s.handler.ServeHTTP(w, r)
	}))
	t.Cleanup(listening.Close)
	s.url = listening.URL + "/"
	return s
}

func (s *stand) passADay() { s.skipped.Add(int64(24 * time.Hour)) }

// call returns the status of a request below /api/v1/.
func (s *stand) call(key, method, path string, sent body) int {
	s.t.Helper()
	request := testenv.Must(http.NewRequest(method, s.url+"api/v1/"+path, bytes.NewReader(testenv.Must(json.Marshal(sent)))))
	request.Header.Set("Authorization", "Bearer "+key)
	response, err := http.DefaultClient.Do(request)
	testenv.Check(s.t, err)
	_ = response.Body.Close()
	return response.StatusCode
}

// fly sends a run of the bird's game from the phone that has the name.
func (s *stand) fly(name string, score int, contact string) {
	s.t.Helper()
	s.runs++
	run := body{"name": name, "replay": pilottest.Code(s.t, sim.Bird, s.runs, score), "contact": contact}
	testenv.Expect(s.t, name+"'s run", s.call(fmt.Sprintf("the-phone-of-some-%x", name), "POST", "scores", run), http.StatusCreated)
}

// page is the host's page or the big screen.
type page struct {
	*player.Player
	t      *testing.T
	prefix string
}

func (s *stand) open(screen player.Screen, path string) page {
	s.t.Helper()
	p := page{player.NewInRealTime(s.t, screen), s.t, fmt.Sprintf("stand-%d-", screen.Width)}
	p.Visit(s.url + path)
	return p
}

var unsaid = regexp.MustCompile(`(host|stand|boardpage)\.\w|\{|undefined`)

func (p page) look(name string) {
	p.t.Helper()
	p.ExpectAccessible(p.prefix + name)
	p.expectWhole(name)
}

// expectWhole checks that all of the page is said, and fits.
func (p page) expectWhole(name string) {
	p.t.Helper()
	if wide := player.Value[string](p.Player, `[document.documentElement, ...document.querySelectorAll(".card, .panel, dialog[open], button, .name")]
		.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.id || box.className || box.tagName).join()`); wide != "" {
		p.t.Errorf("%s: too narrow for what they hold: %s", name, wide)
	}
	if text := p.Text(); unsaid.MatchString(text) || strings.Contains(text, hostKey) {
		p.t.Errorf("%s: the page shows a catalogue's key, an empty place or the host's key:\n%s", name, text)
	}
}

// awaitRows waits for the ranked rows in view, as in "Ann 3, Bo 1".
func (p page) awaitRows(want string) {
	p.t.Helper()
	p.Await(`[...document.querySelectorAll("ol li:not([data-rank='0'])")].filter((row) => row.checkVisibility())
		.map((row) => row.querySelector(".name").textContent + " " + row.querySelector(".score").textContent).join(", ") === ` + player.Quote(want))
}

// expectCode scans the big screen's QR code, once the page has the address that it should hold.
func (p page) expectCode(want string) {
	p.t.Helper()
	p.Await(`address.href === ` + player.Quote(want) + ` && code.complete && code.naturalWidth > 0`)
	picture, err := png.Decode(bytes.NewReader(p.MustElement("#code").MustScreenshot()))
	testenv.Check(p.t, err)
	if got, err := qr.Decode(picture); got != want {
		p.t.Errorf("scanned %q, want %q: %v", got, want, err)
	}
}
