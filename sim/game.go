package sim

// Game names one of the standard rule sets. Its numeric value is stored in replays.
type Game uint8

// The games. The zero value is the default one.
const (
	Ghost  Game = iota // middling; the ceiling ends the run
	Bird               // gentle
	Arcade             // hard, with the proportions of the 2013 phone game
)

// Games lists every game, in the order of their values.
func Games() [3]Game { return [...]Game{Ghost, Bird, Arcade} }

// String returns the game's lower-case name, or "" for a value that is no game.
func (g Game) String() string {
	switch g {
	case Ghost:
		return "ghost"
	case Bird:
		return "bird"
	case Arcade:
		return "arcade"
	}
	return ""
}

// GameNamed returns the game whose [Game.String] is exactly name.
func GameNamed(name string) (game Game, ok bool) {
	for _, game := range Games() {
		if game.String() == name {
			return game, true
		}
	}
	return Ghost, false
}

// Rules returns a copy of the game's standard rules, or zero Rules for a value that is no game.
func (g Game) Rules() Rules {
	switch g {
	case Ghost:
		return Rules{
			FieldWidth: 800, FieldHeight: 600, FloorY: 560,
			FlyerX: 100, FlyerY: 300, FlyerWidth: 39, FlyerHeight: 39,
			Gravity: 1440, FlapSpeed: -450, FastestFall: 660, // a flap rises 68 px
			PipeSpeed: 180, PipeSpacing: 285, FirstPipeX: 600, // a pipe every 1.58 s
			GapHeight: 170, GapMargin: 60,
			PipeWidth: 70, CapOverhang: 6, CapHeight: 24,
			DeadlyCeiling: true,
		}
	case Bird:
		return Rules{
			FieldWidth: 480, FieldHeight: 800, FloorY: 688,
			FlyerX: 102, FlyerY: 324, FlyerWidth: 35, FlyerHeight: 24,
			Gravity: 1500, FlapSpeed: -450, FastestFall: 700, // a flap rises 66 px
			PipeSpeed: 165, PipeSpacing: 230, FirstPipeX: 560, // a pipe every 1.39 s
			GapHeight: 200, GapMargin: 90,
			PipeWidth: 72, CapOverhang: 3, CapHeight: 36,
		}
	case Arcade:
		r := Bird.Rules()
		r.Gravity, r.FlapSpeed, r.FastestFall = 1620, -486, 720 // a flap rises 71 px
		r.PipeSpeed, r.PipeSpacing = 180, 236                   // a pipe every 1.31 s
		r.GapHeight, r.GapMargin = 138, 140
		return r
	}
	return Rules{}
}
