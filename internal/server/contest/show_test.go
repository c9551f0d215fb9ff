package contest_test

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http/httptest"
	"testing"
	"time"

	"example.com/flappy/internal/server/contest"
	"example.com/flappy/internal/server/website"
	"example.com/flappy/tools/testenv"
	"example.com/flappy/web"
)

func TestAShowTellsEachResultOnlyWhenItIsDue(t *testing.T) {
	now := time.Unix(1, 0)
	type places = []contest.ShownPlace
	show := &contest.Show{Key: "sesame", Bots: []string{"ana", "ben"}, Now: func() time.Time { return now }, Courses: []contest.ShownCourse{
		{Runs: places{{Number: 1, Score: 2, Ticks: 600}, {Number: 2}}, Totals: places{{Number: 1, Score: 2}, {Number: 2}}},
		{Runs: places{{Number: 2, Score: 7, Ticks: 1200}, {Number: 1}}, Totals: places{{Number: 2, Score: 7}, {Number: 1, Score: 2}}},
	}}
	handler := testenv.Must(show.Handler(testenv.Must(website.New(web.Site())), slog.New(slog.DiscardHandler)))
	ask := func(key, method, route string) string {
		recorder := httptest.NewRecorder()
		request := httptest.NewRequest(method, "/api/v1/contest/"+route, nil)
		request.Header.Set("Authorization", "Bearer "+key)
		handler.ServeHTTP(recorder, request)
		var answer struct {
			Stage                     string
			Standings, Overall, Flock []struct {
				Name  string
				Score int
			}
		}
		testenv.Check(t, json.Unmarshal(recorder.Body.Bytes(), &answer))
		return fmt.Sprint(answer.Stage, append(append(answer.Standings, answer.Overall...), answer.Flock...))
	}
	for _, step := range []struct {
		order   string
		seconds int
		want    string // the screen, the finale, and whether the terminal may report
	}{
		{"rounds/reveal", 3600, "lobby[] [] false"},
		{"rounds", 4, "countdown[] [] false"},
		{"rounds", 1, "finale[] [{ana 2} {ben 0}] false"},
		{"rounds/reveal", 0, "countdown[{ana 2} {ben 0}] [] false"},
		{"rounds/reveal", 5, "finale[{ana 2} {ben 0}] [{ben 7} {ana 0}] false"},
		{"rounds", 18, "finished[{ben 7} {ana 2}] [] false"},
		{"rounds", 5, "finished[{ben 7} {ana 2}] [] true"},
	} {
		for _, stranger := range []string{"", "guess"} {
			ask(stranger, "POST", "rounds")
			ask(stranger, "POST", "rounds/reveal")
		}
		ask("sesame", "POST", step.order)
		now = now.Add(time.Duration(step.seconds) * time.Second)
		testenv.Expect(t, "the show", fmt.Sprintf("%s %s %v", ask("", "GET", "screen"), ask("", "GET", "finale"), show.Over()), step.want)
	}
}
