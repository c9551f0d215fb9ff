package main

import (
	"fmt"
	"go/ast"
	"go/build"
	"go/constant"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

var sources = importer.ForCompiler(token.NewFileSet(), "source", nil)

// constants writes the exported constants of a package. Those of a named string type become one
// union, so that the page can write them as literals and still have them checked.
func (s *script) constants(path string) error {
	pkg, err := sources.Import(module + path)
	if err != nil {
		return err
	}
	s.line("\n// %s", path)
	unions := map[string][]string{}
	for _, name := range pkg.Scope().Names() {
		c, ok := pkg.Scope().Lookup(name).(*types.Const)
		if !ok || !c.Exported() {
			continue
		}
		if named, ok := c.Type().(*types.Named); ok && c.Val().Kind() == constant.String {
			unions[named.Obj().Name()] = append(unions[named.Obj().Name()], "| "+c.Val().String())
		} else {
			s.line("export const %s = %s;", upperSnake(name), c.Val())
		}
	}
	for _, name := range slices.Sorted(maps.Keys(unions)) {
		s.typedef(name, "(", unions[name], ")")
	}
	return nil
}

// exports writes the type of the functions that internal/platform/bridge/wasm exports, which deal only in numbers.
func (s *script) exports() error {
	wasip1 := build.Default
	wasip1.BuildTags = []string{"wasip1"}
	root, err := build.Import(module+"internal/platform/bridge", ".", build.FindOnly)
	if err != nil {
		return err
	}
	pkg, err := wasip1.ImportDir(filepath.Join(root.Dir, "wasm"), 0)
	if err != nil {
		return err
	}
	exports := []string{"memory: WebAssembly.Memory", "_initialize(): void"}
	for _, name := range pkg.GoFiles {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(pkg.Dir, name), nil, parser.ParseComments)
		if err != nil {
			return err
		}
		for _, declaration := range file.Decls {
			if function, ok := declaration.(*ast.FuncDecl); ok && function.Doc != nil {
				if name, ok := strings.CutPrefix(function.Doc.List[len(function.Doc.List)-1].Text, "//go:wasmexport "); ok {
					exports = append(exports, name+signature(function.Type))
				}
			}
		}
	}
	s.typedef("Exports", "{", exports, "}")
	return nil
}

func signature(function *ast.FuncType) string {
	var parameters []string
	for _, field := range function.Params.List {
		for _, name := range field.Names {
			parameters = append(parameters, name.Name+": number")
		}
	}
	result := "void"
	if function.Results != nil {
		result = "number"
	}
	return fmt.Sprintf("(%s): %s", strings.Join(parameters, ", "), result)
}
