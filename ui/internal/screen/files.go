package screen

import (
	"errors"
	"io"
	"slices"
	"time"

	"lupus/p2p/api"
	"lupus/p2p/past"
)

// A Picker is the words of a dialog that asks for a file.
type Picker struct {
	Title   string
	Confirm string
	Cancel  string
}

// A File is something that the person has asked to save.
type File struct {
	Picker  Picker
	Name    string // to suggest
	Content []byte
	Saved   string // what to say once it is
}

const (
	doSaveRecord Verb = "save-record"
	doSavePast   Verb = "save-past"
	doSaveLog    Verb = "save-log"
	doPickRecord Verb = "pick-record"
	doDelete     Verb = "delete"
	doDeleteAll  Verb = "delete-all"
)

func (m *Model) doWithFiles(a Action) {
	switch a.Verb {
	case doSaveRecord:
		if g := gameOf(m.snapshot); g != nil && g.Result != nil && g.Result.Record != nil {
			m.front.Save(m.recordFile(g.Result.Record, time.Now()))
		}
	case doSavePast:
		if i := slices.IndexFunc(m.snapshot.Past, func(g past.Game) bool { return g.ID == a.Text }); i >= 0 {
			m.fetch(m.recordFile(nil, m.snapshot.Past[i].Ended), func(d api.Device) ([]byte, error) { return d.PastRecord(a.Text) })
		}
	case doSaveLog:
		if m.keepsLog {
			m.fetch(m.logFile(), func(d api.Device) ([]byte, error) { return d.Log() })
		}
	case doPickRecord:
		m.front.PickRecord(m.picker(m.catalog.Say("record.open"), m.catalog.Say("record.open-this")))
	case doDelete:
		m.deletePast(a.Text)
	case doDeleteAll:
		var ids []string
		for _, g := range m.snapshot.Past {
			ids = append(ids, g.ID)
		}
		m.deletePast(ids...)
	}
}

func (m *Model) deletePast(ids ...string) {
	m.sheets = []describer{(*frame).pastGames}
	m.send(api.DeletePast{IDs: ids})
}

func (m *Model) picker(title, confirm string) Picker {
	return Picker{title, confirm, m.catalog.Say("app.cancel")}
}

func fileName(at time.Time, extension string) string {
	return at.Local().Format("lupus-2006-01-02-1504") + extension
}

func (m *Model) recordFile(record []byte, ended time.Time) File {
	c := m.catalog
	return File{m.picker(c.Say("app.end.save"), c.Say("app.end.save-here")), fileName(ended, ".lupus"), record, c.Say("app.end.saved")}
}

func (m *Model) logFile() File {
	c := m.catalog
	return File{Picker: m.picker(c.Say("app.log.save"), c.Say("app.end.save-here")), Name: fileName(time.Now(), ".log"), Saved: c.Say("app.log.saved")}
}

func (f *frame) saveLog() *Button {
	return only(f.keepsLog, new(link(f.Say("app.log.save"), doSaveLog.action())))
}

// fetch saves a file, once the device has supplied its content.
func (m *Model) fetch(f File, content func(api.Device) ([]byte, error)) {
	m.call(func(d api.Device) (err error) {
		f.Content, err = content(d)
		return err
	}, func(err error) {
		m.complain(err)
		if err == nil {
			m.front.Save(f)
		}
	})
}

// Write writes a file where the person has chosen, closes that, and says how it
// went. It does not wait for the disk.
func (m *Model) Write(to io.WriteCloser, f File) {
	m.call(func(api.Device) error {
		_, err := to.Write(f.Content)
		return errors.Join(err, to.Close())
	}, func(err error) {
		m.reassure(f.Saved)
		m.complain(err)
	})
}
