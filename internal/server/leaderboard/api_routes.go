package leaderboard

import (
	"context"
	_ "embed"
	"net/http"
	"slices"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/verify"
)

// OpenAPI is the file that tools/apigen writes from [Describe].
//
//go:embed openapi.yaml
var OpenAPI []byte

const introduction = "Served by `flappy serve --board`. A client never states a score: it sends a replay, and the server plays it. " +
	"After a network failure, 408, 429 or 5xx, send the same request again; a run counts once. Any other refusal is final. " +
	"`flappy contest` serves a description of its own at the same address.\n\n" +
	"A device makes up a random key and sends it as `Authorization: Bearer KEY`. The first name that it uses then belongs to it. " +
	"Without a key, only names that no device owns can be used. " +
	"A kiosk sends the key that the host's page gives it, and the host sends theirs, in the same way.\n\n" +
	"Letter case and spaces around a value in a query do not matter, except in `player`."

// Describe returns the API of a leaderboard.
func Describe() server.Description {
	return server.Description{
		Title: "Flappy leaderboard", Introduction: introduction,
		Routes: newAPI(context.Background(), Server{Store: new(Store)}, nil).routes(),
	}
}

func (a *api) routes() []server.Route {
	probes := newLimiter(a.RateLimit, a.Now) // so that a monitor and the players cannot starve each other
	return slices.Concat(a.playersRoutes(), a.hostsRoutes(), []server.Route{
		server.Handle("GET /api/v1/boards", a.listBoards),
		server.Handle("GET /board/join.svg", a.host.DrawJoinCode),
		server.DescriptionRoute(OpenAPI),
		server.HealthRoute(a.Store.Health).Behind(probes.Guard),
	})
}

// playersRoutes share one rate limit.
func (a *api) playersRoutes() []server.Route {
	nobody := server.NoCredential
	device := server.Credential{Name: "deviceKey", Description: "16 to 128 random characters. Keep it secret."}
	kiosk := server.Credential{Name: "kioskKey", Description: "What follows the `#` of `kioskUrl`. It can only enter visitors' runs. " +
		"`wrong_key` means that it has been revoked, or that the request is not for a kiosk to make."}
	badKey := []server.Refusal{server.ErrDeviceKey, server.ErrWrongKey}
	badName := []server.Refusal{server.ErrName, ErrNameTaken, ErrNameBanned, ErrBanned, ErrOvertaken, errContact}
	routes := []server.Route{
		server.Handle("GET /api/v1/scores", a.listScores).Takes(nobody, device).Refuses(badKey...),
		server.Handle("POST /api/v1/scores", a.submitScore).Takes(nobody, device, kiosk).
			Answers(http.StatusCreated, "The run is counted and is on the disk.").
			Answers(http.StatusOK, "The run had already been counted, or the player has ten as good from that day, so it is not stored.").
			Refuses(badKey...).Refuses(badName...).
			Refuses(server.ErrReplay, verify.ErrTuned, verify.ErrSlowed, ErrTaken, ErrWithdrawn, ErrRemoved, errRunTooLarge),
		server.Handle("GET /api/v1/runs/{id}", a.readRun).Refuses(errUnknownRun),
		server.Handle("GET /api/v1/player", a.readPlayer).Takes(nobody, device, kiosk).Refuses(badKey...).Refuses(server.ErrName),
		server.Handle("PUT /api/v1/player", a.claimName).Behind(a.noteChoice).Takes(device).
			Refuses(badKey...).Refuses(badName...).Refuses(errContactKept).
			Answers(http.StatusOK, "The name, as tidied by the server, belongs to the key."),
		server.Handle("DELETE /api/v1/player", a.withdrawName).Behind(a.noteChoice).Takes(device).Refuses(badKey...).Refuses(ErrOvertaken).
			Answers(http.StatusOK, "The name is now empty."),
		server.Handle("GET /api/v1/live", a.watchBoards),
	}
	players := newLimiter(a.RateLimit, a.Now)
	players.Reserve = a.reserveOf
	for i, route := range routes {
		routes[i] = route.Behind(players.Guard)
	}
	return routes
}

func (a *api) hostsRoutes() []server.Route {
	return a.host.Only(
		server.Handle("GET /api/v1/host", a.readHost),
		server.Handle("GET /api/v1/host/player", a.readHistory).Refuses(errNoSuchThing),
		server.Handle("POST /api/v1/host/orders", a.giveOrder).
			Refuses(errNoSuchThing, errRejoined, errCannotJoin, server.ErrName, ErrNameTaken, ErrNameBanned),
		server.Handle("PATCH /api/v1/host/settings", a.configure).Refuses(server.ErrGame, server.ErrAddress, errQuestion),
		server.Handle("DELETE /api/v1/host/contacts", a.eraseContacts).Refuses(errNoSuchThing).
			Answers(http.StatusOK, "They are gone from the database's files. There is no undo."),
		server.Handle("GET /api/v1/host/export", a.export),
		server.Handle("POST /api/v1/host/key", a.host.ReplaceKey).Named("replaceHostKey"),
		server.Handle("POST /api/v1/host/session", a.host.StartSession),
		server.Handle("POST /api/v1/host/lock", a.host.LockPage),
		server.Handle("POST /api/v1/host/kiosk-key", a.replaceKioskKey),
		server.Handle("GET /api/v1/host/host.svg", a.host.DrawHostCode),
		server.Handle("GET /api/v1/host/kiosk.svg", a.drawKioskCode),
	)
}
