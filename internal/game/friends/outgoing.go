package friends

import (
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/replay"
)

// Platform is what sharing needs from a browser or a window.
type Platform interface {
	// Share passes a link on, through a share sheet or the clipboard. The platform later calls
	// [Links.Shared] with the outcome.
	Share(sharing Sharing)
}

// Sharing is a link and its message, as the platform gets them.
type Sharing struct {
	Fragment string // the end of the link, from its "#". The platform puts the game's address before it.
	Code     string // only the player's own run or records, in the form that programs read
	Message  string // the text that goes before the link
}

// Outgoing is a [Sharing] with the sentences that the player may be shown afterwards.
type Outgoing struct {
	Sharing
	Copied string // the notice that says that the link is on the clipboard
	Note   string // a warning that is shown whatever the outcome, or ""

	// If the player must copy the link by hand, a dialog shows these.
	Title string
	How   string // what to do with the link
	Code  string // the label of [Sharing.Code]
}

// ShareOutcome is what became of [Platform.Share].
type ShareOutcome int

// The outcomes. A share sheet gives its own feedback, so a platform that used one reports nothing.
const (
	Copied    ShareOutcome = iota // the message and its link are on the clipboard
	NotShared                     // the player must copy them by hand
)

// IsOverlong reports whether some chat programs would refuse a message and its link as too long.
func (l *Links) IsOverlong(sharing Sharing) bool {
	return len(sharing.Message)+len("\n")+l.addressBytes+len(sharing.Fragment) > replay.MaxLinkBytes
}

// PassOn closes any dialog, and hands a link to the platform. Call it while handling a tap or a key,
// because browsers refuse to share at any other time.
func (l *Links) PassOn(outgoing Outgoing) {
	l.session.CloseDialog()
	l.outgoing, l.session.Notice = outgoing, outgoing.Note
	l.platform.Share(outgoing.Sharing)
}

// Shared tells the player the outcome of [Platform.Share]. The link is empty if the game has no address
// that a friend could open.
func (l *Links) Shared(outcome ShareOutcome, code, link string) {
	s, outgoing := l.session, l.outgoing
	if outcome == Copied {
		s.Notice = outgoing.Copied + "\n" + outgoing.Note
		return
	}
	label := "share.link"
	if s.Notice = ""; link == "" {
		label, link = "share.no-link", outgoing.Fragment
	}
	s.OpenDialog(&activity.Dialog{Name: "share", Describe: func(dialog *ui.Control) {
		dialog.Label = outgoing.Title
		if outgoing.Note != "" {
			dialog.Add(ui.Text, outgoing.Note, "")
		}
		dialog.Add(ui.Copy, s.Say.Text(label), outgoing.Message+"\n"+link)
		dialog.Add(ui.Text, outgoing.How, "")
		dialog.Add(ui.Copy, outgoing.Code, code)
	}})
}
