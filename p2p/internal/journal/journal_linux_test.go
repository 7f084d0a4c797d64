package journal

import (
	"bytes"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestOnlyTheEndOfAHugeLogIsRead(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{olderName, newerName} {
		f, err := os.Create(filepath.Join(dir, name))
		noError(t, err)
		_, err = f.WriteAt([]byte("the end\n"), 8<<30) // the rest is a hole
		noError(t, err)
		noError(t, f.Close())
	}
	j := Open(dir)
	if got := len(j.Bytes()); got != 2*pageSize {
		t.Fatalf("the journal holds %d bytes", got)
	}
	_, err := j.Write([]byte("more\n"))
	noError(t, err)
	if !bytes.HasSuffix(Open(dir).Bytes(), []byte("the end\nmore\n")) {
		t.Error("the log does not go on from its end")
	}
}

func TestALogThatIsNoFileHoldsUpNothing(t *testing.T) {
	dir := t.TempDir()
	noError(t, syscall.Mkfifo(filepath.Join(dir, newerName), 0o600))
	noError(t, os.Symlink("/dev/zero", filepath.Join(dir, olderName)))
	j := Open(dir)
	_, err := j.Write([]byte("a line\n"))
	noError(t, err)
	if got := string(j.Bytes()); got != "a line\n" {
		t.Errorf("the journal holds %q", got)
	}
}
