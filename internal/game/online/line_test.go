package online_test

import (
	"fmt"
	"testing"

	"example.com/flappy/internal/game/online"
	"example.com/flappy/internal/game/online/onlinetest"
	"example.com/flappy/tools/testenv"
)

// asker has a line on which it asks for a name.
type asker struct {
	onlinetest.Server
	line  online.Line
	heard []string
}

func newAsker() *asker {
	a := &asker{}
	a.line = online.Connect(&a.Server, 4).News
	a.ask()
	return a
}

func (a *asker) ask() {
	online.Send(&a.line, func() online.Request { return online.Request{} }, func(r online.Reader) string { return r.Text("name") },
		func(name string, refusal *online.Refusal) {
			if refusal != nil {
				name = "refused: " + refusal.Code
			}
			a.heard = append(a.heard, name)
		})
}

func TestTriesBackOffUntilAnAnswerIsFinal(t *testing.T) {
	a := newAsker()
	var waits []float64
	const refusal = `{"code": "no", "error": "No."}`
	for _, failure := range []struct {
		status int
		body   string
	}{{0, ""}, {503, refusal}, {429, refusal}, {408, refusal}, {404, `{"error": "a hotel's"}`}, {200, `{"title": "Ann"}`}} {
		a.Reply(failure.status, failure.body)
		testenv.Expect(t, "trouble", a.line.Trouble != nil, true)
		waits = append(waits, a.Timers[0].Seconds)
		a.Pass(4)
	}
	testenv.Expect(t, "waits", fmt.Sprint(waits), "[2 3 4 4 4 4]")
	a.Reply(409, refusal)
	a.Pass(4)
	testenv.Expect(t, "heard, trouble and requests", fmt.Sprint(a.heard, a.line.Trouble, len(a.Asked)), "[refused: no] <nil> 0")
}

func TestTriesOverlapAndTheFirstAnswerCounts(t *testing.T) {
	a := newAsker()
	a.Pass(2)
	testenv.Expect(t, "trouble after a short silence", a.line.Trouble != nil, false)
	a.Pass(3)
	testenv.Expect(t, "trouble after a long one", a.line.Trouble != nil, true)
	for _, name := range []string{"Ann", "Bo", "Cy"} {
		a.Reply(200, `{"name": "`+name+`"}`)
	}
	testenv.Expect(t, "heard", fmt.Sprint(a.heard), "[Ann]")
}

func TestANewRequestVoidsTheOld(t *testing.T) {
	a := newAsker()
	a.ask()
	a.Reply(200, `{"name": "old"}`)
	a.Reply(200, `{"name": "new"}`)
	testenv.Expect(t, "heard", fmt.Sprint(a.heard), "[new]")
}

func TestAReaderNotesWhatIsMissing(t *testing.T) {
	answer := onlinetest.Parse(200, `{"round": {"seed": 4294967295}, "none": null, "rows": [{"name": "Ana"}, {}]}`)
	seed := func(r online.Reader) uint32 { return uint32(r.Number("seed")) }
	got, missing := online.Read(answer.Value, func(r online.Reader) string {
		names := online.List(r, "rows", func(r online.Reader) string { return r.Text("name") })
		return fmt.Sprint(online.Object(r, "round", seed), online.Object(r, "none", seed), names, r.Optional().Bool("open"))
	})
	testenv.Expect(t, "read and missing", fmt.Sprint(got, " ", missing), "4294967295 0 [Ana ] false [name]")
}
