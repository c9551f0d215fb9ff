//go:build wasip1

package main

import (
	"example.com/flappy/internal/sound"
	"example.com/flappy/internal/text"
	"example.com/flappy/sim"
)

//go:wasmimport page request
func sendRequest(fields string) (answerLength int32)

//go:wasmimport page play
func playSound(number int32)

// request asks something of the page. The first field names it.
func request(fields ...string) *message {
	answer := receive(sendRequest(string(appendFields(nil, fields...))))
	return &answer
}

// page is the browser as an app.Host and an app.Leaderboard.
type page struct{}

func (page) Load(name string) string       { return request("load", name).text() }
func (page) Save(name, stored string) bool { return request("save", name, stored).flag() }
func (page) SetAside(name string)          { request("setAside", name) }

func (page) Share(code, message string) { request("share", code, message) }
func (page) ToggleFullScreen()          { request("toggleFullScreen") }
func (page) RandomSeed() uint32         { return uint32(request("randomSeed").number()) }
func (page) Today() int                 { return request("today").number() }

func (page) Submit(name, code string)        { request("submit", name, code) }
func (page) Fetch(game sim.Game, daily bool) { request("fetch", game.String(), flag(daily)) }
func (page) SendLater(seconds int)           { request("sendLater", text.Int(seconds)) }

// Play is no message, because it happens in frames that must not allocate.
func (page) Play(voice sound.Voice, effect sound.Effect) {
	playSound(int32(voice)*int32(sound.EffectCount) + int32(effect))
}
