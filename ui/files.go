package ui

import (
	"encoding/json"
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/lang"
	"fyne.io/fyne/v2/storage"

	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

func (a *app) Save(f screen.File) {
	ask := dialog.NewFileSave(func(to fyne.URIWriteCloser, err error) {
		if to == nil {
			a.model.Complain(err)
			return
		}
		a.model.Write(to, f)
	}, a.window)
	ask.SetFileName(f.Name)
	a.showDialog(ask, f.Picker)
}

func (a *app) PickRecord(p screen.Picker) {
	a.showDialog(dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if file == nil {
			a.model.Complain(err)
			return
		}
		a.model.Read(file.URI().Name(), func() (io.ReadCloser, error) { return file, nil })
	}, a.window), p)
}

// dropped opens a file that was dropped on the window.
func (a *app) dropped(_ fyne.Position, files []fyne.URI) {
	if len(files) > 0 {
		a.read(files[0])
	}
}

func (a *app) read(record fyne.URI) {
	a.model.Read(record.Name(), func() (io.ReadCloser, error) { return storage.Reader(record) })
}

func (a *app) showDialog(ask *dialog.FileDialog, p screen.Picker) {
	translateDialog(a.model.Catalog())
	ask.SetTitleText(p.Title)
	ask.SetConfirmText(p.Confirm)
	ask.SetDismissText(p.Cancel)
	ask.Show()
	ask.Resize(a.stage.Size())
}

// translateDialog gives Fyne the labels of its file dialog. Fyne follows the
// system's language and not the app's, so they are filed under the system's.
func translateDialog(c *words.Catalog) {
	labels, err := json.Marshal(map[string]string{
		"Cancel":            c.Say("app.cancel"),
		"Enter filename":    c.Say("record.dialog.file-name"),
		"New Folder":        c.Say("record.dialog.new-folder"),
		"Create Folder":     c.Say("record.dialog.create"),
		"Show Hidden Files": c.Say("record.dialog.hidden"),
		"file.name":         c.Say("record.dialog.name"),
		"file.parent":       c.Say("record.dialog.parent"),
	})
	if err == nil {
		// For a language that Fyne cannot file them under, its English serves.
		_ = lang.AddTranslationsForLocale(labels, fyne.Locale(lang.SystemLocale().LanguageString()))
	}
}
