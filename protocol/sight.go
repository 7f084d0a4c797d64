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

	first, final openedWhispers
	couple       *game.Seats // see [Player.couple]; nil until it is first asked for

	vision   *vision // the last that was read into everyone
	everyone []game.Card
}

// openedWhispers caches a group's whispers of one beat in one night.
type openedWhispers struct {
	night    *night
	contents contents
}

// contents holds what was in each seat's envelope, or nil if it was not opened.
type contents [game.MaxPlayers][]byte

// View returns what the player sees. Unless the seat is its own, that is what a watcher sees.
func (p *Player) View() game.View {
	v := p.m.View()
	if !p.Seated() {
		return v
	}
	v.Seat = p.Seat()
	p.readNotes()
	if p.sight.told == 0 {
		return v
	}
	hand := p.sight.hand
	firstBeatIsOver := len(p.m.nights) > 0 && v.Phase != game.Dusk && v.Phase != game.FirstBeat
	if firstBeatIsOver {
		hand.FirstPicks = p.partnersFirstPicks()
	}
	if couple := p.couple(); game.Can[game.Link](hand.Role) {
		hand.Matched = couple
	}
	hand.Everyone = p.everyone()
	v.Hand = &hand
	return v
}

// couple returns, from the first dawn on, the lovers that the seat's picks made if it
// is Cupid's. Every role works that out. A spare device cannot read those picks.
func (p *Player) couple() game.Seats {
	m, seat := p.m, p.Seat()
	if !game.AnyCan[game.Link](m.charter.Deck) || m.board.Night() == 0 || !m.board.Rounds[0].Dawned {
		return 0
	}
	if p.sight.couple == nil {
		n := m.nights[0]
		first, _ := m.unsealWhisper(n.firstWhisper(seat), p.identity, n.alive)
		final, _ := m.unsealWhisper(n.finalWhisper(seat), p.identity, n.alive)
		p.sight.couple = new(game.Seats)
		if n.present[game.AtStrike].Has(seat) {
			*p.sight.couple = game.SeatsOf(game.Couple(seat, first, final))
		}
	}
	return *p.sight.couple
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
	for _, t := range m.seats[seat].holders[p.holderIndex()].told[s.told:] {
		s.told++
		lifted := m.deal.key.Lift(m.contextAt(t.veil.step, seat), p.seed, t.veil.index, t.told)
		if t.note.heading.Night == 0 {
			s.hand = game.NewHand(cardOf(lifted))
			continue
		}
		value, _ := lifted.Among(t.note.heading.Values(m.charter.Deck))
		t.note.heading.Read(&s.hand, value)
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

// openWhispers opens the group's whispers, once a night. Whispers from anyone else are
// ignored. It always opens as many as the largest group has, its own again if need
// be, so that the time taken does not show the size of the group.
func (p *Player) openWhispers(cache *openedWhispers, whisperOf func(game.Seat) whisper) *contents {
	if n := p.m.tonight(); cache.night != n {
		*cache = openedWhispers{night: n}
		group := p.group().List()
		for i := range menu.LargestGroup(p.m.charter.Deck) {
			from := p.Seat()
			if i < len(group) && whisperOf(group[i]).body != nil {
				from = group[i]
			}
			cache.contents[from] = p.m.contentsOf(whisperOf(from), p.identity)
		}
	}
	return &cache.contents
}

func (p *Player) openFirstWhispers() *contents {
	return p.openWhispers(&p.sight.first, p.m.tonight().firstWhisper)
}

func (p *Player) picksIn(c *contents, whisperOf func(game.Seat) whisper) (picks []game.Vote) {
	alive := p.m.tonight().alive
	for s := range alive.All() {
		if pick := whisperOf(s).pick(c[s], alive); pick != game.NoSeat {
			picks = append(picks, game.Vote{Voter: s, Target: pick})
		}
	}
	return picks
}

func (p *Player) firstPicks() []game.Vote {
	return p.picksIn(p.openFirstWhispers(), p.m.tonight().firstWhisper)
}

func (p *Player) finalPicks() []game.Vote {
	final := p.m.tonight().finalWhisper
	if p.m.format.pads {
		return p.picksIn(p.openFirstWhispers(), final)
	}
	return p.picksIn(p.openWhispers(&p.sight.final, final), final)
}

func (p *Player) ownFirstPick() game.Seat {
	n := p.m.tonight()
	return n.firstWhisper(p.Seat()).pick(p.openFirstWhispers()[p.Seat()], n.alive)
}

func (p *Player) partnersFirstPicks() []game.Vote {
	n := p.m.tonight()
	if !n.present[game.AtFirst].Has(p.Seat()) {
		return nil
	}
	var picks []game.Vote
	for _, v := range p.firstPicks() {
		if v.Voter != p.Seat() {
			picks = append(picks, v)
		}
	}
	return picks
}

// act returns the row that the player must choose at a stage. Every role works
// out what every other would, and takes its own.
func (p *Player) act(at game.Stage) menu.Act {
	n, me, group := p.m.tonight(), p.Seat(), p.group()
	var picks game.Picks
	switch at {
	case game.AtEarly, game.AtAim, game.AtStrike:
		picks = game.Picks{First: p.firstPicks(), Final: p.finalPicks()}
	case game.AtBrew:
		pick, _ := p.m.unsealWhisper(n.thirds[me], p.identity, n.alive)
		picks.Third = []game.Vote{{Voter: me, Target: pick}}
	}
	hand := &p.sight.hand
	return menu.Act{Role: hand.Role, Move: p.m.plan(&p.m.board).Move(at, me, hand, group, &n.present, picks)}
}
