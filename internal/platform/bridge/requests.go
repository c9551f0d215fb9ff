package bridge

import (
	"example.com/flappy/internal/game/activity"
	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/look/sound"
)

// Requests has the signature, in TypeScript's notation, of each function that the page gives to
// module.requests. None may call into Go before it returns.
var Requests []string

var (
	load     = Declare("load(name: string): string")
	save     = Declare("save(name: string, stored: string): boolean")
	setAside = Declare("setAside(name: string): void")

	share            = Declare("share(fragment: string, code: string, message: string): void")
	sharedAddress    = Declare("sharedAddress(): string")
	report           = Declare("report(type: string, game: string, score: number, best: number, slowed: boolean, tuned: boolean, replay: string): void")
	toggleFullScreen = Declare("toggleFullScreen(): void")
	randomSeed       = Declare("randomSeed(): number")
	unixSeconds      = Declare("unixSeconds(): number")
	zoneMinutes      = Declare("zoneMinutes(): number")
)

// Declare adds a signature to [Requests], and returns the name by which to make that request.
func Declare(signature string) (name string) {
	Requests = append(Requests, signature)
	return nameIn(signature)
}

// Request makes a request with strings, ints and bools, and returns the answer.
func (p *Page) Request(name string, arguments ...any) *Message {
	w := p.begin(name)
	for _, argument := range arguments {
		w.any("", argument)
	}
	return &Message{name, p.send()}
}

// begin starts a request, and returns where its arguments go.
func (p *Page) begin(name string) *writer {
	p.request = p.request[:0]
	p.request.array("")
	p.request.text("", name)
	return &p.request
}

// send makes the request that was begun.
func (p *Page) send() (answer string) {
	p.request.endArray()
	return p.Call(p.request)
}

// Load implements [app.Platform].
func (p *Page) Load(name string) string { return p.Request(load, name).Text() }

// Save implements [app.Platform].
func (p *Page) Save(name, stored string) bool { return p.Request(save, name, stored).Flag() }

// SetAside implements [app.Platform].
func (p *Page) SetAside(name string) { p.Request(setAside, name) }

// Share implements [app.Platform].
func (p *Page) Share(s app.Sharing) { p.Request(share, s.Fragment, s.Code, s.Message) }

// Report implements [app.Platform]. It is called in flight, and [Page.Request] would allocate.
func (p *Page) Report(r app.Report) {
	w := p.begin(report)
	w.text("", reportTypes[r.Type])
	w.text("", r.Game.String())
	w.number("", int64(r.Score))
	w.number("", int64(r.Best))
	w.flag("", r.Slowed)
	w.flag("", r.Tuned)
	w.text("", r.Code)
	p.send()
}

var reportTypes = [...]string{
	activity.ReportReady: "ready", activity.ReportStart: "start", activity.ReportScore: "score", activity.ReportGameOver: "gameover",
}

// ToggleFullScreen implements [app.Platform].
func (p *Page) ToggleFullScreen() { p.Request(toggleFullScreen) }

// RandomSeed implements [app.Platform].
func (p *Page) RandomSeed() uint32 { return uint32(p.Request(randomSeed).Number()) }

// Now implements [app.Platform].
func (p *Page) Now() (float64, int) {
	return p.Request(unixSeconds).Number(), p.Request(zoneMinutes).Int()
}

// Play implements [app.Platform].
func (p *Page) Play(voice sound.Voice, effect sound.Effect) {
	p.Sound(SoundNumber(voice, effect))
}

// SoundNumber returns the number by which the page knows a sound.
func SoundNumber(voice sound.Voice, effect sound.Effect) int32 {
	return int32(voice)*int32(sound.EffectCount) + int32(effect)
}

// SoundCount is how many sounds [Synthesise] can make.
const SoundCount = int32(sound.VoiceCount) * int32(sound.EffectCount)

// Synthesise makes the sound with a number that [Page.Sound] may be given.
func Synthesise(number int32) []float32 {
	return sound.Render(sound.Voice(number/int32(sound.EffectCount)), sound.Effect(number%int32(sound.EffectCount)))
}
