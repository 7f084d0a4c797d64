package menu

import "lupus/game"

// A note is a set of partners, a role, or noteAbout(t) plus some bits: one for each answer of a
// finding, or for each potion that is gone. Zero is an empty note.
const (
	noteHealed   = 1
	notePoisoned = 2

	noteBits = 2
)

func noteAbout(t game.Seat) uint32 { return uint32(t+1) << noteBits }

func subjectOf(note uint32) game.Seat { return game.Seat(note>>noteBits) - 1 }

// toldIn returns the seats that a column of notes can name at dusk. A note is read by
// trying every value that it could have, so a large pack is told in two halves.
func toldIn(column Column, partners int) game.Seats {
	const mostInOne = 3
	near := game.AllSeats(game.MaxPlayers)
	if partners > mostInOne {
		near = game.AllSeats(game.MaxPlayers / 2)
	}
	if column == FarNote {
		return game.AllSeats(game.MaxPlayers) &^ near
	}
	return near
}

// Told returns the columns of which each seat is told its own cell after a turn.
// Each needs a veil of its own.
func (n Night) Told(at game.Stage) []Column {
	switch {
	case at == game.AtEarly || at == game.AtAim || at == game.AtBrew:
		return nil
	case at == game.AtDusk && n.toldIn(FarNote) != 0:
		return []Column{Note, FarNote}
	case at == game.AtStrike && n.MakesLovers():
		return []Column{Note, Beloved}
	}
	return []Column{Note}
}

// A Heading is all that is public about a note.
type Heading struct {
	Cell
	Night int
	At    game.Stage
	Alive game.Seats // at dusk
	Tight bool       // see [Night.Tight]
}

// Values returns every value that the note can have. It is the same list for every role.
func (hd Heading) Values(d game.Deck) []uint32 {
	notes := []uint32{0}
	if hd.At == game.AtDusk {
		partners := mostPartners(d, hd.Night, hd.Tight)
		notes = subsets(hd.Alive.Without(hd.Seat)&toldIn(hd.Column, partners), partners)
	}
	for small := range max(noteAbout(game.Seat(d.Size())), uint32(numCards)) {
		notes = append(notes, small)
	}
	return notes
}

// Read adds to the seat's hand what the note says.
func (hd Heading) Read(h *game.Hand, note uint32) {
	switch {
	case hd.Column == Card:
		h.Remind(game.Card(note), hd.Night)
	case hd.At == game.AtScent && game.Can[game.LearnTarget](h.Role):
		h.Cauldron = game.Cauldron{
			Night: hd.Night, Bitten: game.SeatsOf(subjectOf(note)),
			Healed: note&noteHealed != 0, Poisoned: note&notePoisoned != 0,
		}
	case note == 0:
	case hd.Column == Beloved:
		h.Beloved = game.SeatsOf(game.Seat(note) - 1)
	case hd.At == game.AtDusk && h.Role.Meets():
		h.Partners |= game.Seats(note)
	default:
		h.Learn(game.Finding{Night: hd.Night, Seat: hd.Seat, About: subjectOf(note), Is: hd.reading(h.Role, note)})
	}
}

func (hd Heading) reading(role game.Card, note uint32) game.Reading {
	when := game.OnPick
	if hd.At == game.AtDusk {
		when = game.Nightly
	}
	learn, _ := game.EffectOf[game.Learn](role.Power(when))
	for i, a := range learn.Answers {
		if note&(1<<i) != 0 {
			return a.Is
		}
	}
	return learn.Otherwise
}
