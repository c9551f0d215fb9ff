package hosting

import (
	"strings"
	"testing"

	"example.com/flappy/internal/publish/headers"
	"example.com/flappy/tools/browser"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
)

func TestTheTagHasASizeInAContainerThatFitsItsContents(t *testing.T) {
	const size = "(box => `${Math.round(box.width)}x${Math.round(box.height)}`)(document.querySelector('flappy-game').getBoundingClientRect())"
	p := visitor(t, player.Laptop)
	p.Visit(publish(t, tagScript+`<body style="margin: 0"><main><flappy-game></flappy-game></main>`, ""))
	gameIn(t, p, 0)
	for _, layout := range []struct{ body, main string }{
		{"display: flex; flex-direction: column; align-items: center", ""},
		{"display: grid; place-items: center", ""},
		{"display: flex", ""},
		{"", "display: inline-block"},
		{"", "float: left"},
		{"", "position: absolute"},
		{"", "width: fit-content"},
	} {
		p.Run("document.body.style = 'margin: 0;" + layout.body + "'; document.querySelector('main').style = '" + layout.main + "'")
		p.SetScreen(player.Laptop)
		testenv.Expect(t, layout.body+layout.main, player.Value[string](p, size), "459x612") // 3:4, in 85% of the height
		p.SetScreen(narrow)
		testenv.Expect(t, layout.body+layout.main+", on a phone", player.Value[string](p, size), "360x480")
	}
}

func TestTheTagLoadsAsAModuleAndObeysAHurriedOwner(t *testing.T) {
	games, blog := newHost(t), newHost(t)
	games.send("Access-Control-Allow-Origin", headers.For("embed.js").Get("Access-Control-Allow-Origin"))
	url := games.deploy(branded(t, "title = 'Dash'"), "flappy/")
	p := visitor(t, narrow)
	p.Visit(strings.Replace(blog.url, "127.0.0.1", browser.InsecureHost, 1))
	p.Run(`import("` + url + `embed.js").then(() => {
		window.game = document.body.appendChild(document.createElement("flappy-game"));
		game.setAttribute("game", "bird");
		game.pause();
		game.mute();
	})`)
	const muted = `(clock.step(0), document.querySelector("[data-id=mute]").title === "Unmute")`
	const label = "game.shadowRoot.querySelector('iframe').title"
	gameIn(t, p, 0).await("flappy.state().game === 'bird' && " + muted)
	testenv.Expect(t, "the frame's label", player.Value[string](p, label), "Dash")

	p.Run(`window.before = game.shadowRoot.querySelector("iframe"); game.title = "Our game"; game.setAttribute("game", "bird")`)
	p.Await(label + " === 'Our game'")
	testenv.Expect(t, "the same game goes on", player.Value[bool](p, "before.isConnected"), true)

	p.Run(`heard = []; game.setAttribute("game", "arcade"); game.setAttribute("lang", "en")`)
	gameIn(t, p, 0).await("flappy.state().game === 'arcade' && " + muted)
	testenv.Expect(t, "times that it was ready", player.Value[int](p, "heard.length"), 1)

	p.Run(`game.remove(); document.body.append(game); game.remove(); game.unmute()`)
	testenv.Expect(t, "a frame is left", player.Value[bool](p, "Boolean(game.shadowRoot.querySelector('iframe'))"), false)
}
