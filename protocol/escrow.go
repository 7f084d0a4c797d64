package protocol

import (
	"errors"
	"slices"

	"lupus/game"
	"lupus/protocol/internal/sealed"
)

// An escrow is a holder's seed and age identity, encrypted to the table key. Any
// k reveals open them all, so that nobody can keep its secrets from the audit.
type escrow struct {
	sealed.Escrow
	step, night int
}

// escrowContentsSize is the size of a seed and of an age identity, as text.
const escrowContentsSize = len(sealed.Seed{}) + 74

// escrow returns the end of the player's move in its shuffle or its greeting.
func (p *Player) escrow(ctx sealed.Context) []byte {
	if !p.m.format.escrows {
		return nil
	}
	return p.m.deal.key.Escrow(ctx, p.seed, slices.Concat(p.seed[:], []byte(p.identity.String())))
}

// cutEscrow parses the escrow at the end of a move, and returns what comes before.
// In a format without escrows, that is the whole move.
func (m *Machine) cutEscrow(from game.Seat, body []byte) ([]byte, *escrow, error) {
	if !m.format.escrows {
		return body, nil, nil
	}
	end := len(body) - sealed.EscrowSize(escrowContentsSize)
	if end < 0 {
		return nil, nil, errors.New("no escrow")
	}
	e, err := m.deal.key.ReadEscrow(m.context(from), escrowContentsSize, body[end:])
	return body[:end], &escrow{e, m.step.number, m.board.Night()}, err
}

func (e *escrow) open(secret *sealed.Secret) (seed sealed.Seed, identity string) {
	contents := secret.Release(e.Escrow)
	return sealed.Seed(contents), string(contents[len(seed):])
}
