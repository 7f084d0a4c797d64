package menu

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"lupus/game"
	"lupus/game/gametest"
	"lupus/protocol/internal/rulestest"
)

// plain is a number that anyone can read.
type plain int64

func (p plain) Add(q plain) plain   { return p + q }
func (p plain) Scale(c int64) plain { return p * plain(c) }
func (p plain) Shift(c int64) plain { return p + plain(c) }

// A trial plays one random game on a slate of plain numbers and before the
// referee. The slate's side knows only what notes have told it.
type trial struct {
	t           *testing.T
	rng         *rand.Rand
	referee     *game.Referee
	board       *game.Board
	slate       Slate[plain]
	hands       []game.Hand
	mayKillOnce bool

	// Tonight's.
	plan    Night
	present game.Attendance
	picked  game.Picks
	atDawn  []func() // tell notes
}

func newTrial(t *testing.T, rng *rand.Rand, rules game.Rules) *trial {
	players := rules.Players()
	deck, cards := rules.Deck, rules.Deck.Cards()
	rng.Shuffle(players, reflect.Swapper(cards))

	referee, err := game.NewReferee(game.NewBoard(rules, game.Seat(rng.IntN(players)), game.NoSeat), cards)
	if err != nil {
		t.Fatal(err)
	}
	tr := &trial{t: t, rng: rng, referee: referee, board: referee.Board(), mayKillOnce: rng.IntN(4) > 0}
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
		tr.night()
		if tr.board.Ending == nil {
			tr.day()
		}
	}
}

// picks often fall on a few seats and on players with powers, so that powers meet.
func (tr *trial) picks(pickers game.Seats) (picks []game.Vote) {
	r, alive := tr.referee, tr.board.Alive
	hot := game.SeatsOf(tr.draw(alive))
	for s := range alive.All() {
		if role := r.Role(s); role.Def().DiesOf != 0 || role.Power(game.IfBitten).Do != nil {
			hot = hot.With(s)
		}
	}
	if bitten := tr.board.Decide(r.With(game.Pack), tr.picked.Final); bitten != game.NoSeat {
		hot = game.SeatsOf(bitten)
	}
	for s := range pickers.All() {
		pool := []game.Seats{alive, hot, hot, r.With(game.SeerKind | game.Pack), 0}[tr.rng.IntN(5)]
		pool = pool.Without(s)
		if pool != 0 {
			picks = append(picks, game.Vote{Voter: s, Target: tr.draw(pool)})
		}
	}
	return picks
}

func (tr *trial) night() {
	night := tr.referee.Nightfall(tr.mayKillOnce)
	tr.plan, tr.present, tr.picked, tr.atDawn = Tonight(night.Plan), game.FullAttendance(night.Alive), game.Picks{}, nil
	tr.plan.Tight = night.Rules.Players()%2 == 0 // either way must do
	tr.slate.Nightfall()
	var deaths game.Seats
	dawned := false
	dawn := func() {
		if !dawned && tr.board.Today().Dawned {
			dawned = true
			living := tr.board.Clone() // before any grief
			living.Alive |= tr.present[0] &^ deaths
			tr.slate.Dawn(&living)
		}
	}
	dusk := night.Alive
	night.Play(func(step game.Step) game.Input {
		before := night.Awake()
		awake := before
		for step.Kind != game.Dawn && tr.rng.IntN(5) == 0 {
			awake = awake.Without(tr.draw(dusk))
		}
		if step.Kind != game.Dawn {
			tr.present.Set(step.Stage, awake)
		}
		in := game.Input{Present: awake, Lot: tr.rng.IntN}
		switch step.Kind {
		case game.Reminder:
			dawn()
			for s := range (awake &^ deaths).All() {
				Heading{Cell: Cell{Card, s}, Night: night.Night()}.Read(&tr.hands[s], uint32(tr.slate[Card][s]))
			}
		case game.Beat:
			tr.compareHands()
			in.Picks = tr.picks(awake)
			*tr.picked.In(step.Stage) = in.Picks
		case game.Turn:
			if tell := tr.turn(step.Stage, before); step.Told {
				tell()
			} else {
				tr.atDawn = append(tr.atDawn, tell)
			}
		case game.Dawn:
			deaths = tr.dead()
			for _, tell := range tr.atDawn {
				tell()
			}
		}
		if step.Stage == game.AtFinal { // whoever has no final pick keeps the first
			for _, first := range tr.picked.First {
				if !slices.ContainsFunc(in.Picks, func(v game.Vote) bool { return v.Voter == first.Voter }) {
					tr.picked.Final = append(tr.picked.Final, first)
				}
			}
		}
		return in
	})
	if deaths != tr.board.Today().Deaths {
		tr.fail(fmt.Sprint("dead ", deaths.List(), ", want ", tr.board.Today().Deaths.List(), " after ", tr.picked))
	}
	dawn()
	tr.compareHands()
	for s := range game.Seat(len(tr.hands)) {
		for _, column := range Columns(tr.board.Rules.Deck) {
			if role := tr.referee.Role(s); tr.slate[column][s] != plain(Face(role, column)) {
				tr.fail(fmt.Sprint("column ", column, " does not show a ", role))
			}
		}
	}
	tr.compareEnding()
}

