package screen

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"syscall"

	"lupus/game"
	"lupus/protocol"
	"lupus/ui/words"
)

// A Record is a past game or someone's file. It is of one kind.
type Record struct {
	Recap    *Recap
	Checking *Checking
	Refusal  *Announcement // why a file cannot be checked
	Damage   string        // why a past game cannot be read
}

func (f *frame) retell(r *protocol.Report) *Recap { return new(f.recap(f.Account(r), game.NoSeat)) }

// A check is someone's record being verified, and then what came of it.
type check struct {
	name    string
	percent int
	report  *protocol.Report
	err     error
}

// Read verifies a record and tells its story. That happens on a goroutine of its
// own, so that neither the screen nor a game waits for it. Closing the sheet gives up.
func (m *Model) Read(name string, open func() (io.ReadCloser, error)) {
	if m.snapshot == nil { // the first would close the sheet
		m.awaited = func() { m.Read(name, open) }
		return
	}
	c := &check{name: words.Plain(name)}
	ctx, cancel := m.await(c.sheet)
	m.front.Redraw()

	update := func(change func()) {
		if ctx.Err() == nil {
			m.front.Later(func() {
				change()
				m.front.Redraw()
			})
		}
	}
	go func() {
		defer cancel()
		report, err := verify(ctx, open, func(percent int) { update(func() { c.percent = percent }) })
		update(func() { c.report, c.err = report, err })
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
	return protocol.Verify(ctx, record, func(done, total int) {
		// The audit follows the last message, so this stops short of 100.
		if percent := (100 - step) * done / total; percent >= told+step {
			told = percent
			progress(percent)
		}
	})
}

func (c *check) sheet(f *frame) Sheet {
	s := Sheet{Title: c.name, Record: &Record{}}
	switch {
	case c.err != nil:
		s.Record.Refusal = new(announce(f.Say("record.refused"), refusal(f.catalog, c.err)))
		s.Buttons = []Button{secondary(f.Say("record.another"), doPickRecord.action())}
	case c.report != nil:
		s.Record.Recap = f.retell(c.report)
	default:
		progress := gauge(f.Say("record.percent", words.Count(c.percent)), float32(c.percent), 100)
		s.Record.Checking, s.Buttons = &Checking{Text: f.Say("record.checking"), Progress: progress}, []Button{f.cancel()}
	}
	return s
}

func refusal(c *words.Catalog, err error) string {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return c.Say("record.absent")
	case errors.Is(err, syscall.EISDIR):
		return c.Say("record.folder")
	}
	return c.Error(err)
}
