package protocol

import (
	"encoding/binary"

	"lupus/game"
	"lupus/protocol/internal/sealed"
)

// People compare eight digits, which is few enough to search for. So nobody who
// would gain by a number may be able to work it out before it is fixed.

// Digits returns the part of a number that people compare.
func (h Hash) Digits() int { return int(binary.BigEndian.Uint64(h[:]) % 1e8) }

// A NumberShare is one voter's part in opening a [RequestLot]. It is never logged.
type NumberShare struct {
	_    struct{} `cbor:",toarray"`
	Seat game.Seat
	Post []byte
}

// A RequestLot draws the number of a request for a seat. The request fixes the
// number, and it takes k voters to find out what that is.
type RequestLot struct {
	m       *Machine
	request Hash
	batch   *sealed.Batch

	// One good share and its opening for each of seats, of which there are at most k.
	seats    game.Seats
	shares   []NumberShare
	openings []*sealed.Opening
	number   Hash
}

// RequestLot returns the lot for an application, with no shares yet. It returns
// nil during the deal, and for an application that could not be approved.
func (m *Machine) RequestLot(a Application) *RequestLot {
	if m.step.phase == game.Dealing || !m.all.Has(a.Seat) || a.Check() != nil {
		return nil
	}
	// The asker chooses only what is hashed to the group, so it can get no sealed value
	// opened. No lot of the game has an occasion that begins like this.
	request := Digest("application", m.deal.keyedAt[:], encode(a))
	lot := sealed.Lot(m.deal.id, "seat request "+request.String())
	return &RequestLot{m: m, request: request, batch: sealed.NewBatch([]sealed.Value{lot})}
}

// Keyed returns the state at which the table key was made, or zero until then.
// Every [RequestLot] depends on it.
func (m *Machine) Keyed() Hash { return m.deal.keyedAt }

// context has step 0, so that a share is no move of any step.
func (l *RequestLot) context(s game.Seat) sealed.Context { return l.m.contextAt(0, s) }

// ShareOf returns the player's share of a lot, if it has a share of the table key.
// Each one given lets the asker try one more number, so the caller must ration them.
func (p *Player) ShareOf(l *RequestLot) (share NumberShare, ok bool) {
	if p.spare || !p.m.voters.Has(p.Seat()) {
		return share, false
	}
	keyShare := p.keyShare()
	if keyShare == nil {
		return share, false
	}
	return NumberShare{Seat: p.Seat(), Post: p.m.deal.key.Open(l.context(p.Seat()), *keyShare, l.batch)}, true
}

// Add takes shares until the lot has k. It stops at a false one, which blames
// nobody, so one call checks at most one proof in vain.
func (l *RequestLot) Add(shares []NumberShare) {
	for _, s := range shares {
		if l.seats.Len() == l.m.quorum || !l.m.voters.Has(s.Seat) {
			return
		}
		if l.seats.Has(s.Seat) {
			continue
		}
		opening, claim, err := l.m.deal.key.ReadOpening(l.context(s.Seat), l.batch, s.Post)
		if err != nil || sealed.Verify(claim) != nil {
			return
		}
		l.seats = l.seats.With(s.Seat)
		l.shares = append(l.shares, s)
		l.openings = append(l.openings, opening)
		if l.seats.Len() == l.m.quorum {
			// The request is hashed in again: a table of cheats could make all its lots open alike.
			drawn := l.m.deal.key.Combine(l.batch, l.openings)[0].Bytes()
			l.number = Digest("request number", l.request[:], drawn)
		}
	}
}

// Number returns the request's number, or zero until the lot has k shares.
// Any k give the same one.
func (l *RequestLot) Number() Hash { return l.number }

// Shares returns the k shares that prove the number, or nil until it is known.
func (l *RequestLot) Shares() []NumberShare {
	if l.number == (Hash{}) {
		return nil
	}
	return l.shares
}
