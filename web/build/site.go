package main

import (
	"cmp"
	"errors"
	"maps"
	"path"
	"slices"
	"sync"

	"example.com/flappy/internal/base/words/languages"
	"example.com/flappy/internal/publish/headers"
	"example.com/flappy/internal/publish/reactor"
	"example.com/flappy/internal/publish/site"
)

// buildProgram returns the files that no brand changes. goRuntime says that the modules have Go's own runtime, which asks
// more of the page than TinyGo's does.
func buildProgram(compile reactor.Compiler, goRuntime bool) (site.Files, error) {
	modules := []reactor.Module{reactor.Plain, reactor.Online}
	compiled, failures := make([][]byte, len(modules)), make([]error, len(modules))
	var compiling sync.WaitGroup
	for i, module := range modules {
		compiling.Go(func() { compiled[i], failures[i] = compile(module) })
	}
	script, scriptErr := bundle("src/main.js", goRuntime)
	style, styleErr := bundle("src/style.css", goRuntime)
	worker, workerErr := bundle("src/worker/sw.js", goRuntime)
	tag, tagErr := bundle("src/embed.js", goRuntime)
	compiling.Wait()
	// The modules share nearly all their code, so a mistake in it is told once.
	if err := errors.Join(cmp.Or(failures...), scriptErr, styleErr, workerErr, tagErr); err != nil {
		return nil, err
	}

	files := site.Files{"sw.js": worker, "embed.js": tag}
	for i, module := range modules {
		files.SetAsset(module.File, compiled[i])
	}
	files.SetAsset("game.js", script)
	files.SetAsset("game.css", style)
	for _, code := range languages.Codes() {
		if code != languages.English { // which is in the script
			files.SetLanguage(code, []byte(languages.ForPlayers(code)))
		}
	}
	return files, nil
}

func precompress(files site.Files) (err error) {
	for _, name := range slices.Collect(maps.Keys(files)) {
		if path.Dir(name) == headers.AssetDir && path.Ext(name) != ".png" {
			if files[name+".br"], err = reactor.Brotli(files[name]); err != nil {
				return err
			}
		}
	}
	return nil
}
