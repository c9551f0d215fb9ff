// Package remote is the part of the bridge that only a server's pages need: the clients of a
// leaderboard, a kiosk and a contest, and a big screen's exhibit. The module has it when it is built
// with the tag "online".
package remote

import (
	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/online/contest"
	"example.com/flappy/internal/game/online/leaderboard"
	"example.com/flappy/internal/platform/bridge"
)

var (
	serverAddress = bridge.Declare("serverAddress(): string")
	kioskKey      = bridge.Declare("kioskKey(): string")
	showKiosk     = bridge.Declare("showKiosk(idle: boolean, closed: boolean, outcome: string, trouble: string): void")
)

// Extend gives a page the clients and their events, and returns the server that they will talk to.
func Extend(page *bridge.Page) *Server {
	server, screen := &Server{page: page}, &bigScreen{}
	page.Connect = server.connect
	page.MoreEvents = []bridge.Event{
		{Signature: "exhibit(game: string, ...runs: Field[])", Handle: screen.start},
		{Signature: "pose(camera: number, titleAcross: number, titleDown: number, ...poses: Field[])", Handle: screen.pose},

		{Signature: "present()", Handle: func(p *bridge.Page, _ *bridge.Message) { p.Game.Present() }},

		{Signature: "answered(ticket: number, status: number, ...json: Field[])", Handle: server.answered},
	}
	return server
}

func (s *Server) connect(kind string) app.Connect {
	address := s.page.Request(serverAddress).Text()
	switch kind {
	case "leaderboard":
		return leaderboard.Connect(s, address)
	case "contest":
		return contest.Connect(s, address)
	case "kiosk":
		show := func(v leaderboard.KioskView) { s.page.Request(showKiosk, v.Idle, v.Closed, v.Outcome, v.Trouble) }
		return leaderboard.ConnectKiosk(leaderboard.KioskConfig{Server: s, Address: address, Key: s.page.Request(kioskKey).Text(), Show: show})
	}
	panic("unknown server: " + kind)
}
