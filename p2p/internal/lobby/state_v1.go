package lobby

import (
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// A firstDraft is a [Draft] as devices saved it before states named a format.
type firstDraft struct {
	_                 struct{} `cbor:",toarray"`
	Table             [16]byte
	Game, Epoch, Edit uint32
	Keeper            protocol.Key
	Places            []firstPlace
	Settings          Settings
	Redeals           int
	Nonce             [16]byte
	Removed           []protocol.Key
}

type firstPlace struct {
	_         struct{} `cbor:",toarray"`
	Member    protocol.Member
	Filler    bool
	Signature *protocol.Signature
}

// decodeDraft reads a draft of either shape.
func decodeDraft(data []byte) (Draft, error) {
	old, err := wire.Decode[firstDraft](data)
	if err != nil {
		return wire.Decode[Draft](data)
	}
	d := Draft{
		Format: 1, Table: old.Table, Game: old.Game, Epoch: old.Epoch, Edit: old.Edit, Keeper: old.Keeper,
		Settings: old.Settings, Redeals: old.Redeals, Nonce: old.Nonce, Removed: old.Removed,
	}
	for _, p := range old.Places {
		d.Places = append(d.Places, Place{Member: p.Member, Filler: p.Filler, Signature: p.Signature})
	}
	return d, nil
}
