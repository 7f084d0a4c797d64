package store

import (
	"crypto/rand"
	"errors"
	"reflect"
	"syscall/js"
	"testing"
	"time"
)

// These tests, and those in store_test.go, are run by TestInChromium.

func newPlace(*testing.T) string { return rand.Text() }

func note(value string) Put { return Put{"log", []byte(value), []byte(value)} }

// replace changes a property of the browser's for one test.
func replace(t *testing.T, object js.Value, name string, descriptor map[string]any) {
	objects := js.Global().Get("Object")
	before := objects.Call("getOwnPropertyDescriptor", object, name)
	objects.Call("defineProperty", object, name, descriptor)
	t.Cleanup(func() { objects.Call("defineProperty", object, name, before) })
}

func function(body string, args ...any) js.Value {
	return js.Global().Get("Function").New(body).Invoke(args...)
}

func TestNewerTabTakesOver(t *testing.T) {
	name := newPlace(t)
	older := mustOpen(t, name)
	must(t, older.Write(note("first")))
	newer := mustOpen(t, name)
	if err := older.Write(note("twice")); !errors.Is(err, ErrOtherTab) {
		t.Errorf("the older tab wrote: %v", err)
	}
	must(t, newer.Write(note("second")))
	if got, want := dump(t, newer), []Put{note("first"), note("second")}; !reflect.DeepEqual(got, want) {
		t.Errorf("holds %q, want %q", got, want)
	}
}

func TestIdleTabLearnsThatItHasLost(t *testing.T) {
	name := newPlace(t)
	older, newer := mustOpen(t, name).(Contested), mustOpen(t, name).(Contested)
	select {
	case <-older.Lost():
	case <-newer.Lost():
		t.Error("the newer tab lost")
	}
}

func TestIdleTabOpensNoTransaction(t *testing.T) {
	mustOpen(t, newPlace(t))
	count := js.ValueOf(map[string]any{"calls": 0})
	replace(t, js.Global().Get("IDBDatabase").Get("prototype"), "transaction",
		map[string]any{"value": function(`return () => { arguments[0].calls++ }`, count)})
	time.Sleep(1500 * time.Millisecond)
	if calls := count.Get("calls").Int(); calls > 0 {
		t.Errorf("it opened %d", calls)
	}
}

func TestFullQuotaUndoesTheWholeWrite(t *testing.T) {
	s := mustOpen(t, newPlace(t))
	stores := js.Global().Get("IDBObjectStore").Get("prototype")
	replace(t, stores, "put", map[string]any{"value": function(`const put = arguments[0];
		return function (value, key) {
			if (value.length > 4) throw new DOMException("", "QuotaExceededError");
			return put.call(this, value, key);
		}`, stores.Get("put"))})
	if err := s.Write(note("fits"), note("too long")); !errors.Is(err, ErrDiskFull) || len(dump(t, s)) > 0 {
		t.Errorf("%v, and it holds %q", err, dump(t, s))
	}
	must(t, s.Write(note("fits")))
}

func TestDroppedConnectionIsReopened(t *testing.T) {
	s := mustOpen(t, newPlace(t))
	s.(*database).conn.Call("close")
	must(t, s.Write(note("kept")))
	if got := dump(t, s); len(got) != 1 {
		t.Errorf("holds %q", got)
	}
}

func TestClearedDatabaseTakesNoWrite(t *testing.T) {
	name := newPlace(t)
	s := mustOpen(t, name)
	await(js.Global().Get("indexedDB").Call("deleteDatabase", name))
	if err := s.Write(note("orphan")); !errors.Is(err, ErrUnavailable) {
		t.Errorf("got %v", err)
	}
}

func TestLaterFormatIsLeftAlone(t *testing.T) {
	name := newPlace(t)
	older := mustOpen(t, name)
	await(js.Global().Get("indexedDB").Call("open", name, databaseVersion+1)).Call("close")
	if _, err := Open(name); !errors.Is(err, ErrNewer) {
		t.Errorf("Open: %v", err)
	}
	if err := older.(Contested).Check(); !errors.Is(err, ErrOtherTab) {
		t.Errorf("Check: %v", err)
	}
	<-older.(Contested).Lost()
}

// If this fails, an update of the page would cost its guests their seats and past games.
func TestFrozenDatabaseOpens(t *testing.T) {
	name := newPlace(t)
	await(function(`const request = indexedDB.open(arguments[0], 1);
		request.onupgradeneeded = () => {
			request.result.createObjectStore("owner").put("an older tab", "token");
			request.result.createObjectStore("values").put(new Uint8Array([104, 105]), ["log", "6869"]);
		};
		return request`, name)).Call("close")
	if got, want := dump(t, mustOpen(t, name)), []Put{note("hi")}; !reflect.DeepEqual(got, want) {
		t.Errorf("holds %q, want %q", got, want)
	}
}

func TestBrowserWithNoIndexedDB(t *testing.T) {
	for name, getter := range map[string]string{
		"missing":   `return () => undefined`,
		"forbidden": `return () => { throw new DOMException("", "SecurityError") }`,
	} {
		t.Run(name, func(t *testing.T) {
			replace(t, js.Global(), "indexedDB", map[string]any{"get": function(getter)})
			if _, err := Open(newPlace(t)); !errors.Is(err, ErrUnavailable) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func await(request js.Value) (result js.Value) {
	var events listeners
	defer events.release()
	done := make(chan struct{})
	events.on(request, "success", func() { close(done) })
	<-done
	return request.Get("result")
}
