// Command build makes web/dist from its sources. "go generate ./web" runs it, in the web folder.
package main

import (
	"errors"
	"flag"
	"log"
	"os"
	"path"
	"path/filepath"
	"runtime"

	"example.com/flappy/internal/publish/brand"
	"example.com/flappy/internal/publish/reactor"
	"example.com/flappy/internal/publish/site"
)

const (
	distDir = "dist"
	sumFile = "dist.sum" // the hash of the sources that dist was built from, and then the compilers' versions
)

func main() {
	out := flag.String("o", "", "write the site to this new `folder`, and leave dist alone")
	quick := flag.Bool("quick", false, "compile with Go in place of TinyGo, and make no Brotli files; such a dist counts as stale")
	flag.Parse()
	log.SetFlags(0)
	if err := run(*out, *quick); err != nil {
		log.Fatal(err)
	}
}

func run(out string, quick bool) error {
	build := buildForPlayers
	if quick {
		build = buildForEditing
	}
	built, sum, err := build()
	if err != nil {
		return err
	}
	if out != "" {
		return write(built, out)
	}
	if err := os.RemoveAll(distDir); err != nil {
		return err
	}
	return errors.Join(write(built, distDir), os.WriteFile(sumFile, []byte(sum+"\n"), 0o644))
}

func buildForPlayers() (built site.Files, sum string, err error) {
	sources, sourcesErr := hashSources(".")
	tinyGo, tinyGoErr := reactor.FindTinyGo("..")
	if err := errors.Join(sourcesErr, tinyGoErr); err != nil {
		return nil, "", err
	}
	if built, err = buildProgram(tinyGo.Compile, false); err != nil {
		return nil, "", err
	}
	if err := built.Dress(brand.None()); err != nil {
		return nil, "", err
	}
	return built, sources + "\nTinyGo " + tinyGo.Version + ", " + runtime.Version(), precompress(built)
}

func buildForEditing() (built site.Files, sum string, err error) {
	built, buildErr := buildProgram(reactor.WithGo, true)
	old, oldErr := site.Read(os.DirFS(distDir))
	if err := errors.Join(buildErr, oldErr); err != nil {
		return nil, "", err
	}
	// Drawing the icons and the preview for chats takes longer than compiling, so the old ones stay.
	for name, content := range old {
		if path.Ext(name) == ".png" {
			built[name] = content
		}
	}
	return built, "built with -quick", built.Dress(brand.None())
}

func write(files site.Files, dir string) error {
	for name, content := range files {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
