package ui

import (
	"errors"
	"io"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
)

// save asks where to keep a record, and writes it there.
func (a *app) save(record []byte) {
	ask := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if file == nil {
			a.complain(err)
			a.redraw()
			return
		}
		a.write(file, record)
	}, a.window)
	ask.SetFileName(time.Now().Format("lupus-2006-01-02-1504.lupus"))
	ask.SetTitleText(a.Say("app.end.save"))
	ask.SetConfirmText(a.Say("app.end.save-here"))
	ask.SetDismissText(a.Say("app.cancel"))
	ask.Show()
	ask.Resize(a.stage.Size())
}

func (a *app) write(file io.WriteCloser, record []byte) {
	a.call(func(Device) error {
		_, err := file.Write(record)
		return errors.Join(err, file.Close())
	}, func(err error) {
		a.toast = toast{text: a.Say("app.end.saved"), until: time.Now().Add(toastTime)}
		a.complain(err)
	})
}
