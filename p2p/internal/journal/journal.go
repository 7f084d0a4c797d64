// Package journal keeps the last of a device's log, to be saved with a bug report.
package journal

import (
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// A journal has two pages of at most pageSize bytes. When the newer is full, it
// takes the older's place.
const (
	pageSize  = 256 << 10
	newerName = "lupus.log"
	olderName = "lupus.old.log"
)

// A Journal is an [io.Writer] for whole lines, and is safe for concurrent use.
// It never fails: a log must not stop a game, so what the disk refuses is kept
// in memory alone.
type Journal struct {
	dir string

	mu           sync.Mutex
	older, newer []byte
}

// Open continues the journal in a folder, or with "" starts one in memory.
func Open(dir string) *Journal {
	j := &Journal{dir: dir}
	if dir == "" {
		return j
	}
	j.older = readPage(filepath.Join(dir, olderName))
	j.newer = readPage(filepath.Join(dir, newerName))
	return j
}

// readPage returns as much of a file's end as a page holds, or nothing.
func readPage(path string) []byte {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return nil
	}
	f, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer f.Close()
	page := make([]byte, min(info.Size(), pageSize))
	n, _ := f.ReadAt(page, info.Size()-int64(len(page)))
	return page[:n]
}

func (j *Journal) Write(line []byte) (int, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	rotate := len(j.newer)+len(line) > pageSize
	if rotate {
		j.older, j.newer = j.newer, nil
	}
	j.newer = append(j.newer, line...)
	if j.dir != "" {
		j.copyToDisk(line, rotate)
	}
	return len(line), nil
}

func (j *Journal) copyToDisk(line []byte, rotate bool) {
	path := filepath.Join(j.dir, newerName)
	if rotate {
		if err := os.Rename(path, filepath.Join(j.dir, olderName)); err != nil {
			_ = os.Remove(path)
		}
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return // a pipe that nobody reads would stop the device
	}
	if f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600); err == nil {
		_, _ = f.Write(line)
		_ = f.Close()
	}
}

// Bytes returns all that the journal holds, oldest first.
func (j *Journal) Bytes() []byte {
	j.mu.Lock()
	defer j.mu.Unlock()
	return slices.Concat(j.older, j.newer)
}
