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

// ParseGame reads a game's name as a person types it.
func ParseGame(text string) (sim.Game, error) {
	game, ok := sim.GameNamed(strings.ToLower(strings.TrimSpace(text)))
	if !ok {
		return game, fmt.Errorf("there is no game %.40q: choose ghost, bird or arcade", text)
	}
	return game, nil
}
