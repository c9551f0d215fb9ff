package dbtest

import (
	"context"
	"net"
	"net/url"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"example.com/flappy/tools/testenv"
)

// Cable relays connections to the test's database. A test can unplug it, or make it drop all traffic. It starts
// unplugged.
type Cable struct {
	Delay time.Duration // each way

	plugged atomic.Pointer[context.Context]
	silent  atomic.Bool
	trips   atomic.Int64
}

// PlugIn lets connections through.
func (c *Cable) PlugIn(t testing.TB) (pullOut func()) {
	ctx, cancel := context.WithCancel(t.Context())
	c.plugged.Store(&ctx)
	return cancel
}

// Through returns a URL that reaches the same database by way of the cable.
func (c *Cable) Through(t testing.TB, location string) string {
	database, err := url.Parse(location)
	testenv.Check(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	testenv.Check(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	target := database.Host
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			go c.carry(conn, target)
		}
	}()
	database.Host = listener.Addr().String()
	return database.String()
}

func (c *Cable) carry(near net.Conn, target string) {
	defer func() { _ = near.Close() }()
	ctx := c.plugged.Load()
	if ctx == nil {
		return
	}
	far, err := new(net.Dialer).DialContext(*ctx, "tcp", target)
	if err != nil {
		return
	}
	context.AfterFunc(*ctx, func() { _ = far.Close() })
	var answered atomic.Bool
	go c.pass(far, near, func() {
		if answered.Swap(false) {
			c.trips.Add(1)
		}
	})
	c.pass(near, far, func() { answered.Store(true) })
}

// RoundTrips counts the times that a client has sent something after an answer from the database.
func (c *Cable) RoundTrips() int { return int(c.trips.Load()) }

// Silence drops all that is sent from now on, and tells neither end.
func (c *Cable) Silence() { c.silent.Store(true) }

func (c *Cable) pass(to, from net.Conn, heard func()) {
	type packet struct {
		bytes []byte
		due   time.Time
	}
	onTheWay := make(chan packet, 1024)
	go func() {
		defer close(onTheWay)
		buffer := make([]byte, 32<<10)
		for n, err := from.Read(buffer); err == nil; n, err = from.Read(buffer) {
			if heard(); !c.silent.Load() {
				onTheWay <- packet{slices.Clone(buffer[:n]), time.Now().Add(c.Delay)}
			}
		}
	}()
	for p := range onTheWay {
		time.Sleep(time.Until(p.due))
		_, _ = to.Write(p.bytes)
	}
}
