package app

import (
	"example.com/flappy/internal/base/words"
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/friends"
	"example.com/flappy/internal/game/tuning"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// Config is what is fixed when the game opens.
type Config struct {
	Params        []tuning.Param
	Address       string // of the game in shared links, if it has one
	Words         *words.Catalogue
	Languages     Languages // nil if the language cannot be changed
	LookOf        func(sim.Game) scene.Look
	OnlyGame      *sim.Game // if the others are to be left out
	Device        Device    // the one that the player is likeliest to start with
	CanFullScreen bool
	Connect       Connect // nil if there is no server
}

// Platform is what the game needs from a browser or a window.
type Platform interface {
	activity.Platform
	friends.Platform
}

// These are repeated here so that a platform needs no other package.
type (
	// Device is a kind of input.
	Device = activity.Device
	// Input is where a press came from.
	Input = activity.Input
	// Sharing is a link to pass on, with its message.
	Sharing = friends.Sharing
	// Report is a step of the player's run.
	Report = activity.Report
)

// NoKey is the number of every key that cannot be a player's own in a match.
const NoKey = -1

// The devices, and the answers to a request to share.
const (
	Keyboard  = activity.Keyboard
	Mouse     = activity.Mouse
	Touch     = activity.Touch
	Gamepad   = activity.Gamepad
	Copied    = friends.Copied
	NotShared = friends.NotShared
)
