package brand

import (
	"fmt"
	"net/url"
	"path"
	"strings"
)

const maxURLBytes = 300

// URL is the address of the page that shows the game.
type URL string

// UnmarshalText reads an address, with https:// understood.
func (u *URL) UnmarshalText(text []byte) error {
	typed := strings.TrimSpace(string(text))
	if !strings.Contains(typed, "://") {
		typed = "https://" + typed
	}
	parsed, err := url.Parse(typed)
	if err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" || parsed.Hostname() == "" ||
		parsed.User != nil || strings.Contains(typed, "#") || len(typed) > maxURLBytes {
		return fmt.Errorf("%.80q is not a web address such as https://example.com/play/, with no # and at most %d characters", text, maxURLBytes)
	}
	if parsed.Path == "" {
		parsed.Path = "/"
	}
	parsed.RawQuery = strings.ReplaceAll(parsed.RawQuery, " ", "%20") // a chat would end the link there
	*u = URL(parsed.String())
	return nil
}

// FilesAt returns the address of the folder that holds the site's files, or "" if it is not known.
func (b *Brand) FilesAt() URL {
	if b.FilesURL != "" {
		folder, _ := b.FilesURL.split()
		return folder
	}
	// The site's own page is index.html. A page of any other name embeds the game, which may be anywhere.
	if folder, page := b.URL.split(); page == "" || strings.EqualFold(page, "index.html") {
		return folder
	}
	return ""
}

// split returns an address's folder, with its last slash, and the name of the page that it ends in, if any.
func (u URL) split() (folder URL, page string) {
	if u == "" {
		return "", ""
	}
	address, _, _ := strings.Cut(string(u), "?")
	if extension := strings.ToLower(path.Ext(address)); strings.HasPrefix(extension, ".htm") || extension == ".php" {
		address, page = path.Split(address)
	}
	return URL(strings.TrimSuffix(address, "/") + "/"), page
}
