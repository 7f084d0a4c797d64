// Package declared reads a type's constants from its source, so that a test of
// their words fails for one that is added later.
package declared

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"strconv"
	"testing"
)

// Constants returns the exported constants that are declared as `Name T = "text"`
// in T's package.
func Constants[T ~string](t testing.TB) []T {
	t.Helper()
	of := reflect.TypeFor[T]()
	pkg, err := build.Import(of.PkgPath(), "", 0)
	if err != nil {
		t.Fatal(err)
	}
	var all []T
	for _, name := range pkg.GoFiles {
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(pkg.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if text, ok := constant(node, of.Name()); ok {
				all = append(all, T(text))
			}
		}
	}
	if len(all) == 0 {
		t.Fatalf("found no constant of %v", of)
	}
	return all
}

func constant(node ast.Node, typeName string) (text string, ok bool) {
	spec, ok := node.(*ast.ValueSpec)
	if !ok || len(spec.Values) != 1 || !spec.Names[0].IsExported() {
		return "", false
	}
	named, _ := spec.Type.(*ast.Ident)
	literal, _ := spec.Values[0].(*ast.BasicLit)
	if named == nil || named.Name != typeName || literal == nil {
		return "", false
	}
	text, err := strconv.Unquote(literal.Value)
	return text, err == nil
}
