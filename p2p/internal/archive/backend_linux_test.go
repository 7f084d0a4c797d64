package archive

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"lupus/p2p/past"
)

func TestHugeFilesAndPipesAreNotReadToTheirEnd(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{latestName, "huge" + suffix} {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, 8<<30)); err != nil {
			t.Fatal(err)
		}
	}
	if err := syscall.Mkfifo(filepath.Join(dir, "pipe"+suffix), 0o600); err != nil {
		t.Fatal(err)
	}
	a, err := Open(dir)
	if err != nil || len(a.Games()) != 2 || len(a.latest()) > maxID {
		t.Fatalf("the archive has %v: %v", a.Games(), err)
	}
	for _, g := range a.Games() {
		if _, err := a.Record(g.ID); !errors.Is(g.Err, past.ErrDamaged) || !errors.Is(err, past.ErrDamaged) {
			t.Errorf("%s is listed with %v, and opens with %v", g.ID, g.Err, err)
		}
	}
}
