package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/flappy/internal/game/pilot/pilottest"
	"example.com/flappy/internal/server/database"
	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

// BenchmarkOrders upgrades a board of 100,000 players from the first release. It then does each of the
// host's jobs once, while a new player's run arrives every 50 ms. Use -benchtime 1x.
func BenchmarkOrders(b *testing.B) {
	dbtest.EachKind(b, func(b *testing.B, fresh func() string) {
		for _, which := range builds() {
			b.Run(which.name, func(b *testing.B) {
				location := fresh()
				fillFirstRelease(b, location)
				began := time.Now()
				board := busyBoard{serving: which.serve(b, location)}
				for status := 0; status != http.StatusOK; {
					status, _ = board.asHost("POST", "host/orders", `{"do": "ban", "player": "visitor 1"}`)
					if time.Since(began) > 5*time.Minute {
						b.Fatalf("the upgrade did not end: %d", status)
					}
				}
				upgrade := time.Since(began)
				b.Run("upgrade", func(b *testing.B) {
					b.ReportMetric(0, "ns/op")
					b.ReportMetric(upgrade.Seconds()*1000, "took-ms")
				})
				board.measureJobs(b, location)
			})
		}
	})
}

// busyBoard is a server that gets runs while its host is at work.
type busyBoard struct {
	*serving
	sent int
}

func (board *busyBoard) measureJobs(b *testing.B, location string) {
	board.measure(b, "search", func() int { return board.typeInSearch("visitor 7") })
	for _, contacts := range []int{1000, 100_000} {
		executeIn(b, location, `DELETE FROM contacts`, countTo(contacts)+
			`INSERT INTO contacts SELECT 'visitor ' || i, 'visitor' || i || '@example.com', (SELECT fingerprint FROM runs WHERE id = 1), 0 FROM n`)
		board.measure(b, fmt.Sprint("erase-1-of-", contacts), func() (status int) {
			status, _ = board.asHost("DELETE", "host/contacts?player=visitor+5", "")
			return status
		})
	}
	for _, do := range []string{"remove", "ban", "release", "rename", "join", "clear"} {
		order := json.RawMessage(`{"do": "` + do + `", "player": "visitor 5", "name": "Wren", "into": "visitor 6", "all": true}`)
		give := func() int {
			status, body := board.asHost("POST", "host/orders", string(order))
			var answer struct{ Undo json.RawMessage }
			_ = json.Unmarshal([]byte(body), &answer) // an order that fails has no undo
			order = answer.Undo
			return status
		}
		if board.measure(b, do, give); order != nil {
			board.measure(b, "undo-"+do, give)
		}
	}
}

// measure reports a job's status and time, the longest that a run waited meanwhile, and how many were refused.
func (board *busyBoard) measure(b *testing.B, name string, job func() (status int)) {
	b.Run(name, func(b *testing.B) {
		var mutex sync.Mutex
		var players sync.WaitGroup
		var held time.Duration
		var refused int
		send := func() {
			board.sent++
			name, code := fmt.Sprint("player ", board.sent), pilottest.Code(b, sim.Ghost, uint32(1000+board.sent), 3) // past the sample's seeds
			players.Go(func() {
				sent := time.Now()
				status, body := board.submit(name, code)
				mutex.Lock()
				defer mutex.Unlock()
				if held = max(held, time.Since(sent)); status == http.StatusServiceUnavailable {
					refused++
				} else if status != http.StatusCreated {
					b.Errorf("%d %s", status, body)
				}
			})
		}
		began, done := time.Now(), make(chan int)
		go func() { done <- job() }()
		for status := -1; status < 0; {
			send()
			select {
			case status = <-done:
				b.ReportMetric(time.Since(began).Seconds()*1000, "took-ms")
				b.ReportMetric(float64(status), "status")
			case <-time.After(50 * time.Millisecond):
			}
		}
		players.Wait()
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(held.Seconds()*1000, "held-ms")
		b.ReportMetric(float64(refused), "refused")
	})
}

// typeInSearch searches once for each letter, without waiting for the answers. It returns the worst status.
func (board *busyBoard) typeInSearch(text string) (worst int) {
	statuses := make(chan int)
	for i := range text {
		go func() {
			time.Sleep(time.Duration(i) * 100 * time.Millisecond)
			status, _ := board.asHost("GET", "host?game=ghost&board=all&find="+url.QueryEscape(text[:i+1]), "")
			statuses <- status
		}()
	}
	for range text {
		worst = max(worst, <-statuses)
	}
	return worst
}

func (board *busyBoard) asHost(method, path, body string) (status int, answer string) {
	request := testenv.Must(http.NewRequest(method, board.url+"api/v1/"+path, strings.NewReader(body)))
	request.Header.Set("Authorization", "Bearer "+benchKey)
	return outcome(board.client.Do(request)) //nolint:bodyclose // outcome closes it
}

// fillFirstRelease adds 100,000 players to the first release's sample, which every build can open. It
// counts their scores in bulk, since that release's trigger would take minutes on PostgreSQL.
func fillFirstRelease(b *testing.B, location string) {
	const sample = "../../internal/server/leaderboard/testdata/release-1/board."
	fingerprint, pause, resume := `CAST(i AS blob)`, ``, ``
	if strings.HasPrefix(location, "postgres") {
		executeIn(b, location, string(testenv.Must(os.ReadFile(sample+"postgres.sql"))))
		fingerprint, pause, resume = `int4send(i)`, `ALTER TABLE bests DISABLE TRIGGER count_best`,
			`ALTER TABLE bests ENABLE TRIGGER count_best; ANALYZE runs, bests, score_counts, tie_counts`
	} else {
		testenv.Check(b, os.WriteFile(location, testenv.Must(os.ReadFile(sample+"sqlite")), 0o600))
	}
	executeIn(b, location, countTo(100_000)+fmt.Sprintf(`INSERT INTO runs (fingerprint, game, day, score, received_ms, player, name, replay)
			SELECT %s, 'ghost', 0, i %% 301, 0, 'visitor ' || i, 'Visitor ' || i, '%s' FROM n`, fingerprint, pilottest.Code(b, sim.Ghost, 1, 20)),
		pause+`; INSERT INTO bests (board, player, run_id, score) SELECT game, player, id, score FROM runs WHERE received_ms = 0`,
		`DELETE FROM score_counts; INSERT INTO score_counts SELECT board, score, count(*) FROM bests GROUP BY 1, 2`,
		`DELETE FROM tie_counts; INSERT INTO tie_counts SELECT board, score, run_id / 1024, count(*) FROM bests GROUP BY 1, 2, 3;`+resume)
}

// countTo begins a statement with a table n, whose column i counts from 1.
func countTo(last int) string {
	return fmt.Sprintf(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d) `, last)
}

// executeIn runs statements in a database, without migrating it.
func executeIn(b *testing.B, location string, statements ...string) {
	db := testenv.Must(database.Open(location))
	defer func() { _ = db.Close() }()
	for _, statement := range statements {
		_, err := db.Pool().Exec(statement)
		testenv.Check(b, err)
	}
}
