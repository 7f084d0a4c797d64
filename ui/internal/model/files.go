package model

import (
	"errors"
	"io"
	"time"

	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/view"
	"lupus/ui/words"
)

func picker(c *words.Catalog, titleID, confirmID string) screen.Picker {
	return screen.Picker{Title: c.Say(titleID), Confirm: c.Say(confirmID), Cancel: c.Say("app.cancel")}
}

// A fileKind is something that can be saved: the ids of its words, and its extension.
type fileKind struct{ title, saved, extension string }

var (
	recordFile  = fileKind{"app.end.save", "app.end.saved", ".lupus"}
	logFile     = fileKind{"app.log.save", "app.log.saved", ".log"}
	pictureFile = fileKind{"app.share.picture", "app.share.saved", ".png"}
)

// dated returns a file of this kind, named after a time and still without content.
func (k fileKind) dated(c *words.Catalog, at time.Time) screen.File {
	name := at.Local().Format("lupus-2006-01-02-1504") + k.extension
	return screen.File{Picker: picker(c, k.title, "app.end.save-here"), Name: name, Saved: c.Say(k.saved)}
}

func (m *Model) saveRecord(screen.Action) {
	g := facts.Game(m.state.Snapshot)
	if g == nil || g.Result == nil || g.Result.Record == nil {
		return
	}
	f := recordFile.dated(m.Catalog(), time.Now())
	f.Content = g.Result.Record
	m.front.Save(f)
}

func (m *Model) savePast(a screen.Action) {
	if g, found := facts.PastGame(m.state.Snapshot, a.Text); found {
		m.fetch(recordFile.dated(m.Catalog(), g.Ended), func(d api.Device) ([]byte, error) { return d.PastRecord(g.ID) })
	}
}

func (m *Model) saveLog(screen.Action) {
	m.fetch(logFile.dated(m.Catalog(), time.Now()), api.Device.Log)
}

// fetch saves a file, once the device has supplied its content.
func (m *Model) fetch(f screen.File, content func(api.Device) ([]byte, error)) {
	m.request(func(d api.Device) (err error) {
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
func (m *Model) Write(to io.WriteCloser, f screen.File) {
	m.request(func(api.Device) error {
		_, err := to.Write(f.Content)
		return errors.Join(err, to.Close())
	}, func(err error) {
		m.reassure(f.Saved)
		m.complain(err)
	})
}

func (m *Model) copyStory(a screen.Action) {
	c := m.Catalog()
	if report := facts.Report(m.state.Snapshot, a.Text); report != nil {
		m.front.Copy(c.AccountText(c.Account(report, facts.Guesses(m.state.Snapshot, a.Text)...)))
		m.reassure(c.Say("app.share.copied"))
	}
}

func (m *Model) drawStory(a screen.Action) {
	c := m.Catalog()
	if report := facts.Report(m.state.Snapshot, a.Text); report != nil {
		m.front.Picture(view.Retell(c, report, facts.Guesses(m.state.Snapshot, a.Text)...), pictureFile.dated(c, time.Now()))
	}
}

func pastIDs(s *api.Snapshot) (ids []string) {
	for _, g := range s.Past {
		ids = append(ids, g.ID)
	}
	return ids
}

func (m *Model) deletePast(ids []string) {
	m.state.Sheets = []view.OpenSheet{view.PastGamesSheet{}}
	m.send(api.DeletePast{IDs: ids})
}
