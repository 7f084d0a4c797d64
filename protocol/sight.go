package protocol

import (
	"lupus/game"
	"lupus/protocol/internal/menu"
)

// sight is what a player has read of the things meant for its eyes. All of it
// can be read again from the log. Reading takes the same work for every role.
type sight struct {
	hand game.Hand
	told int // tellings read into the hand

	first, final heard
}

// heard is a group's picks in one night.
type heard struct {
	night *night
	picks []game.Vote
}

// View returns what the player sees. Unless the seat is its own, that is what a watcher sees.
func (p *Player) View() game.View {
	v := p.m.View()
	if !p.Seated() {
		return v
	}
	v.Seat = p.Seat()
	if p.readNotes(); p.sight.told == 0 {
		return v
	}
	hand := p.sight.hand
	if len(p.m.nights) > 0 && (!v.Phase.AtNight() || v.Phase >= game.SecondBeat) {
		hand.FirstPicks = p.partnersFirstPicks()
	}
	v.Hand = &hand
	return v
}

// SatOut reports whether the seat is alive but has missed some of this night,
// and so has no more moves in it.
func (p *Player) SatOut() bool {
	if p.m.outcome != Undecided || !p.m.step.phase.AtNight() {
		return false
	}
	n := p.m.tonight()
	return (n.alive &^ n.awake).Has(p.Seat())
}

// readNotes lifts the veils from what the table has told this device since last time.
func (p *Player) readNotes() {
	m, seat, s := p.m, p.Seat(), &p.sight
	for _, t := range m.seats[seat].holders[p.place()].told[s.told:] {
		s.told++
		lifted := m.deal.key.Lift(m.contextAt(t.veil.step, seat), p.seed, t.veil.index, t.told)
		if t.note.night == 0 {
			s.hand = game.NewHand(cardOf(lifted))
			continue
		}
		value, _ := lifted.Among(menu.Notes(m.charter.Deck, t.note.at, t.note.alive.Without(seat)))
		menu.ReadNote(&s.hand, seat, t.note.night, t.note.at, value)
	}
}

// group returns the player and those it decides with tonight.
func (p *Player) group() game.Seats {
	p.readNotes()
	group := game.SeatsOf(p.Seat())
	if h := &p.sight.hand; h.Role.Confers() {
		group |= h.Partners & p.m.tonight().alive
	}
	return group
}

func (p *Player) ownPick(w whisper) game.Seat {
	pick, _ := p.m.unsealWhisper(w, p.identity, p.m.tonight().alive)
	return pick
}

// hear reads the group's whispers, once a night. Whispers from anyone else are
// ignored. In place of those a smaller group lacks, it reads its own again.
func (p *Player) hear(cache *heard, whisperOf func(game.Seat) whisper) []game.Vote {
	n := p.m.tonight()
	if cache.night == n {
		return cache.picks
	}
	*cache = heard{night: n}
	group := p.group().List()
	for i := range p.m.format.stanzas {
		w, counts := whisperOf(p.Seat()), false
		if i < len(group) && whisperOf(group[i]).envelope != nil {
			w, counts = whisperOf(group[i]), true
		}
		if pick := p.ownPick(w); counts && pick != game.NoSeat {
			cache.picks = append(cache.picks, game.Vote{Voter: w.from, Target: pick})
		}
	}
	return cache.picks
}

func (p *Player) partnersFirstPicks() []game.Vote {
	n := p.m.tonight()
	if !n.present[game.AtFirst].Has(p.Seat()) {
		return nil
	}
	var picks []game.Vote
	for _, v := range p.hear(&p.sight.first, func(s game.Seat) whisper { return n.whispers[0][s] }) {
		if v.Voter != p.Seat() {
			picks = append(picks, v)
		}
	}
	return picks
}

// act returns the row that the player must choose at a stage: its role, and
// the group's choice if it is the captain and this is when the role acts.
func (p *Player) act(at game.Stage) (role game.Card, target game.Seat) {
	n, group := p.m.tonight(), p.group()
	role, target = p.sight.hand.Role, game.NoSeat
	if at == game.AtDusk {
		return role, target
	}
	choice := p.m.board.Decide(group, p.hear(&p.sight.final, n.finalWhisper))
	if when, acts := p.m.board.ActsAt(role); acts && when == at && n.present.Captain(group, at) == p.Seat() {
		target = choice
	}
	return role, target
}
