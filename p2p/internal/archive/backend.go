package archive

import (
	"bytes"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"lupus/p2p/internal/store"
	"lupus/p2p/past"
)

// A backend holds an archive's files.
type backend interface {
	list() (names []string, err error)
	open(name string) (io.ReadCloser, error)
	// stat returns zero for what it cannot tell.
	stat(name string) (written time.Time, size int64)
	// replace writes all of a file or nothing.
	replace(name string, data []byte) error
	remove(name string) error
}

// A folder is a backend on the disk.
type folder string

func (f folder) path(name string) string { return filepath.Join(string(f), name) }

func (f folder) list() (names []string, err error) {
	files, err := os.ReadDir(string(f))
	for _, file := range files {
		names = append(names, file.Name())
	}
	return names, err
}

func (f folder) stat(name string) (time.Time, int64) {
	info, err := os.Stat(f.path(name))
	if err != nil {
		return time.Time{}, 0
	}
	return info.ModTime(), info.Size()
}

// open refuses a pipe or a device, which could keep a reader waiting for ever.
func (f folder) open(name string) (io.ReadCloser, error) {
	info, err := os.Stat(f.path(name))
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, past.ErrDamaged
	}
	return os.Open(f.path(name))
}

func (f folder) replace(name string, data []byte) error { return store.Replace(f.path(name), data) }
func (f folder) remove(name string) error               { return os.Remove(f.path(name)) }

// buckets is a backend in a store. The names have a bucket of their own, since a
// scan holds all of a bucket's values at once.
type buckets struct{ store store.Store }

const (
	namesBucket = "past-names"
	filesBucket = "past-files"
)

func (b buckets) list() (names []string, err error) {
	err = b.store.Scan(namesBucket, func(name, _ []byte) error {
		names = append(names, string(name))
		return nil
	})
	return names, err
}

func (b buckets) open(name string) (io.ReadCloser, error) {
	data, err := b.store.Get(filesBucket, []byte(name))
	if data == nil && err == nil {
		err = fs.ErrNotExist
	}
	return io.NopCloser(bytes.NewReader(data)), err
}

func (b buckets) stat(name string) (time.Time, int64) {
	data, _ := b.store.Get(filesBucket, []byte(name))
	return time.Time{}, int64(len(data))
}

func (b buckets) replace(name string, data []byte) error { return b.write(name, []byte{}, data) }
func (b buckets) remove(name string) error               { return b.write(name, nil, nil) }

func (b buckets) write(name string, entry, data []byte) error {
	return b.store.Write(
		store.Put{Bucket: namesBucket, Key: []byte(name), Value: entry},
		store.Put{Bucket: filesBucket, Key: []byte(name), Value: data},
	)
}
