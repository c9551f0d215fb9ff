package names

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"example.com/flappy/internal/base/letters"
)

// Same reports whether two names are one player's: they differ at most in letter case, width, spacing,
// invisible characters, or the way in which their accents are encoded.
func Same(a, b string) bool { return a == b || Key(a) == Key(b) }

// Key returns a text that is equal for all spellings of a name that are the [Same]. It is close to
// Unicode's NFKC_Casefold, but leaves letters and their accents apart.
func Key(name string) string {
	if len(name) > MaxBytes {
		return makeKey(name)
	}
	cache.Lock()
	defer cache.Unlock()
	key, found := cache.keys[name]
	if !found {
		if len(cache.keys) == maxCachedKeys {
			clear(cache.keys)
		}
		name = strings.Clone(name) // it may be part of a long paste, which the cache must not keep alive
		key = makeKey(name)
		cache.keys[name] = key
	}
	return key
}

// cache holds the latest keys. Folding is slow, and a flock of 200 compares each name with every other.
var cache = struct {
	sync.Mutex
	keys map[string]string // by name
}{keys: map[string]string{}}

const maxCachedKeys = 1000

func makeKey(name string) string {
	const blackFlag = '\U0001f3f4' // the tags after it tell England from Scotland
	hasFlag := strings.ContainsRune(name, blackFlag)
	inked := strings.Map(func(char rune) rune {
		if isBlank(char) && (!hasFlag || !isTag(char)) {
			return -1
		}
		return char
	}, name)
	return strings.Join(strings.Fields(letters.Fold(inked)), " ")
}

// Visible reports whether a name leaves any ink. It goes by exclusion, so that emoji newer than Go's
// tables count.
func Visible(name string) bool {
	return strings.ContainsFunc(name, func(char rune) bool {
		return !isBlank(char) && !unicode.IsSpace(char) && !unicode.IsMark(char)
	})
}

// isBlank is true of what leaves no ink. Some of it must stay in a name: joiners shape emoji and Persian.
func isBlank(char rune) bool {
	const blankBraille, missingObject, nullNotehead = '\u2800', '\ufffc', '\U0001d159'
	if char < utf8.RuneSelf {
		return false
	}
	return char == blankBraille || char == missingObject || char == nullNotehead ||
		unicode.In(char, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

func isTag(char rune) bool { return '\U000e0020' <= char && char <= '\U000e007f' }
