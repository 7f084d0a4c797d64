//go:build !js

package p2p

import (
	"crypto/ed25519"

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

func openTransport(c Config, signer ed25519.PrivateKey, h lan.Handler) (transport, error) {
	return lan.Open(signer, h, c.Radio)
}
