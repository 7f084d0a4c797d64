package match

import (
	"cmp"
	"crypto/rand"
	"errors"
	mathrand "math/rand/v2"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p/api"
	"lupus/p2p/internal/pace"
	"lupus/protocol"
)

// A player is one of the device's seats, or a seat that it has asked for.
type player struct {
	*protocol.Player
	own      bool        // the person's, not a filler's
	spare    bool        // asked for during the game
	bot      game.Player // nil for a person
	thought  int         // the step in which the bot last chose
	recalled bool        // it had signed something before a restart
}

func (m *Match) addPlayer(s protocol.Secrets) error {
	inner, err := protocol.NewPlayer(m.machine, m.config.Signer, s)
	if err != nil {
		return err
	}
	p := &player{Player: inner, spare: s.Spare, own: s.Spare || !m.config.Fillers.Has(s.Seat)}
	if !p.own || m.config.Bot {
		var seed [32]byte
		rand.Read(seed[:])
		p.bot = bot.New(m.config.Strategy, mathrand.New(mathrand.NewChaCha8(seed)))
	}
	m.players = append(m.players, p)
	return nil
}

// playerAt returns the player that makes a seat's moves, if it is on this device.
func (m *Match) playerAt(seat game.Seat) *player {
	for _, p := range m.players {
		if p.Seat() == seat && p.Seated() {
			return p
		}
	}
	return nil
}

// me returns the player of the person's seat, or nil if they have none.
func (m *Match) me() *player {
	for _, p := range m.players {
		if p.own && p.Seated() {
			return p
		}
	}
	return nil
}

// spokesman returns the player that votes for the person: their own, unless a bot
// plays their seat and the device's voice is with another.
func (m *Match) spokesman() *player {
	me := m.me()
	if me != nil && !m.bench.Seats.Has(me.Seat()) {
		return cmp.Or(m.playerAt(m.voicesOf(m.key).Lowest()), me)
	}
	return me
}

// Seat returns the person's seat, or [game.NoSeat].
func (m *Match) Seat() game.Seat {
	if me := m.me(); me != nil {
		return me.Seat()
	}
	return game.NoSeat
}

// Seated reports whether the game needs this device.
func (m *Match) Seated() bool { return m.part.Voter || m.me() != nil }

// mover returns the person's player, if the step that they saw is still open.
func (m *Match) mover(step int) (*player, error) {
	switch me := m.me(); {
	case me == nil || m.Behind():
		return nil, api.ErrNotNow
	case step != m.machine.Step().Began || !m.Playing():
		return nil, api.ErrTooLate
	default:
		return me, nil
	}
}

// Choose takes a pick, which stands until its beat ends, or a nomination, vote or shot, which is final.
// At night a ghost's is a guess.
func (m *Match) Choose(step int, target game.Seat) error {
	if me := m.me(); me != nil && !m.Behind() {
		if v := me.View(); haunts(&v) {
			return m.guess(&v, target)
		}
	}
	err := m.Mark(step, target)
	if err != nil {
		return err
	}
	if m.machine.Step().Kind != protocol.Whisper || pace.Of(m.charter) == api.Instant {
		return m.me().Move()
	}
	return nil
}

// Mark takes a choice that stands until the countdown ends, and is then made.
func (m *Match) Mark(step int, target game.Seat) error {
	me, err := m.mover(step)
	if err != nil {
		return err
	}
	switch err := me.Choose(target); {
	case errors.Is(err, protocol.ErrBadTarget):
		return api.ErrBadTarget
	case errors.Is(err, protocol.ErrMoved) && m.clock.left <= 0:
		return api.ErrTooLate
	case err != nil:
		return api.ErrNotNow
	}
	m.effects.Save(pickCell.Put(pick{Step: step, Target: target}))
	if s := m.machine.Step(); s.Kind != protocol.Whisper {
		v := m.machine.View()
		m.cast = cast{night: v.Board.Night(), phase: s.Phase, vote: game.Vote{Voter: me.Seat(), Target: target}}
	}
	return nil
}

// A pick is the person's choice in a step. It may not be signed until the step ends,
// so it is saved by itself, whatever their card.
type pick struct {
	Step   int
	Target game.Seat
}

func (m *Match) recallPick() {
	if step := m.machine.Step().Began; m.pick != nil && step >= m.pick.Step {
		if me := m.me(); me != nil && step == m.pick.Step {
			_ = me.Choose(m.pick.Target) // it may have been signed since
		}
		m.pick = nil
	}
}

// Move says that the person is ready for the night, or has finished their defence.
func (m *Match) Move(step int, kind protocol.Kind) error {
	me, err := m.mover(step)
	if err != nil {
		return err
	}
	if m.machine.Step().Kind != kind || errors.Is(me.Move(), protocol.ErrNoMove) {
		return api.ErrNotNow
	}
	return nil
}

// Call makes a pause, resume, hurry, prolong or abandon call for the person.
func (m *Match) Call(kind protocol.Kind) error {
	me, s := m.spokesman(), m.machine.Step()
	if me == nil || !m.Playing() {
		return api.ErrNotNow
	}
	made := map[protocol.Kind]bool{
		protocol.Pause: s.PausedBy != game.NoSeat, protocol.Resume: s.PausedBy == game.NoSeat,
		protocol.Hurry: s.Hurrying.Has(me.Seat()), protocol.Abandon: s.Abandoning.Has(me.Seat()),
		protocol.Prolong: s.Prolonging.Has(me.Seat()),
	}
	if !made[kind] && !me.Call(kind) {
		return api.ErrNotNow
	}
	return nil
}
