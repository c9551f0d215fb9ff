package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/flappy/internal/publish/reactor"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)`)

// licences gathers the licences of Go, of TinyGo, of Preact and of the modules in a target's programs. Most of
// them ask to be passed on with any binary.
func (r *release) licences(t target) (member, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}{{end}}"
	listing, err := r.run(t.environment(), "go", append([]string{"list", "-deps", "-f", format}, programs...)...)
	if err != nil {
		return member{}, err
	}
	goRoot, err := r.run(nil, "go", "env", "GOROOT")
	if err != nil {
		return member{}, err
	}

	// The browser game inside the command has TinyGo's runtime in it.
	if _, err := r.run(nil, "go", "-C", reactor.TinyGoPin, "mod", "download", reactor.TinyGoModule); err != nil {
		return member{}, err
	}
	tinyGo, err := r.run(nil, "go", "-C", reactor.TinyGoPin, "list", "-m", "-f", "{{.Path}}\t{{.Dir}}", reactor.TinyGoModule)
	if err != nil {
		return member{}, err
	}

	// The hosts' pages inside the command have Preact in them.
	preact := "Preact\t" + filepath.Join(r.checkout, "web", "pages", "bundles")

	var gathered []byte
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq("Go\t"+goRoot+"\n"+tinyGo+"\n"+preact+"\n"+listing, "\n"))) {
		module, folder, _ := strings.Cut(line, "\t")
		files, err := os.ReadDir(folder)
		if err != nil {
			return member{}, err
		}
		for _, file := range files {
			if file.IsDir() || !licenceName.MatchString(file.Name()) {
				continue
			}
			text, err := os.ReadFile(filepath.Join(folder, file.Name()))
			if err != nil {
				return member{}, err
			}
			gathered = fmt.Appendf(gathered, "======== %s: %s\n\n%s\n", module, file.Name(), text)
		}
	}
	return member{"THIRD-PARTY.txt", documentMode, gathered}, nil
}
