package server

import (
	"fmt"
	"strings"

	"example.com/flappy/internal/server/identity"
	"example.com/flappy/sim"
)

// A shorter key could be guessed.
const minKeyBytes, maxKeyBytes = 16, 128

// ParseDevice is [identity.DeviceOf] for a key that a client sent. It returns [identity.NoDevice] for an empty one.
func ParseDevice(key string) (identity.Device, error) {
	switch {
	case key == "":
		return identity.NoDevice, nil
	case len(key) < minKeyBytes || len(key) > maxKeyBytes:
		return identity.NoDevice, ErrDeviceKey
	}
	return identity.DeviceOf(key), nil
}

// Game is one of the games, by its name.
type Game string

// Date is a day. It is in UTC for a `daily` board, and in the server's time zone for a `today` one.
type Date string

// GameOf returns a game as the API spells it.
func GameOf(game sim.Game) Game { return Game(game.String()) }

// ParseGame reads a game's name as a person types it.
func ParseGame(text string) (sim.Game, error) {
	game, ok := sim.GameNamed(strings.ToLower(strings.TrimSpace(text)))
	if !ok {
		return game, fmt.Errorf("there is no game %.40q: choose ghost, bird or arcade", text)
	}
	return game, nil
}
