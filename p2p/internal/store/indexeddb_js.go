package store

import (
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"sync"
	"syscall/js"
)

// A browser's database has two object stores. One maps [bucket, key in hex] to a
// value. The other holds the token of the tab that opened the database last,
// which every transaction checks before it does anything else.
const (
	databaseVersion = 1
	valuesName      = "values"
	ownerName       = "owner"
	tokenKey        = "token"

	// The seconds for which a request may go unanswered. The first are few, since
	// a frozen tab's transaction holds up every other, and only a person can end it.
	openSeconds    = 5
	requestSeconds = 30
)

type database struct {
	name, token string
	lost        chan struct{} // closed once another tab is seen to own the database
	lose        func()
	closing     chan struct{}
	close       func()

	mu   sync.Mutex
	conn js.Value
}

// Open opens the browser's IndexedDB database of the given name, creating it if
// need be, and takes it over from any other tab. It fails with [ErrUnavailable],
// [ErrNewer] or [ErrDiskFull], or with [ErrInUse] if it is kept waiting.
func Open(name string) (Contested, error) {
	d := &database{name: name, token: rand.Text(), lost: make(chan struct{}), closing: make(chan struct{})}
	d.lose = sync.OnceFunc(func() { close(d.lost) })

	// A tab that polled the token would often be frozen inside a transaction, and so
	// block the next. So tabs tell each other, and this one listens before it claims.
	var events listeners
	tabs := js.Global().Get("BroadcastChannel").New(name)
	events.on(tabs, "message", func() {
		go func() { _ = d.Check() }() // any other failure will meet the next write
	})
	hangUp := func() {
		tabs.Call("close")
		events.release()
	}
	if err := d.claim(); err != nil {
		hangUp()
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	tabs.Call("postMessage", "claimed")
	d.close = sync.OnceFunc(func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		close(d.closing)
		d.conn.Call("close")
		hangUp()
	})
	return d, nil
}

func (d *database) claim() (err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.conn, err = connect(d.name, openSeconds)
	if err != nil {
		return err
	}
	err = transact(d.conn, readWrite, openSeconds, func(t *transaction) { t.store(ownerName).Call("put", d.token, tokenKey) })
	if err != nil {
		d.conn.Call("close")
	}
	return err
}

func (d *database) Check() error {
	err := d.asOwner(readOnly, func(*transaction) {})
	if errors.Is(err, ErrOtherTab) {
		d.lose()
	}
	return err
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
	places = places.Get("result")
	values = values.Get("result")
	pairs := make([]pair, places.Length())
	for i := range pairs {
		pairs[i].key, err = hex.DecodeString(places.Index(i).Index(1).String())
		if err != nil {
			return fmt.Errorf("%w: a key: %w", ErrDamaged, err)
		}
		pairs[i].value, err = fromArray(values.Index(i))
		if err != nil {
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
	err := transact(d.conn, m, requestSeconds, checked)
	if errors.Is(err, ErrUnavailable) {
		err = d.reconnect()
		if err == nil {
			err = transact(d.conn, m, requestSeconds, checked)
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
	conn, err := connect(d.name, requestSeconds)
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
