package protocol

import (
	"errors"

	"lupus/game"
)

// The last to commit can steer a game's id, and a cheat with enough puppets can open
// any lot alone. So the number that people compare also hashes a salt from each voter,
// which it pledges in its Commit and shows in its Share. One honest voter then keeps
// the number unknown until nothing that goes into it can change.

// Number returns what people compare after the deal, to see that they are in one
// game. It is zero until the table key is made.
func (m *Machine) Number() Hash { return m.deal.number }

func (m *Machine) saltedID() Hash {
	if !m.format.salts {
		return m.deal.id
	}
	return Digest("game number", m.deal.id[:], encode(among(&m.deal.salts, m.voters)))
}

func (m *Machine) salted(s game.Seat) bool { return m.format.salts && m.voters.Has(s) }

func (m *Machine) pledgeOf(s game.Seat, salt []byte) Hash {
	return Digest("pledge", m.charterHash[:], encode(s), salt)
}

// salt returns nil for a seat that has none. A hash under a label of its own is as
// fresh as the seed, shows nothing of it, and is the same after a restart.
func (p *Player) salt() []byte {
	if !p.m.salted(p.Seat()) {
		return nil
	}
	salt := Digest("salt", p.m.charterHash[:], encode(p.Seat()), p.seed[:])
	return salt[:]
}

func (p *Player) pledge() []byte {
	if !p.m.salted(p.Seat()) {
		return nil
	}
	pledge := p.m.pledgeOf(p.Seat(), p.salt())
	return pledge[:]
}

// cutPledge keeps the start of a Commit, and returns what follows.
func (m *Machine) cutPledge(from game.Seat, body []byte) ([]byte, error) {
	if !m.salted(from) {
		return body, nil
	}
	if len(body) < len(Hash{}) {
		return nil, errors.New("no pledge")
	}
	m.deal.pledges[from] = Hash(body)
	return body[len(Hash{}):], nil
}

// cutSalt keeps the start of a Share, and returns what follows.
func (m *Machine) cutSalt(from game.Seat, body []byte) ([]byte, error) {
	if !m.salted(from) {
		return body, nil
	}
	if len(body) < len(Hash{}) || m.pledgeOf(from, body[:len(Hash{})]) != m.deal.pledges[from] {
		return nil, errors.New("not the salt that was pledged")
	}
	m.deal.salts[from] = Hash(body)
	return body[len(Hash{}):], nil
}
