package store

import (
	"errors"
	"io/fs"
	"net/http/httptest"
	"os"
	"path/filepath"
	"reflect"
	"syscall"
	"testing"

	"lupus/p2p/lantest"
)

func TestMain(m *testing.M) {
	lantest.Isolate()
	os.Exit(m.Run())
}

func TestFullDiskLosesNothing(t *testing.T) {
	const size = 256 << 10
	disk := lantest.Tmpfs(t, size)
	dir, hog := filepath.Join(disk, "state"), filepath.Join(disk, "hog")
	fill := func() {
		if err := os.WriteFile(hog, make([]byte, 2*size), 0o600); !errors.Is(err, syscall.ENOSPC) {
			t.Fatalf("filling the disk: %v", err)
		}
	}

	fill()
	if _, err := Open(dir); !errors.Is(err, ErrDiskFull) {
		t.Fatalf("Open: got %v, want ErrDiskFull", err)
	}
	must(t, os.Remove(hog))

	small, large := Put{"log", []byte{1}, []byte{1}}, Put{"log", []byte{2}, make([]byte, size/4)}
	s := mustOpen(t, dir)
	must(t, s.Write(small))
	fill()
	if err := s.Write(large); !errors.Is(err, ErrDiskFull) {
		t.Fatalf("Write: got %v, want ErrDiskFull", err)
	}
	must(t, s.Close())

	s = mustOpen(t, dir)
	if got := dump(t, s); !reflect.DeepEqual(got, []Put{small}) {
		t.Errorf("holds %d records, want only the first", len(got))
	}
	must(t, os.Remove(hog))
	must(t, s.Write(large))
}

func TestOnlyTheUserMayRead(t *testing.T) {
	sp, fresh := newSpecimen(t), filepath.Join(t.TempDir(), "new")
	mustOpen(t, fresh)
	check := func() {
		for path, want := range map[string]fs.FileMode{fresh: 0o700, sp.path: 0o600} {
			info, err := os.Stat(path)
			must(t, err)
			if got := info.Mode().Perm(); got != want {
				t.Errorf("%s has mode %v, want %v", path, got, want)
			}
		}
	}
	check()
	must(t, errors.Join(os.Chmod(sp.dir, 0o755), os.Chmod(sp.path, 0o644)))
	mustOpen(t, sp.dir)
	check()
}

func TestTruncationWhileOpenIsAnError(t *testing.T) {
	sp := newSpecimen(t)
	s := mustOpen(t, sp.dir)
	must(t, os.Truncate(sp.path, 0))
	_, err := s.Get("log", []byte{1})
	if !errors.Is(err, ErrDamaged) {
		t.Errorf("Get: got %v, want ErrDamaged", err)
	}
	if err := s.Write(Put{"log", []byte{1}, []byte{1}}); !errors.Is(err, ErrDamaged) {
		t.Errorf("Write: got %v, want ErrDamaged", err)
	}
}

func TestReplaceOnAFullDiskKeepsTheOldFile(t *testing.T) {
	const size = 64 << 10
	disk := lantest.Tmpfs(t, size)
	path := filepath.Join(disk, "game")
	must(t, Replace(path, []byte("old")))
	if err := Replace(path, make([]byte, size)); !errors.Is(err, ErrDiskFull) {
		t.Fatalf("got %v, want ErrDiskFull", err)
	}
	files, _ := os.ReadDir(disk)
	if data, _ := os.ReadFile(path); string(data) != "old" || len(files) != 1 {
		t.Errorf("the file has %q, among %v", data, files)
	}
}

func TestInChromium(t *testing.T) {
	browser := lantest.NewChromium(t, ".")
	server := httptest.NewServer(browser)
	defer server.Close()
	browser.Run(server.URL)
}
