//go:build js

// Package engine is the half of the page that runs in a worker: the model of the
// screens, over a real device. Proofs take seconds there, and the page stays free.
package engine

import (
	"bytes"
	"errors"
	"io"
	"reflect"
	"strings"
	"time"

	"lupus/p2p"
	"lupus/p2p/api"
	"lupus/ui/internal/model"
	"lupus/ui/internal/screen"
	"lupus/ui/web/internal/post"
)

// An engine joins a model to the page. It is the model's [model.Frontend].
type engine struct {
	origin  string
	open    func(p2p.Config) (*p2p.Device, error)
	model   *model.Model // nil until the page says to start
	device  *p2p.Device  // the model's; nil until it has opened
	display screen.Display
	clips   clips

	queue *queue
	stale bool      // the page has yet to be sent the latest screen
	sent  post.View // the last that it was sent
	alarm *time.Timer

	blocked  bool  // the page is saying so, and a view would replace that
	stranded *bool // what the page was last told
}

// Run serves the page for as long as the worker lives. It calls open when the
// page has started it, and again if the player retries after a failure. The
// Config says only where the page came from, which is origin unless that is a site.
func Run(origin string, open func(p2p.Config) (*p2p.Device, error)) {
	e := &engine{origin: origin, open: open, clips: clips{}, queue: newQueue()}
	e.alarm = time.AfterFunc(time.Hour, func() { e.Later(e.Redraw) })
	listen(func(o post.Order) { e.Later(func() { e.obey(o) }) })
	tell(post.Report{Ready: true})
	for {
		for _, work := range e.queue.wait() {
			work()
		}
		if e.stale && !e.blocked {
			e.checkDevice()
			e.draw()
		}
	}
}

func (e *engine) obey(o post.Order) {
	e.sent = post.View{} // the page waits for a view to uncover a secret, even the same one
	if o.Display != nil {
		e.display = *o.Display
		e.Redraw()
	}
	switch {
	case o.Start != nil:
		e.model = e.start(o)
	case o.Barrier != nil:
		e.model.SetBarrier(*o.Barrier)
	case o.Do != nil:
		e.model.Do(*o.Do)
	case o.Cover:
		e.model.Do(screen.DoCover.Action())
	case o.Background:
		e.model.Background(true)
	case o.Foreground:
		e.model.Foreground()
		if e.device != nil {
			go checkStore(e.device)
		}
	case o.Audio != nil:
		e.model.SetAudio(*o.Audio)
	case o.Uncopied:
		e.model.Complain(errors.New(e.model.Catalog().Say("page.uncopied")))
	case o.Read != nil:
		e.model.Read(o.Read.Name, func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(o.Read.Content)), nil })
	}
}

func (e *engine) start(o post.Order) *model.Model {
	if o.Site == nil {
		_, tag, _ := strings.Cut(o.Path, api.TablePath)
		return model.NewGuest(e, settings(*o.Start), func() (api.Device, error) {
			return e.openDevice(p2p.Config{Origin: e.origin, Scanned: tag})
		})
	}
	return model.NewOnSite(e, settings(*o.Start), o.Site.Fragment, func(scan p2p.Scan) (api.Device, error) {
		config := p2p.Config{FromSite: true, Site: p2p.SiteAt(o.Site.Origin, o.Path)}
		if scan != (p2p.Scan{}) {
			config.Origin = scan.Addr.String()
			config.Scanned = scan.Tag
		}
		return e.openDevice(config)
	})
}

// draw sends the screen, and sets the alarm for the next change that time alone will bring.
func (e *engine) draw() {
	e.model.Tick(e.display)
	s := e.model.Screen()
	e.stale = false
	e.clips.supply(s.Sound)
	e.alarm.Stop()
	if s.Lasts != 0 {
		e.alarm.Reset(s.Lasts)
	}
	s.Lasts = 0
	// Most snapshots change nothing that is shown.
	view := post.View{Screen: s, Language: e.model.Catalog().Language()}
	if !reflect.DeepEqual(view, e.sent) {
		e.sent = view
		tell(post.Report{View: &view})
	}
}

func (e *engine) Later(f func())           { e.queue.add(f) }
func (e *engine) Redraw()                  { e.stale = true }
func (e *engine) Fill(on bool)             { tell(post.Report{Fill: &on}) }
func (e *engine) PickRecord(screen.Picker) { tell(post.Report{PickRecord: true}) }

func (e *engine) Copy(text string) { tell(post.Report{Copy: text}) }

func (e *engine) Picture(r screen.Recap, f screen.File) {
	tell(post.Report{Picture: &post.Picture{Name: f.Name, Recap: r}})
}

// Save leaves it to the browser to ask where. Chrome holds back a download from a
// plain address unless it knows the extension to be harmless, as it does .txt.
func (e *engine) Save(f screen.File) {
	if stem, isLog := strings.CutSuffix(f.Name, ".log"); isLog {
		f.Name = stem + ".txt"
	}
	e.model.Write(download(f.Name), f)
}

// A download hands the page a file of this name, in one write.
type download string

func (d download) Write(content []byte) (int, error) {
	tell(post.Report{Save: &post.File{Name: string(d), Content: content}})
	return len(content), nil
}

func (download) Close() error { return nil }

// settings is a [model.Store] in the page, since a worker has no local storage.
type settings screen.Settings

func (s settings) Load() screen.Settings { return screen.Settings(s) }
func (settings) Save(s screen.Settings)  { tell(post.Report{Settings: &s}) }
