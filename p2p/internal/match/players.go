package match

import (
	"crypto/rand"
	mathrand "math/rand/v2"
	"slices"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p/api"
	"lupus/p2p/internal/match/countdown"
	"lupus/protocol"
)

// A player is one of the device's seats, or a seat that it has asked for.
type player struct {
	*protocol.Player
	own      bool        // a person's, not a filler's
	spare    bool        // asked for during the game
	bot      game.Player // nil for a person
	thought  int         // the step in which the bot last chose
	recalled bool        // the device had signed something before a restart
}

func newPlayer(d *deal, s protocol.Secrets) (*player, error) {
	inner, err := protocol.NewPlayer(d.machine, d.config.Signer, s)
	if err != nil {
		return nil, err
	}
	p := &player{Player: inner, spare: s.Spare, own: s.Spare || !d.config.Fillers.Has(s.Seat)}
	if !p.own || d.config.Bot {
		var seed [32]byte
		rand.Read(seed[:])
		p.bot = bot.New(d.config.Strategy, mathrand.New(mathrand.NewChaCha8(seed)))
	}
	return p, nil
}

// players are all of a device's, in the order in which it got them.
type players []*player

// seats returns those whose moves the players make.
func (ps players) seats() (seats game.Seats) {
	for _, p := range ps {
		if p.Seated() {
			seats = seats.With(p.Seat())
		}
	}
	return seats
}

// at returns the player that makes a seat's moves, or nil.
func (ps players) at(seat game.Seat) *player {
	for _, p := range ps {
		if p.Seat() == seat && p.Seated() {
			return p
		}
	}
	return nil
}

// people returns the players of those who play on the device now.
func (ps players) people() players {
	return slices.DeleteFunc(slices.Clone(ps), func(p *player) bool { return !p.own || !p.Seated() })
}

// owing returns the seats for whose move by hand the present step waits.
func (ps players) owing() (seats game.Seats) {
	for _, p := range ps {
		if p.Owes() {
			seats = seats.With(p.Seat())
		}
	}
	return seats
}

// me returns the player of the device's first person, or nil if it has none.
func (ps players) me() *player {
	for _, p := range ps {
		if p.own && p.Seated() {
			return p
		}
	}
	return nil
}

// voice returns the player that votes for the device's people, or nil. Its seat may have moved
// to a device that has a voice of its own.
func (ps players) voice() *player {
	if i := slices.IndexFunc(ps, func(p *player) bool { return p.own && p.HasVoice() }); i >= 0 {
		return ps[i]
	}
	if i := slices.IndexFunc(ps, (*player).HasVoice); i >= 0 && ps.me() != nil {
		return ps[i] // a bot plays the device's own seat, and it votes under another
	}
	return nil
}

// call has a player, which may be nil, make a call, unless it already stands.
func call(s situation, me *player, kind protocol.Kind) error {
	step := s.machine.Step()
	if me == nil || s.state != Playing {
		return api.ErrNotNow
	}
	stands := map[protocol.Kind]bool{
		protocol.Pause:   step.PausedBy != game.NoSeat,
		protocol.Resume:  step.PausedBy == game.NoSeat,
		protocol.Hurry:   step.Hurrying.Has(me.Seat()),
		protocol.Prolong: step.Prolonging.Has(me.Seat()),
		protocol.Abandon: step.Abandoning.Has(me.Seat()),
	}
	if stands[kind] {
		return nil
	}
	made := me.Call(kind)
	if !made {
		return api.ErrNotNow
	}
	return nil
}

// actOnTime makes the players' moves at zero, and once those are logged calls time on the others.
func (ps players) actOnTime(s situation, due countdown.Due) {
	alone := s.config.Practice || s.charter.OnOneDevice()
	if me := ps.me(); alone && me != nil && me.recalled && me.bot == nil {
		me.recalled = false
		me.Call(protocol.Pause) // nobody else is waiting, so let the person find their feet after a restart
	}
	if due.Move {
		for _, p := range ps {
			_ = p.Move() // it may have none
		}
	}
	if due.TimeUp && s.holds&s.machine.Step().Waiting == 0 {
		for _, p := range ps {
			p.TimeUp(due.Without)
		}
	}
}

// outbox signs whatever is due, and returns the players' messages that the log still lacks.
func (ps players) outbox() (all []protocol.Outgoing) {
	for _, p := range ps {
		all = append(all, p.Outbox()...)
	}
	return all
}

// reveals returns the players' secrets, once the game has ended.
func (ps players) reveals() (all [][]byte) {
	for _, p := range ps {
		if raw := p.Reveal(); raw != nil {
			all = append(all, raw)
		}
	}
	return all
}
