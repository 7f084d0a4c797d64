package protocol

import (
	"cmp"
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

// Reveal returns the player's signed secrets. It returns nil until the machine
// has applied the ending of a dealt game, and for a player that never got its seat.
func (p *Player) Reveal() []byte {
	if !p.m.outcome.Ended() || p.place() < 0 {
		return nil
	}
	r := reveal{Format: p.m.charter.Version, Seat: p.Seat(), Holder: p.place(), Identity: p.identity.String()}
	if !p.spare && p.holdsShare() {
		r.Seed, r.Share = p.seed, *p.share
	}
	return signed(p.signer, "reveal", p.m.state, r)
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
// and reports whether it did. Whether its secrets are true is for the audit.
func (rs *Reveals) Add(raw []byte) bool {
	m := rs.m
	r, err := parseSigned[reveal](raw)
	if err != nil || !m.outcome.Ended() || r.Format != m.charter.Version || !m.all.Has(r.Seat) {
		return false
	}
	holders := m.seats[r.Seat].holders
	i, known := slices.BinarySearchFunc(rs.held, r, heldReveal.compare)
	if known || r.Holder < 0 || r.Holder >= len(holders) || !signedBy(holders[r.Holder].key, "reveal", m.state, raw) {
		return false
	}
	rs.held = slices.Insert(rs.held, i, heldReveal{r, raw})
	return true
}

// All returns the reveals held, in the order of a record.
func (rs *Reveals) All() [][]byte {
	all := make([][]byte, len(rs.held))
	for i, r := range rs.held {
		all[i] = r.raw
	}
	return all
}

// Missing returns the seats that have had a device whose reveal is not held.
func (rs *Reveals) Missing() game.Seats {
	var count [game.MaxPlayers]int
	for _, r := range rs.held {
		count[r.Seat]++
	}
	var missing game.Seats
	for s, seat := range rs.m.seats {
		if count[s] < len(seat.holders) {
			missing = missing.With(game.Seat(s))
		}
	}
	return missing
}
