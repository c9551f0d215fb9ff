package network

import (
	"fmt"
	"net/url"
	"strings"

	"example.com/flappy/internal/server"
)

const maxPublicURLBytes = 300 // a longer one makes a QR code too fine to scan

// PublicURL is the address at which players reach the game. It ends with a slash.
type PublicURL string

// UnmarshalText reads a URL, and adds http:// if it has no scheme.
func (p *PublicURL) UnmarshalText(text []byte) error {
	typed := strings.TrimSpace(string(text))
	if !strings.Contains(typed, "://") {
		typed = "http://" + typed
	}
	u, err := url.Parse(typed)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" ||
		u.User != nil || strings.ContainsAny(typed, "?#") || len(typed) > maxPublicURLBytes {
		return fmt.Errorf("%.80q is not a plain web address, such as https://example.com/flappy/", text)
	}
	u.Host = strings.ToLower(u.Host)
	*p = PublicURL(strings.TrimRight(u.String(), "/") + "/")
	return nil
}

// ParseHostsAddress reads the address that a host types on their page. A bare domain is taken to use HTTPS, as
// every tunnel does.
func ParseHostsAddress(typed string) (url PublicURL, err error) {
	typed = strings.TrimSpace(typed)
	if typed == "" {
		return "", nil
	}
	if host, _, _ := strings.Cut(typed, "/"); !strings.Contains(host, ":") && !server.ParseIP(host).IsValid() {
		typed = "https://" + typed
	}
	if url.UnmarshalText([]byte(typed)) != nil {
		return "", server.ErrAddress
	}
	return url, nil
}

// JoinAddress is the address that players are given, as a page shows it.
type JoinAddress struct {
	URL       string `json:"url"`       // Where players join.
	Text      string `json:"text"`      // The same, as people should type it.
	LocalOnly bool   `json:"localOnly"` // Only the server's own computer can open it.
}

// DescribeURL prepares an address for a page.
func DescribeURL(joinURL string) JoinAddress {
	address := JoinAddress{URL: joinURL}
	if u, err := url.Parse(joinURL); err == nil {
		address.Text = strings.TrimSuffix(u.Host+u.Path, "/")
		address.LocalOnly = server.ParseIP(u.Hostname()).IsLoopback() || u.Hostname() == "localhost"
	}
	return address
}
