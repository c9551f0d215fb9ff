package contest

import (
	"context"
	_ "embed"
	"net/http"
	"slices"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/verify"
	"example.com/flappy/sim"
)

// OpenAPI is the file that tools/apigen writes from [Describe].
//
//go:embed openapi.yaml
var OpenAPI []byte

const introduction = "Served by `flappy contest`. Every request is short: follow a contest by asking again. " +
	"After a network failure, 408, 429 or 5xx, send the same request again. Any other refusal is final. " +
	"A player's token and the host's key travel as `Authorization: Bearer …`."

// Describe returns the API of a contest.
func Describe() server.Description {
	return server.Description{
		Title: "Flappy contest", Introduction: introduction, Routes: newAPI(Server{}, nil).routes(),
		Constants: []server.Constant{
			{Name: "TICKS_PER_SECOND", Value: sim.TicksPerSecond, Meaning: "The steps of the simulation in a second."},
			{Name: "COUNTDOWN_MS", Value: countdown.Milliseconds(), Meaning: "From the host's order to the start of a round."},
			{Name: "USUAL_SECONDS", Value: DefaultLength.Seconds(), Meaning: "The length of a round, unless the host chooses another."},
		},
	}
}

func (a *api) routes() []server.Route {
	return slices.Concat(a.playersRoutes(), a.hostsRoutes(), []server.Route{
		server.DescriptionRoute(OpenAPI),
		server.HealthRoute(func(ctx context.Context) error { return a.Contest.db.Health(ctx) }),
	})
}

func (a *api) playersRoutes() []server.Route {
	nobody, player := server.NoCredential, server.Credential{Name: "player", Description: "The token from joining."}
	return []server.Route{
		server.Handle("GET /api/v1/contest", a.readContest),
		server.Handle("POST /api/v1/contest/players", a.join).Behind(a.joins.Guard).Takes(nobody, player).
			Answers(http.StatusCreated, "The player is in the room.").
			Refuses(server.ErrDeviceKey, server.ErrName, ErrNameTaken, ErrNameBarred, ErrLocked, ErrFull, ErrBanned),
		server.Handle("POST /api/v1/contest/claims", a.claim).Behind(a.joins.Guard).Takes(player).
			Answers(http.StatusOK, "The claim waits for the host, in `you.claim`.").
			Refuses(server.ErrDeviceKey, server.ErrName, ErrNoSuchName, ErrNameBarred, ErrAlreadyJoined, ErrBanned),
		server.Handle("GET /api/v1/contest/me", a.follow).Takes(nobody, player),
		server.Handle("POST /api/v1/contest/runs", a.submitRun).Behind(a.limitRuns).Takes(player).
			Answers(http.StatusOK, "The run is counted, and if it matters it is on the disk.").
			Refuses(ErrStranger, ErrRemoved, ErrBanned, ErrNotFinalist, ErrNoRound, ErrLate, ErrCopy).
			Refuses(ErrWrongCourse, ErrTooLong, verify.ErrTuned, verify.ErrSlowed, server.ErrReplay),
		server.Handle("GET /api/v1/contest/screen", a.readScreen),
		server.Handle("GET /api/v1/contest/finale", a.readFinale).Refuses(ErrNoRound, ErrRoundRunning),
		server.Handle("GET /api/v1/contest/join.svg", a.host.DrawJoinCode),
	}
}

func (a *api) hostsRoutes() []server.Route {
	unsettled := []server.Refusal{ErrRoundRunning, ErrRunsArriving}
	return a.host.Only(
		server.Handle("GET /api/v1/contest/host", a.readHostView),
		server.Handle("GET /api/v1/contest/host.svg", a.host.DrawHostCode),
		server.Handle("PATCH /api/v1/contest/settings", a.configure).Refuses(server.ErrGame, server.ErrAddress),
		server.Handle("POST /api/v1/contest/undo", a.undo).Refuses(ErrNotFound, ErrRejoined, ErrNameTaken, ErrRoundRunning),

		server.Handle("POST /api/v1/contest/rounds", a.startRound).Answers(http.StatusCreated, "The countdown has begun.").
			Refuses(unsettled...).Refuses(ErrNoFinalists, ErrLastRound, server.ErrGame, ErrLength),
		server.Handle("POST /api/v1/contest/rounds/end", a.endRound).Refuses(ErrNoRound),
		server.Handle("POST /api/v1/contest/rounds/hold", a.holdFinale).Refuses(ErrNoRound),
		server.Handle("POST /api/v1/contest/rounds/reveal", a.reveal).Refuses(ErrNoRound, ErrRoundRunning),
		server.Handle("PATCH /api/v1/contest/rounds/{id}", a.discardRound).Refuses(ErrNotFound),

		server.Handle("GET /api/v1/contest/players/{id}", a.readPlayer).Refuses(ErrNotFound),
		server.Handle("PATCH /api/v1/contest/players/{id}", a.rename).Refuses(ErrNotFound, server.ErrName, ErrNameTaken),
		server.Handle("PATCH /api/v1/contest/players", a.setStatuses).Refuses(ErrNotFound, ErrRejoined, ErrNameTaken),
		server.Handle("POST /api/v1/contest/sweep", a.sweep).Refuses(ErrNotFound),
		server.Handle("PATCH /api/v1/contest/claims", a.answerClaims),
		server.Handle("PATCH /api/v1/contest/runs/{id}", a.strike).Refuses(ErrNotFound),
		server.Handle("PATCH /api/v1/contest/runs", a.strikeSeveral).Refuses(ErrNotFound),

		server.Handle("POST /api/v1/contest/finish", a.finish).Refuses(unsettled...).Refuses(ErrNoResults),
		server.Handle("DELETE /api/v1/contest/finish", a.resume),
		server.Handle("POST /api/v1/contest/next", a.beginContest).Refuses(unsettled...),
		server.Handle("DELETE /api/v1/contest/contests/{id}", a.deleteContest).Refuses(ErrNotFound).Refuses(unsettled...),
		server.Handle("POST /api/v1/contest/key", a.host.ReplaceKey),
		server.Handle("POST /api/v1/contest/host/session", a.host.StartSession),
		server.Handle("POST /api/v1/contest/host/lock", a.host.LockPage),
		server.Handle("GET /api/v1/contest/export", a.export).Refuses(ErrNotFound),
	)
}
