package bridge

import (
	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/scene"
)

// AppendScreen appends a screen as JSON, with every field under its own name.
func AppendScreen(to []byte, s *ui.Screen) []byte {
	w := writer(to)
	w.object("")
	w.control("root", &s.Root)
	w.text("game", s.Game)
	w.text("look", s.Look)
	w.palette(&s.Palette)
	w.flag("highContrast", s.HighContrast)
	w.flag("reducedMotion", s.ReducedMotion)
	w.number("actionsTop", int64(s.ActionsTop))
	w.flag("inFlight", s.InFlight)
	w.flag("guided", s.Guided)
	w.flag("linked", s.Linked)
	w.text("overruled", s.Overruled)
	w.endObject()
	return w
}

func (w *writer) palette(p *scene.Palette) {
	w.object("palette")
	w.number("ink", int64(p.Ink))
	w.number("paper", int64(p.Paper))
	w.number("face", int64(p.Face))
	w.number("chosen", int64(p.Chosen))
	w.number("onChosen", int64(p.OnChosen))
	w.number("bar", int64(p.Bar))
	w.number("alert", int64(p.Alert))
	w.number("focus", int64(p.Focus))
	w.number("shadow", int64(p.Shadow))
	w.flag("dark", p.Dark)
	w.endObject()
}

func (w *writer) control(key string, c *ui.Control) {
	w.object(key)
	w.text("kind", string(c.Kind))
	w.text("id", c.ID)
	w.text("label", c.Label)
	w.text("value", c.Value)
	w.text("role", string(c.Role))
	w.array("children")
	for _, child := range c.Children {
		w.control("", child)
	}
	w.endArray()
	w.endObject()
}

// AppendState appends window.flappy.state() as JSON. The page fills in y and vy from the [Result].
func AppendState(to []byte, s *app.State) []byte {
	w := writer(to)
	w.object("")
	w.text("mode", s.Mode.String())
	w.text("game", s.Game.String())
	w.number("seed", int64(s.Seed))
	w.number("score", int64(s.Score))
	w.number("best", int64(s.Best))
	w.number("tick", int64(s.Tick))
	w.number("y", 0)
	w.number("vy", 0)
	w.number("flaps", int64(s.Flaps))
	w.number("streak", int64(s.Streak))
	w.text("language", s.Language)
	w.array("rivals")
	for _, rival := range s.Rivals.All() {
		w.object("")
		w.text("name", rival.Name)
		w.number("score", int64(rival.End.Score))
		w.endObject()
	}
	w.endArray()
	w.array("players")
	for _, player := range s.Match.Standings() {
		w.object("")
		w.number("score", int64(player.Score))
		w.number("wins", int64(player.Wins))
		w.endObject()
	}
	w.endArray()
	w.flag("practice", s.Practice)
	w.endObject()
	return w
}
