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
	seedCell = store.Cell[keySeed]{Bucket: "device", Key: "seed"} // of its signing key
	stayCell = store.Cell[savedStay]{Bucket: "device", Key: "stay"}

	// A device comes back to the same port, since a browser's seat belongs to the address that it scanned.
	portCell = store.Cell[uint16]{Bucket: "device", Key: "port"}

	countCell = store.Cell[redealCount]{Bucket: "device", Key: "redeals"}
)

// A redealCount is how many redeals a device had counted at a table when it left.
type redealCount struct {
	Table   api.TableID
	Redeals int
}

// staleAfter is how long a saved lobby or finished game is resumed.
const staleAfter = 12 * time.Hour

// A savedStay is what brings a restarted device back to its table.
type savedStay struct {
	Stay      savedVisit
	Sheet     []byte
	Addresses []presence.Address
	Finished  bool  // no game is under way
	Unix      int64 // when it was saved
}

type savedVisit struct {
	ID       api.TableID
	Visitor  api.Joiner
	Practice bool
	lobby.Memory
	Strays []protocol.Key
}

// saveStay adds the stay to the effects, if it has changed.
func (n *node) saveStay(now time.Time) {
	s, sheet := n.session, n.lobbyState()
	if sheet == nil {
		return
	}
	saved := savedStay{
		Stay:  savedVisit{ID: s.id, Visitor: s.visitor, Practice: s.practice, Memory: s.lobby.Memory(), Strays: n.roster.Strays()},
		Sheet: sheet.Raw, Addresses: n.roster.Addresses(), Finished: s.finished(),
	}
	if encoded := wire.Encode(saved); !bytes.Equal(encoded, s.saved) {
		s.saved, saved.Unix = encoded, now.Unix()
		n.effects.Save(stayCell.Put(saved))
	}
}

// loadNode returns the device whose state is in the world's store, back at its table.
func loadNode(w world) (*node, error) {
	seed, err := seedCell.Get(w.store)
	isNew := err == nil && seed == nil
	if isNew {
		seed = new(drawSeed())
		err = w.store.Write(seedCell.Put(*seed))
	}
	if err == nil {
		n := &node{world: w, signer: ed25519.NewKeyFromSeed(seed[:]), keyIsNew: isNew}
		n.key = protocol.KeyOf(n.signer)
		n.roster = presence.NewRoster(n.key)
		err = errors.Join(n.loadPort(), n.loadCount(), n.loadStay())
		if err == nil {
			w.log.Info("started", "device", short(n.key), "protocol", protocol.WireVersion)
			return n, nil
		}
	}
	w.log.Error("cannot start", "cause", err)
	return nil, storeError(err)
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

func (n *node) loadStay() error {
	now := n.now()
	saved, err := stayCell.Get(n.store)
	if saved == nil || saved.Finished && now.Unix()-saved.Unix > int64(staleAfter.Seconds()) {
		return err
	}
	sheet, err := lobby.Parse(saved.Sheet)
	if err != nil {
		return fmt.Errorf("%w: its lobby: %w", store.ErrDamaged, err)
	}
	visit := saved.Stay
	s := &session{
		id: visit.ID, visitor: visit.Visitor, practice: visit.Practice, heeded: sheet,
		lobby: lobby.Join(n.signer, guestAt(visit.ID, visit.Visitor), sheet, visit.Memory),
	}
	saved.Unix = 0
	s.saved = wire.Encode(saved)

	last, start, err := n.loadGame()
	if last != nil && start.Table == s.id {
		s.start = start
		s.match, err = match.Resume(now, n.matchConfig(s, start, true), last)
	}
	n.sit(s, saved.Addresses, visit.Strays)
	return err
}

// loadGame returns the last game that the device followed, if any, and the sheet that started it.
func (n *node) loadGame() (*match.Saved, *lobby.State, error) {
	saved, err := match.Load(n.store)
	if saved == nil || err != nil {
		return nil, nil, err
	}
	start, err := lobby.Parse(saved.Sheet)
	if err != nil {
		return nil, nil, fmt.Errorf("%w: its charter: %w", store.ErrDamaged, err)
	}
	return saved, start, nil
}
