package protocol

import "lupus/game"

// A player goes home by a [Depart] call, which is final. One who has been away for a whole day or night can
// be let go by k [LetGo] calls, which a [Back] or an approved move voids. Either dies at the next dawn or day's end.

// Departures is who has left the village, and who could be let go.
type Departures struct {
	Departed game.Seats // have said so, and have no more moves
	LetGo    game.Seats // by the table; they are away, and so not waited for

	LongAway game.Seats                  // the living who have been away for a whole day or night, and are not yet let go
	Votes    [game.MaxPlayers]game.Seats // to let each of those go, since the last change of light
}

// Gone returns those who have left in either way.
func (d Departures) Gone() game.Seats { return d.Departed | d.LetGo }

// departures adds what it takes to tell who has been away for long.
type departures struct {
	Departures
	awayAllAlong game.Seats // since the present debate began, or the present night fell
}

// Departures returns who has left the village so far. It is empty unless [Charter.MayDepart].
func (m *Machine) Departures() Departures {
	if !m.format.departures {
		return Departures{}
	}
	d := m.departures.Departures
	d.LongAway &= m.board.Alive &^ d.Gone()
	return d
}

// MayDepart reports whether the game's format lets anyone leave the village.
func (c *Charter) MayDepart() bool { return formats[c.Format].departures }

// changeOfLight ends a day or a night, and with it the votes that have not been carried.
func (d *departures) changeOfLight(away game.Seats) {
	d.LongAway |= d.awayAllAlong
	d.awayAllAlong = away
	clear(d.Votes[:])
}

// returned undoes all that a seat's absence has led to, short of its death.
func (d *departures) returned(s game.Seat) {
	d.awayAllAlong = d.awayAllAlong.Without(s)
	d.LongAway = d.LongAway.Without(s)
	d.LetGo = d.LetGo.Without(s)
	d.Votes[s] = 0
}

func (m *Machine) wantsDepart(s game.Seat) bool {
	return m.format.departures && m.step.phase != game.Dealing && !m.departures.Departed.Has(s)
}

// wantsLetGo judges a [LetGo] call, whose round is the seat that it is about. Whoever
// comes back cannot be long away again in the same step, so no slot is needed twice.
func (m *Machine) wantsLetGo(slot Slot) bool {
	about, d := game.Seat(slot.Round), m.Departures()
	return d.LongAway.Has(about) && !d.Votes[about].Has(slot.Seat)
}

// depart takes a seat out of every step but the joint ones, for which its device still has a key share.
func (m *Machine) depart(s game.Seat) {
	m.departures.Departed = m.departures.Departed.With(s)
	m.step.excuse(game.SeatsOf(s))
	m.handovers.lapse(s)
	m.handovers.due[s] = nil
}

func (m *Machine) letGo(voter, about game.Seat) {
	d := &m.departures
	d.Votes[about] = d.Votes[about].With(voter)
	if d.Votes[about].Len() == m.quorum {
		d.LetGo = d.LetGo.With(about)
	}
}

// followUpLeavers has those who have left die, and follows up their deaths with the others of a dawn or
// a lynch. It notes who they were, for the audit.
func (m *Machine) followUpLeavers(p game.Phase, noted *game.Seats, goOn func()) {
	*noted = m.departures.Gone()
	m.board.Leave(*noted)
	m.followUpDeaths(p, goOn)
}

// LetGo votes to let a seat go that has been away for a whole day or night, and reports whether the player can.
func (p *Player) LetGo(about game.Seat) bool {
	open := p.mayUse(p.letGoSlot(about))
	if open {
		p.lettingGo[about] = p.m.occasion(LetGo)
	}
	return open
}

func (p *Player) letGoSlot(about game.Seat) Slot {
	return Slot{Seat: p.Seat(), Step: p.m.step.number, Kind: LetGo, Round: int(about)}
}
