package match

import (
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

// A guess is whom a ghost took for a wolf on one night. It stays on the device.
type guess struct {
	Night  int
	Target game.Seat
}

func haunts(v *game.View) bool { return v.Phase.AtNight() && !v.Board.Alive.Has(v.Seat) }

// guess notes a ghost's pick, in place of any other that night.
func (m *Match) guess(v *game.View, target game.Seat) error {
	if !v.Board.Alive.Has(target) {
		return api.ErrBadTarget
	}
	night := v.Board.Night()
	m.guesses = append(slices.DeleteFunc(m.guesses, func(g guess) bool { return g.Night == night }), guess{night, target})
	m.effects.Save(guessesCell.Put(m.guesses))
	return nil
}

// Skip has the bots finish a practice game at once, if the person is dead.
func (m *Match) Skip() error {
	me := m.me()
	if !m.config.Practice || me == nil || !m.Playing() || m.machine.View().Board.Alive.Has(me.Seat()) {
		return api.ErrNotNow
	}
	m.skipping = true
	return m.Call(protocol.Resume)
}
