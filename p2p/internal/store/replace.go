package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Replace writes a private file beside the store. After a crash or a failure,
// which may be [ErrDiskFull], path has either all of data or what it had before.
func Replace(path string, data []byte) error {
	dir := filepath.Dir(path)
	draft := filepath.Join(dir, "draft") // one name, so that crashes leave no pile
	err := writeSynced(draft, data)
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft)
		return explain(path, err)
	}
	return explain(path, syncDir(dir))
}

func writeSynced(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	return errors.Join(err, f.Sync(), f.Close())
}

// explain names a file in err, and recognises a full disk.
func explain(path string, err error) error {
	if err == nil {
		return nil
	}
	for _, full := range diskFull {
		// bbolt flattens some causes to text.
		if errors.Is(err, full) || strings.HasSuffix(err.Error(), full.Error()) {
			err = ErrDiskFull
		}
	}
	return fmt.Errorf("%s: %w", path, err)
}
