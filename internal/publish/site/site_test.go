package site_test

import (
	"bytes"
	"encoding/json"
	"html"
	"image"
	"image/png"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/internal/publish/brand/brandtest"
	"example.com/flappy/internal/publish/site"
	"example.com/flappy/tools/testenv"
)

func dressed(t *testing.T, b *brand.Brand) site.Files {
	files := site.Files{}
	for _, name := range []string{"game.wasm", "online.wasm", "game.js", "game.css", "favicon.png", "icon-192.png", "icon-512.png", "preview.png"} {
		files.SetAsset(name, []byte("built"))
	}
	files.SetLanguage("pt-BR", []byte("language"))
	testenv.Check(t, files.Dress(b))
	return files
}

func between(page []byte, before, after string) string {
	_, rest, _ := strings.Cut(string(page), before)
	found, _, _ := strings.Cut(rest, after)
	return found
}

func TestABrandsTextStaysText(t *testing.T) {
	t.Parallel()
	const title = `</script><b a="'&amp;\<!--`
	b := brandtest.Load(t, "title = '''"+title+"'''\ngame = 'bird'\nurl = 'example.com/?a=\"><b>'\n[text]\npage.description = '''"+title+"'''\npage.loading = '<b>'")
	files := dressed(t, b)
	for form, page := range map[string][]byte{"linked": files["index.html"], "single": testenv.Must(files.SingleFile(b))} {
		if markup := regexp.MustCompile(`<b[ >]|<!--`).Find(page); markup != nil {
			t.Errorf("the %s page has %s", form, markup)
		}
		testenv.Expect(t, "title", html.UnescapeString(between(page, "<title>", "<")), title)
		testenv.Expect(t, "description", html.UnescapeString(between(page, `"description" content="`, `"`)), title)
		var settings struct{ Title string }
		testenv.Check(t, json.Unmarshal([]byte(between(page, `"application/json">`, "</script>")), &settings))
		testenv.Expect(t, "the script's title", settings.Title, title)
	}
	var manifest struct{ Name, Description string }
	testenv.Check(t, json.Unmarshal(files["manifest.webmanifest"], &manifest))
	testenv.Expect(t, "manifest", manifest.Name+manifest.Description, title+title)
}

func TestABrandReplacesEveryTraceOfTheGamesOwn(t *testing.T) {
	t.Parallel()
	plain := dressed(t, brand.None())
	files := testenv.Must(site.Branded(plain.FS(), brandtest.Load(t, "title = 'Dash'\ngame = 'bird'\nflyer = 'mascot.png'\ncolors.sky = '#123'")))
	testenv.Expect(t, "number of files", len(files), len(plain)+1)
	for _, name := range []string{"index.html", "manifest.webmanifest"} {
		testenv.Expect(t, name+" says Flappy", bytes.Contains(files[name], []byte("Flappy")), false)
		testenv.Expect(t, name+" has the sky", bytes.Contains(files[name], []byte("#112233")), true)
	}
	for name, size := range map[string]image.Point{"favicon.png": {64, 64}, "icon-192.png": {192, 192}, "icon-512.png": {512, 512}, "preview.png": {1200, 630}} {
		testenv.Expect(t, name+" is the game's own", files.Address(name) == plain.Address(name), false)
		testenv.Expect(t, "size of "+name, testenv.Must(png.Decode(bytes.NewReader(files[files.Address(name)]))).Bounds().Size(), size)
	}

	located := testenv.Must(site.Branded(plain.FS(), brandtest.Load(t, "url = 'example.com/play'")))
	testenv.Expect(t, "preview", between(located["index.html"], `"og:image" content="`, `"`), "https://example.com/play/"+plain.Address("preview.png"))
	testenv.Expect(t, "language", between(located["index.html"], `"pt-BR":"`, `"`), plain.Address("words-pt-BR.txt"))
}

func TestThePreviewOfAPhotoIsSmallEnoughForChats(t *testing.T) {
	t.Parallel()
	b := brandtest.Load(t, "game = 'bird'")
	b.Logo = image.NewNRGBA(image.Rect(0, 0, 720, 240))
	noise := rand.New(rand.NewPCG(1, 1))
	for i := range b.Logo.Pix {
		if b.Logo.Pix[i] = 0xff; i%4 != 3 {
			b.Logo.Pix[i] = uint8(noise.Uint32())
		}
	}
	files := dressed(t, b)
	if size := len(files[files.Address("preview.png")]); size > 600_000 {
		t.Errorf("it is %d bytes", size)
	}
}
