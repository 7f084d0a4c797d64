package protocol

import (
	"cmp"
	"crypto/ed25519"
	"errors"
	"slices"

	"lupus/game"
	"lupus/protocol/internal/sealed"
)

// A reveal is one device's secrets for one seat, signed at the head once the game has ended.
type reveal struct {
	_        struct{} `cbor:",toarray"`
	Format   int      // the charter's
	Seat     game.Seat
	Holder   int          // 0 for the seat's original device, 1 for the first it moved to
	Seed     sealed.Seed  // zero from a later holder, whose seed dealt nothing
	Share    sealed.Share // likewise
	Identity string
}

// A shareReveal is the reveal of a format with escrows, which hold all the rest.
type shareReveal struct {
	_      struct{} `cbor:",toarray"`
	Format int
	Seat   game.Seat
	Share  sealed.Share
}

func (f format) signReveal(signer ed25519.PrivateKey, head Hash, r reveal) []byte {
	if f.escrows {
		return signed(signer, "reveal", head, shareReveal{Format: r.Format, Seat: r.Seat, Share: r.Share})
	}
	return signed(signer, "reveal", head, r)
}

func (f format) parseReveal(raw []byte) (reveal, error) {
	if len(raw) > f.maxMessage {
		return reveal{}, errors.New("wrong size")
	}
	if f.escrows {
		r, err := parseSigned[shareReveal](raw)
		return reveal{Format: r.Format, Seat: r.Seat, Share: r.Share}, err
	}
	return parseSigned[reveal](raw)
}

// hasReveal reports whether a seat has a holder of that index, and it has a reveal to make.
func (m *Machine) hasReveal(s game.Seat, holder int) bool {
	if m.format.escrows {
		return m.voters.Has(s) && holder == 0
	}
	return m.all.Has(s) && 0 <= holder && holder < len(m.seats[s].holders)
}

// Reveal returns the player's signed secrets. It returns nil until the machine
// has applied the ending of a dealt game, and for a player with none to reveal:
// in format 1 one that never got its seat, and since then any without a key share.
func (p *Player) Reveal() []byte {
	m := p.m
	if !m.outcome.Ended() || !m.hasReveal(p.Seat(), p.holderIndex()) {
		return nil
	}
	r := reveal{Format: m.charter.Format, Seat: p.Seat(), Holder: p.holderIndex(), Identity: p.identity.String()}
	if !p.spare {
		if share := p.keyShare(); share != nil {
			r.Seed = p.seed
			r.Share = *share
		}
	}
	return m.format.signReveal(p.signer, m.state, r)
}

// Reveals gathers the reveals of a game that has ended.
type Reveals struct {
	m    *Machine
	held []heldReveal // by seat, then holder
}

type heldReveal struct {
	reveal
	raw []byte
}

func (a reveal) compare(b reveal) int {
	return cmp.Or(cmp.Compare(a.Seat, b.Seat), cmp.Compare(a.Holder, b.Holder))
}

// NewReveals returns an empty set for a machine's game.
func NewReveals(m *Machine) *Reveals { return &Reveals{m: m} }

// Add keeps a reveal if it is the first that its device signed for this ending,
// and reports whether it did. In format 1, whether its secrets are true is for
// the audit. Since then a false share is junk, so that the verdict cannot depend
// on which reveals a device was shown.
func (rs *Reveals) Add(raw []byte) bool { return rs.add(raw) == noFlaw }

func (rs *Reveals) add(raw []byte) Flaw {
	m := rs.m
	r, err := m.format.parseReveal(raw)
	i, known := slices.BinarySearchFunc(rs.held, r, heldReveal.compare)
	switch {
	case err != nil:
		return Malformed
	case r.Format != m.charter.Format:
		return WrongFormat
	case !m.outcome.Ended() || !m.hasReveal(r.Seat, r.Holder):
		return SlotClosed
	case known:
		return SlotTaken
	case !signedBy(m.seats[r.Seat].holders[r.Holder].key, "reveal", m.state, raw):
		return WrongSigner
	case m.format.escrows && !m.deal.key.Holds(int(r.Seat), r.Share):
		return FalseShare
	}
	rs.held = slices.Insert(rs.held, i, heldReveal{r, raw})
	return noFlaw
}

// All returns the reveals held, in the order of a record.
func (rs *Reveals) All() [][]byte {
	all := make([][]byte, len(rs.held))
	for i, r := range rs.held {
		all[i] = r.raw
	}
	return all
}

// Missing returns the seats whose reveals the audit still lacks. In format 1 those
// are the seats that have had a device whose reveal is not held. Since then they
// are the voters that have not revealed, until any k have. It is no blame: anyone
// can cut a reveal out of a record.
func (rs *Reveals) Missing() game.Seats {
	m := rs.m
	if m.format.escrows && len(rs.held) >= m.quorum {
		return 0
	}
	var missing game.Seats
	for s := range m.all.All() {
		for holder := 0; m.hasReveal(s, holder); holder++ {
			if _, held := slices.BinarySearchFunc(rs.held, reveal{Seat: s, Holder: holder}, heldReveal.compare); !held {
				missing = missing.With(s)
			}
		}
	}
	return missing
}
