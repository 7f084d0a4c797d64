//go:build !js

package p2p

import (
	"crypto/ed25519"
	"errors"
	"path/filepath"

	"lupus/p2p/api"
	"lupus/p2p/internal/archive"
	"lupus/p2p/internal/journal"
	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/store"
)

// An installed program keeps its state in a file, and has sockets.

func openStore(dir string) (store.Store, error) {
	if dir == "" {
		return store.InMemory(), nil
	}
	return store.Open(dir)
}

func openArchive(dir string, _ store.Store) (*archive.Archive, error) {
	return archive.Open(filepath.Join(dir, "past"))
}

func openJournal(dir string) *journal.Journal { return journal.Open(dir) }

func openTransport(c Config, signer ed25519.PrivateKey, h lan.Handler) (transport, error) {
	return lan.Open(signer, h, lan.Config{Radio: c.Radio, Adapter: c.Adapter, Port: c.port, Page: c.Page, PublicOrigin: c.Site.origin})
}

func checkAdapter(name string) error {
	err := lan.CheckAdapter(name)
	if errors.Is(err, lan.ErrNoAdapter) {
		return causedError{err, api.ErrNoAdapter}
	}
	return err
}
