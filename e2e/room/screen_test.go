package room_test

import (
	"strings"
	"time"

	"example.com/flappy/internal/game/app/apptest"
	"example.com/flappy/internal/game/ui"
)

// readScreen takes in the sentences of a new screen, and remembers that the player has had them.
func (p *phone) readScreen() {
	p.says, p.viewRead = nil, true
	if p.view.Idle {
		p.says = p.says.read(p.view.Outcome).read(p.view.Trouble)
	}
	for _, text := range []string{p.picture.Caption, p.picture.Prompt, p.picture.Banner, p.picture.Result.Headline, p.picture.Result.Note} {
		p.says = p.says.read(text)
	}
	apptest.Walk(&p.screen.Root, func(c *ui.Control) {
		if c.Kind == ui.Status {
			return // it is spoken once, and then is past
		}
		if c.ID != "" {
			p.room.count(c.ID, false)
		}
		p.says = p.says.read(c.Label)
		if c.Role == ui.Problem || c.Kind == ui.Notices && !claimsIn(c.Children[1].Label).has("name.saved") {
			p.complained = p.room.elapsed
		}
	})
	if p.told == nil {
		p.told = map[string]time.Duration{}
	}
	for _, c := range p.says {
		p.told[c.key()] = p.room.elapsed
	}
}

// dialog returns the name of the one that is open, or "".
func (p *page) dialog() string {
	if dialog := p.screen.Part(ui.Dialog); dialog != nil {
		return dialog.Value
	}
	return ""
}

// controls returns those within reach that pass a test. A dialog covers all others.
func (p *page) controls(wanted func(*ui.Control) bool) (found []*ui.Control) {
	top := p.screen.Part(ui.Dialog)
	if top == nil {
		top = &p.screen.Root
	}
	apptest.Walk(top, func(c *ui.Control) {
		if wanted(c) {
			found = append(found, c)
		}
	})
	return found
}

// withID matches an ID, or with a final "*" all that start so.
func withID(pattern string) func(*ui.Control) bool {
	prefix, open := strings.CutSuffix(pattern, "*")
	return func(c *ui.Control) bool {
		return c.ID == pattern || open && c.ID != "" && strings.HasPrefix(c.ID, prefix)
	}
}

func ofKind(kind ui.Kind) func(*ui.Control) bool {
	return func(c *ui.Control) bool { return c.Kind == kind }
}

func inRole(role ui.Role) func(*ui.Control) bool {
	return func(c *ui.Control) bool { return c.Role == role }
}

func (p *page) offers(id string) bool { return len(p.controls(withID(id))) > 0 }

// showsStatus reports whether the screen is a title or a result, which has a line on how things stand.
func (p *page) showsStatus() bool { return p.dialog() == "" && !p.offers("seek") && !p.isAside() }

// isChosen reports whether an option is on the screen and in force.
func (p *page) isChosen(id string) bool {
	option := p.screen.Root.Find(id)
	return option != nil && option.Role == ui.Chosen
}

// row is a line of a ranking.
type row struct {
	rank  int
	name  string
	score int
	own   bool
}

// rankings returns the rows within reach that have a rank.
func (p *page) rankings() (rows []row) {
	for _, c := range p.controls(ofKind(ui.Row)) {
		if rank, name, _ := strings.Cut(c.Label, ". "); number(rank) > 0 {
			rows = append(rows, row{number(rank), name, number(c.Value), c.Role == ui.Own})
		}
	}
	return rows
}

// namesShown returns every player's name in a sentence, a row or the air.
func (p *page) namesShown() (names []string) {
	for _, c := range p.says {
		if c.key() != "contest.claim" { // a button with what they have just typed
			names = append(names, c.text("name"))
		}
	}
	for _, row := range p.rankings() {
		names = append(names, row.name)
	}
	for _, rival := range p.rivals() {
		names = append(names, rival.name)
	}
	return names
}

func (p *page) namesOffered() (names []string) {
	for _, field := range p.controls(inRole(ui.Naming)) {
		names = append(names, field.Value)
	}
	return names
}

// rival is a run that is raced or watched.
type rival struct {
	code, name string
	score      int
	own        bool
}

func (p *page) rivals() (rivals []rival) {
	for _, run := range p.game.State().Rivals.All() {
		rivals = append(rivals, rival{run.Code, run.Name, run.End.Score, run.Own})
	}
	return rivals
}
