package main

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	"example.com/flappy/internal/game/tuning"
	"example.com/flappy/internal/platform/desktop"
	"example.com/flappy/internal/publish/brand"
)

// request is what a command line asks for.
type request struct {
	params   []tuning.Param
	replay   string // a code, a link or a file's name
	answer   desktop.Answer
	language string
	brand    string // a folder
}

// request sorts the words into keys and a replay. Any error is wrong usage. A bad value is not one:
// as in the browser, the game shows a notice and plays.
func (line *commandLine) request() (request, error) {
	r := request{brand: line.Brand}
	for _, word := range line.Words {
		if err := r.add(word); err != nil {
			return r, err
		}
	}
	if line.Lang != "" {
		var err error
		if r.language, err = brand.ParseLanguage(line.Lang); err != nil {
			return r, fmt.Errorf("--lang: %w", err)
		}
	}
	switch {
	case line.Race:
		r.answer = desktop.Race
	case line.Watch:
		r.answer = desktop.Watch
	}
	if r.answer != "" && r.replay == "" {
		return r, fmt.Errorf("--%s needs a replay: a code, a link or a file", r.answer)
	}
	return r, nil
}

func (r *request) add(word string) error {
	address, fragment, _ := strings.Cut(word, "#")
	key, _, hasValue := strings.Cut(address, "=")
	key, _, _ = strings.Cut(key, "&")
	switch {
	case tuning.IsKey(key) || isLanguageKey(key):
		r.addQuery(address)
	case strings.HasPrefix(word, "?") || strings.Contains(address, "://"):
		_, query, _ := strings.Cut(address, "?")
		r.addQuery(query)
	case hasValue && fragment == "" && !isFile(word):
		return fmt.Errorf("%q is not one of the game's keys, such as game, seed, daily or GRAVITY", key)
	default:
		return r.setReplay(word)
	}
	if fragment != "" {
		return r.setReplay("#" + fragment)
	}
	return nil
}

func (r *request) setReplay(word string) error {
	if r.replay != "" {
		return errors.New("give one replay at most, and keys as KEY=VALUE")
	}
	r.replay = word
	return nil
}

// addQuery keeps the order of the keys, which url.ParseQuery would lose.
func (r *request) addQuery(query string) {
	for pair := range strings.SplitSeq(query, "&") {
		if key, value, _ := strings.Cut(pair, "="); isLanguageKey(key) {
			r.language = unescape(value)
		} else if key != "" {
			r.params = append(r.params, tuning.Param{Key: unescape(key), Value: unescape(value)})
		}
	}
}

func isLanguageKey(key string) bool { return strings.EqualFold(key, "lang") }

func unescape(text string) string {
	if plain, err := url.QueryUnescape(text); err == nil {
		return plain
	}
	return text
}
