package leaderboard

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/network"
)

// standJSON is what the big screen, the QR code and the kiosk show.
type standJSON struct {
	Game   string `json:"game"`
	Board  string `json:"board"`
	Chosen bool   `json:"chosen"`
}

// choicesJSON is the part of the settings that anyone may know.
type choicesJSON struct {
	Stand standJSON `json:"stand"`
	Ask   string    `json:"ask"`
}

func (a *api) choicesOf(settings Settings) choicesJSON {
	game, err := a.site.Offered(settings.Game)
	if err != nil {
		game = a.site.Brand().Games()[0]
	}
	return choicesJSON{standJSON{game.String(), cmp.Or(settings.Board, "today"), settings.Game != "" || settings.Board != ""}, settings.Ask}
}

// joinLink is what the QR code holds: the address, and once the host has chosen, what to play there.
func (a *api) joinLink() string {
	settings := a.overview.latest().settings
	link, stand := a.network.Address(settings.Address).URL, a.choicesOf(settings).Stand
	if stand.Chosen {
		link += "?game=" + stand.Game
	}
	if stand.Board == "daily" {
		link += "&daily"
	}
	return link
}

// overviewSource is all that the big screen's answer is made from.
type overviewSource struct {
	*snapshot
	address network.JoinAddress
}

// showOverview answers from memory, as for a file of the game. So it needs no limit, and nobody who
// shares the big screen's address can use one up.
func (a *api) showOverview(r *server.Request) error {
	latest := a.overview.latest()
	address := a.network.Address(latest.settings.Address)
	file, err := a.overviewFile.Get(overviewSource{latest, address}, func() (*server.File, error) {
		return server.NewFile("application/json", server.Encode(struct {
			*snapshot
			Stand   standJSON           `json:"stand"`
			Address network.JoinAddress `json:"address"`
		}{latest, a.choicesOf(latest.settings).Stand, address})), nil
	})
	if err != nil {
		return err
	}
	return file.Send(r)
}

// changesJSON is the settings to change. A nil one stays as it is.
type changesJSON struct{ Game, Board, Ask, PublicURL *string }

func (a *api) configure(r *server.Request) error {
	var sent changesJSON
	if err := r.ReadJSON(maxOrderBytes, &sent); err != nil {
		return err
	}
	settings, err := a.Store.Configure(r.Context(), func(settings *Settings) error { return a.apply(sent, settings) })
	if err != nil {
		return err
	}
	a.Log.Info("the host changed a setting")
	return r.Send(http.StatusOK, a.choicesOf(settings))
}

func (a *api) apply(sent changesJSON, settings *Settings) (err error) {
	if sent.Game != nil {
		settings.Game = tidy(*sent.Game)
		if _, err := a.site.Offered(settings.Game); err != nil && settings.Game != "" {
			return err
		}
	}
	if sent.Board != nil {
		settings.Board = tidy(*sent.Board)
		if settings.Board != "" && !slices.Contains(kinds, settings.Board) {
			return server.BadRequest(errNoBoard(strings.TrimSpace(*sent.Board)))
		}
	}
	if sent.Ask != nil {
		var fits bool
		if settings.Ask, fits = oneLine(*sent.Ask, maxQuestion); !fits {
			return errQuestion
		}
	}
	if sent.PublicURL != nil {
		settings.Address, err = a.network.Choose(*sent.PublicURL)
	}
	return err
}