func (tr *trial) dead() game.Seats {
	if !tr.plan.KillsOnce {
		return tr.board.Alive &^ zeros(tr.board.Alive, tr.slate.Harms(tr.board))
	}
	deadSet := uint32(tr.slate[DeadSet][0])
	if !slices.Contains(tr.plan.DeadSets(), deadSet) {
		tr.fail(fmt.Sprint("the dead set ", deadSet, " could not be read"))
	}
	return game.Seats(deadSet)
}

// due returns what an honest seat does at a stage, and which moves its card allows.
func (tr *trial) due(s game.Seat, at game.Stage) (act Act, allows func(game.Move) bool) {
	hand := &tr.hands[s]
	group := tr.referee.Group(hand.Role)
	move := func(at game.Stage) game.Move { return tr.plan.Move(at, s, hand, group, &tr.present, tr.picked) }
	return Act{hand.Role, move(at)}, func(m game.Move) bool {
		switch {
		case game.Can[game.Link](hand.Role):
			first := move(game.AtAim).Target
			return at == game.AtAim || first != game.NoSeat && m.Target != first
		case at == game.AtBrew:
			return hand.Cauldron.Potion(s, m.Target) == map[bool]game.Potion{true: game.Healing, false: game.Poisoning}[m.Heals]
		}
		return tr.present.Captain(group, at) == s
	}
}

// turn returns a function that tells its notes.
func (tr *trial) turn(at game.Stage, before game.Seats) (tell func()) {
	next := tr.slate
	next.EndTurn()
	for s := range tr.present[at].All() {
		m := tr.plan.Menu(at, s, before)
		act, allows := tr.due(s, at)
		for _, row := range m.Rows {
			check := tr.slate.eval(slotOf(row, Cell{Check, s}))
			if allowed := row.Role == act.Role && (row.Target == game.NoSeat || allows(row.Move)); allowed != (check == 0) {
				tr.fail(fmt.Sprintf("a %s has the check %d in the row %+v", act.Role, check, row.Act))
			}
		}

		row, values := m.Rows[m.Find(act)], make([]plain, len(m.Slots))
		for i, c := range m.Slots {
			values[i] = tr.slate.eval(slotOf(row, c))
		}
		next.Post(m, values)
		if row.Act != act || next[Target][s] != plain(act.Target+1) {
			tr.fail(fmt.Sprintf("no row for %+v", act))
		}
	}
	tr.slate = next
	return func() { tr.tell(at, &next) }
}

func (tr *trial) tell(at game.Stage, slate *Slate[plain]) {
	for s := range tr.present[at].All() {
		for _, column := range tr.plan.Told(at) {
			heading, note := Heading{Cell{column, s}, tr.board.Night(), at, tr.board.Alive, tr.plan.Tight}, uint32(slate[column][s])
			if note != 0 && !slices.Contains(heading.Values(tr.board.Rules.Deck), note) {
				tr.fail(fmt.Sprint("the note ", note, " could not be read at stage ", at))
			}
			heading.Read(&tr.hands[s], note)
		}
	}
}

func (tr *trial) day() {
	r, b := tr.referee, tr.board
	mark := zeros(b.Alive, tr.slate.Marks(b))
	for b.Nominator() != game.NoSeat {
		r.Nominate(tr.draw(b.Alive))
	}
	if mark != game.SeatsOf(b.Today().Marked) {
		tr.fail(fmt.Sprint("marked ", mark.List(), ", want ", b.Today().Marked))
	}
	var votes []game.Vote
	if target := tr.draw(b.Alive); tr.rng.IntN(4) > 0 {
		for s := range b.Alive.All() {
			votes = append(votes, game.Vote{Voter: s, Target: target})
		}
	}
	r.Lynch(0, votes)
	if lynched := b.Today().Lynched; lynched == game.NoSeat || !game.Does[game.Win](r.Role(lynched).Power(game.IfLynched)) {
		tr.compareEnding()
	}
}

