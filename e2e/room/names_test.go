package room_test

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// ownNames has a list for each person: their name in several spellings, a slip, and a second name.
var ownNames = [][]string{
	{"Ana", "ana", "Anna", "Kite"},
	{"Łukasz", "łukasz", "Lukas", "Moth"},
	{"Zoë", "Zoe\u0308", "Zoey", "Wasp"},
	{"Dev Patel", " dev  patel ", "Dev Pattel", "Gnat"},
}

// oddNames are one that looks like another's, with a Cyrillic first letter, and two with nothing to see.
var oddNames = []string{"\u0410na", "\ufffc", "\u3164"}

// scriptName is what a program with no key calls itself on a leaderboard.
const scriptName, scriptScore = "Robot", 12

// fold is the room's own idea of which spellings are one name. It need only be right for those above.
func fold(name string) string {
	return strings.ToLower(norm.NFC.String(strings.Join(strings.Fields(name), " ")))
}

// looks is the same for names that a reader cannot tell apart, and "" for one that cannot be seen.
func looks(name string) string { return toTheEye.Replace(fold(name)) }

var toTheEye = strings.NewReplacer("\u0430", "a", "\ufffc", "", "\u3164", "")

// audience is who may see a name: whoever gets a link, or one service at one address.
type audience struct {
	service service
	address string
}

var links = audience{}

// audienceOf returns the one that the label of a name's field speaks of.
func (p *phone) audienceOf(label claims) audience {
	switch {
	case label.has("board.name-public", "board.playing-as"):
		return audience{aBoard, p.site.address}
	case label.has("contest.name", "contest.old-name"):
		return audience{aContest, p.site.address}
	case p.judge(!label.has("name.in-links", "namesake.no")):
		p.fail(3, "a name is asked for with %q, which does not say who will see it", label)
	}
	return links
}

// thinkOfName returns what a person types into a field that may offer a name already.
func (p *phone) thinkOfName(offered string) string {
	r := p.room
	switch throw := r.IntN(100); {
	case throw < 35 && offered != "":
		return offered
	case p.isKiosk && throw < 15:
		return p.room.people[0].names[0]
	case p.isKiosk && throw < 60: // the same again and again, so that they are asked "Is that you?"
		return p.owner.names[3]
	case throw < 72:
		return pick(r.dice, p.owner.names)
	case throw < 87:
		return pick(r.dice, pick(r.dice, r.people).names[:2])
	case throw < 92:
		return pick(r.dice, oddNames)
	case throw < 96:
		return scriptName
	}
	return ""
}
