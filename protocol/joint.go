package protocol

import (
	"lupus/game"
	"lupus/protocol/internal/sealed"
)

// An opening is the task in which the first k voters publish decryption shares.
type opening struct {
	batch  *sealed.Batch
	shares [game.MaxPlayers]*sealed.Opening
	then   func([]sealed.Clear)
}

// openValues has the table open values, and goes on with what they hold.
func (m *Machine) openValues(p game.Phase, values []sealed.Value, then func([]sealed.Clear)) {
	if len(values) == 0 {
		then(nil)
		return
	}
	m.open(&step{kind: Open, phase: p, from: m.voters, task: &opening{batch: sealed.NewBatch(values), then: then}})
}

func (t *opening) read(m *Machine, from game.Seat, body []byte) (claim sealed.Claim, err error) {
	t.shares[from], claim, err = m.deal.key.ReadOpening(m.context(from), t.batch, body)
	return claim, err
}

func (t *opening) close(m *Machine, counted game.Seats) {
	t.then(m.deal.key.Combine(t.batch, among(&t.shares, counted)))
}

// A blinding is the task in which the first k voters multiply values by secrets.
type blinding struct {
	batch   *sealed.Batch
	blinded [game.MaxPlayers][]sealed.Value
	then    func([]sealed.Value)
}

// blindValues has the table turn values into ones that show, when opened, only
// whether they were zero.
func (m *Machine) blindValues(p game.Phase, values []sealed.Value, then func([]sealed.Value)) {
	if len(values) == 0 {
		then(nil)
		return
	}
	m.open(&step{kind: Blind, phase: p, from: m.voters, task: &blinding{batch: sealed.NewBatch(values), then: then}})
}

func (t *blinding) read(m *Machine, from game.Seat, body []byte) (claim sealed.Claim, err error) {
	t.blinded[from], claim, err = sealed.ReadBlinding(m.context(from), t.batch, body)
	return claim, err
}

func (t *blinding) close(_ *Machine, counted game.Seats) {
	parts := among(&t.blinded, counted)
	sums := make([]sealed.Value, len(parts[0]))
	for _, part := range parts {
		for i, v := range part {
			sums[i] = sums[i].Add(v)
		}
	}
	t.then(sums)
}

// testValues blinds values and opens the result.
func (m *Machine) testValues(p game.Phase, values []sealed.Value, then func([]sealed.Clear)) {
	m.blindValues(p, values, func(blinded []sealed.Value) { m.openValues(p, blinded, then) })
}

// zeros returns the seats whose value is zero, given a value for each in order.
func zeros(seats game.Seats, values []sealed.Clear) game.Seats {
	var zero game.Seats
	list := seats.List()
	for i, v := range values {
		if v.IsZero() {
			zero = zero.With(list[i])
		}
	}
	return zero
}

// among returns the entries of the given seats, in order.
func among[T any](bySeat *[game.MaxPlayers]T, seats game.Seats) []T {
	entries := make([]T, 0, seats.Len())
	for s := range seats.All() {
		entries = append(entries, bySeat[s])
	}
	return entries
}

// smallNumber returns an opened value that is known to lie below n.
func smallNumber(c sealed.Clear, n int) int {
	candidates := make([]uint32, n)
	for i := range candidates {
		candidates[i] = uint32(i)
	}
	v, _ := c.Among(candidates)
	return int(v)
}

// seatIn reads t+1 as seat t, and zero as NoSeat.
func (m *Machine) seatIn(c sealed.Clear) game.Seat {
	return game.Seat(smallNumber(c, len(m.seats)+1) - 1)
}

func cardOf(c sealed.Clear) game.Card { return game.Card(smallNumber(c, len(game.Cards()))) }
