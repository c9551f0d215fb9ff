package roomtest

import (
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/internal/server/contest"
	"example.com/flappy/internal/server/database"
	"example.com/flappy/internal/server/hosting"
	"example.com/flappy/internal/server/network"
	"example.com/flappy/internal/server/servertest"
	"example.com/flappy/internal/server/website"
	"example.com/flappy/tools/testenv"
	"example.com/flappy/web"
)

// Room is a contest served on loopback, with a clock that only the test moves. Its client checks
// every answer against openapi.yaml.
type Room struct {
	*Client
	Store   *database.DB
	Contest *contest.Contest
	*venue
}

// venue is what the servers of one contest share.
type venue struct {
	location string
	elapsed  atomic.Int64
	contests []*contest.Contest
}

var plainSite = sync.OnceValues(func() (*website.Site, error) { return website.NewBranded(web.Site(), brand.None()) })

// New serves the contest in a database.
func New(t testing.TB, location string, changes ...func(*contest.Server)) *Room {
	t.Helper()
	return open(t, testenv.Must(plainSite()), &venue{location: location}, changes)
}

// NewBranded is [New] in a brand.
func NewBranded(t testing.TB, location string, b *brand.Brand) *Room {
	t.Helper()
	return open(t, testenv.Must(website.NewBranded(web.Site(), b)), &venue{location: location}, nil)
}

// Another starts a second server with the same database and clock.
func (r *Room) Another(changes ...func(*contest.Server)) *Room {
	r.t.Helper()
	return open(r.t, testenv.Must(plainSite()), r.venue, changes)
}

func open(t testing.TB, site *website.Site, shared *venue, changes []func(*contest.Server)) *Room {
	t.Helper()
	now := func() time.Time {
		return time.Date(2026, time.January, 31, 12, 0, 0, 0, time.UTC).Add(time.Duration(shared.elapsed.Load()))
	}
	store := testenv.Must(database.Open(shared.location))
	config := contest.Server{
		Key:  hosting.NewKey(store, "contest", Key, now),
		Game: site.Brand().Games()[0], Log: slog.New(slog.DiscardHandler), Now: now,
		Network: &network.Locator{Listening: &net.TCPAddr{IP: net.IPv4(192, 168, 1, 20), Port: 8080}, Now: now},
	}
	for _, change := range changes {
		change(&config)
	}
	config.Contest = testenv.Must(contest.Open(t.Context(), store, config.Now))
	testenv.Must(config.Key.Reveal(t.Context()))
	shared.contests = append(shared.contests, config.Contest)
	listening := httptest.NewServer(testenv.Must(config.Handler(site)))
	t.Cleanup(func() {
		listening.Close()
		_ = store.Close() // a test may have closed it
	})
	room := &Room{NewClient(t, listening.URL+"/"), store, config.Contest, shared}
	room.check = func(request *http.Request, response *http.Response, body []byte) {
		if err := description.Check(request, response, body); err != nil {
			t.Errorf("%s %s: %v", request.Method, request.URL.Path, err)
		}
	}
	return room
}

// Pass moves the clock while the servers run.
func (r *Room) Pass(d time.Duration) {
	for ; d > 0; d -= time.Second {
		r.Sleep(min(d, time.Second))
		for _, c := range r.contests {
			_ = c.Sync(r.t.Context()) // a test may have taken the database away
		}
	}
}

// Sleep moves the clock while the servers stand still, as on a laptop with its lid closed.
func (r *Room) Sleep(d time.Duration) { r.elapsed.Add(int64(d)) }

var description = servertest.Describe(contest.OpenAPI)
