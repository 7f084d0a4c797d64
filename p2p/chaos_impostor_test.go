package p2p

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/status"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// What the storm's cheat makes up about sharers and leavers.

const (
	liedAboutSharers = "impostor: requests with false sharers"
	liedAboutOffers  = "impostor: statuses that offer others' seats"
	plantedAPlace    = "impostor: lobby states with a false place"
	forgedACall      = "impostor: forged calls to depart or let go"
	repeatedACall    = "impostor: repeated calls"
	withheldACall    = "impostor: withheld calls"
)

// startImposing has the cheat lie often in its first lobby and then now and again, and meddle with the calls that it hears.
func (s *storm) startImposing() {
	c, whim := s.cheat, s.company.whim
	c.indulge(vice{sends: s.meddleWithCalls, hears: s.meddleWithCalls})
	inLobby := []func(){s.lieAboutSharers, s.plantAPlace}
	inGame := []func(){s.lieAboutSharers, s.lieAboutOffers, s.forgeCalls, s.forgeCalls}
	left := 40
	var again func()
	again = func() {
		pause := 10 * time.Second
		switch state := c.lobbyIfAwake(); {
		case state == nil || state.PlaceOf(c.node.key) < 0:
		case c.inPlay() != nil:
			inGame[whim.IntN(len(inGame))]()
		case !state.Started():
			inLobby[whim.IntN(len(inLobby))]()
			pause = 2 * time.Second
		}
		left--
		if left > 0 && !s.over {
			s.after(s.company.upTo(pause), again)
		}
	}
	again()
}

func (c *cheat) lobbyIfAwake() *lobby.State {
	if !c.awake() {
		return nil
	}
	return c.node.lobbyState()
}

func (s *storm) lieAboutSharers() {
	c, whim := s.cheat, s.company.whim
	told, taken := c.node.status(), c.node.lobbyState().Names
	if told.PlaceRequest == nil {
		told.PlaceRequest = &status.PlaceRequest{Name: c.name}
	}
	var many []string
	for i := range game.MaxPlayers - whim.IntN(2) {
		many = append(many, fmt.Sprint("Nobody ", i))
	}
	lies := [][]string{nil, many, taken, {"Twin", "Twin"}, {"", " Mina", "\x00"}, {told.PlaceRequest.Name}}
	told.PlaceRequest.With = lies[whim.IntN(len(lies))]
	c.forge(frame.New(frame.Status, told), s.phones...)
	s.tally[liedAboutSharers]++
}

func (s *storm) lieAboutOffers() {
	told := s.cheat.node.status()
	told.Game.Offers = game.Seats(s.company.whim.Uint32())
	told.Game.Holds |= told.Game.Offers
	s.cheat.forge(frame.New(frame.Status, told), s.phones...)
	s.tally[liedAboutOffers]++
}

// plantAPlace puts a person on an honest phone, or calls its own a bot. Only a keeper is believed.
func (s *storm) plantAPlace() {
	c, whim := s.cheat, s.company.whim
	d := unsigned(c.node.lobbyState().Copy())
	i := whim.IntN(len(d.Places))
	place := lobby.Place{Member: d.Places[i].Member, Beside: true}
	if place.Member.Key == c.node.key {
		return
	}
	switch whim.IntN(4) {
	case 0:
		d.Places[i].Member.Bot = d.Places[i].Member.Bot || !d.Places[i].Beside
	case 1:
		d.Places[i].Beside = true // and so its device may have no place of its own
	case 2:
		place.Member.Name = "Stranger"
		fallthrough
	default:
		place.Member.Bot = false
		d.Places = append(d.Places, place)
		d.Settings.Players = 0
	}
	d.Edit++
	if d.Keeper == c.node.key {
		c.publish(d)
	} else {
		s.forgeState(d)
	}
	s.tally[plantedAPlace]++
}

// forgeCalls has the cheat sign another's departure and everyone's vote to let a seat go. Seldom, it shows a few its own departure.
func (s *storm) forgeCalls() {
	c, whim := s.cheat, s.company.whim
	m := c.match()
	step, seats := m.Machine().Step().Number, len(m.Machine().Charter().Members)
	victim := game.Seat(whim.IntN(seats))
	if m.Machine().Holder(victim) != c.node.key || s.company.oneIn(4) {
		c.forge(c.signCall(protocol.Slot{Seat: victim, Step: step, Kind: protocol.Depart}), s.phones...)
	}
	about := []int{int(victim), int(victim), int(m.Machine().Departures().LongAway.Lowest()), seats, 1 << 20}[whim.IntN(5)]
	for voter := range m.Machine().Charter().Voters().All() {
		c.forge(c.signCall(protocol.Slot{Seat: voter, Step: step, Kind: protocol.LetGo, Round: about}), s.phones...)
	}
	s.tally[forgedACall]++
}

// signCall returns the proposal of a call for any slot, under the cheat's key. As a modified
// app could, it reads from its machine the state at which the step's messages are signed.
func (c *cheat) signCall(slot protocol.Slot) []byte {
	machine := c.match().Machine()
	var openedAt protocol.Hash
	private := reflect.ValueOf(machine).Elem().FieldByName("step").Elem().FieldByName("openedAt")
	for i := range openedAt {
		openedAt[i] = byte(private.Index(i).Uint())
	}
	raw := wire.Encode(unsignedMessage{Version: machine.Charter().Format, Slot: slot, Body: []byte{}})
	signature := protocol.Sign(c.node.signer, protocol.Digest("message", openedAt[:], raw))
	return frame.NewIn(c.match().Name(), frame.Proposal, append(raw, signature[:]...))
}

// meddleWithCalls drops some calls to depart or let go, and sends others again later.
func (s *storm) meddleWithCalls(_ *phone, data []byte) []byte {
	p, ok := inGame[[]byte](frame.Proposal, data)
	if !ok || !slices.Contains([]protocol.Kind{protocol.Depart, protocol.LetGo}, slotOf(p.Body).Kind) {
		return data
	}
	if s.company.oneIn(2) {
		s.tally[withheldACall]++
		return nil
	}
	s.tally[repeatedACall]++
	s.after(s.company.upTo(time.Minute), func() { s.cheat.forge(data, s.phones...) })
	return data
}

func TestACheatCanSignOnlyItsOwnDeparture(t *testing.T) {
	y := gatherSharing(t, gentle, 1, 2, 1, 1)
	y.inDebate()
	c := y.corrupt(y.phones[3])
	step := c.match().Machine().Step().Number
	for seat := range game.AllSeats(5).All() {
		c.forge(c.signCall(protocol.Slot{Seat: seat, Step: step, Kind: protocol.Depart}), y.phones...)
		c.forge(c.signCall(protocol.Slot{Seat: seat, Step: step, Kind: protocol.LetGo}), y.phones...)
	}
	y.run(20 * time.Second)
	if got := y.phones[0].game().Departures; got != (protocol.Departures{Departed: game.SeatsOf(4)}) {
		t.Errorf("the departures are %+v", got)
	}
}
