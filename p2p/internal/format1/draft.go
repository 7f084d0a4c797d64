package format1

import (
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// A Draft is a lobby state before its signature, as devices saved it when none named a
// format. Settings is the lobby's type for them, which reads those of every format.
type Draft[Settings any] struct {
	_                 struct{} `cbor:",toarray"`
	Table             [16]byte
	Game, Epoch, Edit uint32
	Keeper            protocol.Key
	Places            []Place
	Settings          Settings
	Redeals           int
	Nonce             [16]byte
	Removed           []protocol.Key
}

// A Place is one seat of a [Draft].
type Place struct {
	_         struct{} `cbor:",toarray"`
	Member    protocol.Member
	Filler    bool
	Signature *protocol.Signature
}

// DecodeDraft reads a draft, unless it has a later shape or none.
func DecodeDraft[Settings any](data []byte) (d Draft[Settings], ok bool) {
	d, err := wire.Decode[Draft[Settings]](data)
	return d, err == nil
}
