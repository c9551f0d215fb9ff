package bridge

import "example.com/flappy/internal/base/words"

var (
	language      = Declare("language(): string")
	sentences     = Declare("sentences(): string")
	plural        = Declare("plural(count: number): string")
	languages     = Declare("languages(): string") // lines of a code, "=" and a name
	fetchLanguage = Declare("fetchLanguage(code: string): void")
)

// catalogue returns the sentences that the page speaks.
func (p *Page) catalogue() *words.Catalogue {
	return words.New(p.Request(language).Text(), func(n int) string { return p.Request(plural, n).Text() }, p.Request(sentences).Text())
}

// Available implements [app.Languages].
func (p *Page) Available() (available []words.Language) {
	for _, line := range words.Parse(p.Request(languages).Text()) {
		available = append(available, words.Language{Code: line.Key, Name: line.Text})
	}
	return available
}

// Fetch implements [app.Languages].
func (p *Page) Fetch(code string) { p.Request(fetchLanguage, code) }

func languageCame(p *Page, m *Message) {
	if m.Flag() {
		p.Game.SetWords(p.catalogue())
	} else {
		p.Game.LanguageMissing()
	}
}
