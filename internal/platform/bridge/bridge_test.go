package bridge_test

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/online"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/platform/bridge"
	"example.com/flappy/internal/platform/bridge/remote"
	"example.com/flappy/tools/testenv"
)

const awkward = "\"\\\n\x00 é🐦"

// samples has a value of each type that a signature may name.
var samples = map[string]any{"string": "", "number": 1, "boolean": true, "void": ""}

var parameterTypes = regexp.MustCompile(`[( ]\w+: (\w+)`) // but for a final "...rest"

func join(fields ...any) (message string) {
	for _, field := range fields {
		message += fmt.Sprint(field) + bridge.Separator
	}
	return message
}

func sampleOf(signature string) []any {
	name, _, _ := strings.Cut(signature, "(")
	fields := []any{name}
	for _, match := range parameterTypes.FindAllStringSubmatch(signature, -1) {
		fields = append(fields, samples[match[1]])
	}
	return fields
}

// started returns a page that checks each request against its signature, and keeps the last.
func started(t *testing.T) (page *bridge.Page, server *remote.Server, last *[]any) {
	t.Helper()
	last = new([]any)
	page = &bridge.Page{Sound: func(int32) {}, Call: func(request []byte) string {
		*last = nil
		testenv.Check(t, json.Unmarshal(request, last))
		for _, signature := range bridge.Requests {
			if want := sampleOf(signature); want[0] == (*last)[0] {
				testenv.Expect(t, "the fields of "+signature, len(*last), len(want))
				if want[0] == "randomSeed" {
					return join(uint32(math.MaxUint32))
				}
				return join(samples[signature[strings.LastIndex(signature, " ")+1:]])
			}
		}
		panic("unknown request " + string(request))
	}}
	server = remote.Extend(page)
	page.Handle(join(sampleOf(bridge.Events[0].Signature)...))
	page.Handle(join("resize", 390, 844))
	return page, server, last
}

func panicOf(call func()) (message any) {
	defer func() { message = recover() }()
	call()
	return nil
}

func TestEachEventTakesJustTheFieldsOfItsSignature(t *testing.T) {
	extended, _, _ := started(t)
	for _, event := range slices.Concat(bridge.Events[:], extended.MoreEvents) {
		fields := sampleOf(event.Signature)
		send := func(fields []any) any {
			page, server, _ := started(t)
			server.After(1, func() {}) // so that ticket 1 is awaited
			return panicOf(func() { page.Handle(join(fields...)) })
		}
		testenv.Expect(t, event.Signature, send(fields), nil)
		malformed := any(fmt.Sprint("malformed message: ", fields[0]))
		if !strings.Contains(event.Signature, "...") {
			testenv.Expect(t, event.Signature+" with a field more", send(append(fields, "x")), malformed)
		}
		if len(fields) > 1 {
			testenv.Expect(t, event.Signature+" with a field less", send(fields[:len(fields)-1]), malformed)
		}
	}
}

func TestABadEventPanics(t *testing.T) {
	for message, want := range map[string]any{
		join("resise", 1, 1):                      "unknown event: resise",
		join("resize", "NaN", 1):                  "malformed message: resize",
		join("resize", 1.5, 1):                    "malformed message: resize",
		join("resize", uint32(math.MaxUint32), 1): "malformed message: resize",
		join("preferences", 1, 0):                 "malformed message: preferences",
		join("answered", 99, 200):                 "malformed message: answered",
	} {
		page, _, _ := started(t)
		testenv.Expect(t, message, panicOf(func() { page.Handle(message) }), want)
	}
}

func TestThePlainModuleRefusesAServer(t *testing.T) {
	page, _, _ := started(t)
	page.Connect = nil
	testenv.Expect(t, "the panic", panicOf(func() { page.Handle(join("start", 0, false, "contest")) }), "malformed message: start")
}

func TestTheLargestSeedCrossesBothWays(t *testing.T) {
	page, _, _ := started(t)
	var state struct{ Seed uint32 }
	testenv.Check(t, json.Unmarshal(bridge.AppendState(nil, &app.State{Seed: page.RandomSeed()}), &state))
	testenv.Expect(t, "seed", state.Seed, math.MaxUint32)
}

func TestAnswersFindTheirRequestsInAnyOrder(t *testing.T) {
	page, server, last := started(t)
	var heard []string
	for _, path := range []string{"first", "second"} {
		body := []online.Field{{Name: "name", Value: awkward}, {Name: "n", Value: -12}}
		server.Ask(online.Request{Method: "POST", Path: path, Body: body}, func(answer *online.Answer) {
			heard = append(heard, fmt.Sprint(path, " ", answer.Status, " ", answer.Members))
		})
	}
	var body map[string]any
	testenv.Check(t, json.Unmarshal([]byte((*last)[5].(string)), &body))
	testenv.Expect(t, "body", fmt.Sprint(body), fmt.Sprint(map[string]any{"name": awkward, "n": -12}))

	page.Handle(join("answered", 2, 200, "", "", 1, "names", "", 1, "0", "Ana", 0))
	page.Handle(join("answered", 1, 0))
	testenv.Expect(t, "answers", strings.Join(heard, ", "), "second 200 [{names  [{0 Ana []}]}], first 0 []")
}

// fill gives every exported field a value other than zero, down to a depth.
func fill(v reflect.Value, depth int) {
	switch {
	case !v.CanSet():
	case v.Kind() == reflect.Struct:
		for _, field := range v.Fields() {
			fill(field, depth)
		}
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), depth, depth))
		for i := range depth {
			fill(v.Index(i), depth-1)
		}
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), depth)
	case v.Kind() == reflect.String:
		v.SetString(awkward)
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	default:
		v.Set(reflect.ValueOf(70).Convert(v.Type()))
	}
}

func TestEveryFieldOfAScreenCrosses(t *testing.T) {
	var sent, received ui.Screen
	fill(reflect.ValueOf(&sent).Elem(), 2)
	testenv.Check(t, json.Unmarshal(bridge.AppendScreen(nil, &sent), &received))
	if !reflect.DeepEqual(sent, received) {
		t.Errorf("AppendScreen must write every field:\nsent %+v\ngot  %+v", sent, received)
	}
}

func TestReportingAScoreDoesNotAllocate(t *testing.T) {
	page := &bridge.Page{Call: func([]byte) string { return "" }}
	report := app.Report{Score: 300, Best: 400}
	testenv.Expect(t, "allocations", testing.AllocsPerRun(10, func() { page.Report(report) }), 0)
}
