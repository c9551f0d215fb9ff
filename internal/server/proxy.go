package server

import (
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// Proxy is a range of addresses whose X-Forwarded-For header is believed.
type Proxy struct{ prefix netip.Prefix }

// UnmarshalText reads an address, such as "10.0.0.1", or a range, such as "10.0.0.0/8".
func (p *Proxy) UnmarshalText(text []byte) error {
	typed := strings.TrimSpace(string(text))
	if address := ParseIP(typed); address.IsValid() {
		p.prefix = netip.PrefixFrom(address, address.BitLen())
		return nil
	}
	prefix, err := netip.ParsePrefix(typed)
	if err != nil {
		return fmt.Errorf("%q is not an IP address or a range, such as 127.0.0.1 or 10.0.0.0/8", typed)
	}
	p.prefix = prefix
	return nil
}

// clientAddress returns where a request came from. Each proxy appends to X-Forwarded-For the address from which it
// got the request. So the header is read backwards, and an entry is believed only if a trusted proxy wrote it.
func clientAddress(r *http.Request, proxies []Proxy) netip.Addr {
	address := ParseIP(r.RemoteAddr)
	forwarded := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
	for slices.ContainsFunc(proxies, func(p Proxy) bool { return p.prefix.Contains(address) }) {
		comma := strings.LastIndexByte(forwarded, ',')
		hop := ParseIP(forwarded[comma+1:])
		if !hop.IsValid() {
			break
		}
		address, forwarded = hop, forwarded[:max(comma, 0)]
	}
	return address
}

// ParseIP reads an IP address with or without a port, or returns the zero one.
func ParseIP(text string) netip.Addr {
	text = strings.TrimSpace(text)
	address, _ := netip.ParseAddr(strings.Trim(text, "[]"))
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}
