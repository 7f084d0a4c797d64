package ui

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"syscall"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"lupus/protocol"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/words"
)

// A reading is someone's record being verified, and then what came of it.
type reading struct {
	name    string
	percent int
	report  *protocol.Report
	err     error
}

// dropped opens a file that was dropped on the window.
func (a *app) dropped(_ fyne.Position, files []fyne.URI) {
	if len(files) > 0 {
		a.readFile(files[0])
	}
}

// readAwaited opens the file that the app was started with. It has waited for
// the first snapshot, which would have closed its sheet.
func (a *app) readAwaited() {
	if file := a.awaited; file != nil {
		a.awaited = nil
		a.readFile(file)
	}
}

func (a *app) readFile(file fyne.URI) {
	a.read(file.Name(), func() (io.ReadCloser, error) { return storage.Reader(file) })
}

// read verifies a record on a goroutine of its own, so that neither the window
// nor a game waits for it. Closing the sheet gives up.
func (a *app) read(name string, open func() (io.ReadCloser, error)) {
	a.door.giveUp()
	ctx, cancel := context.WithCancel(a.line.ctx)
	r := &reading{name: words.Plain(name)}
	a.door.joining, a.sheet = cancel, func() sheet { return a.readingSheet(r) }
	a.redraw()

	update := func(change func()) {
		if ctx.Err() == nil {
			a.dispatch(a.changes(change))
		}
	}
	go func() {
		defer cancel()
		report, err := verify(ctx, open, func(percent int) { update(func() { r.percent = percent }) })
		update(func() { r.report, r.err = report, err })
	}()
}

func verify(ctx context.Context, open func() (io.ReadCloser, error), progress func(percent int)) (*protocol.Report, error) {
	file, err := open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	record, err := io.ReadAll(io.LimitReader(file, protocol.MaxRecord+1)) // enough for the audit to refuse it
	if err != nil {
		return nil, err
	}
	const step = 5 // percent between redraws
	told := 0
	return protocol.VerifyContext(ctx, record, func(done, total int) {
		// The audit follows the last message, so this stops short of 100.
		if percent := (100 - step) * done / total; percent >= told+step {
			told = percent
			progress(percent)
		}
	})
}

func (a *app) readingSheet(r *reading) sheet {
	s := sheet{title: r.name}
	switch {
	case r.err != nil:
		s.body = kit.Framed(look.Ember, kit.Strong(a.Say("record.refused")), kit.Body(a.refusal(r.err)).Sized(14))
		s.actions = kit.Secondary(a.Say("record.another"), a.pickRecord)
	case r.report != nil:
		s.body = a.retell(r.report)
	default:
		figure := kit.Body(a.Say("record.percent", words.Count(r.percent)))
		s.body = kit.Column(kit.Dial{Figure: figure, Gauged: true, Full: float32(r.percent) / 100}, aside(a.Say("record.checking")))
		s.actions = kit.Secondary(a.Say("app.cancel"), a.dismiss)
	}
	return s
}

func (a *app) refusal(err error) string {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return a.Say("record.absent")
	case errors.Is(err, syscall.EISDIR):
		return a.Say("record.folder")
	}
	return a.Error(err)
}
