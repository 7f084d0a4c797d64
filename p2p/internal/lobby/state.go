package lobby

import (
	"crypto/ed25519"
	"errors"
	"slices"

	"lupus/game"
	"lupus/p2p/internal/format1"
	"lupus/p2p/internal/nearby"
	"lupus/p2p/internal/status"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// stateLabel is signed, so it keeps the name that a state had in the first release.
const stateLabel = "sheet"

// A State is the lobby: a numbered document, signed by its keeper. Once every
// place has signed its charter, it is also the start of a game. It has been
// checked, and is never changed.
type State struct {
	Draft
	Raw     []byte // as the keeper signed it, then the signature
	Rank    status.Rank
	Charter protocol.Charter
	Name    protocol.Hash // the charter's
	Offer   protocol.Hash // names the charter as a person is shown it
	Terms   protocol.Hash // names its people, bots and rules, which a rematch may share
	Names   []string      // told apart
	Problem error         // why the charter cannot be signed
}

// Started reports whether every place has signed.
func (s *State) Started() bool { return s.Rank.Started == 1 }

// signers returns how many devices have signed the game that the state starts, if it does.
func (s *State) signers() int {
	if !s.Started() {
		return 0
	}
	return len(s.Devices())
}

// Sign returns the raw form of a state.
func (d *Draft) Sign(keeper ed25519.PrivateKey) []byte {
	raw := wire.Encode(d)
	sig := protocol.Sign(keeper, protocol.Digest(stateLabel, raw))
	return append(raw, sig[:]...)
}

// Parse checks a raw state from anywhere.
func Parse(raw []byte) (*State, error) {
	end := len(raw) - ed25519.SignatureSize
	if end < 0 {
		return nil, errors.New("no signature")
	}
	d, err := decodeDraft(raw[:end])
	if err != nil {
		return nil, err
	}
	digest := protocol.Digest(stateLabel, raw[:end])
	if !d.Keeper.Signed(digest, protocol.Signature(raw[end:])) {
		return nil, errors.New("not signed by its keeper")
	}
	if err := d.check(); err != nil {
		return nil, err
	}
	rank := status.Rank{Game: d.Game, Epoch: d.Epoch, Edit: d.Edit, Keeper: [8]byte(d.Keeper[:]), Tie: [8]byte(digest[:])}
	s := &State{Draft: d, Raw: raw, Rank: rank}
	s.Charter, s.Problem = d.charter()
	s.Name = s.Charter.Hash()
	s.Names = s.Charter.Names()
	s.Offer, s.Terms = offerAndTerms(s.Charter)
	if signatures := d.Signatures(); s.Problem == nil && len(signatures) == len(d.Places) {
		if err := s.Charter.Check(signatures); err != nil {
			return nil, err
		}
		s.Rank.Started = 1
	}
	return s, nil
}

// offerAndTerms returns a charter's offer and terms. Neither changes as the devices' nonces come in.
func offerAndTerms(c protocol.Charter) (offer, terms protocol.Hash) {
	c.Nonces = nil
	offer = c.Hash()
	c.Format = protocol.NewestFormat
	c.Redeals = 0
	c.Nonce = [16]byte{}
	return offer, c.Hash()
}

// NameOf returns the name at a device's own place, or "".
func (s *State) NameOf(k protocol.Key) string {
	if i := s.PlaceOf(k); i >= 0 {
		return s.Names[i]
	}
	return ""
}

// Crowds returns the devices that make a quorum with the browsers that they have served.
func (s *State) Crowds() (hosts []protocol.Key) {
	voters := map[protocol.Key]int{}
	for _, g := range s.Charter.Guests {
		if g.Host == protocol.FromSite || s.Places[g.Seat].Beside {
			continue
		}
		if _, known := voters[g.Host]; !known && s.PlaceOf(g.Host) >= 0 {
			voters[g.Host]++
		}
		voters[g.Host]++
		if voters[g.Host] >= s.Charter.Quorum() && !slices.Contains(hosts, g.Host) {
			hosts = append(hosts, g.Host)
		}
	}
	return hosts
}

// Copy returns the state for editing. Whatever it was, a new edit is of the newest format.
func (s *State) Copy() Draft {
	d := s.Draft
	d.Format = protocol.NewestFormat
	d.Places = slices.Clone(d.Places)
	d.Removed = slices.Clone(d.Removed)
	return d
}

// Listing describes the table to those who are not at it.
func (s *State) Listing() nearby.Listing {
	l := nearby.Listing{
		Table: s.Table, Keeper: s.NameOf(s.Keeper),
		Seated: len(s.Places), Capacity: s.Settings.capacity(), Playing: s.Started(),
	}
	if l.Playing {
		l.Capacity = game.MaxPlayers // the next game takes whoever comes
	}
	return l
}

// decodeDraft reads a draft of the present shape, or of that of format 1.
func decodeDraft(data []byte) (Draft, error) {
	old, isOld := format1.DecodeDraft[Settings](data)
	if !isOld {
		return wire.Decode[Draft](data)
	}
	d := Draft{
		Format: 1, Table: old.Table, Game: old.Game, Epoch: old.Epoch, Edit: old.Edit, Keeper: old.Keeper,
		Settings: old.Settings, Redeals: old.Redeals, Nonce: old.Nonce, Removed: old.Removed,
	}
	for _, p := range old.Places {
		d.Places = append(d.Places, Place{Member: p.Member, Beside: p.Filler, Signature: p.Signature})
	}
	return d, nil
}
