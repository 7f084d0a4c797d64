package p2p

import (
	"slices"
	"strings"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/match"
	"lupus/protocol"
)

// This file holds what each phone shows and signs against what a company's people have asked of it.

// What a company tallies.
const (
	onOnePhone           = "sharing: tables on one phone"
	turnTaken            = "sharing: turns taken"
	coverSlow            = "sharing: covers answered late"
	coverIgnored         = "sharing: covers never answered"
	reloadedInATurn      = "sharing: reloads in a turn"
	codeChosen           = "sharing: codes chosen"
	codeGuessed          = "sharing: wrong codes refused"
	lookedByCode         = "sharing: looks by code"
	seatedAgain          = "sharing: phones shared in the next lobby too"
	sharerDeparted       = "going: sharers who departed"
	departedWithPhone    = "going: departures with the phone"
	departedWithoutPhone = "going: departures that left the phone"
	handedOver           = "going: seats handed over"
	flatBattery          = "going: seats of flat phones that moved"
	movedToANeighbour    = "going: seats that moved to a neighbour"
	wasLetGo             = "going: players let go"
	notSeatedAgain       = "going: next lobbies that lack the departed"
)

// happenings are those that each simulation's usual seeds must have.
var happenings = []string{
	turnTaken, coverSlow, coverIgnored, reloadedInATurn, codeChosen, codeGuessed, lookedByCode, seatedAgain,
	sharerDeparted, departedWithPhone, departedWithoutPhone, handedOver, movedToANeighbour, wasLetGo, notSeatedAgain,
}

// wishes are what people have asked for, and what has been seen of their games.
type wishes struct {
	departing, offering map[seatIn]bool
	wantGone            map[vote]bool
	gone                map[seatIn]bool
	cards               map[seatIn]game.Card
	checked             map[*match.Match]uint64 // entries
}

type vote struct {
	about seatIn
	voter protocol.Key
}

func newWishes() wishes {
	return wishes{
		departing: map[seatIn]bool{}, offering: map[seatIn]bool{}, wantGone: map[vote]bool{}, gone: map[seatIn]bool{},
		cards: map[seatIn]game.Card{}, checked: map[*match.Match]uint64{},
	}
}

func (c *company) fail(p *phone, format string, args ...any) {
	c.room.t.Helper()
	c.room.t.Log(p)
	c.room.t.Fatalf(p.name+" "+format, args...)
}

func (c *company) isCheat(k protocol.Key) bool {
	return c.room.cheat != nil && protocol.Key(c.room.cheat.id) == k
}

// check is for each time that an honest phone has advanced.
func (c *company) check(p *phone) {
	if p.disk.failed {
		clear(c.household(p).picks) // the last may not have been saved
		return
	}
	state, m := p.node.lobbyState(), p.match()
	if state != nil && !state.Started() {
		c.checkSignature(p, state)
	}
	if m == nil {
		return
	}
	c.household(p).bot = p.node.session.joiner.Bot
	if c.checked[m] != m.Applied() {
		c.checked[m] = m.Applied()
		c.checkLeavers(p, m)
		c.checkVoices(p, m)
	}
	if p.isShared() && m.State() != match.GivenUp {
		c.checkCover(p, m)
	}
}

// checkSignature fails the test if a phone signs for a person whom it has not asked for, or for one twice.
func (c *company) checkSignature(p *phone, state *lobby.State) {
	if r := p.node.session.lobby.Consent.Request(); r == nil || r.Signature == nil {
		return
	}
	var seen []string
	for i, place := range state.Places {
		name := place.Member.Name
		askedFor := slices.ContainsFunc(c.household(p).names, func(asked string) bool { return strings.HasPrefix(name, asked) })
		switch {
		case place.Member.Key != p.node.key || state.Fillers().Has(game.Seat(i)):
		case !place.Beside && place.Member.Bot && !p.node.session.joiner.Bot:
			c.fail(p, "signs a charter that calls its person a bot")
		case place.Beside && (!askedFor || slices.Contains(seen, name)):
			c.fail(p, "signs for the stranger %q", name)
		case place.Beside:
			seen = append(seen, name)
		}
	}
}

// checkLeavers fails the test if anyone has left who neither asked to nor was let go by k devices.
func (c *company) checkLeavers(p *phone, m *match.Match) {
	machine, left := m.Machine(), m.Machine().Departures()
	for seat := range (left.Gone() | machine.View().Board.Gone).All() {
		switch who := (seatIn{m.Name(), seat}); {
		case left.Departed.Has(seat):
			if !c.departing[who] && !c.isCheat(machine.Holder(seat)) {
				c.fail(p, "has seat %d depart unasked", seat)
			}
		case c.gone[who]:
		case c.votesToLetGo(who) < machine.Charter().Quorum():
			c.fail(p, "lets seat %d go with %d votes: %+v", seat, c.votesToLetGo(who), left)
		default:
			c.gone[who] = true
			c.tally[wasLetGo]++
		}
	}
}

// votesToLetGo counts the phones whose people have voted so, those whose bot has seconded them, and the cheat.
func (c *company) votesToLetGo(who seatIn) (votes int) {
	for _, p := range c.room.phones {
		seconded := false
		_ = p.disk.Scan("signed", func(_, raw []byte) error {
			seconded = seconded || slotOf(raw).Kind == protocol.LetGo && slotOf(raw).Round == int(who.seat)
			return nil
		})
		if k := protocol.Key(p.id); c.wantGone[vote{who, k}] || seconded && c.household(p).bot || c.isCheat(k) {
			votes++
		}
	}
	return votes
}

