package menu

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"lupus/game"
)

// plain is a number that anyone can read.
type plain int64

func (p plain) Add(q plain) plain   { return p + q }
func (p plain) Scale(c int64) plain { return p * plain(c) }
func (p plain) Shift(c int64) plain { return p + plain(c) }

// A trial plays one random game on a slate of plain numbers and before the
// referee. The slate's side knows only what notes have told it.
type trial struct {
	t       *testing.T
	rng     *rand.Rand
	referee *game.Referee
	board   *game.Board
	slate   Slate[plain]
	hands   []game.Hand
}

func newTrial(t *testing.T, players int, seed uint64) *trial {
	rng := rand.New(rand.NewPCG(uint64(players), seed))
	specials := game.Specials()
	rng.Shuffle(len(specials), reflect.Swapper(specials))
	specials = specials[:min(len(specials), 2+rng.IntN(10))]
	deck, err := game.NewDeck(players, specials...)
	for err != nil {
		specials = specials[1:]
		deck, err = game.NewDeck(players, specials...)
	}
	cards := deck.Cards()
	rng.Shuffle(players, reflect.Swapper(cards))

	rules := game.Rules{Deck: deck, Gentle: rng.IntN(4) == 0}
	referee, err := game.NewReferee(game.NewBoard(rules, game.Seat(rng.IntN(players)), game.NoSeat), cards)
	if err != nil {
		t.Fatal(err)
	}
	tr := &trial{t: t, rng: rng, referee: referee, board: referee.Board()}
	rows := make([][]plain, players)
	for s, card := range cards {
		for _, column := range Columns(deck) {
			rows[s] = append(rows[s], plain(Face(card, column)))
		}
		tr.hands = append(tr.hands, game.NewHand(card))
	}
	tr.slate.Deal(deck, rows)
	return tr
}

func (tr *trial) fail(problem string) {
	tr.t.Helper()
	tr.t.Fatalf("%v, night %d: %s", tr.board.Rules.Deck.Specials(), tr.board.Night(), problem)
}

func (tr *trial) draw(seats game.Seats) game.Seat { return seats.List()[tr.rng.IntN(seats.Len())] }

func (tr *trial) play() {
	for tr.board.Ending == nil {
		if tr.night(); tr.board.Ending == nil {
			tr.day()
		}
	}
}

func (tr *trial) attendance() (present game.Attendance) {
	awake := tr.board.Alive
	for at := range present {
		for tr.rng.IntN(4) == 0 && (game.Stage(at) != game.AtAim || tr.board.Aims()) {
			awake = awake.Without(tr.draw(tr.board.Alive))
		}
		present[at] = awake
	}
	return present
}

// picks often fall on a few seats and on players with powers, so that powers meet.
func (tr *trial) picks(pickers game.Seats) (picks []game.Vote) {
	r, alive := tr.referee, tr.board.Alive
	hot := game.SeatsOf(tr.draw(alive), r.Group(game.Werehamster).Lowest())
	for s := range pickers.All() {
		pool := []game.Seats{alive, hot, hot, r.Group(game.Seer) | r.Group(game.Werewolf), 0}[tr.rng.IntN(5)]
		if pool = pool.Without(s); pool != 0 {
			picks = append(picks, game.Vote{Voter: s, Target: tr.draw(pool)})
		}
	}
	return picks
}

func (tr *trial) night() {
	r, b := tr.referee, tr.board
	dusk := b.Clone()
	dusk.Nightfall()
	tr.board = &dusk
	present := tr.attendance()
	picks := tr.picks(present[game.AtFirst])

	r.Dusk(present[game.AtDusk])
	acts := r.Acts(present, picks)
	tr.slate.Nightfall()
	tr.turn(game.AtDusk, dusk.Alive, &present, acts)
	tr.compareHands()
	if dusk.Aims() {
		tr.turn(game.AtAim, present[game.AtFinal], &present, acts)
	}
	tr.turn(game.AtStrike, present[game.AtAim], &present, acts)
	deaths := dusk.Alive &^ zeros(dusk.Alive, tr.slate.Harms(&dusk))
	tr.slate.Dawn()

	tr.board = b
	r.Dawn(present, picks, acts, tr.rng.IntN)
	if deaths != b.Today().Deaths {
		tr.fail(fmt.Sprint("dead ", deaths.List(), ", want ", b.Today().Deaths.List(), " after ", acts))
	}
	tr.compareHands()
	for s, hand := range tr.hands {
		for _, column := range Columns(b.Rules.Deck) {
			if tr.slate[column][s] != plain(Face(hand.Role, column)) {
				tr.fail(fmt.Sprint("column ", column, " does not show a ", hand.Role))
			}
		}
	}
	tr.compareEnding()
}

