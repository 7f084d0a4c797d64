package store

import (
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"sync"
	"syscall/js"
	"time"
)

// A browser's database has two object stores. One maps [bucket, key in hex] to a
// value. The other holds the token of the tab that opened the database last,
// which every transaction checks before it does anything else.
const (
	databaseVersion = 1
	valuesName      = "values"
	ownerName       = "owner"
	tokenKey        = "token"

	// checkEvery is how soon an idle tab notices that it has been replaced.
	checkEvery = 500 * time.Millisecond
)

type database struct {
	name, token string
	lost        chan struct{} // closed once another tab is seen to own the database
	closing     chan struct{}
	close       func()

	mu   sync.Mutex
	conn js.Value
}

// Open opens the browser's IndexedDB database of the given name, creating it if
// need be, and takes it over from any other tab. It fails with [ErrUnavailable],
// [ErrNewer] or [ErrDiskFull].
func Open(name string) (Contested, error) {
	conn, err := connect(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	d := &database{name: name, token: rand.Text(), conn: conn, lost: make(chan struct{}), closing: make(chan struct{})}
	if err := transact(conn, readWrite, func(t *transaction) { t.store(ownerName).Call("put", d.token, tokenKey) }); err != nil {
		conn.Call("close")
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	d.close = sync.OnceFunc(func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		close(d.closing)
		d.conn.Call("close")
	})
	go d.watch()
	return d, nil
}

// watch asks rather than waits to be told, since nothing that tells works in
// every browser, on a page that is not secure, and after a tab has been frozen.
func (d *database) watch() {
	for {
		select {
		case <-d.closing:
			return
		case <-time.After(checkEvery):
		}
		if errors.Is(d.asOwner(readOnly, func(*transaction) {}), ErrOtherTab) {
			close(d.lost)
			return
		}
	}
}

func (d *database) Lost() <-chan struct{} { return d.lost }

func (d *database) Write(puts ...Put) error {
	if len(puts) == 0 {
		return nil
	}
	return d.asOwner(readWrite, func(t *transaction) {
		values := t.store(valuesName)
		for _, p := range puts {
			switch {
			case p.Key == nil:
				values.Call("delete", wholeBucket(p.Bucket))
			case p.Value == nil:
				values.Call("delete", place(p.Bucket, p.Key))
			default:
				values.Call("put", toArray(p.Value), place(p.Bucket, p.Key))
			}
		}
	})
}

func (d *database) Get(bucket string, key []byte) ([]byte, error) {
	var request js.Value
	err := d.asOwner(readOnly, func(t *transaction) { request = t.store(valuesName).Call("get", place(bucket, key)) })
	if err != nil || request.Get("result").IsUndefined() {
		return nil, err
	}
	return fromArray(request.Get("result"))
}

func (d *database) Scan(bucket string, each func(key, value []byte) error) error {
	var places, values js.Value
	err := d.asOwner(readOnly, func(t *transaction) {
		places = t.store(valuesName).Call("getAllKeys", wholeBucket(bucket))
		values = t.store(valuesName).Call("getAll", wholeBucket(bucket))
	})
	if err != nil {
		return err
	}
	places, values = places.Get("result"), values.Get("result")
	pairs := make([]pair, places.Length())
	for i := range pairs {
		if pairs[i].key, err = hex.DecodeString(places.Index(i).Index(1).String()); err != nil {
			return fmt.Errorf("%w: a key: %w", ErrDamaged, err)
		}
		if pairs[i].value, err = fromArray(values.Index(i)); err != nil {
			return err
		}
	}
	return visit(pairs, each)
}

func (d *database) Close() error {
	d.close()
	return nil
}

// asOwner runs do in a transaction, if this tab still owns the database. A phone
// may drop the connection of a tab in the background, so a failure with no better
// explanation earns a second try. That is safe: puts come to the same if repeated.
func (d *database) asOwner(m mode, do func(*transaction)) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	checked := func(t *transaction) {
		t.then(t.store(ownerName).Call("get", tokenKey), func(token js.Value) {
			switch {
			case token.IsUndefined():
				t.abort(fmt.Errorf("%w: it has been cleared", ErrUnavailable))
			case token.String() != d.token:
				t.abort(ErrOtherTab)
			default:
				do(t)
			}
		})
	}
	err := transact(d.conn, m, checked)
	if errors.Is(err, ErrUnavailable) {
		if err = d.reconnect(); err == nil {
			err = transact(d.conn, m, checked)
		}
	}
	if err != nil {
		return fmt.Errorf("%s: %w", d.name, err)
	}
	return nil
}

// reconnect needs d.mu.
func (d *database) reconnect() error {
	select {
	case <-d.closing:
		return fs.ErrClosed
	default:
	}
	conn, err := connect(d.name)
	switch {
	case errors.Is(err, ErrNewer):
		return ErrOtherTab // with a later version of the page
	case err != nil:
		return err
	}
	d.conn.Call("close")
	d.conn = conn
	return nil
}

// place returns a key as IndexedDB holds it. Hex sorts as the bytes do.
func place(bucket string, key []byte) []any { return []any{bucket, hex.EncodeToString(key)} }

func wholeBucket(bucket string) js.Value {
	const afterHex = "g"
	return js.Global().Get("IDBKeyRange").Call("bound", []any{bucket, ""}, []any{bucket, afterHex})
}

func toArray(value []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(value))
	js.CopyBytesToJS(array, value)
	return array
}

func fromArray(array js.Value) ([]byte, error) {
	if !array.InstanceOf(js.Global().Get("Uint8Array")) {
		return nil, fmt.Errorf("%w: a value is not bytes", ErrDamaged)
	}
	value := make([]byte, array.Length())
	js.CopyBytesToGo(value, array)
	return value, nil
}
