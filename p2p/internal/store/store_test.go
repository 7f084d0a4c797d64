package store

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"sync"
	"testing"
)

var buckets = []string{"", "log", "log2", "secrets"}

func mustOpen(t *testing.T, dir string) Store {
	t.Helper()
	s, err := Open(dir)
	must(t, err)
	t.Cleanup(func() { s.Close() })
	return s
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// dump lists everything in s, in order.
func dump(t *testing.T, s Store) (all []Put) {
	t.Helper()
	for _, bucket := range buckets {
		must(t, s.Scan(bucket, func(key, value []byte) error {
			all = append(all, Put{bucket, key, value})
			return nil
		}))
	}
	return all
}

// randomPuts mostly writes, with values from empty to several pages long.
func randomPuts(rng *rand.Rand, n int) []Put {
	puts := make([]Put, n)
	for i := range puts {
		p := Put{Bucket: buckets[rng.IntN(len(buckets))], Key: fmt.Appendf(nil, "%0*d", 1+rng.IntN(2)*100, rng.IntN(200))}
		switch roll := rng.IntN(400); {
		case roll == 0:
			p.Key = nil
		case roll < 10:
			p.Value = make([]byte, rng.IntN(12<<10))
		case roll < 300:
			p.Value = make([]byte, rng.IntN(200))
		}
		for j := range p.Value {
			p.Value[j] = byte(rng.Uint32())
		}
		puts[i] = p
	}
	return puts
}

func forBoth(t *testing.T, test func(*testing.T, Store)) {
	t.Run("lasting", func(t *testing.T) { test(t, mustOpen(t, newPlace(t))) })
	t.Run("memory", func(t *testing.T) { test(t, InMemory()) })
}

func TestPutsApplyInOrder(t *testing.T) {
	forBoth(t, func(t *testing.T, s Store) {
		a, b, empty := []byte("a"), []byte("b"), []byte{}
		must(t, s.Write(
			Put{"log", a, a}, Put{"log2", b, a}, Put{Bucket: "log"}, Put{"log", b, empty},
			Put{"log2", a, a}, Put{"log2", a, b}, Put{"secrets", a, a}, Put{"secrets", a, nil},
		))
		want := []Put{{"log", b, empty}, {"log2", a, b}, {"log2", b, a}}
		if got := dump(t, s); !reflect.DeepEqual(got, want) {
			t.Errorf("holds %q, want %q", got, want)
		}
		for _, p := range append(want, Put{"log", a, nil}, Put{"unknown", a, nil}) {
			if got, err := s.Get(p.Bucket, p.Key); err != nil || !reflect.DeepEqual(got, p.Value) {
				t.Errorf("Get(%q, %q) = %#v, %v; want %#v", p.Bucket, p.Key, got, err, p.Value)
			}
		}
	})
}

func TestNoSliceIsShared(t *testing.T) {
	forBoth(t, func(t *testing.T, s Store) {
		key, value := []byte("k"), []byte("v")
		must(t, s.Write(Put{"log", key, value}))
		got, err := s.Get("log", key)
		must(t, err)
		scanned := dump(t, s)[0]
		for _, slice := range [][]byte{key, value, got, scanned.Key, scanned.Value} {
			clear(slice)
		}
		if got := dump(t, s)[0]; string(got.Key) != "k" || string(got.Value) != "v" {
			t.Errorf("holds %q", got)
		}
	})
}

func TestScanMayWriteAndStop(t *testing.T) {
	forBoth(t, func(t *testing.T, s Store) {
		must(t, s.Write(Put{"log", []byte{1}, []byte{1}}, Put{"log", []byte{2}, []byte{2}}))
		stop := errors.New("stop")
		err := s.Scan("log", func(key, _ []byte) error {
			must(t, s.Write(Put{"log2", key, make([]byte, 1<<20)}))
			return stop
		})
		if n := len(dump(t, s)); !errors.Is(err, stop) || n != 3 {
			t.Errorf("Scan returned %v and left %d records, want stop and 3", err, n)
		}
	})
}

func TestConcurrentWritesAllLand(t *testing.T) {
	forBoth(t, func(t *testing.T, s Store) {
		var wg sync.WaitGroup
		for i := range byte(8) {
			wg.Go(func() {
				if err := s.Write(Put{"log", []byte{i}, []byte{i}}); err != nil {
					t.Error(err)
				}
			})
		}
		wg.Wait()
		if n := len(dump(t, s)); n != 8 {
			t.Errorf("holds %d records, want 8", n)
		}
	})
}

// Reopening at each step also shows that no sound file is taken for damaged.
func TestStoreAgreesWithItsTwinAcrossRestarts(t *testing.T) {
	rng, dir, twin := rand.New(rand.NewPCG(1, 1)), newPlace(t), InMemory()
	steps := 150
	if testing.Short() {
		steps = 12
	}
	for step := range steps {
		s := mustOpen(t, dir)
		if !reflect.DeepEqual(dump(t, s), dump(t, twin)) {
			t.Fatalf("they differ at step %d", step)
		}
		puts := randomPuts(rng, rng.IntN(200))
		must(t, errors.Join(s.Write(puts...), twin.Write(puts...), s.Close(), twin.Close()))
	}
}
