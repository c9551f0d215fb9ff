package leaderboard

import (
	"context"
	"encoding/json"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/network"
)

// Settings are what the host chose on their page. Their JSON is stored. The zero value is no choice.
type Settings struct {
	Game    string                `json:"game"`
	Board   BoardKind             `json:"board"`
	Ask     string                `json:"ask"` // the question whose answer is a contact
	Address network.AddressChoice `json:"address"`
}

// Settings returns the host's choices.
func (s *Store) Settings(ctx context.Context) (Settings, error) { return readSettings(ctx, s) }

func readSettings(ctx context.Context, from reader) (settings Settings, err error) {
	text := "{}"
	if err := readRow(ctx, from, `SELECT settings FROM stand`, nil, &text); err != nil {
		return settings, err
	}
	err = json.Unmarshal([]byte(text), &settings)
	return settings, err
}

// Configure changes the settings, unless edit returns an error, and returns them.
func (s *Store) Configure(ctx context.Context, edit func(*Settings) error) (settings Settings, err error) {
	err = s.change(ctx, func(t transaction) error {
		if settings, err = readSettings(ctx, t); err != nil {
			return err
		}
		if err := edit(&settings); err != nil {
			return err
		}
		return t.exec(ctx, `INSERT INTO stand VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET settings = excluded.settings`, string(server.Encode(settings)))
	})
	return settings, err
}
