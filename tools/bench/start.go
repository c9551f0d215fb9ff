package main

import (
	"net/url"
	"time"

	"github.com/go-rod/rod/lib/proto"
)

// device is what a player visits with.
type device struct {
	name     string
	screen   screen
	link     link
	slowdown float64
}

var (
	homeLaptop = device{"Laptop", laptop, link{9e6, 60 * time.Millisecond}, 1}
	slowPhone  = device{"Slow phone", phone, link{1.6e6, 150 * time.Millisecond}, phoneSlowdown}
)

func (b *bench) measureStart() ([]row, error) {
	var rows []row
	for _, d := range []device{homeLaptop, slowPhone} {
		taken, err := interleave(*rounds, b.games, func(s *subject) (figures, error) { return b.visitTwice(s, d) })
		if err != nil {
			return nil, err
		}
		if rows == nil {
			rows = append(rows, row{"A first visit", taken, "kilobytes", kilobytes, nil, 240})
		}
		rows = append(rows,
			row{d.name + ": the module's last byte", taken, "lastByte", millis, nil, 0},
			row{d.name + ": ready to play", taken, "ready", millis, nil, 0},
			row{d.name + ": the one against the other", taken, "ratio", times, nil, 1.25},
			row{d.name + ": ready on a second visit", taken, "readyAgain", millis, nil, 0},
		)
	}
	return rows, nil
}

// visitTwice starts with empty caches, and comes back once the page has stored itself.
func (b *bench) visitTwice(s *subject, d device) (figures, error) {
	seen := d.link.to(s.site.url)
	defer seen.Close()
	t := b.newTab(s, d.screen)
	defer t.close()
	t.do(proto.EmulationSetCPUThrottlingRate{Rate: d.slowdown})
	first := t.visit(seen.URL)
	t.await("navigator.serviceWorker.controller")
	t.do(proto.PageNavigate{URL: "about:blank"})
	t.await("location.protocol === 'about:'")
	first["readyAgain"] = t.visit(seen.URL)["ready"]
	return first, t.err
}

// weigh returns the figures of a first visit to another server, with no link between.
func (b *bench) weigh(s *subject, server *url.URL) (figures, error) {
	t := b.newTab(s, laptop)
	defer t.close()
	return t.visit(server.String()), t.err
}

func (t *tab) visit(origin string) figures {
	t.wait(200 * time.Millisecond) // opening and closing pages keeps the browser busy for a moment
	t.load(origin)
	t.wait(200 * time.Millisecond) // a request is listed only once it has ended
	ready, lastByte := value[float64](t, "probe.readyMillis"), value[float64](t, "probe.lastByteMillis()")
	return figures{"kilobytes": value[float64](t, "probe.bytesUntilReady()") / 1000, "lastByte": lastByte, "ready": ready, "ratio": ready / lastByte}
}
