package activity

import (
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/replay"
)

// Outgoing is something for the platform to pass on, with the words for each way in which that can end.
type Outgoing struct {
	Sharing
	Copied           string // the notice, once it is on the clipboard
	Title, Code, How string // of the dialog, if the player must copy it by hand; Code labels the code
	Note             string // said in any case, if it is not empty
}

// IsOverlong reports whether some chats would refuse the message and its link, given the size of the page's address.
func (o *Outgoing) IsOverlong(addressBytes int) bool {
	return len(o.Message)+len("\n")+addressBytes+len(o.Fragment) > replay.MaxLinkBytes
}

// ShareOutcome is what became of [Platform.Share].
type ShareOutcome int

// The outcomes. A share sheet gives its own feedback, so a platform that used one reports nothing.
const (
	Copied    ShareOutcome = iota // the message and its link are on the clipboard
	NotShared                     // the player must copy them by hand
)

// PassOn closes any dialog, and hands a link to the platform. Browsers allow that only within a gesture.
func (s *Session) PassOn(outgoing Outgoing) {
	s.CloseDialog()
	s.outgoing, s.Notice = outgoing, outgoing.Note
	s.Platform.Share(outgoing.Sharing)
}

// Shared answers [Platform.Share]. The link is empty if the game has no address that a friend could open.
func (s *Session) Shared(outcome ShareOutcome, code, link string) {
	outgoing := s.outgoing
	if outcome == Copied {
		s.Notice = outgoing.Copied + "\n" + outgoing.Note
		return
	}
	label := "share.link"
	if s.Notice = ""; link == "" {
		label, link = "share.no-link", outgoing.Fragment
	}
	s.OpenDialog(&Dialog{Name: "share", Describe: func(dialog *ui.Control) {
		dialog.Label = outgoing.Title
		if outgoing.Note != "" {
			dialog.Add(ui.Text, outgoing.Note, "")
		}
		dialog.Add(ui.Copy, s.Say.Text(label), outgoing.Message+"\n"+link)
		dialog.Add(ui.Text, outgoing.How, "")
		dialog.Add(ui.Copy, outgoing.Code, code)
	}})
}
