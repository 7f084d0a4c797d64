package model

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/view"
	"lupus/ui/words"
)

// dump writes down all that a value holds or points to, but for the catalog's messages.
func dump(to *strings.Builder, v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		fmt.Fprint(to, v.IsNil())
		if !v.IsNil() && v.Type() != reflect.TypeFor[*words.Catalog]() && v.Type() != reflect.TypeFor[*time.Location]() {
			dump(to, v.Elem())
		}
	case reflect.Struct:
		for _, field := range v.Fields() {
			dump(to, field)
		}
	case reflect.Slice:
		for _, element := range v.Slice(0, v.Cap()).Seq2() { // an append may write past the length
			dump(to, element)
		}
	case reflect.Array:
		for _, element := range v.Seq2() {
			dump(to, element)
		}
	default:
		fmt.Fprint(to, v, " ")
	}
}

func (r *rig) state() string {
	var text strings.Builder
	dump(&text, reflect.ValueOf(&r.model.state))
	return text.String()
}

// rendersIdly renders the state now and long after, when all that can expire has.
func (r *rig) rendersIdly() {
	r.Helper()
	r.device.Told()
	before, first := r.state(), r.model.Screen()
	view.Render(&r.model.state, r.display, time.Now().Add(time.Hour))
	if again := r.model.Screen(); !reflect.DeepEqual(first, again) {
		r.Errorf("%s becomes %s", encode(r.T, first), encode(r.T, again))
	}
	if r.state() != before {
		r.Errorf("the state is changed by rendering %s", encode(r.T, first))
	}
	r.settle()
	r.told()
}

func TestRenderingChangesNothing(t *testing.T) {
	withRig(t, func(r *rig) {
		r.model.SetAudio(screen.Audio{Plays: true})
		r.tour(sample.Eight, r.rendersIdly)

		r.display = screen.Display{LosesFingers: true}
		r.show(sample.Eight.At(game.Seer, sample.FirstBeat))
		r.tap(holdNote)
		r.rendersIdly()

		r.show(api.Snapshot{})
		r.tap("How to play", "Rehearse a night", holdCard)
		r.rendersIdly()
	})
}

func TestOnlyATickLeavesAnOldEnding(t *testing.T) {
	withRig(t, func(r *rig) {
		r.display = screen.Display{Large: true}
		r.show(sample.Watching(sample.Eight.At(game.Seer, sample.Debate, sample.AsWatcher, sample.Cheated)))
		time.Sleep(endingStays)
		r.rendersIdly()
		r.model.Tick(r.display)
		r.settle()
		r.told("play again")
	})
}

func TestASecretStaysCoveredWhenItsButtonComesBack(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.Debate))
		r.tap(holdCard, "Menu", "Close")
		if r.shown.SecretPanel != nil {
			r.Error("the card is showing again")
		}
	})
}