func (tr *trial) compareHands() {
	for s, hand := range tr.hands {
		want := *tr.referee.View(game.Seat(s), game.Dusk).Hand
		want.Matched, want.FirstPicks = 0, nil // these come from picks, and from no note
		if !reflect.DeepEqual(hand, want) {
			tr.fail(fmt.Sprintf("seat %d holds %+v, want %+v", s, hand, want))
		}
	}
}

func (tr *trial) compareEnding() {
	if tr.board.Shooter() != game.NoSeat {
		tr.referee.Shoot(tr.draw(tr.board.Alive))
	}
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
			for seed := range uint64(*scale * 12_000 / players / players) { // large games cost more
				rng := rand.New(rand.NewPCG(uint64(players), seed))
				newTrial(t, rng, rulestest.Any(rng, players)).play()
			}
		})
	}
}

// A Villager's card is one less than a wolf's. With one wolf in a lower seat, a
// plain sum of the two checks would let the Villager kill.
func TestFalseRoleCannotCancelFalseCaptaincy(t *testing.T) {
	deck, err := game.NewDeck(game.MaxPlayers, 0, game.Specials()...)
	if err != nil {
		t.Fatal(err)
	}
	b := game.NewBoard(game.NewRules(deck), 0, 0)
	b.Nightfall()
	b.Nightfall()
	for _, row := range Tonight(b.Plan(true)).Menu(game.AtStrike, 4, b.Alive).Rows {
		for _, card := range game.Cards() {
			var slate Slate[plain]
			slate[Card][4] = plain(card)
			for lower := range 4 {
				slate[bit.of(game.Werewolf)][lower], slate[bit.of(game.Seer)][lower] = 1, 1
				if card != row.Role && slate.eval(slotOf(row, Cell{Check, 4})) == 0 {
					t.Fatalf("a %s passes for a %s behind %d of them", card, row.Role, lower+1)
				}
			}
		}
	}
}

// A dead set that counted anyone twice would show what killed them, and name a neighbour.
func TestDeadSetIsTheSetOfTheDeadHoweverActsMeet(t *testing.T) {
	deck, err := game.NewDeck(game.MaxPlayers, 0, game.Bodyguard, game.Owl, game.Werehamster)
	if err != nil {
		t.Fatal(err)
	}
	roles, cards := []game.Card{game.Owl, game.Bodyguard, game.Werewolf, game.Seer}, deck.Cards()
	targets := []game.Seat{game.NoSeat, 0, 1, game.Holders(cards, game.Werehamster).Lowest(), game.Holders(cards, game.Werewolf).List()[1]}
	for code := range 5 * 5 * 5 * 5 {
		acts := game.Acts{}
		for _, role := range roles {
			if target := targets[code%5]; target != game.NoSeat {
				acts[role] = target
			}
			code /= 5
		}
		r, _ := game.NewReferee(game.NewBoard(game.NewRules(deck), 0, game.NoSeat), cards)
		r.Nightfall(true).Play(gametest.Picking(game.Picks{}))
		second := r.Nightfall(true)
		var slate Slate[plain]
		for s, card := range cards {
			for _, column := range Columns(deck) {
				slate[column][s] = plain(Face(card, column))
			}
		}
		for _, role := range roles {
			night := Tonight(second.Plan)
			at, _ := night.StageOf(role)
			m := night.Menu(at, r.Group(role).Lowest(), night.Alive)
			for _, slot := range m.Rows[m.Find(Act{role, game.Move{Target: acts.Target(role)}})].Slots {
				slate[slot.Cell.Column][slot.Cell.Seat] += slate.eval(slot.Expr)
			}
		}
		second.Play(gametest.Acting(r, acts))
		if dead := r.Board().Today().Deaths; slate[DeadSet][0] != plain(dead) {
			t.Errorf("%v: the dead set is %b, want %b", acts, slate[DeadSet][0], dead)
		}
	}
}

// eval returns the value of an expression.
func (s *Slate[V]) eval(e Expr) V {
	var sum V
	for _, t := range e.Terms {
		sum = sum.Add(s[t.Cell.Column][t.Cell.Seat].Scale(t.Times))
	}
	return sum.Shift(e.Const)
}
