package desktop

import (
	"cmp"

	"github.com/jeandeaual/go-locale"

	"example.com/flappy/internal/base/words"
	"example.com/flappy/internal/base/words/languages"
	"example.com/flappy/internal/game/save"
	"example.com/flappy/internal/platform/raster/typeset"
)

// firstLanguage returns the language that was asked for, or else the player's, the brand's or the system's.
func (h *host) firstLanguage(asked string) string {
	if code := languages.Match(asked, save.Open(h).Settings.Language, h.brand.Language); code != "" {
		return code
	}
	system, _ := locale.GetLocales() // a system that names none gets English
	return cmp.Or(languages.Match(system...), languages.English)
}

func (h *host) speak(code string) {
	h.say = languages.Catalogue(code, h.brand.Sentences())
	typeset.SetLanguage(code)
}

func (h *host) Words() *words.Catalogue { return h.say }

func (h *host) Offered() []words.Language { return languages.All() }

func (h *host) Fetch(code string) {
	go func() {
		h.later <- func() {
			h.speak(code)
			h.game.SetWords(h.say)
		}
	}()
}