func (tr *trial) turn(at game.Stage, before game.Seats, present *game.Attendance, acts game.Acts) {
	next := tr.slate
	next.EndTurn()
	for s := range present[at].All() {
		m, role, target := For(tr.board, at, s, before), tr.hands[s].Role, game.NoSeat
		captain := at != game.AtDusk && present.Captain(tr.referee.Group(role), at) == s
		if when, _ := tr.board.ActsAt(role); captain && when == at {
			target = acts.Target(role)
		}
		for _, row := range m.Rows {
			check := tr.slate.Eval(slotOf(row, Cell{Check, s}))
			if allowed := row.Role == role && (captain || row.Target == game.NoSeat); allowed != (check == 0) {
				tr.fail(fmt.Sprint("a ", role, " has the check ", check, " in the row of a ", row.Role, " at ", row.Target))
			}
		}

		row, values := m.Rows[m.Find(role, target)], make([]plain, len(m.Slots))
		for i, c := range m.Slots {
			values[i] = tr.slate.Eval(slotOf(row, c))
		}
		next.Post(m, values)
		if row.Role != role || next[Target][s] != plain(target+1) {
			tr.fail(fmt.Sprint("no row for a ", role, " at ", target))
		}
		tr.read(s, at, next[Note][s])
	}
	tr.slate = next
}

func (tr *trial) read(s game.Seat, at game.Stage, note plain) {
	if note != 0 && (at == game.AtAim || !slices.Contains(Notes(tr.board.Rules.Deck, at, tr.board.Targets(s)), uint32(note))) {
		tr.fail(fmt.Sprint("the note ", note, " could not be read at stage ", at))
	}
	ReadNote(&tr.hands[s], s, tr.board.Night(), at, uint32(note))
}

func (tr *trial) day() {
	r, b := tr.referee, tr.board
	mark := zeros(b.Alive, tr.slate.Marks(b))
	for b.Nominator() != game.NoSeat {
		r.Nominate(tr.draw(b.Alive))
	}
	if mark != game.SeatsOf(b.Today().Owl) {
		tr.fail(fmt.Sprint("marked ", mark.List(), ", want ", b.Today().Owl))
	}
	r.Lynch(nil)
	tr.compareEnding()
}

func (tr *trial) compareHands() {
	for s, hand := range tr.hands {
		if want := *tr.referee.View(game.Seat(s), game.Dusk).Hand; !reflect.DeepEqual(hand, want) {
			tr.fail(fmt.Sprintf("seat %d holds %+v, want %+v", s, hand, want))
		}
	}
}

func (tr *trial) compareEnding() {
	if over := slices.Contains(tr.slate.Endings(tr.board), 0); over != (tr.board.Ending != nil) {
		tr.fail(fmt.Sprint("over is ", over, " with the ending ", tr.board.Ending))
	}
}

func slotOf(row Row, c Cell) Expr {
	if i := slices.IndexFunc(row.Slots, func(s Slot) bool { return s.Cell == c }); i >= 0 {
		return row.Slots[i].Expr
	}
	return Expr{}
}

func zeros(seats game.Seats, values []plain) (zero game.Seats) {
	list := seats.List()
	for i, v := range values {
		if v == 0 {
			zero = zero.With(list[i])
		}
	}
	return zero
}

var scale = flag.Int("scale", 1, "multiply the number of random games, which is about 2,000")

func TestMenusAgreeWithTheReferee(t *testing.T) {
	for players := game.MinPlayers; players <= game.MaxPlayers; players++ {
		t.Run(fmt.Sprint(players), func(t *testing.T) {
			for seed := range uint64(*scale * 24_000 / players / players) { // large games cost more
				newTrial(t, players, seed).play()
			}
		})
	}
}

// A Villager's card is one less than a wolf's. With one wolf in a lower seat, a
// plain sum of the two checks would let the Villager kill.
func TestFalseRoleCannotCancelFalseCaptaincy(t *testing.T) {
	tr := newTrial(t, game.MaxPlayers, 0)
	tr.board.Nightfall()
	tr.board.Nightfall()
	for _, row := range For(tr.board, game.AtStrike, 4, tr.board.Alive).Rows {
		for _, card := range game.Cards() {
			var slate Slate[plain]
			slate[Card][4] = plain(card)
			for lower := range 4 {
				slate[Wolf][lower], slate[Seer][lower] = 1, 1
				if card != row.Role && slate.Eval(slotOf(row, Cell{Check, 4})) == 0 {
					t.Fatalf("a %s passes for a %s behind %d of them", card, row.Role, lower+1)
				}
			}
		}
	}
}
