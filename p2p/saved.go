package p2p

import (
	"bytes"
	"crypto/ed25519"
	"errors"
	"fmt"
	"time"

	"lupus/p2p/api"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/presence"
	"lupus/p2p/internal/store"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// What a device keeps in its store, beside its game and Raft's state. The store
// has the format's version.
var (
	seedCell    = store.Cell[keySeed]{Bucket: "device", Key: "seed"} // of its signing key
	sessionCell = store.Cell[savedSession]{Bucket: "device", Key: "stay"}

	// A device comes back to the same port, since a browser's seat belongs to the address that it scanned.
	portCell = store.Cell[uint16]{Bucket: "device", Key: "port"}

	countCell = store.Cell[redealCount]{Bucket: "device", Key: "redeals"}
)

// A redealCount is how many redeals a device had counted at a table when it left.
type redealCount struct {
	Table   api.TableID
	Redeals int
}

// A savedSession is what brings a restarted device back to its table. The tags keep the
// names under which releases have stored it.
type savedSession struct {
	Place     savedPlace `cbor:"Stay"`
	State     []byte     `cbor:"Sheet"` // of the lobby
	Addresses []presence.Address
	Finished  bool  // no game is under way
	Unix      int64 // when it was saved
}

type savedPlace struct {
	ID       api.TableID
	Joiner   api.Joiner `cbor:"Visitor"`
	Practice bool
	OnePhone bool `cbor:",omitzero"`
	lobby.Memory
	FormerMembers []protocol.Key `cbor:"Strays"`
}

// saveSession adds the session to the effects, if it has changed.
func (n *node) saveSession(now time.Time) {
	s, state := n.session, n.lobbyState()
	if state == nil {
		return
	}
	saved := savedSession{
		Place: savedPlace{ID: s.id, Joiner: s.joiner, Practice: s.practice, OnePhone: s.onePhone, Memory: s.lobby.Memory(), FormerMembers: n.roster.FormerMembers()},
		State: state.Raw, Addresses: n.roster.Addresses(), Finished: s.finished(),
	}
	if encoded := wire.Encode(saved); !bytes.Equal(encoded, s.saved) {
		s.saved = encoded
		saved.Unix = now.Unix()
		n.effects.Save(sessionCell.Put(saved))
	}
}

// loadNode returns the device whose state is in the world's store, back at its table.
func loadNode(w world) (*node, error) {
	n := &node{world: w}
	err := n.loadKey()
	if err == nil {
		n.roster = presence.NewRoster(n.key)
		err = errors.Join(n.loadPort(), n.loadCount(), n.loadSession())
	}
	if err != nil {
		w.log.Error("cannot start", "cause", err)
		return nil, storeError(err)
	}
	w.log.Info("started", "device", short(n.key), "protocol", protocol.WireVersion)
	return n, nil
}

// loadKey reads the signing key, or draws and saves the first.
func (n *node) loadKey() error {
	seed, err := seedCell.Get(n.store)
	if err != nil {
		return err
	}
	if seed == nil {
		seed = new(drawSeed())
		n.keyIsNew = true
		err = n.store.Write(seedCell.Put(*seed))
	}
	n.signer = ed25519.NewKeyFromSeed(seed[:])
	n.key = protocol.KeyOf(n.signer)
	return err
}

func (n *node) loadPort() error {
	port, err := portCell.Get(n.store)
	if port != nil {
		n.port = *port
	}
	return err
}

func (n *node) loadCount() error {
	count, err := countCell.Get(n.store)
	if count != nil {
		n.lastCount = *count
	}
	return err
}

func (n *node) loadSession() error {
	now := n.now()
	saved, err := sessionCell.Get(n.store)
	if saved == nil {
		return err
	}
	age := now.Unix() - saved.Unix
	if saved.Finished && age > int64(staleAfter.Seconds()) {
		return nil
	}
	state, err := lobby.Parse(saved.State)
	if err != nil {
		return fmt.Errorf("%w: its lobby: %w", store.ErrDamaged, err)
	}
	place := saved.Place
	s := &session{
		id: place.ID, joiner: place.Joiner, practice: place.Practice, onePhone: place.OnePhone, applied: state,
		lobby: lobby.Join(n.signer, joinerAt(place.ID, place.Joiner), state, place.Memory),
	}
	saved.Unix = 0
	s.saved = wire.Encode(saved)

	last, start, err := n.loadGame()
	if last != nil && start.Table == s.id {
		s.start = start
		s.match, err = match.Resume(now, n.matchConfig(s, start, true), last)
	}
	n.sit(s, saved.Addresses, place.FormerMembers)
	return err
}

// loadGame returns the last game that the device followed, if any, and the lobby state that started it.
func (n *node) loadGame() (*match.Saved, *lobby.State, error) {
	saved, err := match.Load(n.store)
	if saved == nil || err != nil {
		return nil, nil, err
	}
	start, err := lobby.Parse(saved.Start)
	if err != nil {
		return nil, nil, fmt.Errorf("%w: its charter: %w", store.ErrDamaged, err)
	}
	return saved, start, nil
}
