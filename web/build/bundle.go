package main

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"example.com/flappy/internal/base/words/languages"
)

// bundle joins and minifies a script or a style sheet with all that it imports.
func bundle(entry string, goRuntime bool) ([]byte, error) {
	english, englishErr := json.Marshal(languages.ForPlayers(languages.English))
	offered, offeredErr := json.Marshal(languages.All())
	if err := errors.Join(englishErr, offeredErr); err != nil {
		return nil, err
	}
	result := api.Build(api.BuildOptions{
		Define: map[string]string{
			"globalThis.ENGLISH": string(english), "globalThis.LANGUAGES": string(offered), "globalThis.GO_RUNTIME": strconv.FormatBool(goRuntime),
		},
		EntryPoints: []string{entry}, Bundle: true,
		Format:           api.FormatIIFE,
		Engines:          []api.Engine{{Name: api.EngineChrome, Version: "105"}, {Name: api.EngineFirefox, Version: "125"}, {Name: api.EngineSafari, Version: "16.4"}},
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
	})
	if problems := slices.Concat(result.Errors, result.Warnings); len(problems) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(problems, api.FormatMessagesOptions{}), ""))
	}
	return result.OutputFiles[0].Contents, nil
}
