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
func (p *platform) firstLanguage(asked string) string {
	if code := languages.Match(asked, save.Open(p).Settings.Language, p.brand.Language); code != "" {
		return code
	}
	system, _ := locale.GetLocales() // a system that names none gets English
	return cmp.Or(languages.Match(system...), languages.English)
}

func (p *platform) speak(code string) {
	p.say = languages.Catalogue(code, p.brand.Sentences())
	typeset.SetLanguage(code)
}

func (p *platform) Words() *words.Catalogue { return p.say }

func (p *platform) Available() []words.Language { return languages.All() }

func (p *platform) Fetch(code string) {
	go func() {
		p.later <- func() {
			p.speak(code)
			p.game.SetWords(p.say)
		}
	}()
}
