package hosting

import (
	"testing"

	"example.com/flappy/replay"
	"example.com/flappy/tools/browser/player"
	"example.com/flappy/tools/testenv"
)

func TestTheGameTellsItsParentOfThePlayersOwnRuns(t *testing.T) {
	p, game := embed(t, `<iframe src="`+exampleHost+`/flappy/?game=bird" width=400 height=500></iframe>`)
	game.await("(location.hash = 'r=" + testenv.Must(replay.Encode(twoPipes)) + "&n=Ana')")
	game.click(`[data-id="watch"]`)
	game.await("(clock.run(1000), flappy.state().mode === 'gameover')")
	game.click(`[data-id="leave"]`)
	game.fly(2)
	p.Await("heard.at(-1).type === 'gameover'")
	testenv.Expect(t, "messages", player.Value[string](p, `heard.map((message) => Object.values({ ...message, replay: typeof message.replay }).join(" ")).join("\n")`),
		`flappy ready bird 0 0 false false Flappy undefined
flappy start bird 0 0 false false undefined
flappy score bird 1 1 false false undefined
flappy score bird 2 2 false false undefined
flappy gameover bird 2 2 false false string`)
}

func TestOnlyTheParentIsObeyed(t *testing.T) {
	p, game := embed(t, `<iframe src="`+exampleHost+`/flappy/" width=400 height=500></iframe><iframe></iframe>`)
	const label = `(clock.step(0), document.querySelector("[data-id=mute]").title)`
	p.Tap()
	p.Run(`frames[1].eval("parent.frames[0].postMessage({ target: 'flappy', type: 'pause' }, '*')");
		for (const data of [null, "pause", { type: "pause" }, { target: "flappy", type: "toggleMenu" }]) frames[0].postMessage(data, "*");
		for (const type of ["mute", "mute"]) frames[0].postMessage({ target: "flappy", type }, "*")`)
	game.await(label + " === 'Unmute' && flappy.state().mode === 'playing'")
	p.Run(`for (const type of ["pause", "pause", "unmute"]) frames[0].postMessage({ target: "flappy", type }, "*")`)
	game.await(label + " === 'Mute' && (clock.run(2000), flappy.state().mode === 'paused')")
	p.ExpectCleanConsole()
}

// The frame has a process of its own, which the test cannot reach, so it runs on the browser's clock.
func TestTheSingleFileTalksFromASandboxedFrame(t *testing.T) {
	p := player.NewInRealTime(t, player.Laptop)
	visitEmbedding(t, p, `<iframe sandbox="allow-scripts" src="`+exampleHost+`/single.html?game=bird" width=400 height=500></iframe>`)
	p.Await("new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => resolve(true))))") // it takes clicks once drawn
	p.Tap()
	p.Await("heard.at(-1).type === 'gameover'")
	testenv.Expect(t, "flaps", len(testenv.Must(replay.Verify(player.Value[string](p, "heard.at(-1).replay"))).Flaps), 1)
	p.Run(`frames[0].postMessage({ target: "flappy", type: "open", link: "#r=no-run" }, "*")`)
	p.Await("heard.at(-1).type === 'left'") // at once, since there is nothing to race
}
