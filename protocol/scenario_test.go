package protocol

import (
	"os"
	"slices"
	"strings"
	"testing"

	"filippo.io/age"

	"lupus/game"
	"lupus/game/scenario"
	"lupus/protocol/internal/sealed"
)

// Every answer comes from the machine, a player or the audit. The plain game says only how the lots must fall.
func TestSealedScenarios(t *testing.T) {
	if testing.Short() {
		t.Skip("a long simulation")
	}
	for _, s := range scenario.Read(t, os.DirFS("../game/testdata")) {
		t.Run(s.Name, func(t *testing.T) {
			t.Parallel()
			dawns := s.Play(t, scenario.Plain).Board().Rounds
			var tb *table
			s.Play(t, func(board game.Board, cards []game.Card) (scenario.Table, error) {
				tb = newTable(t, 1, board.Rules).onDevices(strings.Repeat("a", len(cards)-1) + "b")
				return &sealedGame{tb: tb.drawing(board, dawns).arranged(cards).until(game.Evening)}, nil
			})
			wantVerdict(t, tb.giveUp().reveals().Audit(), Verified)
		})
	}
}

// secret returns the table's secret, from its voters' shares.
func (tb *table) secret() *sealed.Secret {
	var shares []sealed.SeatShare
	for s := range tb.voters.All() {
		shares = append(shares, sealed.SeatShare{Seat: int(s), Share: *tb.players[s].keyShare()})
	}
	return must(tb.deal.key.Rebuild(shares[:tb.quorum]))
}

// drawing plays up to the first shuffle, and changes the game's id for one whose lots fall as on a first
// board and at some dawns. Such a game can be audited, but leaves no record that would replay.
func (tb *table) drawing(first game.Board, dawns []game.Round) *table {
	secret := tb.untilKind(Shuffle).secret()
	fallsRight := func() bool {
		lots := tb.firstLots()
		drawn := tb.firstBoard([]sealed.Clear{secret.Read(lots[0]), secret.Read(lots[1])})
		right := drawn.Welcome == first.Welcome && drawn.WiseOldMan == first.WiseOldMan
		for i, dawn := range dawns {
			if dead := dawn.Deaths.List(); right && len(dead) > 1 {
				right = dead[secret.Read(tb.dawnLot(i+1)).Draw(len(dead))] == dawn.Welcome
			}
		}
		return right
	}
	for !fallsRight() {
		tb.deal.id = Digest("another id", tb.deal.id[:])
	}
	return tb
}

// arranged plays up to the first shuffle, and lays the public deck out so that honest shuffles
// give cards[i] to seat i. That too leaves no record that would replay.
func (tb *table) arranged(cards []game.Card) *table {
	tb.untilKind(Shuffle)
	places := tb.all.List()
	for i, s := range tb.voters.List() {
		places = permuted(places, tb.contextAt(firstShuffle+i, s), tb.at(s).seed)
	}
	inOrder, rows := tb.charter.Deck.Cards(), slices.Clone(tb.deal.deck)
	for s, place := range places {
		tb.deal.deck[place] = rows[slices.Index(inOrder, cards[s])]
	}
	tb.cards = cards
	return tb
}

// A sealedGame is a [scenario.Table] whose seats make honest moves.
type sealedGame struct {
	tb     *table
	nights int // that the scenario has asked for
}

// casting returns the mind of seats that each take the first of their votes that is a choice.
func casting(votes []game.Vote) mind {
	return func(v *game.View) game.Seat {
		for _, vote := range votes {
			if vote.Voter == v.Seat && v.Choices().Has(vote.Target) {
				return vote.Target
			}
		}
		return game.NoSeat
	}
}

// stage returns the stage of the night to which the present step belongs, if it is one for every seat.
func (tb *table) stage() (at game.Stage, forEverySeat bool) {
	switch t := tb.step.task.(type) {
	case *choosing:
		return t.at, true
	case whispering:
		return t.at, true
	case *listening:
		if tb.board.Today().Dawned {
			return game.AtWaking, true
		}
		return game.AtRecall, true
	}
	return 0, false
}

func (g *sealedGame) Night(input func(game.Stage) game.Input) {
	tb := g.tb
	g.nights++
	for tb.until(game.Dusk); tb.Step().Phase.AtNight(); tb.next() {
		if at, ok := tb.stage(); ok {
			tb.silent = tb.all &^ input(at).Present
			tb.mind = casting(input(at).Picks)
		}
	}
	g.settle()
}

// settle plays on until the table waits for its people again.
func (g *sealedGame) settle() {
	tb := g.tb
	tb.silent = 0
	tb.playUntil(func() bool { return tb.step.byDay || tb.Step().Phase == game.Over })
}

func (g *sealedGame) Nominate(target game.Seat) {
	nominator := g.tb.board.Nominator()
	g.tb.until(game.Nomination).mind = pickOn(target)
	if g.tb.board.Nominator() != nominator {
		return // it has left, and its turn has passed by itself
	}
	g.tb.next()
	g.settle()
}

func (g *sealedGame) Lynch(away game.Seats, votes []game.Vote) {
	tb := g.tb
	tb.until(game.LynchVote).mind = casting(votes)
	tb.silent = tb.all
	for _, v := range votes {
		tb.silent = tb.silent.Without(v.Voter)
	}
	if closed := tb.each(tb.move); !closed {
		tb.callTime(away, tb.voters.List()...)
	}
	for s := range away.All() {
		tb.post(tb.at(s), Back, nil)
	}
	g.settle()
}

func (g *sealedGame) Shoot(target game.Seat) {
	if g.tb.Step().Kind == Shoot {
		g.tb.mind = pickOn(target)
		g.tb.next()
		g.settle()
	}
}

func (g *sealedGame) Leave(gone game.Seats) {
	aiming := g.tb.Step().Kind == Shoot
	g.tb.departing(gone.List()...)
	if aiming {
		g.settle()
	}
}

// Board leaves out a night that has passed by itself, because every seat was away.
func (g *sealedGame) Board() *game.Board {
	b := g.tb.board.Clone()
	b.Rounds = b.Rounds[:g.nights]
	return &b
}

func (g *sealedGame) View(s game.Seat, p game.Phase) game.View {
	return game.View{Board: *g.Board(), Phase: p, Seat: s, Hand: g.tb.hand(s)}
}

// Story is the audit's, as if the game had ended here.
func (g *sealedGame) Story([]string) game.Story {
	a := audit{m: g.tb.Machine, secret: g.tb.secret(), identities: map[*holder]*age.X25519Identity{}}
	return *a.replay()
}
