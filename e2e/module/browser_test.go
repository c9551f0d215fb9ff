package module_test

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"net/http"
	"strings"

	"example.com/flappy/internal/base/words/languages"
	"example.com/flappy/internal/game/online"
	"example.com/flappy/internal/game/online/onlinetest"
	"example.com/flappy/internal/platform/bridge"
	"example.com/flappy/tools/testenv"
)

// browser answers the game's requests, as web/src does.
type browser struct {
	random   *rand.Rand
	millis   float64
	language string
	storage  map[string]string
	full     bool // so that nothing can be stored

	serverURL, kioskKey string

	due      []dueEvent
	shared   string // the latest fragment
	lastCode string // of the player's latest run
	accepted int    // how many requests that change something a server has carried out
}

// dueEvent is one that follows from a request.
type dueEvent struct {
	millis float64
	fields []any
}

func message(fields ...any) string {
	var joined strings.Builder
	for _, field := range fields {
		joined.WriteString(strings.ReplaceAll(fmt.Sprint(field), bridge.Separator, " ") + bridge.Separator)
	}
	return joined.String()
}

func (b *browser) later(millis float64, fields ...any) {
	b.due = append(b.due, dueEvent{b.millis + millis, fields})
}

func (b *browser) answer(request []byte) string {
	var fields []any
	if err := json.Unmarshal(request, &fields); err != nil {
		panic(err)
	}
	text := func(i int) string { return fields[i].(string) }
	number := func(i int) int { return int(fields[i].(float64)) }
	switch text(0) {
	case "language":
		return message(b.language)
	case "sentences":
		return message(languages.ForPlayers(languages.English) + "\n" + languages.ForPlayers(b.language))
	case "plural":
		return message(map[bool]string{true: "one", false: "other"}[number(1) == 1])
	case "languages":
		return message(strings.Join(languages.Codes(), "=A language\n") + "=The last")
	case "fetchLanguage":
		b.language = text(1)
		b.later(50, "language", true)
	case "load":
		return message(b.storage[text(1)])
	case "save":
		if !b.full {
			b.storage[text(1)] = text(2)
		}
		return message(!b.full)
	case "share":
		b.shared = text(1)
		b.later(50, pick(b.random, []any{"copied"}, []any{"notShared", text(2), text(1)})...)
	case "report":
		if text(1) == "gameover" {
			b.lastCode = text(7)
		}
	case "sharedAddress", "serverAddress":
		return message("https://flappy.example/")
	case "randomSeed":
		return message(b.random.Uint32())
	case "unixSeconds":
		return message(int64(math.MaxInt32 + b.millis/1000)) // in 2038, past what TinyGo's int holds
	case "zoneMinutes":
		return message(-210)
	case "kioskKey":
		return message(b.kioskKey)
	case "wait":
		b.later(float64(number(2)), "answered", number(1), 0)
	case "fetch":
		answer := b.fetch(text(2), text(3), text(4), text(5))
		b.later(50, append([]any{"answered", number(1), answer.Status}, fieldsOf(answer.Value)...)...)
	case "setAside", "toggleFullScreen", "showKiosk":
	default:
		panic("unknown request: " + text(0))
	}
	return ""
}

func (b *browser) fetch(method, path, token, body string) *online.Answer {
	request := testenv.Must(http.NewRequest(method, b.serverURL+path, strings.NewReader(body)))
	if body != "" {
		request.Header.Set("Content-Type", "application/json")
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		panic(err)
	}
	defer func() { _ = response.Body.Close() }()
	if method != http.MethodGet && response.StatusCode < http.StatusMultipleChoices {
		b.accepted++
	}
	return onlinetest.Parse(response.StatusCode, string(testenv.Must(io.ReadAll(response.Body))))
}

func fieldsOf(value online.Value) []any {
	fields := []any{value.Key, value.Scalar, len(value.Members)}
	for _, member := range value.Members {
		fields = append(fields, fieldsOf(member)...)
	}
	return fields
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }
