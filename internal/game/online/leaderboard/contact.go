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
	addAnswerField(s, dialog, question, answer)
	dialog.AddButton("skip-contact", s.Say.Text("board.skip"), func() { answer("") })
}

func addAnswerField(s *activity.Session, dialog *ui.Control, question string, answer func(contact string)) {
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
}

// isAsked reports whether the host's question applies to this player. It does not while they play something
// that does not count at the stand.
func (c *Client) isAsked() bool { return c.shownName() != "" && c.profile.ask != "" && !c.isOffStand() }

// hasQuestion reports whether the host asks something that the player has neither answered nor skipped.
func (c *Client) hasQuestion() bool {
	return c.isAsked() && !c.profile.answered && names.Tidy(c.profile.ask) != c.Asked
}

// describeContact puts the question to a player who has not seen it. Others get a button with which to
// answer after all, or to correct their answer.
func (c *Client) describeContact(dialog *ui.Control) {
	switch say := c.session.Say; {
	case c.hasQuestion():
		describeQuestion(c.session, dialog, c.profile.ask, c.answerQuestion)
	case c.Contact != "": // the status says that it is being sent
	case c.profile.answered && c.shownName() != "":
		dialog.Add(ui.Text, say.Text("board.answered"), "")
		dialog.AddButton("answer-again", say.Text("board.change-answer"), c.askAgain)
	case c.isAsked():
		dialog.AddButton("answer-again", say.Text("board.answer-later"), c.askAgain)
	}
}

// askAgain opens the question in a dialog of its own, and returns to the present dialog afterwards. The field
// starts empty. The phone does not keep a contact and the server never sends one back, so that the next person
// to hold the phone cannot read it.
func (c *Client) askAgain() {
	s, back := c.session, c.session.Dialog
	s.OpenDialog(&activity.Dialog{Name: "question", Role: ui.Guarded, Describe: func(dialog *ui.Control) {
		dialog.Label = s.Say.Text("board.question")
		addAnswerField(s, dialog, c.profile.ask, func(contact string) {
			s.OpenDialog(back)
			c.answerQuestion(contact)
			c.refresh()
		})
	}})
}

func (c *Client) answerQuestion(contact string) {
	c.choose(func() { c.Asked, c.Contact = names.Tidy(c.profile.ask), contact })
}

// sendContact sends the player's answer to the host's question. If the server refuses it, they are asked again.
func (c *Client) sendContact() {
	key, name, contact := c.Key, c.Name, c.Contact
	request := func(query string) online.Request {
		return online.Request{Method: "PUT", Path: "api/v1/player?" + query, Token: key}.With("name", name).With("contact", contact)
	}
	sendChoice(c, request, readOwnName, func(_ ownName, refusal *online.Refusal) {
		c.Change(func() {
			c.Contact = ""
			if refusal != nil {
				c.Asked = ""
			}
		})
		if refusal != nil {
			c.session.Complain(c.whyNot(refusal))
		} else {
			c.profile.answered = true
		}
	})
}
