package ui

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"
	"fyne.io/fyne/v2/storage"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/past"
	"lupus/protocol"
	"lupus/ui/internal/sample"
	"lupus/ui/words"
)

const sampleRecord = "../protocol/testdata/v1.record"

func pastScreens(c sample.Cast) []stop {
	home := c.WithPast(api.Snapshot{Online: true})
	list := func(r *rig) { r.tap(r.catalog.Say("past.title")) }
	checks := func(r *rig) {
		r.app.model.Read("friday.lupus", func() (io.ReadCloser, error) {
			<-r.Context().Done()
			return nil, r.Context().Err()
		})
	}
	refuses := func(r *rig) {
		r.app.model.Read("holiday.jpg", func() (io.ReadCloser, error) { return nil, protocol.ErrNotRecord })
		r.settle()
	}
	return []stop{
		{"past-none", api.Snapshot{Unkept: api.ErrDiskFull}, list},
		{"past", home, list},
		{"past-game", home, func(r *rig) { list(r); r.tap(r.catalog.AccountTitle(home.Past[0].Report)) }},
		{"past-delete", home, func(r *rig) { list(r); r.tap(r.catalog.Say("past.delete-all")) }},
		{"past-checking", home, checks},
		{"past-refused", home, refuses},
		{"past-end", c.WithPast(c.At(game.Werewolf, sample.Ending)), nil},
	}
}

func TestPastGames(t *testing.T) {
	withRig(t, func(r *rig) {
		home := sample.Eight.WithPast(api.Snapshot{})
		r.show(home)
		r.tap("Past games")
		r.sees("Wins after 2 games")
		r.tap(r.catalog.AccountTitle(home.Past[0].Report))
		r.sees("31 Oct 2026, 22:30")
		r.sees("The game is verified")
		r.sees("Theo")
		r.tap("Delete", "Cancel")
		r.told()
		r.tap("Delete", "Delete")
		r.told("delete [c]")

		r.tap("Cannot be read")
		r.sees("file is damaged")
		r.tap("Back", "Delete all", "Delete")
		r.told("delete [c b a 0]")

		r.device.Refuse(past.ErrDamaged)
		r.tap(r.catalog.AccountTitle(home.Past[0].Report), "Save the record")
		r.told("record c")
		r.sees("file is damaged")
	})
}

func TestTheEndShowsTheTally(t *testing.T) {
	withRig(t, func(r *rig) {
		s := sample.Eight.WithPast(sample.Eight.At(game.Werewolf, sample.Ending))
		s.Unkept = api.ErrDiskFull
		r.show(s)
		r.sees("Wins after 2 games")
		r.sees("The disk is full. Delete some")
		r.tap("Menu", "Past games", "Delete all")
	})
}

func TestOpeningARecord(t *testing.T) {
	record, err := os.ReadFile(sampleRecord)
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	for want, content := range map[string][]byte{
		"Chiara":             record,
		"was cut short":      record[:len(record)/2],
		"not a Lupus record": []byte("GIF89a"),
		"another version":    bytes.Replace(record, []byte("/v1"), []byte("/v99"), 1),
		"no such file":       nil,
	} {
		path := filepath.Join(dir, want[:3]+".lupus")
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
		if content == nil {
			path += ".gone"
		}
		withRig(t, func(r *rig) {
			r.app.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
			r.sees("Checking every shuffle")
			r.settle()
			r.sees(want)
		})
	}
}

// zeros is a file with no end.
type zeros struct{}

func (zeros) Read(p []byte) (int, error) {
	clear(p)
	return len(p), nil
}

func TestAHugeFileIsRefused(t *testing.T) {
	withRig(t, func(r *rig) {
		r.app.model.Read("huge", func() (io.ReadCloser, error) {
			return io.NopCloser(io.MultiReader(bytes.NewBufferString("lupus-record/v1\n"), zeros{})), nil
		})
		r.settle()
		r.sees("too large")
	})
}

func TestOpeningARecordShowsProgressAndCanBeGivenUp(t *testing.T) {
	withRig(t, func(r *rig) {
		disk := make(chan struct{})
		slow := func() (io.ReadCloser, error) {
			<-disk
			return os.Open(sampleRecord)
		}
		r.app.model.Read("slow", slow)
		r.tap("Cancel")
		close(disk)
		r.settle()
		r.lacks("slow")

		r.app.model.Read("slow", slow)
		var percents []string
		for slices.Contains(r.buttons(), "Cancel") {
			percents = append(percents, r.text())
			(<-r.posted)()
		}
		if len(slices.Compact(percents)) < 10 {
			r.Errorf("the screen changed only %d times", len(percents))
		}
		r.sees("The game is verified")
	})
}

func TestTheFileDialogSpeaksTheAppsLanguage(t *testing.T) {
	withRig(t, func(r *rig) {
		for _, language := range []words.Language{words.Korean, words.English} {
			r.speak(language)
			translateDialog(r.catalog)
			if got := lang.L("New Folder"); got != r.catalog.Say("record.dialog.new-folder") {
				r.Errorf("in %s the dialog says %q", language, got)
			}
		}
	})
}
