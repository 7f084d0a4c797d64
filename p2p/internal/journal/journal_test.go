package journal

import (
	"bytes"
	"fmt"
	"path/filepath"
	"testing"
)

func TestAJournalKeepsItsLastLinesAcrossARestart(t *testing.T) {
	dir := t.TempDir()
	j := Open(dir)
	var all []byte
	for i := 0; len(all) < 5*pageSize/2; i++ {
		line := fmt.Appendf(nil, "%0999d\n", i)
		all = append(all, line...)
		_, _ = j.Write(line)
	}
	kept := j.Bytes()
	if !bytes.HasSuffix(all, kept) || len(kept) < pageSize || len(kept) > 2*pageSize || len(kept)%1000 != 0 {
		t.Errorf("it keeps %d of %d bytes", len(kept), len(all))
	}
	if !bytes.Equal(Open(dir).Bytes(), kept) {
		t.Error("a restart finds another journal")
	}
}

func TestAJournalOutlivesItsFolder(t *testing.T) {
	j := Open(filepath.Join(t.TempDir(), "gone"))
	if _, err := j.Write([]byte("a line\n")); err != nil || string(j.Bytes()) != "a line\n" {
		t.Errorf("it holds %q: %v", j.Bytes(), err)
	}
}
