package protocol

import (
	"slices"
	"testing"

	"lupus/game"
)

// filling returns the body that makes a player's next move of a kind so many bytes long.
func (p *Player) filling(k Kind, size int) []byte {
	slot, _ := p.slot(k)
	return make([]byte, 2*size-len(p.sign(slot, make([]byte, size))))
}

func TestEachFormatKeepsItsLimitOnAMessage(t *testing.T) {
	inEachFormat(t, func(t *testing.T, format int) {
		limit := map[int]int{1: 16384, 2: 16384, 3: 24576}[format]
		tb := eight(t).inFormat(format)
		want(t, "a byte too many counts", tb.post(tb.at(0), Commit, tb.at(0).filling(Commit, limit+1)), false)
		want(t, "the largest counts", tb.post(tb.at(0), Commit, tb.at(0).filling(Commit, limit)), true)
		want(t, "its size", len(tb.applied[0]), limit)
	})
}

// fullestRules returns 24 seats with every card, and wolves in the remaining places.
func fullestRules() game.Rules {
	deck := rulesFor(game.MaxPlayers, game.Specials()...).Deck
	wolves := min(deck.Wolves()+int(deck[game.Villager]), game.MaxWolves)
	return game.NewRules(must(game.NewDeck(game.MaxPlayers, wolves, game.Specials()...)))
}

// Every seat has a device, and nobody dies by night. The table refuses a message that is too large, which fails the test.
func TestTheLargestGameFitsItsLimits(t *testing.T) {
	if testing.Short() {
		t.Skip("a long simulation")
	}
	const (
		maxLog   = MaxRecord / 2 // of the replicated log
		overhead = 128           // there, for a message that has an entry to itself
	)
	r := &recording{table: newTable(t, 1, fullestRules())}
	cost := func(s stretch) int { return r.bytes(s) + overhead*(s.to-s.from) }
	deal, round := cost(r.measure(func() { r.until(game.Evening) })), 0
	for _, mason := range r.dealt(game.Freemason) { // the first two nights have the most rows and turns
		round = max(round, cost(r.measure(func() { r.night(nil).lynch(mason) })))
	}
	largest := len(slices.MaxFunc(r.applied, func(a, b []byte) int { return len(a) - len(b) }))
	t.Logf("the deal costs %d bytes and a round %d, and the largest message has %d", deal, round, largest)
	want(t, "the most rounds fit the log", deal+game.MaxRounds*round <= maxLog, true)
}

// Four newcomers of the last round have more notes than one Open could tell.
func TestNewcomersWithTheMostNotesAreToldThem(t *testing.T) {
	const mostNotes = 2 + 5*game.MaxRounds // the card and a lover; and each night two at dusk, a finding, the scent and the role
	tb := eight(t).onOneDevice().wake()
	var spares []*Player
	for _, s := range []game.Seat{1, 2, 3, 4} {
		tb.seats[s].notes = slices.Repeat(tb.seats[s].notes[:1], mostNotes)
		spare := tb.spare(s)
		tb.approve(spare)
		spares = append(spares, spare)
	}
	tb.untilKind(Greet).silent = 0
	tb.untilKind(0).wantFaults(Undecided)
	for _, p := range spares {
		want(t, "notes told", len(tb.seats[p.Seat()].holder().told), mostNotes)
	}
}
