package store

import (
	"cmp"
	"errors"
	"fmt"
	"syscall/js"
)

// This file turns IndexedDB's events and exceptions into calls that wait and
// return errors. They must not be made from a callback of the browser's.

type mode string

const (
	readOnly  mode = "readonly"
	readWrite mode = "readwrite"
)

// connect opens a database in this version's format.
func connect(name string, seconds int) (conn js.Value, err error) {
	var events listeners
	var request js.Value
	// Reflect lets a getter's exception be caught, which Value.Get does not.
	if err := catch(func() {
		request = js.Global().Get("Reflect").Call("get", js.Global(), "indexedDB").Call("open", name, databaseVersion)
	}); err != nil {
		return js.Value{}, err
	}
	done := make(chan error, 1)
	events.on(request, "upgradeneeded", func() {
		// A failure here aborts the upgrade, and so the request.
		_ = catch(func() {
			request.Get("result").Call("createObjectStore", valuesName)
			request.Get("result").Call("createObjectStore", ownerName)
		})
	})
	events.on(request, "success", func() {
		// Holding on would block a newer version of the page for ever.
		conn := request.Get("result")
		conn.Set("onversionchange", conn.Get("close").Call("bind", conn))
		events.release()
		done <- nil
	})
	events.on(request, "error", func() {
		events.release()
		done <- explainException(request.Get("error"))
	})
	// A request cannot be called off, so its listeners stay: a late upgrade must still be made.
	if err := within(seconds, done); err != nil {
		return js.Value{}, err
	}
	return request.Get("result"), nil
}

// within returns what comes from done, or else [ErrInUse]. It counts the browser's
// own ticks, which like its answers do not come while the tab is busy or stopped.
func within(seconds int, done <-chan error) error {
	late := make(chan struct{})
	tick := js.FuncOf(func(js.Value, []js.Value) any {
		seconds--
		if seconds == 0 {
			close(late)
		}
		return nil
	})
	defer tick.Release()
	timer := js.Global().Call("setInterval", tick, 1000)
	defer js.Global().Call("clearInterval", timer)
	select {
	case err := <-done:
		return err
	case <-late:
		return ErrInUse
	}
}

// A transaction spans the whole database.
type transaction struct {
	tx     js.Value
	events listeners
	cause  error // of an abort by this side
}

// transact has do make a transaction's requests, and returns once all are on
// the disk or none is. After [ErrInUse], it is not known which.
func transact(conn js.Value, m mode, seconds int, do func(*transaction)) error {
	t := new(transaction)
	defer t.events.release()
	if err := catch(func() {
		t.tx = conn.Call("transaction", []any{valuesName, ownerName}, string(m), map[string]any{"durability": "strict"})
	}); err != nil {
		return err
	}
	done := make(chan error, 1)
	t.events.on(t.tx, "complete", func() { done <- t.cause })
	t.events.on(t.tx, "abort", func() { done <- cmp.Or(t.cause, explainException(t.tx.Get("error"))) })
	t.try(func() { do(t) })
	err := within(seconds, done)
	if errors.Is(err, ErrInUse) {
		t.abort(err)
	}
	return err
}

func (t *transaction) store(name string) js.Value { return t.tx.Call("objectStore", name) }

// then calls next with a request's result. That happens within the browser's
// event, which is the only time at which more requests may be made.
func (t *transaction) then(request js.Value, next func(result js.Value)) {
	t.events.on(request, "success", func() { t.try(func() { next(request.Get("result")) }) })
}

func (t *transaction) try(do func()) {
	if err := catch(do); err != nil {
		t.abort(err)
	}
}

func (t *transaction) abort(cause error) {
	t.cause = cause
	_ = catch(func() { t.tx.Call("abort") }) // it may have ended already
}

// listeners are callbacks that are released together.
type listeners []func()

func (l *listeners) on(target js.Value, event string, do func()) {
	f := js.FuncOf(func(js.Value, []js.Value) any {
		do()
		return nil
	})
	target.Call("addEventListener", event, f)
	*l = append(*l, func() {
		target.Call("removeEventListener", event, f)
		f.Release()
	})
}

func (l *listeners) release() {
	for _, remove := range *l {
		remove()
	}
}

// catch returns what the browser throws during do, or its lack of what do calls.
func catch(do func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = explainException(thrown.Value)
		default:
			err = fmt.Errorf("%w: %v", ErrUnavailable, thrown)
		}
	}()
	do()
	return nil
}

func explainException(exception js.Value) error {
	if exception.Type() != js.TypeObject {
		return ErrUnavailable
	}
	switch name := exception.Get("name").String(); name {
	case "QuotaExceededError":
		return ErrDiskFull
	case "VersionError":
		return ErrNewer
	default:
		return fmt.Errorf("%w: %s: %s", ErrUnavailable, name, exception.Get("message").String())
	}
}
