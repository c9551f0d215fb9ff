package site

import (
	"bytes"
	"maps"
)

// A build has two modules. The plain one is the whole game for a player with no server. The online one
// also has the clients of a leaderboard, a kiosk and a contest, and a big screen's exhibit.
const (
	plainModule  = "game.wasm"
	onlineModule = "online.wasm"
)

// ignoreFile lists what Cloudflare is to leave out, since it deploys a build's folder as it stands.
const ignoreFile = ".assetsignore"

func (f Files) hideOnlineFromCloudflare() {
	if address := f.Address(onlineModule); address != "" {
		f[ignoreFile] = []byte(address + "*\n") // with its Brotli copy
	}
}

// Split returns the static site, and what a server that needs the online module lays over it: that
// module, and a page that names it. The second is empty if the files have no such module.
func (f Files) Split() (static, online Files) {
	static, online = maps.Clone(f), Files{}
	delete(static, ignoreFile)
	address := f.Address(onlineModule)
	if address == "" {
		return static, online
	}
	for _, name := range []string{address, address + ".br"} {
		if content, found := f[name]; found {
			online[name] = content
			delete(static, name)
		}
	}
	link := func(module string) []byte { return []byte(`href="` + module + `"`) }
	online["index.html"] = bytes.Replace(f["index.html"], link(f.Address(plainModule)), link(address), 1)
	return static, online
}
