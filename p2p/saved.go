package p2p

import (
	"crypto/ed25519"
	"crypto/rand"
	"errors"
	"fmt"

	"lupus/p2p/internal/chain"
	"lupus/p2p/internal/store"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// What a device keeps in its store, beside Raft's state. The store has the
// format's version. Structs here are saved by field name, so that a later
// version can add fields.
const (
	deviceBucket = "device"
	gameBucket   = "game"   // the last game followed
	signedBucket = "signed" // every message signed in it, by slot
)

var (
	seedKey = []byte("seed") // of the device's signing key
	stayKey = []byte("stay")

	partKey   = []byte("part")
	endingKey = []byte("ending")

	forgetTable = store.Put{Bucket: deviceBucket, Key: stayKey}
)

// A stay is what brings a restarted device back to its table.
type stay struct {
	ID       TableID
	Visitor  Visitor
	Practice bool
	Offers   []protocol.Hash // signed, and never started on this device
	MovedOn  bool            // from the finished game to the next lobby
	Strays   []protocol.Key  // lost their places while out of reach, oldest first
}

type savedStay struct {
	Stay      stay
	Sheet     []byte
	Addresses []address
	Finished  bool  // no game is under way
	Unix      int64 // when it was saved
}

// A part is the device's part in a game.
type part struct {
	Sheet   []byte
	Voter   bool // it has had its seats from the start, and so has Raft's state for them
	Secrets []protocol.Secrets
}

// A savedEnding is what travels outside the log.
type savedEnding struct {
	Reveals      [][]byte
	Pairs, Split []chain.Pair
}

func put[T any](bucket string, key []byte, v T) store.Put {
	return store.Put{Bucket: bucket, Key: key, Value: wire.Encode(v)}
}

// get returns a saved value, or nil if there is none.
func get[T any](s store.Store, bucket string, key []byte) (*T, error) {
	data, err := s.Get(bucket, key)
	if data == nil || err != nil {
		return nil, err
	}
	v, err := wire.Decode[T](data)
	if err != nil {
		return nil, fmt.Errorf("%w: its %s cannot be read", store.ErrDamaged, key)
	}
	return &v, nil
}

// storeError returns err as this package's callers know it.
func storeError(err error) error {
	for theirs, ours := range map[error]error{
		store.ErrInUse: ErrInUse, store.ErrDamaged: ErrDamaged, store.ErrDiskFull: ErrDiskFull, store.ErrNewer: ErrNewerData,
	} {
		if errors.Is(err, theirs) {
			return causedError{err, ours}
		}
	}
	return err
}

// A causedError reads as its cause, which has the details, and is also one of
// this package's errors.
type causedError struct{ cause, kind error }

func (e causedError) Error() string   { return e.cause.Error() }
func (e causedError) Unwrap() []error { return []error{e.cause, e.kind} }

// loadNode returns the device whose state is in the world's store, back at its table.
func loadNode(w world) (*node, error) {
	seed, err := get[[ed25519.SeedSize]byte](w.store, deviceBucket, seedKey)
	if err == nil && seed == nil {
		seed = new([ed25519.SeedSize]byte)
		rand.Read(seed[:])
		err = w.store.Write(put(deviceBucket, seedKey, *seed))
	}
	if err != nil {
		return nil, storeError(err)
	}
	n := &node{world: w, signer: ed25519.NewKeyFromSeed(seed[:])}
	n.key = protocol.KeyOf(n.signer)
	return n, storeError(n.loadStay())
}

func (n *node) loadStay() error {
	saved, err := get[savedStay](n.store, deviceBucket, stayKey)
	if saved == nil || saved.Finished && n.now().Unix()-saved.Unix > int64(staleAfter.Seconds()) {
		return err
	}
	t := n.newTable(saved.Stay)
	if t.sheet, err = parseSheet(saved.Sheet); err != nil {
		return fmt.Errorf("%w: its lobby: %w", store.ErrDamaged, err)
	}
	for _, a := range saved.Addresses {
		t.book[a.Key] = a.Addrs
	}
	p, s, err := n.loadPart()
	if p != nil && s.Table == t.ID {
		t.match, err = t.resume(s, *p)
	}
	t.takeRoll()
	return err
}

// loadPart returns the device's part in the last game it followed, if any.
func (n *node) loadPart() (*part, *signedSheet, error) {
	p, err := get[part](n.store, gameBucket, partKey)
	if p == nil {
		return nil, nil, err
	}
	s, err := parseSheet(p.Sheet)
	if err != nil {
		return nil, nil, fmt.Errorf("%w: its charter: %w", store.ErrDamaged, err)
	}
	return p, s, nil
}

func (t *table) stayPut() store.Put {
	return put(deviceBucket, stayKey, savedStay{
		Stay: t.stay, Sheet: t.sheet.raw, Addresses: t.addresses(),
		Finished: t.match == nil && !t.sheet.started() || t.match != nil && !t.match.playing(), Unix: t.now().Unix(),
	})
}

func (t *table) saveStay() bool { return t.sheet != nil && t.table == t && t.save(t.stayPut()) }
