package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
)

// patience bounds every call to the browser and every wait.
const patience = 90 * time.Second

var (
	//go:embed inject/probe.js
	probeScript string
	//go:embed inject/autopilot.js
	autopilotScript string
)

type screen = proto.EmulationSetDeviceMetricsOverride

var (
	projector = screen{Width: 1920, Height: 1080, DeviceScaleFactor: 1}
	laptop    = screen{Width: 1280, Height: 720, DeviceScaleFactor: 1}
	phone     = screen{Width: 390, Height: 844, DeviceScaleFactor: 3, Mobile: true}
)

// phoneSlowdown is how many times slower the phone's main thread runs.
const phoneSlowdown = 4

// tab shows one subject, in a profile of its own with empty caches. It keeps its first error and does
// nothing after it, so that a measurement reads as a list of steps with one check at the end.
type tab struct {
	*subject
	ctx     context.Context
	profile *rod.Browser
	page    *rod.Page
	err     error
}

// newTab returns a blank tab, which the caller must close.
func (b *bench) newTab(s *subject, size screen) *tab {
	t := &tab{subject: s, ctx: b.ctx}
	if t.profile, t.err = b.chromium.Incognito(); t.err == nil {
		t.page, t.err = t.profile.Page(proto.TargetCreateTarget{})
	}
	t.do(proto.PageEnable{}) // or no script is injected
	t.do(size)
	t.do(proto.EmulationSetFocusEmulationEnabled{Enabled: true}) // a game without focus pauses
	t.inject(probeScript)
	return t
}

// open returns a tab whose page is ready to play, which the caller must close.
func (b *bench) open(s *subject, size screen) *tab {
	t := b.newTab(s, size)
	t.loadWithPilot()
	return t
}

func (t *tab) loadWithPilot() {
	if t.isGame {
		t.inject(autopilotScript)
	}
	t.load(t.site.url.String())
}

func (t *tab) close() {
	if t.profile != nil {
		_ = t.profile.Timeout(patience).Close() // at worst it goes with the browser
	}
}

// load visits the page at an address and waits until it is ready.
func (t *tab) load(address string) {
	t.do(proto.PageNavigate{URL: address + t.query})
	t.await("location.protocol === 'http:' && document.readyState === 'complete' && probe.readyMillis")
}

func (t *tab) failf(format string, args ...any) {
	if t.err == nil {
		t.err = fmt.Errorf(format, args...)
	}
}

// ask sends the browser a command and returns its reply, which is empty after an error.
func ask[Reply any](t *tab, command func(proto.Client) (*Reply, error)) (reply Reply) {
	if t.err != nil {
		return reply
	}
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	answer, err := command(t.page.Context(ctx))
	if t.err = err; err != nil {
		return reply
	}
	return *answer
}

// do sends the browser a command whose reply does not matter.
func (t *tab) do(command proto.Request) {
	if t.err != nil {
		return
	}
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	_, t.err = t.page.Call(ctx, string(t.page.SessionID), command.ProtoReq(), command)
}

func (t *tab) inject(script string) { t.do(proto.PageAddScriptToEvaluateOnNewDocument{Source: script}) }

// value returns the value of a JavaScript expression, once it has one if it is a promise.
func value[T any](t *tab, expression string) (result T) {
	reply := ask(t, proto.RuntimeEvaluate{Expression: expression, ReturnByValue: true, AwaitPromise: true}.Call)
	if thrown := reply.ExceptionDetails; thrown != nil {
		t.failf("%.60s: %s", expression, thrown.Exception.Description)
	}
	if t.err == nil {
		t.err = json.Unmarshal([]byte(reply.Result.Value.JSON("", "")), &result)
	}
	return result
}

func (t *tab) run(format string, args ...any) { value[any](t, fmt.Sprintf(format, args...)) }

// await polls seldom, so as not to slow what it waits for. Times are taken inside the page.
func (t *tab) await(condition string) {
	for deadline := time.Now().Add(patience); t.err == nil && !value[bool](t, "Boolean("+condition+")"); t.wait(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.failf("gave up waiting for %s", condition)
		}
	}
}

func (t *tab) wait(duration time.Duration) {
	if t.err != nil {
		return
	}
	select {
	case <-time.After(duration):
	case <-t.ctx.Done():
		t.err = t.ctx.Err()
	}
}
