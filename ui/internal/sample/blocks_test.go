package sample

import (
	"reflect"
	"slices"
	"testing"

	"lupus/ui/internal/declared"
	"lupus/ui/internal/screen"
)

func TestThereIsABlockOfEveryKindAndStyle(t *testing.T) {
	for kind := range reflect.TypeFor[screen.Block]().Fields() {
		isOfKind := func(b screen.Block) bool { return !reflect.ValueOf(b).FieldByIndex(kind.Index).IsZero() }
		if kind.Name != "Apart" && !slices.ContainsFunc(Blocks(), isOfKind) {
			t.Errorf("there is no %s: add one, and draw it in the window and the page", kind.Name)
		}
	}
	for _, style := range declared.Constants[screen.Style](t) {
		if !slices.ContainsFunc(Blocks(), func(b screen.Block) bool { return b.Text != nil && b.Text.Style == style }) {
			t.Errorf("there is no %s text: add one, and draw it in the window and the page", style)
		}
	}
}
