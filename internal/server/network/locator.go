// Package network opens the port that a server listens on, and works out the address at which players reach it.
package network

import (
	"cmp"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	// The address that a host types is often a tunnel's, which stops working after the event. So it lapses when it
	// has been unused for this long, which is longer than a crash or a break but shorter than a night.
	typedAddressLasts = 8 * time.Hour

	interfacesLast = 2 * time.Second // how long the list of this computer's addresses is cached
)

// Locator works out the address that players are given, and follows this computer from one network to
// another. It is safe for concurrent use.
type Locator struct {
	Listening *net.TCPAddr // nil in a test that has only a PublicURL
	PublicURL PublicURL    // from the command line, or ""
	Now       func() time.Time

	interfaces func() []ownAddress // set by tests, in place of systemAddresses

	mutex    sync.Mutex
	own      []OwnAddress
	lookedAt time.Time
	typed    string    // the domain and port of the address that the host typed
	heardAt  time.Time // when a request last came by that name
}

// AddressChoice is what a host chose on their page. Its JSON is stored. The zero value is no choice.
type AddressChoice struct {
	Value string    `json:"value"`
	Flag  string    `json:"flag"` // the PublicURL at the time; the choice ends when that changes
	Own   bool      `json:"own,omitempty"`
	At    time.Time `json:"at,omitzero"`
}

// OwnAddress is one of this computer's addresses.
type OwnAddress struct {
	JoinAddress
	Interface string `json:"interface"`
}

// HostAddress is what a host's page shows about the address.
type HostAddress struct {
	Address      JoinAddress  `json:"address"`
	AddressIsSet bool         `json:"addressIsSet"` // The host chose it.
	StaleAddress string       `json:"staleAddress"` // A choice that no longer holds, which the host may make again; or empty.
	Addresses    []OwnAddress `json:"addresses"`    // This computer's, the likeliest first.
}

// Choose reads what a host typed or picked, or returns [server.ErrAddress]. An empty text is no choice.
func (l *Locator) Choose(typed string) (AddressChoice, error) {
	address, err := ParseHostsAddress(typed)
	if err != nil || address == "" {
		return AddressChoice{}, err
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return AddressChoice{string(address), string(l.PublicURL), l.isOwn(string(address)), l.Now().UTC()}, nil
}

// Address returns the address that players are given: the host's choice while that is valid, or else the one from
// the command line, or else the one of this computer's that phones are likeliest to reach.
func (l *Locator) Address(choice AddressChoice) JoinAddress { return l.ForHost(choice).Address }

// ForHost is [Locator.Address], with what a host needs to change it.
func (l *Locator) ForHost(choice AddressChoice) HostAddress {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	state := HostAddress{Addresses: l.ownAddresses()}
	state.Address = DescribeURL(cmp.Or(string(l.PublicURL), state.Addresses[0].URL))
	switch {
	case choice.Value == "" || choice.Flag != string(l.PublicURL):
	case l.holds(choice):
		state.Address, state.AddressIsSet = DescribeURL(choice.Value), true
	default:
		state.StaleAddress = choice.Value
	}
	return state
}

func (l *Locator) holds(choice AddressChoice) bool {
	if choice.Own {
		return l.isOwn(choice.Value)
	}
	if address, err := url.Parse(choice.Value); err == nil && address.Host != l.typed {
		l.typed, l.heardAt = address.Host, time.Time{}
	}
	now := l.Now().Round(0) // use the wall clock, since Go's monotonic clock stops while a laptop sleeps
	return now.Sub(choice.At) < typedAddressLasts || now.Sub(l.heardAt) < typedAddressLasts
}

// Watch notes each request that comes through the address that the host typed, since that proves that it still
// works.
func (l *Locator) Watch(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		l.mutex.Lock()
		if strings.EqualFold(cmp.Or(r.Header.Get("X-Forwarded-Host"), r.Host), l.typed) {
			l.heardAt = l.Now()
		}
		l.mutex.Unlock()
		next.ServeHTTP(w, r)
	})
}

func (l *Locator) isOwn(address string) bool {
	return slices.ContainsFunc(l.ownAddresses(), func(own OwnAddress) bool { return own.URL == address })
}

// ownAddresses returns this computer's addresses, the likeliest first. With no network it returns the loopback
// address.
func (l *Locator) ownAddresses() []OwnAddress {
	if l.own != nil && l.Now().Sub(l.lookedAt) < interfacesLast {
		return l.own
	}
	listening := cmp.Or(l.Listening, &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 8080})
	l.own, l.lookedAt = nil, l.Now()
	if listening.IP.IsUnspecified() {
		find := l.interfaces
		if find == nil {
			find = systemAddresses
		}
		for _, own := range likeliestFirst(find()) {
			address := LocalURL(&net.TCPAddr{IP: own.Addr().AsSlice(), Port: listening.Port})
			l.own = append(l.own, OwnAddress{DescribeURL(address), own.device.Name})
		}
	}
	if l.own == nil {
		l.own = []OwnAddress{{JoinAddress: DescribeURL(LocalURL(listening))}}
	}
	return l.own
}
