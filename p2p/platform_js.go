package p2p

import (
	"crypto/ed25519"
	"errors"
	"fmt"

	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/store"
)

// WebAssembly has neither files nor sockets, so it can only practise.

func openStore(dir string) (store.Store, error) {
	if dir != "" {
		return nil, fmt.Errorf("%s: a data folder: %w", dir, errors.ErrUnsupported)
	}
	return store.InMemory(), nil
}

func openTransport(Config, ed25519.PrivateKey, lan.Handler) (transport, error) {
	return nil, ErrNoNetwork
}
