package player

import (
	"net/url"
	"testing"

	"example.com/flappy/tools/testenv"
)

func TestMain(m *testing.M) { Main(m) }

func TestAPressFindsAButtonThatMovesAndTouchesNoOther(t *testing.T) {
	const page = `<!doctype html><meta name=viewport content="width=device-width"><script>pressed = []</script>
		<style>button { display: block; width: 200px; height: 100px }</style>
		<body onclick="pressed.push(event.target.id)"><button id=wanted></button><button id=other></button>`
	for _, screen := range []Screen{Laptop, Phone} {
		p := NewInRealTime(t, screen)
		for _, moment := range []string{"pointerover", "pointerdown"} {
			for _, change := range []string{"wanted.before(other)", "wanted.replaceWith(wanted.cloneNode())"} {
				p.Visit("about:blank")
				p.TapAt(300, 300) // takes the mouse off the buttons
				p.Visit("data:text/html," + url.PathEscape(page))
				p.Run("wanted.addEventListener(" + Quote(moment) + ", () => " + change + ", { once: true })")
				p.press("wanted")
				testenv.Expect(t, "pressed after "+change+" at "+moment, Value[string](p, "pressed.join()"), "wanted")
			}
		}
	}
}