// checkVoices fails the test if a device has two voices, or the game goes by other numbers than one voter for each device dealt in.
func (c *company) checkVoices(p *phone, m *match.Match) {
	machine, charter := m.Machine(), m.Machine().Charter()
	if !charter.MayShare() {
		return
	}
	g, devices, voices := m.Game(), len(charter.Devices()), map[protocol.Key]bool{}
	for voter := range g.Voters.All() {
		voices[machine.Voice(voter)] = true
	}
	if len(voices) != devices || g.Voters.Len() != devices || g.Quorum != devices/2+1 {
		c.fail(p, "counts %d voices, %d voters and a quorum of %d for %d devices", len(voices), g.Voters.Len(), g.Quorum, devices)
	}
	if g.Voice.Len() > 1 || g.Voice != 0 && machine.Voice(g.Voice.Lowest()) != p.node.key {
		c.fail(p, "votes as %v", g.Voice.List())
	}
	for seat := range g.Offered.All() {
		if !c.offering[seatIn{m.Name(), seat}] && !c.isCheat(machine.Holder(seat)) {
			c.fail(p, "says that seat %d is offered", seat)
		}
	}
	for seat := range m.People().All() {
		if h, name := c.household(p), charter.Members[seat].Name; !slices.Contains(h.names, name) && charter.Members[seat].Key != p.node.key {
			h.names = append(h.names, name) // their seat has moved here
		}
	}
}

// checkCover fails the test if a shared phone shows a secret that is not its holder's, or has a holder with no right to it.
func (c *company) checkCover(p *phone, m *match.Match) {
	g := m.Game()
	v := &g.View
	if g.Sharing == nil || g.Sharing.Holder == game.NoSeat {
		secretChoice := (v.Phase.AtNight() || v.Phase == game.LynchVote) && g.Choice != game.NoSeat
		if v.Hand != nil || secretChoice || g.Guesses != nil {
			c.fail(p, "has no holder, and shows %+v and the choice %d", v.Hand, g.Choice)
		}
		return
	}
	s, has := g.Sharing, c.household(p).grant
	holder := seatIn{m.Name(), s.Holder}
	inTurn := s.Turn != nil && s.Turn.Seat == s.Holder && has.until.IsZero() && has.step == g.Step
	byCode := s.Queue == 0 && !c.room.now.After(has.until)
	if has.seatIn != holder || has.app != p.app || !inTurn && !byCode || v.Seat != s.Holder {
		c.fail(p, "shows seat %d to seat %d in step %d, under %+v", v.Seat, s.Holder, g.Step, has)
	}
	c.checkSecrets(p, holder, g)
}

// checkSecrets fails the test unless a holder sees one card throughout, and their own latest pick or vote.
func (c *company) checkSecrets(p *phone, holder seatIn, g *api.Game) {
	if hand := g.View.Hand; hand != nil {
		if card, seen := c.cards[holder]; seen && card != hand.Card {
			c.fail(p, "shows seat %d the %v, and before that the %v", holder.seat, hand.Card, card)
		}
		c.cards[holder] = hand.Card
	}
	pick, known := c.household(p).picks[holder]
	want := pick.target
	switch phase := g.View.Phase; {
	case !known || g.OneDevice || g.View.Choices() == 0 || g.Sharing.Turn == nil:
		return
	case pick.step == g.Step:
	case pick.step < g.Step && phase != game.SecondBeat:
		want = game.NoSeat
	default:
		return
	}
	if g.Choice != want {
		c.fail(p, "shows seat %d the choice %d in step %d, and not %d", holder.seat, g.Choice, g.Step, want)
	}
}

// checkCards fails the test unless each sharer was shown the card that a game's audit finds.
func (c *company) checkCards(p *phone) {
	m := p.match()
	if r := m.Result(); r != nil && r.Report != nil && r.Report.Story != nil {
		for seat, dealt := range r.Report.Story.Seats {
			if card, seen := c.cards[seatIn{m.Name(), game.Seat(seat)}]; seen && card != dealt.Card {
				c.fail(p, "finds the %v at seat %d, who was shown the %v", dealt.Card, seat, card)
			}
		}
	}
}

// seatsAgain reports whether a lobby has those who played on some phones at the end of a game on the
// same phones, and nobody else there, and lacks the departed.
func (c *company) seatsAgain(state *lobby.State, m *match.Match, phones []*phone) bool {
	machine, members := m.Machine(), m.Machine().Charter().Members
	departed, shared := machine.Departures().Departed, 0
	if machine.Charter().Bots()|departed == game.AllSeats(len(members)) {
		return true // with nobody else to keep it, it seats them all
	}
	for _, p := range phones {
		var want, got []string
		people := machine.PeopleOn(protocol.Key(p.id))
		for seat := range (people &^ departed).All() {
			if machine.Holder(seat) == protocol.Key(p.id) {
				want = append(want, members[seat].Name)
			}
		}
		for _, place := range state.Places {
			tookOver := p.node.session.joiner.Bot && !place.Beside && len(want) > 0 // a bot has played on for a person
			if place.Member.Key == protocol.Key(p.id) && (!place.Member.Bot || tookOver) {
				got = append(got, place.Member.Name)
			}
		}
		slices.Sort(want)
		slices.Sort(got)
		mayComeAnew := len(want) == 0 && people&departed == 0
		if !mayComeAnew && !slices.Equal(got, want) {
			return false
		}
		shared += min(len(want)/2, 1)
	}
	c.tally[seatedAgain] += shared
	if departed != 0 {
		c.tally[notSeatedAgain]++
	}
	return true
}
