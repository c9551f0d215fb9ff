package activity

import (
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/replay"
)

// Offer is something for the host to pass on, with the words for each way in which that can end.
type Offer struct {
	Sharing
	Copied           string // the notice, once it is on the clipboard
	Title, Code, How string // of the dialog, if the player must copy it by hand; Code labels the code
	Note             string // said in any case, if it is not empty
}

// IsOverlong reports whether some chats would refuse the message and its link, given the size of the page's address.
func (o *Offer) IsOverlong(addressBytes int) bool {
	return len(o.Message)+len("\n")+addressBytes+len(o.Fragment) > replay.MaxLinkBytes
}

// ShareOutcome is what became of [Host.Share].
type ShareOutcome int

// The outcomes. A share sheet gives its own feedback, so a host that used one reports nothing.
const (
	Copied    ShareOutcome = iota // the message and its link are on the clipboard
	NotShared                     // the player must copy them by hand
)

// PassOn closes any dialog, and hands an offer to the host. Browsers allow that only within a gesture.
func (s *Session) PassOn(offer Offer) {
	s.CloseDialog()
	s.offer, s.Notice = offer, offer.Note
	s.Host.Share(offer.Sharing)
}

// Shared answers [Host.Share]. The link is empty if the game has no address that a friend could open.
func (s *Session) Shared(outcome ShareOutcome, code, link string) {
	offer := s.offer
	if outcome == Copied {
		s.Notice = offer.Copied + "\n" + offer.Note
		return
	}
	label := "share.link"
	if s.Notice = ""; link == "" {
		label, link = "share.no-link", offer.Fragment
	}
	s.OpenDialog(&Dialog{Name: "share", Describe: func(dialog *ui.Control) {
		dialog.Label = offer.Title
		if offer.Note != "" {
			dialog.Add(ui.Text, offer.Note, "")
		}
		dialog.Add(ui.Copy, s.Say.Text(label), offer.Message+"\n"+link)
		dialog.Add(ui.Text, offer.How, "")
		dialog.Add(ui.Copy, offer.Code, code)
	}})
}
