package match

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// A Boast is all of one ghost's guesses, signed by the device that held the seat when the game
// ended, so that any device can pass it on. It is made once the cards are known, and so is
// only that device's word. The order of the fields is stored.
type Boast struct {
	_         struct{} `cbor:",toarray"`
	Guesses   []game.Guess
	Signature protocol.Signature
}

// Digest returns what is signed, in the game that has a charter.
func (b Boast) Digest(charter protocol.Hash) protocol.Hash {
	return protocol.Digest("ghost's guesses", charter[:], wire.Encode(b.Guesses))
}

// ghost returns whose a boast is. It must have a guess.
func (b Boast) ghost() game.Seat { return b.Guesses[0].Ghost }

// possible reports whether one ghost could have made the guesses, which are in order of night.
func (b Boast) possible(board *game.Board) bool {
	night := 0
	for _, g := range b.Guesses {
		if g.Ghost != b.ghost() || g.Night <= night || !board.Allows(g) {
			return false
		}
		night = g.Night
	}
	return night > 0
}

// A guessBook gathers the ghosts' guesses after a game. A ghost may know what the living do
// not, so the book stays shut until the device has revealed its secrets: it sends nothing,
// takes nothing, and does not say whether it has any.
type guessBook struct {
	saved []Boast // from before a restart

	open     bool
	boasts   []Boast // the first that came of each ghost, in order of seat
	ghosts   game.Seats
	unsaved  bool
	grewAt   time.Time
	sending  effect.Throttle
	checking effect.Throttle
}

// standing returns whose guesses the book holds, or nil while it is shut.
func (b *guessBook) standing() *game.Seats {
	if !b.open {
		return nil
	}
	return new(b.ghosts)
}

// agreesWith reports whether a peer's standing shows the same ghosts.
func (b *guessBook) agreesWith(theirs *game.Seats) bool {
	return b.open && theirs != nil && *theirs == b.ghosts
}

// all returns the guesses, by seat and then by night.
func (b *guessBook) all() (guesses []game.Guess) {
	for _, boast := range b.boasts {
		guesses = append(guesses, boast.Guesses...)
	}
	return guesses
}

// receive takes boasts from anyone.
func (b *guessBook) receive(s situation, from protocol.Key, boasts []Boast) {
	if !b.open || len(boasts) > game.MaxPlayers {
		return
	}
	due := b.checking.Pass(from, s.now(), checkGap)
	if due {
		b.add(s, boasts)
	}
}

// add stops at the first false boast, since no honest device passes one on.
func (b *guessBook) add(s situation, boasts []Boast) {
	board := s.machine.View().Board
	for _, boast := range boasts {
		if !boast.possible(&board) {
			return
		}
		ghost := boast.ghost()
		if b.ghosts.Has(ghost) {
			continue
		}
		if !s.machine.Holder(ghost).Signed(boast.Digest(s.name), boast.Signature) {
			return
		}
		b.boasts = slices.Insert(b.boasts, b.ghosts.Below(ghost).Len(), boast)
		b.ghosts = b.ghosts.With(ghost)
		b.unsaved = true
		b.grewAt = s.now()
	}
}

// ownBoast signs the guesses of one of the device's people.
func ownBoast(s situation, me game.Seat, made []game.Guess) (b Boast) {
	board := s.machine.View().Board
	for _, g := range made {
		if g.Ghost == me && board.Allows(g) {
			b.Guesses = append(b.Guesses, g)
		}
	}
	b.Signature = protocol.Sign(s.config.Signer, b.Digest(s.name))
	return b
}

// advance opens the book, and sends each peer what its status lacks. The device must have revealed
// its secrets. Every ghost sends its own, so the others' are passed on only once those have stopped coming.
func (b *guessBook) advance(s situation, own game.Seats, made []game.Guess) (effects effect.List) {
	if !b.open {
		b.open = true
		b.add(s, b.saved)
		for me := range own.All() {
			b.add(s, []Boast{ownBoast(s, me, made)})
		}
	}
	if b.unsaved {
		b.unsaved = false
		effects.Save(boastsCell.Put(b.boasts))
	}
	offered := b.ghosts
	if s.now().Sub(b.grewAt) < effect.Again {
		offered &= own
	}
	for _, p := range s.attendance.Peers {
		standing := s.standingIn(p.Status)
		if standing == nil || standing.Guessed == nil {
			continue
		}
		lacking := offered &^ *standing.Guessed
		if lacking == 0 {
			continue
		}
		due := b.sending.Pass(p.Key, s.now(), s.attendance.Again(p.Key))
		if due {
			parcel := slices.DeleteFunc(slices.Clone(b.boasts), func(boast Boast) bool { return !lacking.Has(boast.ghost()) })
			effects.Send(p.Key, frame.NewIn(s.name, frame.Guesses, parcel))
		}
	}
	return effects
}
