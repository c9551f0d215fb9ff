package room_test

import (
	"cmp"
	"strings"
	"time"

	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/online"
	"example.com/flappy/internal/game/online/contest"
	"example.com/flappy/internal/game/online/leaderboard"
	"example.com/flappy/internal/game/online/onlinetest"
	"example.com/flappy/internal/game/tuning"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/sim"
)

// This file alone knows how the game is put together, and does for it what web/src does.

func (p *phone) newGame(query string) *app.App {
	config := app.Config{
		Address: p.site.address, Words: roomLanguage(), Device: app.Touch,
		LookOf: func(sim.Game) scene.Look { return scene.Look{NewTheme: func() scene.Theme { return browser{p} }} },
	}
	if key, value, _ := strings.Cut(query, "="); key != "" {
		config.Params = []tuning.Param{{Key: key, Value: value}}
	}
	switch {
	case p.isKiosk:
		p.kioskKey = cmp.Or(p.site.ledger.keyForKiosk(), p.kioskKey)
		show := func(view leaderboard.KioskView) { p.view, p.viewRead = view, false }
		config.Connect = leaderboard.ConnectKiosk(leaderboard.KioskConfig{Server: remote{p}, Address: p.site.address, Key: p.kioskKey, Show: show})
	case p.service == aBoard:
		config.Connect = leaderboard.Connect(remote{p}, p.site.address)
	case p.service == aContest:
		config.Connect = contest.Connect(remote{p}, p.site.address)
	}
	return app.New(browser{p}, config)
}

// remote is an [online.Server].
type remote struct{ *phone }

func (r remote) Ask(asked online.Request, done func(*online.Answer)) {
	q := request{method: asked.Method, path: asked.Path, token: asked.Token}
	if len(asked.Body) > 0 {
		q.body = map[string]any{}
	}
	for _, field := range asked.Body {
		q.body[field.Name] = field.Value
	}
	r.send(q, 15*time.Second, func(a answer) { done(onlinetest.Parse(a.status, string(a.body))) })
}

func (r remote) After(seconds float64, due func()) {
	r.wait(time.Duration(seconds*float64(time.Second)), due)
}
