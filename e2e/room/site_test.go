package room_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"time"

	"example.com/flappy/tools/testenv"
)

// service is what a server offers beside the game.
type service int

const (
	plainSite service = iota
	aBoard
	aContest
)

// site is an address, the server behind it, and the room's own account of what that server holds.
type site struct {
	room    *room
	address string
	service service
	random  *rand.Rand
	zone    *time.Location

	disk     *disk
	database string             // the file's path
	hidden   bool               // the file has been moved away
	server   *process           // nil while it is down
	hostKeys map[service]string // those that have replaced the chosen one

	ledger  *ledger
	referee *referee
}

func (r *room) newSite(address string, disk *disk) *site {
	s := &site{room: r, address: address, disk: disk, random: r.split(), hostKeys: map[service]string{}}
	s.zone = time.FixedZone("", 60*pick(r.dice, []int{london, london, losAngeles}))
	s.ledger, s.referee = newLedger(s), newReferee(s)
	r.every(time.Second, func() {
		if s.server != nil {
			s.server.beat()
		}
	})
	return s
}

// offer restarts the server with another command.
func (s *site) offer(service service) {
	if service != s.service {
		s.kill()
		s.service = service
		s.start()
	}
}

func (s *site) start() {
	if s.server != nil || s.service == plainSite {
		return
	}
	if s.restoreDatabase(); s.database == "" {
		s.database = s.disk.newDatabase()
	}
	s.room.note(nil, "the %s at %s starts", [...]string{aBoard: "leaderboard", aContest: "contest"}[s.service], s.address)
	s.server = s.launch()
}

func (s *site) kill() {
	if s.server != nil {
		s.room.note(nil, "the server at %s is killed", s.address)
		s.server.stop()
		s.server = nil
	}
}

// hideDatabase is an outage of the database alone.
func (s *site) hideDatabase() {
	if s.server != nil && !s.hidden {
		s.room.note(nil, "the database of %s goes away", s.address)
		s.hidden = true
		must(os.Rename(s.database, s.database+".away"))
		s.checkResultsOutlastDatabase()
	}
}

func (s *site) restoreDatabase() {
	if s.hidden {
		s.room.note(nil, "the database of %s is back", s.address)
		s.hidden = false
		must(os.Rename(s.database+".away", s.database))
	}
}

func (s *site) isUp() bool { return s.server != nil && !s.hidden }

// demolish stops the server, and deletes its database.
func (s *site) demolish() {
	s.restoreDatabase()
	if s.kill(); s.database != "" {
		s.disk.discard(s.database)
		s.database = ""
		clear(s.hostKeys)
	}
}

// receive has the server answer a phone, while the room looks on.
func (s *site) receive(from *phone, q request) answer {
	a := s.ask(q)
	from.checkHasNoContact("an answer to a phone", string(a.body))
	if from.isKiosk && (a.status == http.StatusForbidden || a.status == http.StatusGone) {
		for _, f := range s.room.standingBehind(q) {
			f.refused = true
		}
	}
	if q.method != http.MethodGet && a.status != 0 {
		from.note("%s %s gets %d %.90s", q.method, q.path, a.status, bytes.TrimSpace(a.body))
		if s.service == aBoard {
			s.ledger.tellModel(q, a)
			from.checkLaterChoiceWins(s, q, a)
		}
		if a.ok() {
			s.observe(from, q, a)
		}
	}
	return a
}

func (s *site) observe(from *phone, q request, a answer) {
	if s.service == aBoard {
		s.ledger.observe(from, q, a)
	} else {
		s.referee.observe(from, q, a)
	}
}

// ask reaches the server with no network in between.
func (s *site) ask(q request) answer {
	if s.server == nil {
		return answer{}
	}
	var body []byte
	if q.body != nil {
		body = testenv.Must(json.Marshal(q.body))
	}
	sent := testenv.Must(http.NewRequest(q.method, s.address[:len("https://games.example/")]+q.path, bytes.NewReader(body)))
	sent.RemoteAddr = "192.0.2.1:1234"
	if q.token != "" {
		sent.Header.Set("Authorization", "Bearer "+q.token)
	}
	response := httptest.NewRecorder()
	s.server.ServeHTTP(response, sent)
	return answer{response.Code, response.Body.Bytes()}
}

// get reads what a server that is up must be able to tell.
func get[T any](s *site, token, path string, args ...any) T {
	path = fmt.Sprintf(path, args...)
	a := s.ask(request{method: http.MethodGet, path: path, token: token})
	if !a.ok() {
		panic(fmt.Sprintf("GET %s got %d %s", path, a.status, a.body))
	}
	return decode[T](a)
}

func decode[T any](a answer) (value T) {
	must(json.Unmarshal(a.body, &value))
	return value
}

// chosenHostKey is the one that every server is started with.
const chosenHostKey = "the key of the room's host"

func (s *site) hostKey() string { return cmp.Or(s.hostKeys[s.service], chosenHostKey) }

// replaceHostKey uses one route to get a new key, and expects another to refuse the old one.
func (s *site) replaceHostKey(route, guarded string) {
	old := s.hostKey()
	if a := s.order("POST", route, nil); a.ok() {
		s.hostKeys[s.service] = decode[struct{ Key string }](a).Key
		if s.room.judge(s.ask(request{method: "GET", path: guarded, token: old}).ok()) {
			s.room.fail(3, nil, "the host's old key still works")
		}
	}
}

// order is a request from the host.
func (s *site) order(method, path string, body map[string]any) answer {
	a := s.ask(request{method: method, path: path, token: s.hostKey(), body: body})
	verb, _ := body["do"].(string)
	s.room.count(strings.TrimSpace(method+" "+path+" "+verb), a.ok())
	if a.ok() {
		s.room.note(nil, "the host: %s %s %v", method, path, body)
	} else {
		s.room.note(nil, "the host: %s %s %v gets %d %s", method, path, body, a.status, bytes.TrimSpace(a.body))
	}
	return a
}

func (s *site) orders() []deed {
	if s.service == aBoard {
		return s.ledger.orders()
	}
	return s.referee.orders()
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
