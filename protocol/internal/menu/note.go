package menu

import "lupus/game"

// A note is a set of partners, or a finding: noteAbout(t) plus these bits.
// Zero is an empty note.
const (
	noteWolf = 1
	noteSeer = 2
	noteBits = 2
)

func noteAbout(t game.Seat) uint32 { return uint32(t+1) << noteBits }

// Notes returns every value that a note can have at a stage, when others are
// the other living players. It is the same list for every role.
func Notes(d game.Deck, at game.Stage, others game.Seats) []uint32 {
	notes := []uint32{0}
	if at == game.AtDusk {
		partners := int(d[game.Werewolf]) - 1 + int(d[game.Mythomaniac])
		for s := range others.All() {
			for _, set := range notes {
				if game.Seats(set).Len() < partners {
					notes = append(notes, uint32(game.Seats(set).With(s)))
				}
			}
		}
	}
	for t := range game.AllSeats(d.Size()).All() {
		notes = append(notes, noteAbout(t), noteAbout(t)+noteWolf, noteAbout(t)+noteSeer)
	}
	return notes
}

// ReadNote adds to a seat's hand what a note says.
func ReadNote(h *game.Hand, seat game.Seat, night int, at game.Stage, note uint32) {
	switch {
	case note == 0:
	case at == game.AtDusk && h.Role.Meets():
		h.Partners |= game.Seats(note)
	default:
		subject := game.Villager
		if note&noteWolf != 0 {
			subject = game.Werewolf
		} else if note&noteSeer != 0 {
			subject = game.Seer
		}
		about := game.Seat(note>>noteBits) - 1
		h.Learn(game.Finding{Night: night, Seat: seat, About: about, Is: game.Read(h.Role, subject)})
	}
}
