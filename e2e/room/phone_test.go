package room_test

import (
	"math/rand/v2"
	"strings"
	"time"

	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/save/savetest"
	"example.com/flappy/internal/game/ui"
	"example.com/flappy/internal/look/gfx"
	"example.com/flappy/internal/look/scene"
	"example.com/flappy/internal/look/sound"
	"example.com/flappy/sim"
)

// framePeriod is the longest time between frames of which the game loses none.
const framePeriod = 250 * time.Millisecond

// phone is a browser: storage that lasts, a link to the network, and one page at a time.
type phone struct {
	room        *room
	owner       *person
	label       string
	isKiosk     bool
	kioskKey    string // in its address
	zoneMinutes int
	random      *rand.Rand
	storage     *savetest.Memory
	link        link
	*page

	// What the room knows of it.
	accounts   map[*site]*account
	keys       map[string]*site // where each key that it has sent first went
	bests      map[recordID]int
	told       map[string]time.Duration // when each sentence was last on its screen, by key
	complained time.Duration            // when it last showed a problem or a notice
	wiped      time.Time                // when it last lost its storage
	lastShared *post                    // with runs
	removed    []removal
	tookIn     bool // it has been given another device's records
	hasFriends bool // a link has brought it somebody else's run
}

// page is one visit to a site.
type page struct {
	site    *site
	service service // that the site had when the page was loaded
	game    *app.App
	waits   []*func() // the game's timers

	booth   // at a kiosk
	screen  *ui.Screen
	picture *scene.Frame
	rules   sim.Rules
	says    claims // all the sentences of the screen and the picture

	// What the game has asked of the browser since the last frame.
	reports      []app.Report
	sharing      *app.Sharing
	savedRecords bool

	typed     string // the last name
	typedAt   time.Duration
	practised int  // the score at which the practised run ended
	movesName bool // the player is asking for a link that has their key

	flight   *flight // in progress
	previous *flight // the last one, if no control has been used since
	resultOf *flight // the one whose result's Share was the last to be pressed
}

func (p *phone) note(format string, args ...any) { p.room.note(p, format, args...) }

func (p *phone) fail(check int, format string, args ...any) { p.room.fail(check, p, format, args...) }

// visit closes the page that is open, and loads a site's with a query.
func (p *phone) visit(to *site, query string) {
	if p.page != nil {
		p.closePage()
	}
	p.note("opens %s?%s", to.address, query)
	p.page = &page{site: to, service: to.service}
	p.game = p.newGame(query)
	p.game.Resize(390, 844)
	p.frame()
}

func (p *phone) closePage() {
	p.game.Hide()
	p.game.Abandon()
	p.heedGame()
}

func (r *room) drawFrames() {
	for _, p := range r.phones {
		p.frame()
	}
}

// frame brings the game up to the present, and looks at what it shows.
func (p *phone) frame() {
	screen := p.game.Frame(p.room.millis()).Screen
	if screen != nil {
		p.screen = screen
	}
	if screen != nil || !p.viewRead {
		p.readScreen()
	}
	p.followFlight()
	p.heedGame()
	if screen != nil {
		p.checkScreen()
	}
}

// heedGame deals with the game's requests, which a host may not do before they have returned.
func (p *phone) heedGame() {
	reports, sharing := p.reports, p.sharing
	p.reports, p.sharing = nil, nil
	if (len(reports) > 0 || p.savedRecords) && p.judge(p.isAside()) {
		p.fail(5, "practice, or playing together, reaches the records or an embedding page")
		return
	}
	for _, report := range reports {
		p.takeReport(report)
	}
	if sharing != nil {
		p.post(*sharing)
	}
	if p.savedRecords {
		p.savedRecords = false
		p.checkRecords()
	}
}

// browser is a phone as the game sees it: an [app.Platform], and a theme that draws nothing.
type browser struct{ *phone }

func (b browser) Load(name string) string { return b.storage.Load(name) }
func (b browser) SetAside(name string)    { b.fail(5, "the game finds its own %q damaged", name) }

func (b browser) Save(name, text string) bool {
	b.savedRecords = b.savedRecords || strings.HasPrefix(name, "records-") || strings.HasPrefix(name, "streak-")
	return b.storage.Save(name, text)
}

func (b browser) Share(sharing app.Sharing)    { b.sharing = &sharing }
func (b browser) Report(report app.Report)     { b.reports = append(b.reports, report) }
func (b browser) RandomSeed() uint32           { return b.random.Uint32() }
func (browser) Play(sound.Voice, sound.Effect) {}
func (browser) ToggleFullScreen()              {}

func (b browser) Now() (unixSeconds float64, zoneMinutes int) {
	return float64(b.room.now().UnixMilli()) / 1000, b.zoneMinutes
}

func (b browser) Draw(_ *gfx.List, frame *scene.Frame) { b.picture = frame }

func (b browser) Bake(_ *gfx.Sheet, stage *scene.Stage) scene.Layout {
	b.rules = stage.Rules
	return scene.Layout{}
}
