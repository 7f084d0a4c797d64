package p2p

import (
	"bytes"
	"cmp"
	"crypto/ed25519"
	"errors"
	"slices"

	"lupus/game"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// A sheet is the lobby: a numbered document, signed by its keeper. Once every
// place has signed its charter, it is also the start of a game.
type sheet struct {
	_        struct{} `cbor:",toarray"`
	Table    TableID
	Game     uint32 // counts the table's deals
	Reign    uint32 // counts its keepers
	Edit     uint32
	Keeper   protocol.Key
	Places   []place // clockwise
	Settings Settings
	Redeals  int
	Nonce    [16]byte
	Removed  []protocol.Key
}

// A place is a seat on a sheet.
type place struct {
	_         struct{} `cbor:",toarray"`
	Member    protocol.Member
	Filler    bool                // a bot beside its device's own seat
	Signature *protocol.Signature // of the sheet's charter
}

// A signedSheet is a sheet that has been checked. It is never changed.
type signedSheet struct {
	sheet
	raw     []byte // as the keeper signed it, then the signature
	rank    rank
	charter protocol.Charter
	offer   protocol.Hash // the charter's
	names   []string      // told apart
	problem error         // why the charter cannot be signed
}

// A rank orders a table's sheets. A game that has started outranks any edit of its lobby.
type rank struct {
	_                          struct{} `cbor:",toarray"`
	Game, Started, Reign, Edit uint32
	Tie                        [4]byte
}

func (a rank) below(b rank) bool {
	return cmp.Or(cmp.Compare(a.Game, b.Game), cmp.Compare(a.Started, b.Started),
		cmp.Compare(a.Reign, b.Reign), cmp.Compare(a.Edit, b.Edit), bytes.Compare(a.Tie[:], b.Tie[:])) < 0
}

func (s *signedSheet) started() bool { return s.rank.Started == 1 }

// sign returns the raw form of a sheet.
func (s *sheet) sign(keeper ed25519.PrivateKey) []byte {
	raw := wire.Encode(s)
	sig := protocol.Sign(keeper, protocol.Digest("sheet", raw))
	return append(raw, sig[:]...)
}

// parseSheet checks a raw sheet from anywhere.
func parseSheet(raw []byte) (*signedSheet, error) {
	end := len(raw) - ed25519.SignatureSize
	if end < 0 {
		return nil, errors.New("no signature")
	}
	s, err := wire.Decode[sheet](raw[:end])
	if err != nil {
		return nil, err
	}
	digest := protocol.Digest("sheet", raw[:end])
	if !s.Keeper.Signed(digest, protocol.Signature(raw[end:])) {
		return nil, errors.New("not signed by its keeper")
	}
	if err := s.check(); err != nil {
		return nil, err
	}
	signed := &signedSheet{sheet: s, raw: raw, rank: rank{Game: s.Game, Reign: s.Reign, Edit: s.Edit, Tie: [4]byte(digest[:])}}
	signed.charter, signed.problem = s.draftCharter()
	signed.offer, signed.names = signed.charter.Hash(), signed.charter.Names()
	if signatures := s.signatures(); signed.problem == nil && len(signatures) == len(s.Places) {
		if err := signed.charter.Check(signatures); err != nil {
			return nil, err
		}
		signed.rank.Started = 1
	}
	return signed, nil
}

func (s *sheet) check() error {
	if err := s.Settings.check(); err != nil {
		return err
	}
	if len(s.Places) > s.Settings.capacity() || len(s.Removed) > maxRemoved || s.Game == 0 || s.Redeals < 0 || s.Redeals > maxRedeals {
		return errors.New("past a limit")
	}
	if s.placeOf(s.Keeper) < 0 {
		return errors.New("the keeper has no place")
	}
	for i, p := range s.Places {
		if name, err := game.CleanName(p.Member.Name); err != nil || name != p.Member.Name {
			return errors.New("a name is not allowed")
		}
		if own := s.placeOf(p.Member.Key); own < 0 || p.Filler != (own != i) || p.Filler && !p.Member.Bot {
			return errors.New("a device must have one place of its own, and bots in any others")
		}
	}
	return nil
}

// draftCharter returns what the places would sign, or why they cannot yet.
func (s *sheet) draftCharter() (protocol.Charter, error) {
	members := make([]protocol.Member, len(s.Places))
	for i, p := range s.Places {
		members[i] = p.Member
	}
	players := max(len(members), game.MinPlayers, s.Settings.Players)
	rules, err := s.Settings.Rules(players)
	if err == nil && len(members) < players {
		err = ErrSeatsEmpty
	}
	c := protocol.NewCharter(members, rules)
	c.Pace, c.Redeals, c.Nonce = string(cmp.Or(s.Settings.Pace, Normal)), s.Redeals, s.Nonce
	return c, err
}

func (s *sheet) signatures() []protocol.Signature {
	var signatures []protocol.Signature
	for _, p := range s.Places {
		if p.Signature != nil {
			signatures = append(signatures, *p.Signature)
		}
	}
	return signatures
}

// placeOf returns the index of a device's own place, or -1.
func (s *sheet) placeOf(k protocol.Key) int {
	return slices.IndexFunc(s.Places, func(p place) bool { return p.Member.Key == k && !p.Filler })
}

// devices returns the members' keys, clockwise from the keeper.
func (s *sheet) devices() []protocol.Key {
	var keys []protocol.Key
	keeper := max(s.placeOf(s.Keeper), 0)
	for _, p := range slices.Concat(s.Places[keeper:], s.Places[:keeper]) {
		if !p.Filler {
			keys = append(keys, p.Member.Key)
		}
	}
	return keys
}

// unseat takes away a device's places.
func (s *sheet) unseat(k protocol.Key) {
	s.Places = slices.DeleteFunc(s.Places, func(p place) bool { return p.Member.Key == k })
}

func (s *sheet) full() bool { return len(s.Places) >= s.Settings.capacity() }

// copy returns the sheet for editing.
func (s *signedSheet) copy() sheet {
	c := s.sheet
	c.Places, c.Removed = slices.Clone(c.Places), slices.Clone(c.Removed)
	return c
}

func (s *signedSheet) listing() listing {
	l := listing{
		Table: s.Table, Keeper: s.Places[s.placeOf(s.Keeper)].Member.Name,
		Seated: len(s.Places), Capacity: s.Settings.capacity(), Playing: s.started(),
	}
	if l.Playing {
		l.Capacity = game.MaxPlayers // the next game takes whoever comes
	}
	return l
}
