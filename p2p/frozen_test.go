package p2p

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"lupus/p2p/internal/store"
	"lupus/protocol"
)

// thaw returns a room of phones that start from the data folders in a zip file.
// It checks that each shows what the folder's hand.json says it did.
func thaw(t *testing.T, sample string) *room {
	folders, err := zip.OpenReader(sample)
	noError(t, err)
	defer folders.Close()
	dir := t.TempDir()
	noError(t, os.CopyFS(dir, folders))
	names, err := fs.ReadDir(folders, ".")
	noError(t, err)

	r := newRoom(t, 1)
	for _, name := range names {
		s, err := store.Open(filepath.Join(dir, name.Name()))
		noError(t, err)
		t.Cleanup(func() { noError(t, s.Close()) })
		p := r.newPhone(name.Name())
		p.kill()
		p.disk.Store = s
		p.start()
		p.work()
		if got, want := summary(t, p.game()), readFile(t, dir, p.name, "hand.json"); !bytes.Equal(got, want) {
			t.Errorf("%s opens as %s, want %s", p.name, got, want)
		}
	}
	return r
}

// The sample is every device of a table of bots, as version 0.1.0 saved them in
// the last beat of night 2. The host runs four seats, and some picks are signed
// but not yet logged.
func TestFrozenTablePlaysOn(t *testing.T) {
	r := thaw(t, "testdata/v1-table.zip")
	r.await(time.Hour, "the audit", func() bool {
		return !slices.ContainsFunc(r.phones, func(p *phone) bool { return !audited(p.game()) })
	})
	for _, p := range r.phones {
		result := p.game().Result
		report, err := protocol.Verify(result.Record, nil)
		noError(t, err)
		if report.Verdict != protocol.Verified || report.Outcome != protocol.Won || report.Head != result.Head {
			t.Errorf("%s ends with %s, %s at %s; faults %v", p.name, report.Outcome, report.Verdict, report.Head, report.Faults)
		}
		if !bytes.HasPrefix(result.Record, []byte("lupus-record/v1\n")) {
			t.Errorf("%s writes a record that begins %q", p.name, result.Record[:16])
		}
	}
}
