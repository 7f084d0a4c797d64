package model

import (
	"context"
	"io"

	"lupus/protocol"
	"lupus/ui/internal/view"
	"lupus/ui/words"
)

// Read verifies a record and tells its story. That happens on a goroutine of its
// own, so that neither the screen nor a game waits for it. Closing the sheet gives up.
func (m *Model) Read(name string, open func() (io.ReadCloser, error)) {
	if m.state.Snapshot == nil { // the first would close the sheet
		m.afterOpen = func() { m.Read(name, open) }
		return
	}
	sheet := &view.CheckSheet{Name: words.Plain(name)}
	ctx, cancel := m.await(sheet)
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
		report, err := verify(ctx, open, func(percent int) { update(func() { sheet.Percent = percent }) })
		update(func() { sheet.Report, sheet.Err = report, err })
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
