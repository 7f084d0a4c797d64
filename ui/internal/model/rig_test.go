package model

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"lupus/p2p/api"
	"lupus/ui/internal/sample"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// A rig is a front end without looks, for a model on a made-up device under a
// virtual clock. Like a browser's page, it knows the model only through JSON.
type rig struct {
	*testing.T
	model   *Model
	device  *sample.Device
	display screen.Display
	posted  chan func()

	shown  screen.Screen
	due    time.Time
	heard  []string
	saved  []screen.File
	copied string
}

// A memory is a [Store] that forgets with the test.
type memory struct{ screen.Settings }

func (m *memory) Load() screen.Settings  { return m.Settings }
func (m *memory) Save(s screen.Settings) { m.Settings = s }

func withRig(t *testing.T, body func(*rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		r := &rig{T: t, device: sample.NewDevice(), posted: make(chan func(), 100)}
		r.launch(r.device)
		defer func() { r.model.Close() }()
		body(r)
	})
}

func (r *rig) launch(d api.Device) {
	if r.model != nil {
		r.model.Close()
	}
	r.model = New(r, &memory{screen.Settings{Name: "Mina", Language: words.English}}, func() (api.Device, error) { return d, nil })
	r.settle()
}

func (r *rig) Later(f func())                        { r.posted <- f }
func (r *rig) Save(f screen.File)                    { r.saved = append(r.saved, f) }
func (r *rig) Copy(text string)                      { r.copied = text }
func (r *rig) Picture(_ screen.Recap, f screen.File) { r.Save(f) }
func (r *rig) PickRecord(screen.Picker)              {}
func (r *rig) Fill(on bool)                          { r.display.Filled = on }

func (r *rig) Redraw() {
	r.model.Tick(r.display)
	s, drummed := r.model.Screen(), r.shown.Sound.Drum
	r.shown = viaJSON(r.T, s)
	r.due = time.Time{}
	if s.Lasts != 0 {
		r.due = time.Now().Add(s.Lasts)
	}
	if s.Sound.Chime != "" {
		r.heard = append(r.heard, string(s.Sound.Chime))
	}
	if s.Sound.Drum != drummed {
		r.heard = append(r.heard, fmt.Sprint("drum ", s.Sound.Drum))
	}
}

func encode[T any](t *testing.T, v T) string {
	data, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func viaJSON[T any](t *testing.T, v T) (after T) {
	if err := json.Unmarshal([]byte(encode(t, v)), &after); err != nil {
		t.Fatal(err)
	}
	return after
}

func (r *rig) settle() {
	for synctest.Wait(); len(r.posted) > 0; synctest.Wait() {
		(<-r.posted)()
	}
}

// wait lets time pass, and draws only when the screens ask for.
func (r *rig) wait(d time.Duration) {
	end := time.Now().Add(d)
	for !r.due.IsZero() && !r.due.After(end) {
		time.Sleep(time.Until(r.due))
		r.Redraw()
		r.settle()
	}
	time.Sleep(time.Until(end))
}

func (r *rig) show(s api.Snapshot) {
	r.device.Show(s)
	r.settle()
}

func (r *rig) do(a screen.Action) {
	r.model.Do(viaJSON(r.T, a))
	r.settle()
}

// walk visits every struct in a value, but not the insides of an action.
func walk(v reflect.Value, visit func(reflect.Value)) {
	switch v.Kind() {
	case reflect.Pointer:
		walk(v.Elem(), visit)
	case reflect.Slice, reflect.Array:
		for _, element := range v.Seq2() {
			walk(element, visit)
		}
	case reflect.Struct:
		visit(v)
		if v.Type() != reflect.TypeFor[screen.Action]() {
			for _, field := range v.Fields() {
				if field.CanInterface() {
					walk(field, visit)
				}
			}
		}
	}
}

// An offer is an action, and the words on what is pressed for it.
type offer struct {
	label  string
	action screen.Action
}

// offers returns all that can be pressed.
func (r *rig) offers() (all []offer) {
	top := reflect.ValueOf(r.shown.Page)
	if r.shown.Sheet != nil {
		top = reflect.ValueOf(r.shown.Sheet)
	}
	walk(top, func(part reflect.Value) {
		var o offer
		switch p := part.Interface().(type) {
		case screen.Button:
			o = offer{p.Label, p.Action}
		case screen.Icon:
			o = offer{p.Label, p.Action}
		case screen.Item:
			o = offer{p.Title, p.Action}
		case screen.Lead:
			o = offer{p.Text, p.Action}
		case screen.Toggle:
			o = offer{p.Label, p.Action}
		case screen.Tile:
			o = offer{p.Label, p.Action}
		case screen.Option:
			o = offer{p.Label, p.Action}
		case screen.Seat:
			o = offer{p.Name, p.Tap}
		case screen.Suspect:
			o = offer{p.Name, p.Tap}
		case screen.HoldButton:
			o = offer{p.Label, p.Press}
		}
		if o.action.Offered() {
			all = append(all, o)
		}
	})
	return all
}

func (r *rig) offered(label string) bool {
	return slices.ContainsFunc(r.offers(), func(o offer) bool { return o.label == label })
}

func (r *rig) tap(labels ...string) {
	r.Helper()
	for _, label := range labels {
		all := r.offers()
		i := slices.IndexFunc(all, func(o offer) bool { return o.label == label })
		if i < 0 {
			r.Fatalf("no %q among %v", label, all)
		}
		r.do(all[i].action)
	}
}

// field returns the one that the sheet has.
func (r *rig) field() *screen.Field {
	blocks := slices.Concat(r.shown.Sheet.Blocks, r.shown.Sheet.Foot)
	return blocks[slices.IndexFunc(blocks, func(b screen.Block) bool { return b.Field != nil })].Field
}

func (r *rig) release() { r.do(r.shown.Page.Game.HoldButtons[0].Release) }

func (r *rig) sees(text string) {
	r.Helper()
	if all := encode(r.T, r.shown); !strings.Contains(all, text) {
		r.Errorf("%q is not on the screen: %s", text, all)
	}
}

func (r *rig) lacks(text string) {
	r.Helper()
	if all := encode(r.T, r.shown); strings.Contains(all, text) {
		r.Errorf("%q is on the screen: %s", text, all)
	}
}

// told checks the commands that the device has had since the last check.
func (r *rig) told(want ...string) {
	r.Helper()
	if got := r.device.Told(); !slices.Equal(got, want) {
		r.Errorf("the device was told %q, want %q", got, want)
	}
}

// hears checks what has sounded since the last check.
func (r *rig) hears(want ...string) {
	r.Helper()
	if !slices.Equal(r.heard, want) {
		r.Errorf("heard %q, want %q", r.heard, want)
	}
	r.heard = nil
}
