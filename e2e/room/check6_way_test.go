package room_test

import (
	"slices"

	"example.com/flappy/internal/game/ui"
)

// Check 6: every screen has a way back to playing.

// findWayBack leaves whatever is on the screen and takes off. It reports false if a round is about to
// start or a kiosk has been closed, which is all that a player may have to wait for.
func (p *phone) findWayBack() bool {
	const patience = 40
	for range patience {
		if p.frame(); p.says.has("contest.get-ready", "kiosk.revoked") {
			return false
		}
		if p.press("close") {
			continue
		}
		if !p.offers("seek") && !p.isAside() { // in a replay, a tap only pauses
			p.tap()
		}
		if p.frame(); p.flight != nil {
			return true
		}
		if !p.press("leave") && !p.press("practise") {
			p.room.sleep(framePeriod)
		}
	}
	p.fail(6, "finds no way back to playing from %q", p.says)
	return false
}

// watchAndReturn expects a look at the rivals to lead back to the race.
func (p *phone) watchAndReturn() {
	before := p.game.State()
	if !p.press("watch-rivals") {
		return
	}
	p.press("leave")
	if after := p.game.State(); p.judge(after.Seed != before.Seed || after.Rivals == nil) {
		p.fail(6, "leaving Watch drops the race")
	}
}

// checkFocus looks at a dialog that a result has opened, while the player's thumb is still on Space.
// Hosts focus the first main button or field, or else the sheet itself if its contents are awaited.
func (p *phone) checkFocus() {
	first := p.controls(func(c *ui.Control) bool { return c.Role == ui.Main || c.Kind == ui.Field })
	if len(first) > 0 && first[0].ID == "rename" && p.judge(p.screen.Part(ui.Dialog).Role != ui.Awaited) {
		p.fail(6, "the board opens with the focus where Space and Enter rename the player")
	}
	if p.says.has("board.join") && p.judge(slices.ContainsFunc(p.controls(ofKind(ui.Option)), withID("send-*"))) {
		p.fail(6, "a first Submit comes with switches, and not just the name's box")
	}
}
