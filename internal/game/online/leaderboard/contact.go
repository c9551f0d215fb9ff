package leaderboard

import (
	"strconv"
	"unicode/utf8"

	"example.com/flappy/internal/base/names"
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/online"
	"example.com/flappy/internal/game/ui"
)

// maxContactCharacters is the server's limit.
const maxContactCharacters = 200

// describeQuestion asks the host's question, such as for an email address. Skipping it answers "".
func describeQuestion(s *activity.Session, dialog *ui.Control, question string, answer func(contact string)) {
	dialog.AddInput(ui.Field, "contact", question, "", func(typed string) {
		contact := names.Tidy(typed)
		if utf8.RuneCountInString(contact) > maxContactCharacters {
			s.Problem = s.Say.Text("board.long-name", "typed", strconv.Itoa(utf8.RuneCountInString(contact)), "most", strconv.Itoa(maxContactCharacters))
			return
		}
		s.Problem = ""
		answer(contact)
	}).Add(ui.Button, s.Say.Text("board.save"), "")
	dialog.Add(ui.Text, s.Say.Text("board.contact-private"), "")
	dialog.AddButton("skip-contact", s.Say.Text("board.skip"), func() { answer("") })
}

// hasQuestion reports whether the host asks something that the player has neither answered nor skipped.
func (c *Client) hasQuestion() bool {
	return c.shownName() != "" && c.profile.ask != "" && !c.profile.answered && names.Tidy(c.profile.ask) != c.Asked
}

func (c *Client) answerQuestion(contact string) {
	c.choose(func() { c.Asked, c.Contact = names.Tidy(c.profile.ask), contact })
}

// sendContact has the question asked again if the answer is refused.
func (c *Client) sendContact() {
	key, name, contact := c.Key, c.Name, c.Contact
	request := func(query string) online.Request {
		return online.Request{Method: "PUT", Path: "api/v1/player?" + query, Token: key}.With("name", name).With("contact", contact)
	}
	sendChoice(c, request, readName, func(_ string, refusal *online.Refusal) {
		c.Change(func() {
			c.Contact = ""
			if refusal != nil {
				c.Asked = ""
			}
		})
		if refusal != nil {
			c.session.Complain(c.whyNot(refusal))
		}
	})
}
