package desktop

import (
	"cmp"
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"time"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"example.com/flappy/internal/base/words"
	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/platform/desktop/controls"
	"example.com/flappy/internal/platform/desktop/folder"
	"example.com/flappy/internal/publish/brand"
)

// platform is the [app.Platform], the [app.Languages] and the [controls.Platform].
type platform struct {
	*folder.Folder
	*speaker
	brand    *brand.Brand
	say      *words.Catalogue
	codes    io.Writer
	game     *app.App
	controls *controls.Controls

	// later carries answers back to the game's goroutine. The clipboard is used from others, since
	// it may mean waiting for another program.
	later chan func()
}

// Share always shows the code. There is a link too only if a brand says where the game is on the web.
func (p *platform) Share(sharing app.Sharing) {
	code, link := sharing.Code, ""
	if p.brand.URL != "" {
		link = string(p.brand.URL) + sharing.Fragment
	}
	_, _ = fmt.Fprintln(p.codes, code) // nobody may be reading, as when started from an icon
	go func() {
		p.later <- func() {
			p.controls.SetCopyNote(p.say.Text("desktop.printed"))
			p.game.Shared(app.NotShared, code, link)
		}
		if clipboard.WriteAll(sharing.Message+"\n"+cmp.Or(link, sharing.Fragment)) == nil {
			p.later <- func() { p.controls.SetCopyNote(p.say.Text("desktop.copied")) }
		}
	}()
}

func (p *platform) Pictures() []image.Image { return p.brand.Pictures() }

func (p *platform) CanPaste() bool { return !clipboard.Unsupported }

func (p *platform) Paste() {
	go func() {
		if text, err := clipboard.ReadAll(); err == nil {
			p.later <- func() { p.controls.Pasted(text) }
		}
	}()
}

func (p *platform) ToggleFullScreen() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }

func (p *platform) RandomSeed() uint32 { return rand.Uint32() }

func (p *platform) Report(app.Report) {} // no page embeds a window

func (p *platform) Now() (unixSeconds float64, zoneMinutes int) {
	now := time.Now()
	_, zoneSeconds := now.Zone()
	return float64(now.Unix()), zoneSeconds / 60
}
