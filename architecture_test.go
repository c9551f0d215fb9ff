// Package flappy_test holds the tests of the project's shape, which docs/architecture.md explains.
package flappy_test

import (
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"example.com/flappy/internal/publish/reactor"
)

const module = "example.com/flappy/"

// layers lists the folders of internal/ from the bottom up.
var layers = []string{"base", "look", "game", "platform", "publish", "server", "arena"}

// gameLayers lists the folders of internal/game from the bottom up. Those in one line do not import each other.
var gameLayers = [][]string{
	{"botview", "coach", "flight", "pilot", "save", "tuning", "ui"},
	{"guide"},
	{"activity"},
	{"exhibit", "friends", "together"},
	{"transfer"},
	{"app"},
	{"online"},
}

func goList(t *testing.T, env []string, args ...string) []string {
	t.Helper()
	list := exec.Command("go", append([]string{"list"}, args...)...)
	list.Env, list.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(strings.ReplaceAll(string(out), module, "")), "\n")
}

const eachImport = `{{range .Imports}}{{$.ImportPath}} {{.}}{{"\n"}}{{end}}`

// within reports whether a package is in one of some folders.
func within(pkg string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(pkg+"/", folder+"/") })
}

func layerOf(pkg string) int {
	return slices.IndexFunc(layers, func(layer string) bool { return within(pkg, "internal/"+layer) })
}

// productOf returns the product to which a package belongs, or "" for the servers' core and all else.
func productOf(pkg string) string {
	for _, product := range []string{"internal/server/leaderboard", "internal/server/contest"} {
		if within(pkg, product) {
			return product
		}
	}
	return ""
}

func TestImportsPointDown(t *testing.T) {
	for _, line := range goList(t, nil, "-f", eachImport, "./internal/...", "./replay") {
		pkg, imported, _ := strings.Cut(line, " ")
		switch {
		case strings.HasSuffix(pkg, "test"): // helpers of tests, which stand where a test does
		case within(imported, "cmd", "e2e", "tools"):
			t.Errorf("%s imports %s, which is no part of the product", pkg, imported)
		case pkg == "replay":
			if layerOf(imported) > 0 {
				t.Errorf("the library imports %s", imported)
			}
		case within(pkg, "internal/platform/desktop") && within(imported, "internal/publish/brand"): // it has no page to be dressed
		case layerOf(imported) > layerOf(pkg):
			t.Errorf("%s imports %s, which is above it", pkg, imported)
		case within(pkg, "internal/server") && productOf(imported) != "" && productOf(imported) != productOf(pkg):
			t.Errorf("%s imports %s, but neither the core nor the other product may know it", pkg, imported)
		case strings.Contains(imported, "ebiten") && !within(pkg, "internal/platform/desktop"):
			t.Errorf("%s imports %s, which belongs to the desktop platform", pkg, imported)
		}
	}
}

func gameLayerOf(pkg string) int {
	return slices.IndexFunc(gameLayers, func(folders []string) bool {
		return slices.ContainsFunc(folders, func(folder string) bool { return within(pkg, "internal/game/"+folder) })
	})
}

func TestTheGamesImportsPointDown(t *testing.T) {
	for _, line := range goList(t, nil, "-f", eachImport, "./internal/game/...") {
		pkg, imported, _ := strings.Cut(line, " ")
		switch {
		case strings.HasSuffix(pkg, "test") || !within(imported, "internal/game"):
		case within(pkg, imported): // a package may use the one whose folder it is in, as the clients use online
		case gameLayerOf(imported) >= gameLayerOf(pkg):
			t.Errorf("%s imports %s, which is not below it", pkg, imported)
		}
	}
}

func TestEveryPackageHasItsPlace(t *testing.T) {
	for _, pkg := range goList(t, nil, "-f", `{{if and .GoFiles (ne .Name "main")}}{{.ImportPath}}{{end}}`, "./...") {
		if layerOf(pkg) < 0 && !within(pkg, "tools") && !slices.Contains([]string{"sim", "replay", "web"}, pkg) {
			t.Errorf("%s belongs in one of internal/%v", pkg, layers)
		}
		if within(pkg, "internal/game") && gameLayerOf(pkg) < 0 {
			t.Errorf("%s needs a place in gameLayers", pkg)
		}
	}
}

// Formatting, JSON and URLs would add over 200 KB to a first visit, so the page does that work.
func TestTheBrowserGetsOnlyItsFolders(t *testing.T) {
	for _, line := range goList(t, reactor.Target, "-tags", "page,online", "-deps", "-f", `{{.ImportPath}} {{if .Module}}{{.Module.Main}}{{end}}`, reactor.Game) {
		pkg, ours, _ := strings.Cut(line, " ")
		if within(pkg, "fmt", "net", "reflect", "golang.org/x/text", "github.com/rivo/uniseg") ||
			ours == "true" && !within(pkg, "sim", "replay", "internal/base", "internal/look", "internal/game", "internal/platform/bridge") {
			t.Errorf("every player would download %s", pkg)
		}
	}
}

func TestOnlyTheOnlineModuleHasTheClientsAndTheExhibit(t *testing.T) {
	plain, online := goList(t, reactor.Target, "-deps", reactor.Game), goList(t, reactor.Target, "-tags", "online", "-deps", reactor.Game)
	for _, pkg := range []string{"internal/game/online", "internal/game/online/leaderboard", "internal/game/online/contest", "internal/game/exhibit"} {
		if slices.Contains(plain, pkg) {
			t.Errorf("a player with no server would download %s", pkg)
		}
		if !slices.Contains(online, pkg) {
			t.Errorf("the online module lacks %s", pkg)
		}
	}
}

func TestSimIsPure(t *testing.T) {
	files := token.NewFileSet()
	var syntax []*ast.File
	for _, name := range goList(t, nil, "-f", `{{join .GoFiles "\n"}}`, "./sim") {
		file, err := parser.ParseFile(files, "sim/"+name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		if len(file.Imports) > 0 {
			t.Errorf("%s has imports", name)
		}
		syntax = append(syntax, file)
	}
	info := types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
	if _, err := (&types.Config{Importer: importer.Default()}).Check("sim", files, syntax, &info); err != nil {
		t.Fatal(err)
	}
	for expr, value := range info.Types {
		_, isMap := value.Type.Underlying().(*types.Map)
		if basic, ok := value.Type.Underlying().(*types.Basic); isMap || ok && basic.Info()&(types.IsFloat|types.IsComplex) != 0 {
			t.Errorf("%s: sim must not use %s", files.Position(expr.Pos()), value.Type)
		}
	}
}
