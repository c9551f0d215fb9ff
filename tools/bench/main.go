// Command bench measures the built game in a real Chromium, side by side with the least that a page
// can cost. It prints the figures of docs/performance.md, beside their goals.
//
//	go run ./tools/bench [flags]
//
// A missed goal is a result, not a failure: the exit status is 1 only if something could not be measured.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"example.com/flappy/tools/browser"
	"example.com/flappy/web"
)

var (
	only   = flag.String("only", "phone,drops,projector,together,start,served", "the `sections` to run; there are also places and flocks")
	games  = flag.String("games", "ghost,bird,arcade", "the `games` to measure")
	rounds = flag.Int("rounds", 5, "take medians of this `number` of rounds")
	sites  = flag.String("site", "", "measure the games built into these `folders`, side by side, not web/dist")
)

var sections = map[string]func(*bench) ([]row, error){
	"phone":     (*bench).measurePhone,
	"drops":     (*bench).measureDrops,
	"places":    (*bench).measurePlaces,
	"projector": (*bench).measureProjector,
	"flocks":    (*bench).measureFlocks,
	"together":  (*bench).measureTogether,
	"start":     (*bench).measureStart,
	"served":    (*bench).measureServed,
}

// bench is what the sections share.
type bench struct {
	ctx      context.Context
	chromium *browser.Chromium
	games    []*subject
	fill     *subject
}

func (b *bench) withFill() []*subject { return append(slices.Clone(b.games), b.fill) }

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() (err error) {
	chosen := strings.Split(*only, ",")
	if i := slices.IndexFunc(chosen, func(name string) bool { return sections[name] == nil }); i >= 0 {
		return fmt.Errorf("there is no section %q", chosen[i])
	}
	// Chromium would outlive a process that a signal ends at once.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	defer stop()

	b := &bench{ctx: ctx, fill: fillPage()}
	if b.games, err = chosenGames(); err != nil {
		return err
	}
	if b.chromium, err = browser.Launch(); err != nil {
		return err
	}
	defer b.chromium.Quit()
	version, err := b.chromium.Version()
	if err != nil {
		return err
	}

	fmt.Printf("%d cores, %s, %s without a GPU; medians of %d rounds.\n\n", runtime.NumCPU(), runtime.Version(), version.Product, *rounds)
	fmt.Print(heading(b.games))
	for _, name := range chosen {
		rows, err := sections[name](b)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		for _, r := range rows {
			fmt.Print(r.markdown(b.games))
		}
	}
	return nil
}

// chosenGames returns the chosen games of each chosen build.
func chosenGames() (all []*subject, err error) {
	names := strings.Split(*games, ",")
	if *sites == "" {
		return gameSubjects(web.Site(), names)
	}
	for folder := range strings.SplitSeq(*sites, ",") {
		some, err := gameSubjects(os.DirFS(folder), names)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", folder, err)
		}
		for _, s := range some {
			s.name += " in " + filepath.Base(folder)
		}
		all = append(all, some...)
	}
	return all, nil
}
