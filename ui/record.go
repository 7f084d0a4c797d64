package ui

import (
	"encoding/json"
	"errors"
	"io"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/lang"
)

// save asks where to keep a record, and writes it there.
func (a *app) save(record []byte, ended time.Time) {
	ask := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if file == nil {
			a.complain(err)
			a.redraw()
			return
		}
		a.write(file, record)
	}, a.window)
	ask.SetFileName(ended.Local().Format("lupus-2006-01-02-1504.lupus"))
	a.showDialog(ask, a.Say("app.end.save"), a.Say("app.end.save-here"))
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

// pickRecord asks for a record to verify.
func (a *app) pickRecord() {
	ask := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if file == nil {
			a.complain(err)
			a.redraw()
			return
		}
		a.read(file.URI().Name(), func() (io.ReadCloser, error) { return file, nil })
	}, a.window)
	a.showDialog(ask, a.Say("record.open"), a.Say("record.open-this"))
}

func (a *app) showDialog(ask *dialog.FileDialog, title, confirm string) {
	a.translateDialog()
	ask.SetTitleText(title)
	ask.SetConfirmText(confirm)
	ask.SetDismissText(a.Say("app.cancel"))
	ask.Show()
	ask.Resize(a.stage.Size())
}

// translateDialog gives Fyne the labels of its file dialog. Fyne follows the
// system's language and not the app's, so they are filed under the system's.
func (a *app) translateDialog() {
	labels, err := json.Marshal(map[string]string{
		"Cancel":            a.Say("app.cancel"),
		"Enter filename":    a.Say("record.dialog.file-name"),
		"New Folder":        a.Say("record.dialog.new-folder"),
		"Create Folder":     a.Say("record.dialog.create"),
		"Show Hidden Files": a.Say("record.dialog.hidden"),
		"file.name":         a.Say("record.dialog.name"),
		"file.parent":       a.Say("record.dialog.parent"),
	})
	if err == nil {
		// For a language that Fyne cannot file them under, its English serves.
		_ = lang.AddTranslationsForLocale(labels, fyne.Locale(lang.SystemLocale().LanguageString()))
	}
}
