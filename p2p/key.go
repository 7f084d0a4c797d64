package p2p

import (
	"crypto/ed25519"
	"crypto/rand"
	"slices"

	"lupus/p2p/api"
	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/nearby"
	"lupus/p2p/internal/store"
	"lupus/protocol"
)

// An installed device has one signing key for life, and so has a site's page. But a page
// that a device served shares its store with every page that ever came from that private
// address, and a modified one may have copied or planted the key. So after a scan the
// browser draws a key for each table that it joins. No earlier page could guess the table's
// id, so none can have left a key for it.

// A keySeed is the secret from which a signing key is made.
type keySeed = [ed25519.SeedSize]byte

// A tableKey is the key under which a browser sat down at a table.
type tableKey struct {
	Table api.TableID
	Seed  keySeed
}

// tableKeysCell holds two at most: for the table last joined, and for that of the saved game.
// A saved game whose table is not listed was played under the device's present key.
var tableKeysCell = store.Cell[[]tableKey]{Bucket: "device", Key: "table-keys"}

func drawSeed() (seed keySeed) {
	rand.Read(seed[:])
	return seed
}

// chooseKey gives a browser that is about to join a table the key that it is to have there.
func (n *node) chooseKey(table api.TableID) error {
	if !n.roster.IsBrowser() || n.fromSite {
		return nil
	}
	keys, err := n.keysInUse(table)
	if err != nil {
		return err
	}
	chosen := tableKey{Table: table, Seed: keySeed(n.signer.Seed())}
	switch i := indexOfTable(keys, table); {
	case i >= 0:
		chosen = keys[i]
	case n.scanned == "":
		return nil // at a typed address, an earlier host's own page may be running
	case n.keyIsNew:
		keys = append(keys, chosen)
	default:
		chosen.Seed = drawSeed()
		keys = append(keys, chosen)
	}
	n.keyIsNew = false
	if err := n.store.Write(seedCell.Put(chosen.Seed), tableKeysCell.Put(keys)); err != nil {
		return err
	}
	n.changeKey(ed25519.NewKeyFromSeed(chosen.Seed[:]))
	return nil
}

// keysInUse returns the key that the browser has had at a table, if any, and that of its
// saved game, to which it may yet go back.
func (n *node) keysInUse(table api.TableID) ([]tableKey, error) {
	var keys []tableKey
	stored, err := tableKeysCell.Get(n.store)
	if err != nil {
		return nil, err
	}
	if stored != nil {
		keys = *stored
	}
	_, start, err := n.loadGame()
	if err != nil {
		return nil, err
	}
	if start != nil && indexOfTable(keys, start.Table) < 0 {
		keys = append(keys, tableKey{Table: start.Table, Seed: keySeed(n.signer.Seed())})
	}
	return slices.DeleteFunc(keys, func(k tableKey) bool {
		ofSavedGame := start != nil && k.Table == start.Table
		return k.Table != table && !ofSavedGame
	}), nil
}

func indexOfTable(keys []tableKey, table api.TableID) int {
	return slices.IndexFunc(keys, func(k tableKey) bool { return k.Table == table })
}

// changeKey makes the device another one to its peers. A link proves a key, so none survives.
func (n *node) changeKey(signer ed25519.PrivateKey) {
	if signer.Equal(n.signer) {
		return
	}
	n.signer = signer
	n.key = protocol.KeyOf(signer)
	n.roster.ChangeKey(n.key)
	n.finder = nearby.Finder{}
	n.relink(signer)
	n.log.Info("changed key", "device", short(n.key))
}

// relinked takes the news that the network runs under the new key, or why it cannot.
func (n *node) relinked(err error) {
	n.plan = lan.Plan{} // the new transport has been asked for nothing
	if err != nil {
		n.leave(err)
	}
}
