package view

import (
	"errors"
	"io/fs"
	"syscall"

	"lupus/protocol"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// A CheckSheet is someone's record being verified, and then what came of it.
type CheckSheet struct {
	Name    string
	Percent int
	Report  *protocol.Report // this or Err is set when the check is over
	Err     error
}

func (c *CheckSheet) render(v *viewer) screen.Sheet {
	var b body
	var buttons []screen.Button
	switch {
	case c.Err != nil:
		b.failure(styled(screen.StrongText, v.Say("record.refused")), styled(screen.ReasonText, refusal(v.Catalog, c.Err)))
		buttons = []screen.Button{secondary(v.Say("record.another"), screen.DoPickRecord.Action())}
	case c.Report != nil:
		b.add(screen.Block{Recap: new(Retell(v.Catalog, c.Report))})
	default:
		dial := gauge(v.Say("record.percent", words.Count(c.Percent)), float32(c.Percent), 100)
		b.add(screen.Block{Progress: &screen.Progress{Text: v.Say("record.checking"), Dial: dial}})
		buttons = []screen.Button{v.cancel()}
	}
	return screen.Sheet{Kind: "record", Title: c.Name, Blocks: b.blocks, Buttons: buttons}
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
