package leaderboard

import (
	"bytes"
	"testing"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/database/dbtest"
	"example.com/flappy/tools/testenv"
)

func TestADevicesLaterChoiceWins(t *testing.T) {
	t.Parallel()
	dbtest.EachKind(t, func(t *testing.T, fresh func() string) {
		f := newFixture(t, fresh())
		send := func(method, path, sequence, name string) answer {
			sent := server.Encode(submission{Name: name, Replay: ghostRun(t, 1, 3)})
			return f.call(method, path+"?sequence="+sequence, bytes.NewReader(sent), "Authorization", "Bearer the-key-of-one-phone")
		}
		for _, step := range []struct {
			why, method, sequence, name string
			status                      int
			board                       string
		}{
			{"a withdrawal that finds no name", "DELETE", "a.2", "", 200, ""},
			{"the first name, late", "PUT", "a.1", "Ann", 409, ""},
			{"a run that would take that name", "POST", "a.1", "Ann", 409, ""},
			{"a run of the latest choice", "POST", "a.2", "Bo", 201, "Bo"},
			{"a rename", "PUT", "a.10", "Cy", 200, "Cy"},
			{"the same again", "PUT", "a.10", "Cy", 200, "Cy"},
			{"an earlier rename", "PUT", "a.9", "Di", 409, "Cy"},
			{"an earlier withdrawal", "DELETE", "a.8", "", 409, "Cy"},
			{"an earlier run counts under the present name", "POST", "a.2", "Bo", 200, "Cy"},
			{"a name that is refused", "PUT", "a.12", "", 422, "Cy"},
			{"the one that it replaced", "PUT", "a.11", "Ed", 409, "Cy"},
			{"another device with the same key", "PUT", "b.1", "Flo", 200, "Flo"},
			{"a program that gives no sequence", "PUT", "", "Gus", 200, "Gus"},
			{"a malformed sequence", "DELETE", "13", "", 400, "Gus"},
			{"a withdrawal", "DELETE", "a.14", "", 200, ""},
			{"the name before it", "PUT", "a.13", "Gus", 409, ""},
		} {
			path := "/api/v1/player"
			if step.method == "POST" {
				path = scoresPath
			}
			testenv.Expect(t, step.why, send(step.method, path, step.sequence, step.name).status, step.status)
			testenv.Expect(t, "the board after "+step.why, names(f.get(scoresPath).Scores), step.board)
		}
		f.call("PUT", "/api/v1/player?sequence=a.1", bytes.NewReader(server.Encode(nameRequest{Name: "Hal"})), "Authorization", "Bearer the-key-of-another").want(t, 200)
	})
}
