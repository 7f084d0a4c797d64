package protocol

import (
	"slices"

	"lupus/game"
	"lupus/protocol/internal/sealed"
)

// A value is read by trying all that it could be, so these limit how many roles share one.
const (
	roleBase     = 32      // above every card's number
	mostDigits   = 6       // that fit the 32 bits that can be searched
	mostSearched = 1 << 14 // candidates for one value
)

// A packing writes a table's roles as the digits of a few values, lowest seat and lowest digit first.
type packing struct {
	seats  int
	digits int         // in each value but the last, which may have fewer
	roles  []game.Card // that a digit can be
}

func packingFor(d game.Deck) packing {
	p := packing{seats: d.Size(), digits: 1, roles: d.Roles()}
	for searched := len(p.roles); p.digits < mostDigits && searched*len(p.roles) <= mostSearched; p.digits++ {
		searched *= len(p.roles)
	}
	return p
}

func (p packing) values() int { return (p.seats + p.digits - 1) / p.digits }

func (p packing) pack(roles []sealed.Value) (packed []sealed.Value) {
	for digits := range slices.Chunk(roles, p.digits) {
		var v sealed.Value
		for _, digit := range slices.Backward(digits) {
			v = v.Scale(roleBase).Add(digit)
		}
		packed = append(packed, v)
	}
	return packed
}

// unpack takes the same work whatever the roles are.
func (p packing) unpack(packed []sealed.Clear) (roles []game.Card) {
	candidates := p.candidates()
	for _, c := range packed {
		v, _ := c.Among(candidates)
		for range p.digits {
			roles = append(roles, game.Card(v%roleBase))
			v /= roleBase
		}
	}
	return slices.Clip(roles[:p.seats])
}

// candidates returns all that a full value can be, and all that the last can.
func (p packing) candidates() (all []uint32) {
	values := []uint32{0}
	for digits := 1; digits <= p.digits; digits++ {
		var longer []uint32
		for _, v := range values {
			for _, role := range p.roles {
				longer = append(longer, v*roleBase+uint32(role))
			}
		}
		values = longer
		if digits == p.digits || digits == p.seats%p.digits {
			all = append(all, values...)
		}
	}
	return all
}
