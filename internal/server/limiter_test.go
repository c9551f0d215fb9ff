package server

import (
	"errors"
	"io"
	"net/netip"
	"strings"
	"testing"
	"time"
)

const burst = 100

func stopped() time.Time { return time.Unix(1, 0) }

func TestLargeRequestsAndAnswersCostMore(t *testing.T) {
	limits := NewLimiter(1, burst, stopped)
	sender, reader := limits.payer(ParseIP("192.0.2.1")), limits.payer(ParseIP("192.0.2.2"))
	for i, want := range []error{nil, nil, ErrTooFast} {
		if _, err := io.ReadAll(sender.meter(strings.NewReader(strings.Repeat("x", burst/2*RequestBytesAToken)))); !errors.Is(err, want) {
			t.Errorf("body %d: got %v, want %v", i, err, want)
		}
	}
	reader.chargeForAnswer(1 << 30)
	if reader.spend(1) {
		t.Error("a huge answer was free")
	}
}

func TestAnIPv6SubscriberHasOneBucket(t *testing.T) {
	limits := NewLimiter(1, burst, stopped)
	limits.payer(ParseIP("2001:db8::1")).spend(burst)
	if limits.payer(ParseIP("2001:db8::2")).spend(1) || !limits.payer(ParseIP("2001:db8:1::1")).spend(1) {
		t.Error("buckets do not follow the /64")
	}
}

func TestTheLimiterIsBoundedAndRemembersWhoIsBusy(t *testing.T) {
	limits := NewLimiter(1, burst, stopped)
	busy, other := ParseIP("192.0.2.1"), netip.MustParseAddr("10.0.0.0")
	limits.payer(busy).spend(burst)
	for i := range 5 * bucketsAGeneration {
		other = other.Next()
		limits.payer(other)
		if i%1000 == 0 && limits.payer(busy).spend(1) {
			t.Fatal("the busy address was forgotten")
		}
	}
	if kept := len(limits.newer) + len(limits.older); kept > 2*bucketsAGeneration {
		t.Errorf("%d buckets are kept", kept)
	}
}
