package brand_test

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/flappy/internal/base/words/languages"
	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/internal/publish/brand/brandtest"
	"example.com/flappy/sim"
	"example.com/flappy/tools/testenv"
)

const clean = `title = "Café Dash"
game = "bird"
language = "es"
url = "https://example.com/"

[colors]
pipes = "#00aadd"
sky = "#008080"

[text]
page.noScript = "Sin {title}"
`

func TestAFileAsPeopleSaveItMeansTheSame(t *testing.T) {
	bird := sim.Bird
	want := &brand.Brand{
		Title: "Café Dash", Game: &bird, Language: "es", URL: "https://example.com/",
		Colors: brand.Colors{Pipes: 0x00aaddff, Sky: 0x008080ff}, Text: map[string]string{"page.noScript": "Sin {title}"},
	}
	edit := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, file := range map[string]string{
		"clean":            clean,
		"byte order mark":  "\ufeff" + clean,
		"UTF-16":           testenv.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)),
		"CRLF":             edit("\n", "\r\n"),
		"capitals":         edit("title =", "Title =", "[colors]", "[COLORS]", "bird", "Bird", `"es"`, `"ES"`, "noScript", "noscript"),
		"stray spaces":     edit(`= "`, `= "  `, "\"\n", " \"\t\n", "Café ", `Café\n `),
		"short colour":     edit("#00aadd", "#0AD"),
		"bare colour":      edit("#00aadd", "00aadd"),
		"named colour":     edit("#008080", "Teal"),
		"regional":         edit(`"es"`, `"es_MX"`),
		"bare address":     edit("https://example.com/", "example.com"),
		"loose accent":     edit("é", "e\u0301"),
		"quoted key":       edit("page.noScript", `"page.noScript"`),
		"table of a topic": edit("[text]\npage.", "[text.page]\n"),
		"inline table":     edit("[colors]\npipes = \"#00aadd\"\nsky = \"#008080\"", `colors = {pipes = "#00aadd", sky = "#008080"}`),
		"empty values":     "flyer = ''\n" + clean + "page.loading = ''",
	} {
		if got, err := brand.Load(brandtest.Folder(t, file)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func expectRefusal(t *testing.T, dir string, parts ...string) {
	t.Helper()
	_, err := brand.Load(dir)
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got %v, want an error with %q", err, part)
		}
	}
}

func TestAMistakeIsNamedWithItsLineAndRemedy(t *testing.T) {
	for file, parts := range map[string][]string{
		"GAP_HEIGHT = 200":                          {"brand.toml, line 1", "never changes the rules", "tuning"},
		"[rules]\ngap = '200'":                      {"line 2", "tuning"},
		"[colors]\ngravity = 0.5":                   {"line 2", "tuning"},
		"frames = 2.5":                              {"line 1", "whole number"},
		"frames = 0":                                {"1 to 64"},
		"frames = [4]":                              {"line 1", "frames"},
		"flyer = 'logo.png'\nframes = 16":           {"line 1", "not a strip of 16", "remove the line"},
		"[sounds]\nflap = 'logo.png'":               {"line 2", "logo.png", "WAV, MP3 or Ogg"},
		"ground = '#553311'":                        {"is a colour", "under [colors]"},
		"ground = 'buzz.wav'":                       {"buzz.wav", "not a picture"},
		"[colors]\ntitle = 'x'":                     {"line 2", "move it above"},
		"[colors]\nsky = '#12345'":                  {"line 2", "#12345", "#00add8"},
		"[colors]\r\nsky = #00add8\r\n":             {"line 2", "quotes"},
		"title = “Dash”":                            {"line 1", "straight quotes"},
		"\ntitle = \"Dash":                          {"line 2", "quotes"},
		"title\u00a0= 'x'":                          {"line 1", "no-break space"},
		"title = 'x'\rgame = 'bird'":                {"line ends"},
		"title = 2048":                              {"line 1", "quotes"},
		"title = 'Caf\xe9'":                         {"line 1", "UTF-8"},
		`flyer = "art\mascot.png"`:                  {"line 1", "write /"},
		"title = 'a'\nTITLE = 'b'":                  {"line 2", "line 1 too"},
		"title = '" + strings.Repeat("x", 61) + "'": {"61", "60"},
		"game = 'fish'":                             {"fish", "ghost, bird or arcade"},
		"language = 'Klingon'":                      {"Klingon", "es"},
		"url = 'javascript:alert(1)'":               {"line 1", "web address"},
		"url = 'https://example.com/#play'":         {"no #"},
		"flyer = 'bee.png'":                         {"line 1", "bee.png", "copy it there"},
		"flyer = '.'":                               {"not a plain file"},
		strings.Repeat("# long\n", 200_000):         {"brand.toml", "1 MB"},
	} {
		expectRefusal(t, brandtest.Folder(t, file), parts...)
	}
	expectRefusal(t, t.TempDir(), "flappy brand init")
	expectRefusal(t, filepath.Join(t.TempDir(), "none"), "flappy brand init")
}

