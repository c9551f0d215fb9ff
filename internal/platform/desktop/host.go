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

// host is the [app.Host], the [app.Languages] and the [controls.Platform].
type host struct {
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
func (h *host) Share(sharing app.Sharing) {
	code, link := sharing.Code, ""
	if h.brand.URL != "" {
		link = string(h.brand.URL) + sharing.Fragment
	}
	_, _ = fmt.Fprintln(h.codes, code) // nobody may be reading, as when started from an icon
	go func() {
		h.later <- func() {
			h.controls.SetCopyNote(h.say.Text("desktop.printed"))
			h.game.Shared(app.NotShared, code, link)
		}
		if clipboard.WriteAll(sharing.Message+"\n"+cmp.Or(link, sharing.Fragment)) == nil {
			h.later <- func() { h.controls.SetCopyNote(h.say.Text("desktop.copied")) }
		}
	}()
}

func (h *host) Pictures() []image.Image { return h.brand.Pictures() }

func (h *host) CanPaste() bool { return !clipboard.Unsupported }

func (h *host) Paste() {
	go func() {
		if text, err := clipboard.ReadAll(); err == nil {
			h.later <- func() { h.controls.Pasted(text) }
		}
	}()
}

func (h *host) ToggleFullScreen() { ebiten.SetFullscreen(!ebiten.IsFullscreen()) }

func (h *host) RandomSeed() uint32 { return rand.Uint32() }

func (h *host) Report(app.Report) {} // no page embeds a window

func (h *host) Now() (unixSeconds float64, zoneMinutes int) {
	now := time.Now()
	_, zoneSeconds := now.Zone()
	return float64(now.Unix()), zoneSeconds / 60
}
