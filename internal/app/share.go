package app

import (
	"example.com/flappy/internal/text"
	"example.com/flappy/internal/ui"
)

// ShareOutcome is what became of a request to share.
type ShareOutcome int

// The outcomes. A share sheet gives its own feedback, so a host that used one reports nothing.
const (
	Copied    ShareOutcome = iota // a link is on the clipboard
	NotShared                     // the player must copy it by hand
)

func (a *App) share() {
	result := &a.play.result
	if result.noCode != nil {
		a.notify("This run cannot be shared: " + result.noCode.Error() + ".")
		return
	}
	a.host.Share(result.code, "I scored "+text.Int(a.play.flight.now.Score)+" in Flappy. Can you beat it?")
}

// Shared answers [Host.Share]. The link is empty if the game has no address that a friend could open.
func (a *App) Shared(outcome ShareOutcome, code, link string) {
	if outcome == Copied {
		a.notify("Link copied. Send it to a friend to race.")
		return
	}
	a.openDialog("share", "Share this run", func(dialog *ui.Control) {
		if link != "" {
			dialog.Add(ui.Copy, "Link", link)
		}
		dialog.Add(ui.Copy, "Replay code", code)
		dialog.Add(ui.Text, "A friend can paste it into the game's menu, and race you.", "")
	})
}