func TestAnUnknownKeyIsLeftOutWithALineThatNamesTheNearest(t *testing.T) {
	for file, part := range map[string]string{
		"titel = 'x'":                        `brand.toml, line 1: "titel" is not a key, so it is left out: the nearest is title`,
		"frame = 4":                          "the nearest is frames",
		"[colours]\nsky = 'red'":             "the nearest is sky, under [colors]",
		"flap = 'buzz.wav'":                  "the nearest is flap, under [sounds]",
		"[text]\npage.lodaing = 'x'":         "the nearest is page.loading",
		"[text]\npage.loading = 'Hi {name}'": `has no place "{name}", so it is left out: use {title}`,
		"[text]\ninvitation.flock = 'Runs'":  "give invitation.flock.one and",
	} {
		b := brandtest.Load(t, file)
		expectWarning(t, b, part)
		b.Warnings = nil
		testenv.Expect(t, file+" changes nothing", reflect.DeepEqual(b, brand.None()), true)
	}
}

// expectWarning wants one warning with a part in it, or for "" none at all.
func expectWarning(t *testing.T, b *brand.Brand, part string) {
	t.Helper()
	if len(b.Warnings) != min(len(part), 1) || !strings.Contains(strings.Join(b.Warnings, ""), part) {
		t.Errorf("got the warnings %q, want %q", b.Warnings, part)
	}
}

func TestNothingOutsideTheFolderIsRead(t *testing.T) {
	outside := filepath.Join(brandtest.Folder(t, ""), "mascot.png")
	for _, name := range []string{outside, "../" + filepath.Base(filepath.Dir(outside)) + "/mascot.png", `..\mascot.png`, `C:\mascot.png`} {
		expectRefusal(t, brandtest.Folder(t, "flyer = '"+name+"'"), "outside the brand's folder")
	}
	dir := brandtest.Folder(t, "flyer = 'link.png'")
	if err := os.Symlink(outside, filepath.Join(dir, "link.png")); err != nil {
		t.Skip(err) // Windows may not allow links
	}
	expectRefusal(t, dir, "link.png", "not a link")
}

func TestTheExampleWorksWithAllItsLinesTurnedOn(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "brand")
	testenv.Check(t, brand.Init(dir))
	file := filepath.Join(dir, "brand.toml")
	if b := testenv.Must(brand.Load(file)); slices.Contains(b.Pictures(), nil) || len(b.LaterFrames) != 3 || len(b.Sounds) < 3 || b.Hollow || b.Warnings != nil {
		t.Errorf("the example is %+v, with the warnings %q", b.ForThemes(), b.Warnings)
	}
	all := regexp.MustCompile(`(?m)^# (\S+ = )`).ReplaceAllString(string(testenv.Must(os.ReadFile(file))), "$1")
	if b := brandtest.Load(t, all); b.Game == nil || b.Language == "" || b.URL == "" || len(b.Text) == 0 {
		t.Errorf("turned on, it is %+v", b)
	}
}

func TestInitReplacesNothing(t *testing.T) {
	dir := t.TempDir()
	testenv.Check(t, os.WriteFile(filepath.Join(dir, "mascot.png"), []byte("mine"), 0o644))
	if err := brand.Init(dir); err == nil || !strings.Contains(err.Error(), "mascot.png") {
		t.Errorf("got %v", err)
	}
	testenv.Expect(t, "files", len(testenv.Must(os.ReadDir(dir))), 1)
}

func TestEveryLanguagesTemplateCanBePasted(t *testing.T) {
	for _, code := range languages.Codes() {
		got := brandtest.Load(t, brand.Template(code)).Text["page.noScript"]
		testenv.Expect(t, "a sentence in "+code, got, languages.Catalogue(code).Text("page.noScript"))
	}
}

func TestFilesAreFoundFromAnAddress(t *testing.T) {
	for typed, want := range map[string]string{
		"example.com":                            "https://example.com/a.png",
		"https://example.html":                   "https://example.html/a.png",
		"http://example.com/play":                "http://example.com/play/a.png",
		"https://example.com/v1.2/?game=bird":    "https://example.com/v1.2/a.png",
		"https://example.com/my game/index.html": "https://example.com/my%20game/a.png",
		"https://example.com/blog/post.html":     "a.png",
	} {
		var b brand.Brand
		testenv.Check(t, b.URL.UnmarshalText([]byte(typed)))
		testenv.Expect(t, typed, string(b.FilesAt())+"a.png", want)
		b.FilesURL = "https://games.example/flappy"
		testenv.Expect(t, "with the files' own address", b.FilesAt(), "https://games.example/flappy/")
	}
}
