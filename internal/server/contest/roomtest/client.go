// Package roomtest lets tests take part in a contest over HTTP, as its host and its players.
package roomtest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"testing"
)

// Key is the host's key in tests.
const Key = "sesame"

// Client talks to one server. Any goroutine may use it.
type Client struct {
	URL  string // ends with a slash
	t    testing.TB
	http *http.Client

	check func(*http.Request, *http.Response, []byte)
}

// NewClient returns a client of the contest at an address, whose key is [Key].
func NewClient(t testing.TB, url string) *Client {
	transport := &http.Transport{MaxIdleConnsPerHost: 64}
	t.Cleanup(transport.CloseIdleConnections)
	return &Client{URL: url, t: t, http: &http.Client{Transport: transport}}
}

// Place is a row of standings.
type Place struct {
	Rank, ID, Score, Ticks int
	Name, Replay, Status   string
	Final                  *int
}

// Answer holds whatever an answer may.
type Answer struct {
	Status int    `json:"-"` // 0 if none came
	Body   string `json:"-"`

	Code, Name, Token, Phase, Stage, NextGame, Pass, FormerName, Champion, Key, StaleAddress string
	Contest, Players, Score, Best, Rank, Contenders, PollMs                                  int
	Locked, FinalStands, Held                                                                bool
	Round                                                                                    Round
	You                                                                                      struct {
		Place
		Flies                     bool
		OverallRank, OverallScore int
		Late                      struct{ Round, Score int }
		Claim                     Claim
	}
	Address                                                           struct{ URL, Text string }
	Standings, Overall, Above, Podium, Flock, Arrivals, Rows, Missing []Place
	Claims                                                            []Claim
	Runs, Late                                                        []Place
	Removed                                                           []int
	Changed                                                           int
	Undo                                                              Body

	t testing.TB
}

// Claim is a request for a name back.
type Claim struct {
	ID                        int
	Name                      string
	Refused, Contested, InUse bool
}

// Round is the present or last round.
type Round struct {
	Game                                          string
	Discarded, Waiting                            bool
	Seed                                          uint32
	Number, Finalists, Ranked                     int
	StartsInMs, EndsInMs, ClosesInMs, RevealsInMs int
}

// Body is a request's JSON.
type Body = map[string]any

// Call sends a request to a path below /api/v1/contest.
func (c *Client) Call(token, method, path string, body any) Answer {
	c.t.Helper()
	var sent []byte
	if body != nil {
		sent, _ = json.Marshal(body)
	}
	request, _ := http.NewRequest(method, c.URL+"api/v1/contest"+path, bytes.NewReader(sent))
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return Answer{Body: err.Error(), t: c.t}
	}
	defer func() { _ = response.Body.Close() }()
	text, _ := io.ReadAll(response.Body)
	if c.check != nil {
		c.check(request, response, text)
	}
	answer := Answer{Status: response.StatusCode, Body: string(text), t: c.t}
	_ = json.Unmarshal(text, &answer) // not every answer is JSON, and routes differ in a few fields' types
	return answer
}

// OK ends the test unless the request was carried out.
func (a Answer) OK() Answer {
	a.t.Helper()
	if a.Status/100 != 2 {
		a.t.Fatalf("got %d %s", a.Status, a.Body)
	}
	return a
}

// Refused fails the test unless the request was refused so.
func (a Answer) Refused(status int, code string) {
	a.t.Helper()
	if a.Status != status || a.Code != code {
		a.t.Errorf("got %d %s, want %d %s", a.Status, a.Body, status, code)
	}
}

// Get reads what anyone may.
func (c *Client) Get(path string) Answer { c.t.Helper(); return c.Call("", "GET", path, nil).OK() }

// Me reads what a phone does.
func (c *Client) Me(token string) Answer { c.t.Helper(); return c.Call(token, "GET", "/me", nil).OK() }

// Host sends a request with the key.
func (c *Client) Host(method, path string, body any) Answer {
	c.t.Helper()
	return c.Call(Key, method, path, body)
}

// Join returns a new player's token.
func (c *Client) Join(name string) string {
	c.t.Helper()
	return c.Call("", "POST", "/players", Body{"name": name}).OK().Token
}

// Send submits a run.
func (c *Client) Send(token, code string) Answer {
	c.t.Helper()
	return c.Call(token, "POST", "/runs", Body{"replay": code})
}

// Start starts a round of the gentle game, and returns its course.
func (c *Client) Start(seconds, finalists int) *Course {
	c.t.Helper()
	return CourseOf(c.t, c.Host("POST", "/rounds", Body{"game": "bird", "seconds": seconds, "finalists": finalists}).OK().Round)
}

// Table writes places as "Ann 3, Bo 1".
func Table(places []Place) (text string) {
	for i, place := range places {
		if i > 0 {
			text += ", "
		}
		text += fmt.Sprint(place.Name, " ", place.Score)
	}
	return text
}
