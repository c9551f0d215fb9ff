package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// source is what reflection cannot see: comments and constants. Its keys are a package's path and
// a name, such as "example.com/flappy/internal/server.Refusal.Code".
type source struct {
	comments map[string]string // of types, fields and methods
	values   map[string][]value
}

// value is a constant of a named string type.
type value struct{ text, meaning string }

// readSource reads the packages in and under a folder.
func readSource(folder string) (*source, error) {
	s := &source{map[string]string{}, map[string][]value{}}
	return s, filepath.WalkDir(filepath.Join(root, folder), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
		if err == nil {
			s.readFile(module+strings.TrimPrefix(filepath.ToSlash(filepath.Dir(path)), root+"/")+".", file)
		}
		return err
	})
}

func (s *source) readFile(prefix string, file *ast.File) {
	for _, declaration := range file.Decls {
		switch d := declaration.(type) {
		case *ast.FuncDecl:
			if receiver := receiverOf(d); receiver != "" {
				s.comments[prefix+receiver+"."+d.Name.Name] = prose(d.Name.Name, d.Doc)
			}
		case *ast.GenDecl:
			for _, spec := range d.Specs {
				if t, ok := spec.(*ast.TypeSpec); ok {
					s.readType(prefix+t.Name.Name, t, d.Doc)
				} else if d.Tok == token.CONST {
					s.readConstant(prefix, spec.(*ast.ValueSpec))
				}
			}
		}
	}
}

func receiverOf(function *ast.FuncDecl) string {
	if function.Recv == nil {
		return ""
	}
	receiver := function.Recv.List[0].Type
	if pointer, ok := receiver.(*ast.StarExpr); ok {
		receiver = pointer.X
	}
	if name, ok := receiver.(*ast.Ident); ok {
		return name.Name
	}
	return ""
}

func (s *source) readType(key string, spec *ast.TypeSpec, doc *ast.CommentGroup) {
	s.comments[key] = prose(spec.Name.Name, doc)
	if structure, ok := spec.Type.(*ast.StructType); ok {
		for _, field := range structure.Fields.List {
			for _, name := range field.Names {
				s.comments[key+"."+name.Name] = prose(name.Name, field.Doc, field.Comment)
			}
		}
	}
}

func (s *source) readConstant(prefix string, spec *ast.ValueSpec) {
	kind, isNamed := spec.Type.(*ast.Ident)
	if !isNamed || len(spec.Values) != 1 {
		return
	}
	if literal, ok := spec.Values[0].(*ast.BasicLit); ok && literal.Kind == token.STRING {
		text, _ := strconv.Unquote(literal.Value)
		s.values[prefix+kind.Name] = append(s.values[prefix+kind.Name], value{text, prose(spec.Names[0].Name, spec.Doc, spec.Comment)})
	}
}

var (
	docLink     = regexp.MustCompile(`\[([\w.]+)\]`)
	wrappedLine = regexp.MustCompile(`(\S)\n(\S)`)
)

// prose turns Go's comments on a name into sentences for one who does not see the Go:
// "boardJSON is the top of a board" becomes "The top of a board."
func prose(name string, comments ...*ast.CommentGroup) string {
	text := ""
	for _, comment := range comments {
		text += comment.Text()
	}
	if rest, ok := strings.CutPrefix(text, name+" "); ok {
		text = strings.TrimPrefix(strings.TrimPrefix(rest, "is "), "are ")
	}
	text = wrappedLine.ReplaceAllString(docLink.ReplaceAllString(strings.TrimSpace(text), "$1"), "$1 $2")
	if text == "" {
		return ""
	}
	return upperFirst(strings.TrimSuffix(text, ".") + ".")
}

func upperFirst(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
func lowerFirst(text string) string { return strings.ToLower(text[:1]) + text[1:] }
