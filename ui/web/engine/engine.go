//go:build js

// Package engine is the half of the page that runs in a worker: the model of the
// screens, over a real device. Proofs take seconds there, and the page stays free.
package engine

import (
	"bytes"
	"io"
	"reflect"
	"strings"
	"time"

	"lupus/p2p"
	"lupus/ui/internal/screen"
	"lupus/ui/web/internal/post"
)

// An engine joins a model to the page. It is the model's [screen.Frontend].
type engine struct {
	open    func(scanned string) (*p2p.Device, error)
	model   *screen.Model // nil until the page says to start
	display screen.Display
	clips   clips

	chores *chores
	stale  bool       // the page has yet to be sent the latest screen
	sent   post.Frame // the last that it was sent
	alarm  *time.Timer
}

// Run serves the page for as long as the worker lives. It calls open when the
// page has started it, and again if the player retries after a failure. open is
// given the tag of the table that the page's address names, if any.
func Run(open func(scanned string) (*p2p.Device, error)) {
	e := &engine{open: open, clips: clips{}, chores: newChores()}
	e.alarm = time.AfterFunc(time.Hour, func() { e.Later(e.Redraw) })
	listen(func(o post.Order) { e.Later(func() { e.obey(o) }) })
	tell(post.Report{Ready: true})
	for {
		for _, chore := range e.chores.wait() {
			chore()
		}
		if e.stale {
			e.draw()
		}
	}
}

func (e *engine) obey(o post.Order) {
	e.sent = post.Frame{} // the page waits for a frame to uncover a secret, even the same one
	if o.Display != nil {
		e.display = *o.Display
		e.Redraw()
	}
	switch {
	case o.Start != nil:
		e.model = screen.NewGuest(e, settings(*o.Start), func() (screen.Device, error) { return e.open(tagIn(o.Path)) })
	case o.Do != nil:
		e.model.Do(*o.Do)
	case o.Background != nil:
		e.model.Background(*o.Background)
	case o.Foreground:
		e.model.Foreground()
	case o.HasAudio:
		e.model.HasAudio()
	case o.Read != nil:
		e.model.Read(o.Read.Name, func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(o.Read.Content)), nil })
	}
}

func tagIn(path string) string {
	_, tag, _ := strings.Cut(path, p2p.TablePath)
	return tag
}

// draw sends the screen, and sets the alarm for the next change that time alone will bring.
func (e *engine) draw() {
	s := e.model.Screen(e.display)
	e.stale = false
	e.clips.supply(s.Sound)
	if e.alarm.Stop(); s.Lasts != 0 {
		e.alarm.Reset(s.Lasts)
	}
	s.Lasts = 0
	// Most snapshots change nothing that is shown.
	if frame := (post.Frame{Screen: s, Language: e.model.Catalog().Language()}); !reflect.DeepEqual(frame, e.sent) {
		e.sent = frame
		tell(post.Report{Frame: &frame})
	}
}

func (e *engine) Later(f func())           { e.chores.add(f) }
func (e *engine) Redraw()                  { e.stale = true }
func (e *engine) Fill(on bool)             { tell(post.Report{Fill: &on}) }
func (e *engine) PickRecord(screen.Picker) { tell(post.Report{PickRecord: true}) }

func (e *engine) Copy(text string) { tell(post.Report{Copy: text}) }

func (e *engine) Picture(r screen.Recap, f screen.File) {
	tell(post.Report{Picture: &post.Picture{Name: f.Name, Recap: r}})
}

// Save leaves it to the browser to ask where, and to say how it went.
func (e *engine) Save(f screen.File) {
	tell(post.Report{Save: &post.File{Name: f.Name, Content: f.Content}})
}

// settings is a [screen.Store] in the page, since a worker has no local storage.
type settings screen.Settings

func (s settings) Load() screen.Settings { return screen.Settings(s) }
func (settings) Save(s screen.Settings)  { tell(post.Report{Settings: &s}) }
