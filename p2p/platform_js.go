package p2p

import (
	"crypto/ed25519"
	"fmt"
	"net/netip"

	"lupus/p2p/api"
	"lupus/p2p/internal/archive"
	"lupus/p2p/internal/journal"
	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/store"
	"lupus/protocol"
)

// A browser keeps its state in IndexedDB, and has WebSockets.

func openStore(name string) (store.Store, error) {
	if name == "" {
		return store.InMemory(), nil
	}
	return store.Open(name)
}

// CheckStore fails if the device could no longer save. Call it when the page is shown
// again: a frozen tab may have lost its database, or missed that a newer tab has taken over.
func (d *Device) CheckStore() error {
	if s, ok := d.store.(store.Contested); ok {
		return storeError(s.Check())
	}
	return nil
}

func openArchive(_ string, s store.Store) (*archive.Archive, error) { return archive.OpenIn(s) }

// openJournal keeps the log in memory: a line is not worth a write to the database.
func openJournal(string) *journal.Journal { return journal.Open("") }

func openTransport(c Config, signer ed25519.PrivateKey, h lan.Handler) (transport, error) {
	origin, err := netip.ParseAddrPort(c.Origin)
	if err != nil && !c.FromSite {
		return nil, fmt.Errorf("%w: the page's address: %w", api.ErrNoNetwork, err)
	}
	tab, err := lan.OpenTab(signer, h, lan.TabConfig{
		Origin: origin, Public: c.FromSite, Version: protocol.WireVersion, Connect: lan.ConnectSocket, Post: lan.Fetch,
	})
	if err != nil {
		return nil, causedError{err, api.ErrNoNetwork}
	}
	return tab, nil
}

func checkAdapter(name string) error {
	if name != "" {
		return fmt.Errorf("%w: a browser chooses its own", api.ErrNoAdapter)
	}
	return nil
}
