package web

import (
	"encoding"
	"flag"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"lupus/p2p/api"
	"lupus/ui/internal/screen"
	"lupus/ui/web/internal/post"
)

var update = flag.Bool("update", false, "write page/model.d.ts again")

// The page's types are the model's own, so tsc finds what a change to one breaks in the other.
func TestThePageHasTheModelsTypes(t *testing.T) {
	const path = "page/model.d.ts"
	types := declarations{}
	types.of(reflect.TypeFor[post.Order]())
	types.of(reflect.TypeFor[post.Report]())
	types.of(reflect.TypeFor[screen.Foyer]())
	want := "// Written by `go test ./ui/web -run Types -update`, from package post, screen.Foyer and all that they refer to.\n\ndeclare namespace model {\n"
	for _, name := range slices.Sorted(maps.Keys(types)) {
		want += "  " + types[name].text + "\n"
	}
	want += "}\n"

	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, _ := os.ReadFile(path); string(got) != want {
		t.Errorf("%s is out of date: run go test ./ui/web -run Types -update, and draw what is new", path)
	}
}

// declarations are TypeScript's, by name.
type declarations map[string]declaration

type declaration struct {
	of   reflect.Type
	text string
}

// of returns the type that a Go value has after a trip through JSON.
func (d declarations) of(t reflect.Type) string {
	switch kind := t.Kind(); {
	case t == reflect.TypeFor[api.Settings]():
		return "unknown" // the page only hands it back
	case kind == reflect.Pointer:
		return d.of(t.Elem()) + " | null"
	case t == reflect.TypeFor[string](), t == reflect.TypeFor[[]byte]():
		return "string"
	case kind == reflect.String, t.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		return d.declare(t, func() string { return "type " + t.Name() + " = string;" })
	case kind == reflect.Slice:
		return "Array<" + d.of(t.Elem()) + "> | null"
	case kind == reflect.Array:
		return "Array<" + d.of(t.Elem()) + ">"
	case kind == reflect.Bool:
		return "boolean"
	case kind == reflect.Struct:
		return d.declare(t, func() string { return "interface " + t.Name() + " {\n" + d.fields(t) + "  }" })
	case reflect.Int <= kind && kind <= reflect.Float64:
		return "number"
	}
	panic("no type for " + t.String())
}

func (d declarations) declare(t reflect.Type, text func() string) string {
	switch known, declared := d[t.Name()]; {
	case !declared:
		d[t.Name()] = declaration{of: t} // in case it refers to itself
		d[t.Name()] = declaration{t, text()}
	case known.of != t:
		panic(fmt.Sprint(known.of, " and ", t, " have one name"))
	}
	return t.Name()
}

func (d declarations) fields(t reflect.Type) (text string) {
	for f := range t.Fields() {
		name, of := f.Name, d.of(f.Type)
		if strings.Contains(f.Tag.Get("json"), "omitzero") {
			name, of = name+"?", strings.TrimSuffix(of, " | null")
		}
		text += "    " + name + ": " + of + ";\n"
	}
	return text
}
