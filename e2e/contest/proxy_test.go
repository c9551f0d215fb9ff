//go:build unix

package contest

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"

	"example.com/flappy/internal/server/contest/roomtest"
	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/tools/browser"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
	"example.com/flappy/tools/testenv/daemon"
)

// caddyfile is the recipe of docs/contest-servers.md, made as hard as a free tunnel: it holds every answer
// back until it is whole, and refuses streams.
const caddyfile = `{
	admin off
	auto_https off
}
:%s {
	bind 127.0.0.1
	redir /flappy /flappy/
	handle_path /flappy/* {
		@stream expression {header.Accept}.contains("text/event-stream") || {header.Upgrade} != ""
		respond @stream 501
		reverse_proxy %s {
			buffer_requests
			buffer_responses
		}
	}
	respond 404
}
`

// behindCaddy returns the port on which a real proxy serves a room, under /flappy/.
func behindCaddy(t *testing.T, room *roomtest.Room) (port string) {
	t.Helper()
	program, config := testenv.Program(t, "caddy"), filepath.Join(t.TempDir(), "Caddyfile")
	port = daemon.FreePort(t)
	testenv.Check(t, os.WriteFile(config, fmt.Appendf(nil, caddyfile, port, testenv.Must(url.Parse(room.URL)).Host), 0o600))
	daemon.Start(t, nil, program, "run", "--config", config).AwaitPort(port)
	return port
}

func TestAContestWorksUnderASubPathOfARealProxy(t *testing.T) {
	testenv.OnlyInCI(t)
	room := roomtest.New(t, dbtest.SQLite(t))
	port := behindCaddy(t, room)
	guests := roomtest.NewClient(t, "http://127.0.0.1:"+port+"/flappy/")
	public := "http://" + browser.InsecureHost + ":" + port + "/flappy/"

	h := hostPage{player.NewInRealTime(t, player.Laptop), t, "host-proxy-"}
	h.Visit(public + "host/#" + roomtest.Key)
	h.Fill("#address", public)
	h.Choose("#address-form button")
	h.AwaitText("Players now join at")
	testenv.Expect(t, "the address on the screen", guests.Get("/screen").Address.URL, public)

	phone := player.New(t, smallPhone)
	phone.Open(strings.TrimSuffix(public, "/")) // as people type it
	phone.Await("clock.step(0), " + player.Control("name"))
	phone.Enter("name", "Ann")
	h.awaitRows("Ann")
	h.Choose("#start")
	h.at("countdown")
	room.Pass(20 * time.Second)
	h.at("flying")
	phone.Await(fmt.Sprint("clock.run(100), flappy.state().seed === ", guests.Get("").Round.Seed))
	phone.Pass(5000) // the countdown, if it heard of that
	phone.Score(2, phone.Tap)
	h.Await(`document.querySelector("#rows .score").textContent === "2"`)
	screen := player.New(t, player.Screen{Width: 640, Height: 360, Ratio: 1})
	screen.Visit(public + "screen")
	screen.AwaitText("Ann")
	screen.Await(`document.getElementById("code").naturalWidth > 0`)
	screen.ExpectCleanConsole()
	h.ExpectCleanConsole()
	phone.ExpectCleanConsole()

	h.Do(proto.NetworkEmulateNetworkConditions{Offline: true})
	h.AwaitText("cannot be reached")
	h.look("offline")
	room.Pass(time.Hour)
	h.Do(proto.NetworkEmulateNetworkConditions{DownloadThroughput: -1, UploadThroughput: -1})
	h.at("podium")
	testenv.Expect(t, "a stale warning", strings.Contains(h.Text(), "cannot be reached"), false)

	isBundle := func(request string) bool { return strings.Contains(request, "/pages/bundles/") }
	testenv.Expect(t, "the host downloads a bundle", slices.ContainsFunc(h.Requests(), isBundle), true)
	testenv.Expect(t, "a player downloads a bundle", slices.ContainsFunc(phone.Requests(), isBundle), false)
	for _, request := range slices.Concat(h.Requests(), phone.Requests(), screen.Requests()) {
		if !strings.HasPrefix(request+"/", public) {
			t.Errorf("the page asked for %s", request)
		}
	}
}
