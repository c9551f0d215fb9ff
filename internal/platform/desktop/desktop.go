// Package desktop shows the game in a native window, through Ebitengine. It holds no game logic: it
// reports input and the time to the app, and plays back what the app describes.
package desktop

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/flappy/internal/game/app"
	"example.com/flappy/internal/game/tuning"
	"example.com/flappy/internal/look/theme"
	"example.com/flappy/internal/platform/desktop/controls"
	"example.com/flappy/internal/platform/desktop/folder"
	"example.com/flappy/internal/publish/brand"
)

// Sizes of the window, in device-independent pixels.
const (
	usualHeight  = 720
	smallestSide = 360
)

var errNoDisplay = errors.New(`there is no display to open a window on; "flappy serve" plays in a browser instead`)

// Answer is a reply to the invitation that a replay opens with. It is the ID of the button.
type Answer string

// The answers. With none, the player is asked.
const (
	Race  Answer = "race"
	Watch Answer = "watch"
)

// Options is what the game opens with.
type Options struct {
	Brand    *brand.Brand
	Language string // a tag, or "" to leave the choice to the settings, the brand and the system
	Params   []tuning.Param
	Replay   string // a text with codes or links, or ""
	Answer   Answer
	Codes    io.Writer // gets the code of each run that is shared, on a line of its own
}

// Run plays the game until the window is closed or the context ends. It must be called once only,
// from the main goroutine.
func Run(ctx context.Context, options Options) error {
	monitor := ebiten.Monitor()
	if monitor == nil {
		return errNoDisplay
	}

	p := &platform{Folder: folder.OfUser(), brand: options.Brand, codes: options.Codes, speaker: openSpeaker(options.Brand), later: make(chan func(), 16)}
	p.speak(p.firstLanguage(options.Language))
	p.game = app.New(p, app.Config{
		Params: options.Params, Address: string(p.brand.URL), Words: p.say, Languages: p,
		LookOf: theme.Branded(p.brand.ForThemes()), OnlyGame: p.brand.Game, CanFullScreen: true,
	})
	p.controls = controls.New(p.game, p)
	defer p.game.Abandon()
	if options.Replay != "" {
		p.game.Open(options.Replay)
		if options.Answer != "" {
			p.game.Activate(string(options.Answer), "")
		}
	}

	p.configureWindow(monitor)
	err := ebiten.RunGameWithOptions(newWindow(ctx, p), &ebiten.RunGameOptions{X11ClassName: p.brand.Title, X11InstanceName: "flappy"})
	if err != nil {
		return fmt.Errorf("the window failed: %w", err)
	}
	return nil
}

func (p *platform) configureWindow(monitor *ebiten.MonitorType) {
	_, monitorHeight := monitor.Size()
	height := max(smallestSide, min(usualHeight, monitorHeight*5/6))
	ebiten.SetWindowSize(height*4/3, height)
	ebiten.SetWindowSizeLimits(smallestSide, smallestSide, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowTitle(p.brand.Title)
	ebiten.SetWindowIcon([]image.Image{p.controls.Poster(p.brand.Games()[0], image.Pt(64, 64))})

	ebiten.SetTPS(ebiten.SyncWithFPS)        // the app has its own clock, and wants one call for each frame shown
	ebiten.SetScreenClearedEveryFrame(false) // lets a paused game draw nothing
}
