//go:build !js

package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const (
	fileName = "state.db"
	lockName = "lock"

	// lockWait lets a copy that was just killed finish dying.
	lockWait = 500 * time.Millisecond
)

type file struct {
	path string
	lock *os.File

	mu     sync.Mutex
	db     *bolt.DB
	broken error // why db must not be touched again
}

// Open opens the Store in dir, creating both if need be, private to the user. A
// folder that exists keeps its mode, since others may share it. It fails with
// [ErrInUse], [ErrDamaged], [ErrNewer] or [ErrDiskFull] without changing a byte
// of an existing file.
func Open(dir string) (Store, error) {
	f := &file{path: filepath.Join(dir, fileName)}
	if err := f.open(dir); err != nil {
		_ = f.Close()
		return nil, f.explain(err)
	}
	return f, nil
}

func (f *file) open(dir string) (err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	f.lock, err = acquire(filepath.Join(dir, lockName))
	if err != nil {
		return err
	}
	err = os.Chmod(f.path, 0o600)
	if errors.Is(err, fs.ErrNotExist) {
		err = create(f.path)
	}
	if err != nil {
		return err
	}
	image, err := os.ReadFile(f.path)
	if err != nil {
		return err
	}
	if err := precheck(image); err != nil {
		return err
	}
	f.db, err = openBolt(f.path)
	if err != nil {
		return err
	}
	if err := f.db.View(checkStructure); err != nil {
		return err
	}
	return f.transact((*bolt.DB).View, (*records).verify)
}

// checkStructure runs bbolt's own check, which is safe only after [precheck].
func checkStructure(tx *bolt.Tx) (err error) {
	for fault := range tx.Check() { // to the end, since it reads the file until then
		err = cmp.Or(err, damaged(fault.Error()))
	}
	return err
}

// acquire takes the folder's lock. bbolt's own comes too late: it covers
// neither creating the file nor checking its pages.
func acquire(path string) (*os.File, error) {
	lock, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	for start := time.Now(); ; time.Sleep(lockWait / 10) {
		err := tryLock(lock)
		if err == nil {
			return lock, nil
		}
		if !errors.Is(err, ErrInUse) || time.Since(start) > lockWait {
			lock.Close()
			return nil, err
		}
	}
}

// create builds the file under another name, so that a crash leaves either no
// file or a whole one.
func create(path string) error {
	draft := path + ".new"
	if err := os.Remove(draft); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	db, err := openBolt(draft)
	if err != nil {
		return err
	}
	if err := errors.Join(db.Update(createRecords), db.Close()); err != nil {
		return err
	}
	if err := os.Rename(draft, path); err != nil {
		return err
	}
	return syncDir(filepath.Dir(path))
}

func openBolt(path string) (*bolt.DB, error) {
	db, err := bolt.Open(path, 0o600, &bolt.Options{Timeout: lockWait, PageSize: pageSize, NoStatistics: true})
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, ErrInUse
	}
	return db, err
}

func (f *file) Write(puts ...Put) error {
	if len(puts) == 0 {
		return nil
	}
	return f.explain(f.transact((*bolt.DB).Update, func(r *records) error { return r.apply(puts) }))
}

func (f *file) Get(bucket string, key []byte) (value []byte, err error) {
	err = f.transact((*bolt.DB).View, func(r *records) error {
		value, err = r.get(bucket, key)
		return err
	})
	return value, f.explain(err)
}

func (f *file) Scan(bucket string, each func(key, value []byte) error) error {
	// each runs after the transaction, so that it may start another.
	var pairs []pair
	err := f.transact((*bolt.DB).View, func(r *records) (err error) {
		pairs, err = r.list(bucket)
		return err
	})
	if err != nil {
		return f.explain(err)
	}
	return visit(pairs, each)
}

func (f *file) Close() (err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.db != nil && f.broken == nil {
		err = f.db.Close()
	}
	if f.lock != nil {
		f.lock.Close()
	}
	return f.explain(err)
}

// transact runs do in a bbolt transaction. Damage done since Open shows as a
// panic or a fault in the mapped file. That may leave bbolt's locks held, so it
// fails this transaction and all that follow.
func (f *file) transact(begin func(*bolt.DB, func(*bolt.Tx) error) error, do func(*records) error) (err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.broken != nil {
		return f.broken
	}
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			f.broken = damaged(fmt.Sprint(cause))
			err = f.broken
		}
	}()
	return begin(f.db, func(tx *bolt.Tx) error {
		r, err := openRecords(tx)
		if err != nil {
			return err
		}
		return do(r)
	})
}

func (f *file) explain(err error) error { return explain(f.path, err) }
