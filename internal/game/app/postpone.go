package app

import "example.com/flappy/internal/game/activity"

// newLink is the link that was opened last, until the player has answered the dialog that it opens. A
// contest's round leaves no room for that dialog, so the link is then postponed until the round is over.
type newLink struct {
	text      string // "" if there is none
	postponed bool
}

// openLink takes runs or records, as a link, a code or a stretch of chat.
func (m *menu) openLink(pasted string) {
	m.newLink = newLink{text: pasted}
	if !m.inContest() && !m.mover.Receive(pasted) {
		m.links.Open(pasted)
	}
}

// followLink postpones a new link when a round is on, and opens it afterwards. It is called before
// each frame, and reports whether it changed the screen.
func (m *menu) followLink() (changed bool) {
	s, link := m.session, m.newLink
	switch {
	case link.text == "":
	case m.inContest():
		if !link.postponed {
			m.newLink.postponed, s.Notice = true, s.Say.Text("contest.link-waits")
			return true
		}
	case s.Dialog != nil: // the link's own, or one that the player must see first, such as the podium
	case !link.postponed:
		m.newLink = newLink{}
	case s.Current().Status().Phase == activity.Title:
		m.openLink(link.text)
		m.newLink = newLink{} // it is not brought back after every round
		return true
	}
	return false
}
