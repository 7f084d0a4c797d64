//go:build !js

package store

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"
)

// A specimen is a closed store with some history, to be damaged.
type specimen struct {
	dir, path string
	image     []byte
	holds     []Put
}

func newSpecimen(t *testing.T) specimen {
	rng, dir := rand.New(rand.NewPCG(2, 2)), t.TempDir()
	s := mustOpen(t, dir)
	for range 4 {
		must(t, s.Write(randomPuts(rng, 25)...))
	}
	sp := specimen{dir: dir, path: filepath.Join(dir, fileName), holds: dump(t, s)}
	must(t, s.Close())
	sp.image = sp.read(t)
	return sp
}

func (sp specimen) read(t *testing.T) []byte {
	image, err := os.ReadFile(sp.path)
	must(t, err)
	return image
}

// edit returns the file as it is after a change made behind the store's back.
func (sp specimen) edit(t *testing.T, change func(*bolt.Tx) error) []byte {
	must(t, os.WriteFile(sp.path, sp.image, 0o600))
	db, err := openBolt(sp.path)
	must(t, err)
	must(t, errors.Join(db.Update(change), db.Close()))
	return sp.read(t)
}

// open opens image as the store's file. Either that fails, naming the file and
// leaving it alone, or the store holds all it did.
func (sp specimen) open(t *testing.T, image []byte) error {
	t.Helper()
	must(t, os.WriteFile(sp.path, image, 0o600))
	s, err := Open(sp.dir)
	if err == nil {
		defer s.Close()
		if !reflect.DeepEqual(dump(t, s), sp.holds) {
			t.Fatal("opened with other contents")
		}
	} else if !strings.Contains(err.Error(), sp.path) || !bytes.Equal(sp.read(t), image) {
		t.Fatalf("the file was changed, or is not named in %q", err)
	}
	return err
}

func TestDamageIsRefused(t *testing.T) {
	sp := newSpecimen(t)
	junk := make([]byte, len(sp.image))
	_, _ = rand.NewChaCha8([32]byte{}).Read(junk)
	blank, first := make([]byte, pageSize), recordKey(sp.holds[0].Bucket, sp.holds[0].Key)
	for name, image := range map[string][]byte{
		"empty":            {},
		"one byte":         sp.image[:1],
		"only meta pages":  sp.image[:2*pageSize],
		"cut short":        sp.image[:5*pageSize+100],
		"zeroed":           make([]byte, len(sp.image)),
		"junk":             junk,
		"junk after metas": slices.Concat(sp.image[:2*pageSize], junk),
		"first meta lost":  slices.Concat(blank, sp.image[pageSize:]),
		"second meta lost": slices.Concat(sp.image[:pageSize], blank, sp.image[2*pageSize:]),
		"head lost":        sp.edit(t, func(tx *bolt.Tx) error { return tx.DeleteBucket(headBucket) }),
		"body lost":        sp.edit(t, func(tx *bolt.Tx) error { return tx.DeleteBucket(bodyBucket) }),
		"record lost":      sp.edit(t, func(tx *bolt.Tx) error { return tx.Bucket(bodyBucket).Delete(first) }),
		"record moved": sp.edit(t, func(tx *bolt.Tx) error {
			body := tx.Bucket(bodyBucket)
			return errors.Join(body.Put(recordKey("secrets", []byte("x")), bytes.Clone(body.Get(first))), body.Delete(first))
		}),
	} {
		t.Run(name, func(t *testing.T) {
			if err := sp.open(t, image); !errors.Is(err, ErrDamaged) {
				t.Errorf("got %v, want ErrDamaged", err)
			}
		})
	}
}

func TestNoFlippedBitChangesWhatIsRead(t *testing.T) {
	sp, rng := newSpecimen(t), rand.New(rand.NewPCG(3, 3))
	refused := 0
	for page := 0; page < len(sp.image); page += pageSize {
		// The structure is at the start of a page, and the contents anywhere.
		for i := range 96 {
			at := page + i
			if i >= 80 {
				at = page + rng.IntN(pageSize)
			}
			if sp.image[page] == 0 && page > 0 {
				continue // never written
			}
			image := bytes.Clone(sp.image)
			image[at] ^= 1 << rng.IntN(8)
			if err := sp.open(t, image); errors.Is(err, ErrDamaged) {
				refused++
			} else if err != nil {
				t.Fatalf("byte %d: %v", at, err)
			}
		}
	}
	if refused < 500 {
		t.Errorf("only %d flips were refused: the specimen is too bare", refused)
	}
}

func TestBranchThatPointsAtItselfIsRefused(t *testing.T) {
	sp := newSpecimen(t)
	for id := range len(sp.image) / pageSize {
		page := sp.image[id*pageSize:]
		if kind, _ := header(page); kind == branchPage {
			native.PutUint64(page[headerSize+8:], uint64(id))
		}
	}
	if err := sp.open(t, sp.image); !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v, want ErrDamaged", err)
	}
}

// Each leaves every record as it was, so the checksums cannot tell.
func TestDamageThatOnlyALaterWriteWouldMeetIsRefused(t *testing.T) {
	sp := newSpecimen(t)
	for name, c := range map[string]struct {
		kind   uint16
		change func(page []byte, count uint64)
	}{
		"a free page lost": {freelistPage, func(page []byte, _ uint64) { native.PutUint16(page[10:], 0) }},
		"a meta page freed": {freelistPage, func(page []byte, count uint64) {
			native.PutUint16(page[10:], uint16(count+1))
			native.PutUint64(page[headerSize+8*count:], 1)
		}},
		"a branch's first key lowered": {branchPage, func(page []byte, _ uint64) {
			key, _, _ := contents(branchPage, page[headerSize:])
			clear(key)
		}},
	} {
		image := bytes.Clone(sp.image)
		for page := range slices.Chunk(image, pageSize) {
			if kind, count := header(page); kind == c.kind {
				c.change(page, count)
			}
		}
		if err := sp.open(t, image); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: got %v, want ErrDamaged", name, err)
		}
	}
}

func TestLaterFormatIsRefused(t *testing.T) {
	sp := newSpecimen(t)
	image := sp.edit(t, func(tx *bolt.Tx) error { return putNumber(tx.Bucket(headBucket), formatKey, format+1) })
	if err := sp.open(t, image); !errors.Is(err, ErrNewer) {
		t.Errorf("got %v, want ErrNewer", err)
	}
}

func TestSecondCopyIsRefused(t *testing.T) {
	dir := t.TempDir()
	first := mustOpen(t, dir)
	if _, err := Open(dir); !errors.Is(err, ErrInUse) {
		t.Errorf("got %v, want ErrInUse", err)
	}
	must(t, first.Close())
	mustOpen(t, dir)
}

func TestCrashDuringCreationLeavesNoDamage(t *testing.T) {
	for _, written := range []int{0, 100, 2 * pageSize} {
		dir := t.TempDir()
		must(t, os.WriteFile(filepath.Join(dir, fileName+".new"), newSpecimen(t).image[:written], 0o600))
		if got := dump(t, mustOpen(t, dir)); got != nil {
			t.Errorf("a new store holds %q", got)
		}
	}
}

func TestFailedWriteChangesNothing(t *testing.T) {
	s := mustOpen(t, t.TempDir())
	err := s.Write(Put{"log", []byte{1}, []byte{1}}, Put{"log", make([]byte, bolt.MaxKeySize), []byte{1}})
	if got := dump(t, s); err == nil || got != nil {
		t.Errorf("Write returned %v and left %q", err, got)
	}
}

func newPlace(t *testing.T) string { return t.TempDir() }
