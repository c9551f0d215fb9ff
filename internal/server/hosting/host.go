package hosting

import (
	"context"
	"log/slog"

	"example.com/flappy/internal/server"
	"example.com/flappy/internal/server/network"
)

// Host has the handlers that are the same for the host of a leaderboard and of a contest. Each
// product gives them its own paths.
type Host struct {
	Key        *Key
	Credential string // the key's name in the OpenAPI file
	Log        *slog.Logger
	Network    *network.Locator

	// ChosenAddress returns the address that the host chose, as the product has stored it.
	ChosenAddress func(context.Context) (network.AddressChoice, error)
	// JoinLink returns what the players' QR code holds. Anyone may ask for that, so it must come from memory.
	JoinLink func() string

	joinCode server.Memo[string, QRCode]
}

// Only lets nobody but the host use some routes.
func (h *Host) Only(routes ...server.Route) []server.Route {
	key := server.Credential{Name: h.Credential, Description: "The host's key, its `pass` or a `session`. Wrong ones are limited to one a second, and then get 429."}
	for i, route := range routes {
		routes[i] = route.Behind(h.Key.guard).Takes(key).Refuses(server.ErrWrongKey)
	}
	return routes
}

// ListQuery says which players to list on the host's page.
type ListQuery struct {
	Find  string `query:"find"` // Part of a name, in any case, with or without accents.
	Limit int    `query:"limit" default:"50"`
}

// Access is how the host and the players reach the server.
type Access struct {
	Pass string `json:"pass"` // Works as the key does, even while others are guessing at a short key.
	network.HostAddress
}

// Access returns the part of the host's page that both products have.
func (h *Host) Access(ctx context.Context, choice network.AddressChoice) (Access, error) {
	key, err := h.Key.Reveal(ctx)
	return Access{key.Pass, h.Network.ForHost(choice)}, err
}

// DrawJoinCode draws the QR code that players scan.
func (h *Host) DrawJoinCode(*server.Request, server.Nothing) (QRCode, error) {
	link := h.JoinLink()
	return h.joinCode.Get(link, func() (QRCode, error) { return drawQR(link, "no-cache") })
}

// DrawHostCode draws a QR code that opens the host's page. It holds the pass, and so all the host's powers.
func (h *Host) DrawHostCode(r *server.Request, _ server.Nothing) (QRCode, error) {
	choice, err := h.ChosenAddress(r.Context())
	if err != nil {
		return QRCode{}, err
	}
	access, err := h.Access(r.Context(), choice)
	if err != nil {
		return QRCode{}, err
	}
	return DrawPrivateQR(access.Address.URL + "host#" + access.Pass)
}

// ReplaceKey replaces the host's key with a random one. The old key and its pass no longer work.
func (h *Host) ReplaceKey(r *server.Request, _ server.Nothing) (KeyText, error) {
	key, err := h.Key.Replace(r.Context())
	if err == nil {
		h.Log.Info("the host replaced the key")
	}
	return key, err
}

// Session is one browser's proof that it is the host's.
type Session struct {
	Session string `json:"session"` // Works as the key does, until this browser's page is locked or the key is replaced.
}

// StartSession trades the key for a session, which locking another browser's page does not end.
func (h *Host) StartSession(r *server.Request, _ server.Nothing) (Session, error) {
	session, err := h.Key.StartSession(r.Context(), r.Bearer())
	return Session{session}, err
}

// LockRequest says what a browser's history holds.
type LockRequest struct {
	Links []string `json:"links,omitempty"` // The keys that came in its address bar. If a chosen key is among them, it ends too.
}

// Locked says that the page is locked.
type Locked struct {
	Locked bool `json:"locked"`
}

// LockPage ends the session that asks, and every link to the host's page. So the pass and a random key
// are replaced. Other sessions go on.
func (h *Host) LockPage(r *server.Request, sent LockRequest) (Locked, error) {
	err := h.Key.Lock(r.Context(), r.Bearer(), sent.Links)
	if err == nil {
		h.Log.Info("the host locked their page in one browser")
	}
	return Locked{true}, err
}
