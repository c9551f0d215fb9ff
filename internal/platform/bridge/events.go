package bridge

import (
	"strings"

	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/tuning"
	"example.com/flappy/internal/look/theme"
)

// Event is something that the page reports with module.send(name, ...fields).
type Event struct {
	Signature string // in TypeScript's notation; a test checks that Handle reads just these fields
	Handle    func(p *Page, m *Message)
}

// Events is those that every module takes.
var Events = [...]Event{
	{"start(device: number, canFullScreen: boolean, server: string, ...params: string[])", start},
	{"brand(onlyGame: string, title: string, sky: number, pipes: number, ground: number, accent: number, flyerWidth: number, flyerHeight: number, logoWidth: number, logoHeight: number, laterFrames: number, loopMillis: number, obstacleWidth: number, obstacleHeight: number, hollow: boolean, backgroundWidth: number, backgroundHeight: number, mottled: boolean, soilWidth: number, soilHeight: number, tufts: number)", takeBrand}, // comes before start
	{"resize(width: number, height: number)", func(p *Page, m *Message) { p.Game.Resize(m.Int(), m.Int()) }},
	{"preferences(reducedMotion: boolean, highContrast: boolean)", func(p *Page, m *Message) { p.Game.SetSystemPreferences(m.Flag(), m.Flag()) }},
	{"language(came: boolean)", languageCame},
	{"repaint()", func(p *Page, _ *Message) { p.Game.Repaint() }},

	{"togglePause()", func(p *Page, _ *Message) { p.Game.TogglePause() }},
	{"toggleMute()", func(p *Page, _ *Message) { p.Game.ToggleMute() }},
	{"setMuted(muted: boolean)", func(p *Page, m *Message) { p.Game.SetMuted(m.Flag()) }},
	{"toggleMenu()", func(p *Page, _ *Message) { p.Game.ToggleMenu() }},
	{"activate(id: string, value: string)", func(p *Page, m *Message) { p.Game.Activate(m.Text(), m.Text()) }},
	{"hold(id: string, down: boolean)", func(p *Page, m *Message) { p.Game.Hold(m.Text(), m.Flag()) }},

	{"pause()", func(p *Page, _ *Message) { p.Game.Pause() }},
	{"focus(has: boolean)", func(p *Page, m *Message) { p.Game.Focus(m.Flag()) }},
	{"unplugged(gamepad: number)", func(p *Page, m *Message) { p.Game.Unplugged(m.Int()) }},
	{"hide()", func(p *Page, _ *Message) { p.Game.Hide() }},
	{"close()", func(p *Page, _ *Message) { p.Game.Abandon() }},
	{"storage()", func(p *Page, _ *Message) { p.Game.StorageChanged() }},
	{"open(fragment: string)", func(p *Page, m *Message) { p.Game.Open(m.Text()) }},

	{"copied()", func(p *Page, _ *Message) { p.Game.Shared(app.Copied, "", "") }},
	{"notShared(code: string, link: string)", func(p *Page, m *Message) { p.Game.Shared(app.NotShared, m.Text(), m.Text()) }},
}

// Handle acts on an event: its name and then its fields, each ended by a [Separator].
func (p *Page) Handle(fields string) {
	m := &Message{rest: fields}
	m.name = m.Text()
	for _, events := range [...][]Event{Events[:], p.MoreEvents} {
		for _, event := range events {
			if nameIn(event.Signature) == m.name {
				event.Handle(p, m)
				m.Expect(!m.More())
				return
			}
		}
	}
	panic("unknown event: " + m.name)
}

func nameIn(signature string) string {
	name, _, _ := strings.Cut(signature, "(")
	return name
}

func start(p *Page, m *Message) {
	config := app.Config{Words: p.catalogue(), Languages: p, LookOf: theme.Branded(p.brand), OnlyGame: p.onlyGame, Device: app.Device(m.Int()), CanFullScreen: m.Flag()}
	if server := m.Text(); server != "" {
		m.Expect(p.Connect != nil)
		config.Connect = p.Connect(server)
	}
	config.Address = p.Request(sharedAddress).Text()
	for m.More() {
		config.Params = append(config.Params, tuning.Param{Key: m.Text(), Value: m.Text()})
	}
	p.Game = app.New(p, config)
}
