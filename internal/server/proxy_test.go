package server

import (
	"net/http"
	"testing"

	"example.com/flappy/tools/testenv"
)

func proxies(t testing.TB, ranges ...string) []Proxy {
	list := make([]Proxy, len(ranges))
	for i, text := range ranges {
		testenv.Check(t, list[i].UnmarshalText([]byte(text)))
	}
	return list
}

func forwardedBy(remote string, forwarded ...string) *http.Request {
	return &http.Request{RemoteAddr: remote, Header: http.Header{"X-Forwarded-For": forwarded}}
}

func TestForwardedAddressesAreBelievedOnlyFromNamedProxies(t *testing.T) {
	trusted := proxies(t, " 10.0.0.0/8", "::1")
	for want, request := range map[string]*http.Request{
		"192.0.2.1":   forwardedBy("192.0.2.1:1", "198.51.100.9"),
		"192.0.2.2":   forwardedBy("10.0.0.1:1", "198.51.100.9, 192.0.2.2"),
		"192.0.2.3":   forwardedBy("[::1]:1", "198.51.100.9", "192.0.2.3:5000,10.0.0.2"),
		"192.0.2.4":   forwardedBy("[::ffff:10.0.0.1]:1", "::ffff:192.0.2.4"),
		"2001:db8::1": forwardedBy("10.0.0.1:1", "[2001:db8::1]"),
		"10.0.0.3":    forwardedBy("10.0.0.3:1"),
		"10.0.0.4":    forwardedBy("10.0.0.4:1", "198.51.100.9, unknown"),
		"10.0.0.5":    forwardedBy("10.0.0.1:1", "10.0.0.5"),
	} {
		if got := clientAddress(request, trusted); got.String() != want {
			t.Errorf("%s forwarding %q: got %s, want %s", request.RemoteAddr, request.Header, got, want)
		}
	}
}

func FuzzClientAddress(f *testing.F) {
	f.Add("198.51.100.9, [::1]:80,,10.0.0.2")
	trusted := proxies(f, "10.0.0.0/8")
	f.Fuzz(func(t *testing.T, forged string) {
		if got := clientAddress(forwardedBy("10.0.0.1:1", forged+", 192.0.2.1"), trusted); got.String() != "192.0.2.1" {
			t.Errorf("a client passed for %s", got)
		}
		if !clientAddress(forwardedBy("10.0.0.1:1", forged), trusted).IsValid() {
			t.Error("there is no address")
		}
	})
}

func FuzzProxy(f *testing.F) {
	f.Add([]byte("10.0.0.0/8"))
	f.Fuzz(func(t *testing.T, typed []byte) {
		var proxy Proxy
		if proxy.UnmarshalText(typed) == nil && !proxy.prefix.IsValid() {
			t.Error("an invalid range is accepted")
		}
	})
}
