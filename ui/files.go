package ui

import (
	"bytes"
	"encoding/json"
	"image/png"
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/lang"
	"fyne.io/fyne/v2/storage"

	"lupus/ui/internal/kit"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

func (a *app) Save(f screen.File) {
	ask := dialog.NewFileSave(answer(a, func(to fyne.URIWriteCloser) { a.model.Write(to, f) }), a.window)
	ask.SetFileName(f.Name)
	a.showDialog(ask, f.Picker)
}

func (a *app) Picture(recap screen.Recap, f screen.File) {
	const width = 400
	r := &renderer{size: fyne.NewSize(width, pageHeight)}
	var file bytes.Buffer
	if err := png.Encode(&file, kit.RenderImage(kit.Pad(16, 16, r.retelling(recap)), width)); err != nil {
		a.model.Complain(err)
		return
	}
	f.Content = file.Bytes()
	a.Save(f)
}

func (a *app) PickRecord(p screen.Picker) {
	a.showDialog(dialog.NewFileOpen(answer(a, func(file fyne.URIReadCloser) {
		a.model.Read(file.URI().Name(), func() (io.ReadCloser, error) { return file, nil })
	}), a.window), p)
}

// answer returns a dialog's callback. A phone's picker calls it on the system's thread.
func answer[File io.Closer](a *app, use func(File)) func(File, error) {
	return func(file File, err error) {
		go a.dispatch(func() {
			if err != nil {
				a.model.Complain(err)
			} else if io.Closer(file) != nil {
				use(file)
			}
		})
	}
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
	if a.onPhone() {
		return // the system's picker has come in its place
	}
	a.dialog = ask
	ask.SetOnClosed(func() { a.dialog = nil })
	ask.Resize(a.stage.Size())
	a.window.Canvas().Unfocus() // or the name's field would swallow Escape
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
