package term

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

// draftName is the pattern for a file that is not yet whole.
const draftName = "lupus-*.tmp"

// checkWritable reports why a file could not be written to path, while there
// is still time to choose another.
func checkWritable(path string) error {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case info.IsDir():
		return &fs.PathError{Op: "write", Path: path, Err: syscall.EISDIR}
	case !info.Mode().IsRegular():
		return nil // a pipe or a device
	}
	trial, err := writeTemp(filepath.Dir(path), draftName, []byte{0})
	if err != nil {
		return err
	}
	return os.Remove(trial)
}

// writeSafely puts data at path, whole or not at all. Whatever else was
// there moves to a numbered name, which it returns.
func writeSafely(path string, data []byte) (moved string, err error) {
	info, err := os.Stat(path)
	occupied := err == nil && info.Size() > 0
	if err == nil && !info.Mode().IsRegular() {
		return "", os.WriteFile(path, data, 0o600) // a pipe or a device
	}
	if occupied && info.Size() == int64(len(data)) {
		if there, _ := os.ReadFile(path); bytes.Equal(there, data) {
			return "", nil
		}
	}
	fresh, err := writeTemp(filepath.Dir(path), draftName, data)
	if err != nil {
		return "", err
	}
	defer os.Remove(fresh)
	if occupied {
		moved = freeName(path)
		if err := os.Rename(path, moved); err != nil {
			return "", err
		}
	}
	return moved, os.Rename(fresh, path)
}

// freeName returns the first of game-1.lupus, game-2.lupus and so on that is not taken.
func freeName(path string) string {
	ext := filepath.Ext(path)
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, ext), n, ext)
		if _, err := os.Lstat(name); err != nil {
			return name
		}
	}
}

// writeTemp writes data to a new file in dir, or in the system's temporary
// folder if dir is empty. The pattern is as for [os.CreateTemp].
func writeTemp(dir, pattern string, data []byte) (path string, err error) {
	f, err := os.CreateTemp(dir, pattern)
	if err != nil {
		return "", err
	}
	_, writeErr := f.Write(data)
	syncErr := f.Sync()
	closeErr := f.Close()
	if err := cmp.Or(writeErr, syncErr, closeErr); err != nil {
		os.Remove(f.Name())
		return "", err
	}
	return f.Name(), nil
}
