package menu

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"lupus/game"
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
	t             *testing.T
	rng           *rand.Rand
	referee       *game.Referee
	board         *game.Board
	slate         Slate[plain]
	hands         []game.Hand
	mayUseDeadSet bool

	// Tonight's.
	plan    Night
	present game.Attendance
	picked  game.Picks
	acts    game.Acts
}

func newTrial(t *testing.T, players int, seed uint64) *trial {
	rng := rand.New(rand.NewPCG(uint64(players), seed))
	rules := rulestest.Any(rng, players)
	deck, cards := rules.Deck, rules.Deck.Cards()
	rng.Shuffle(players, reflect.Swapper(cards))

	referee, err := game.NewReferee(game.NewBoard(rules, game.Seat(rng.IntN(players)), game.NoSeat), cards)
	if err != nil {
		t.Fatal(err)
	}
	tr := &trial{t: t, rng: rng, referee: referee, board: referee.Board(), mayUseDeadSet: seed%4 > 0}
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

func (tr *trial) attendance() (present game.Attendance) {
	awake := tr.board.Alive
	for at := range present {
		for tr.rng.IntN(4) == 0 && (game.Stage(at) != game.AtAim || tr.board.HasAimStage()) {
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
		pool = pool.Without(s)
		if pool != 0 {
			picks = append(picks, game.Vote{Voter: s, Target: tr.draw(pool)})
		}
	}
	return picks
}

func (tr *trial) night() {
	r, b := tr.referee, tr.board
	dusk := b.Clone()
	dusk.Nightfall()
	tr.board, tr.plan = &dusk, Tonight(&dusk, tr.mayUseDeadSet)
	tr.present = tr.attendance()
	present := &tr.present
	tr.picked = game.Picks{First: tr.picks(present[game.AtFirst]), Final: tr.picks(present[game.AtFirst])}

	r.Dusk(present[game.AtDusk])
	tr.acts = r.Acts(*present, tr.picked.Final)
	if tr.plan.OwlActsFirst() { // the Owl need not stay for the Strike
		delete(tr.acts, game.Owl)
		if t := r.Acts(game.FullAttendance(present[game.AtFinal]), tr.picked.Final).Target(game.Owl); t != game.NoSeat {
			tr.acts[game.Owl] = t
		}
	}
	tr.slate.Nightfall()
	tr.turn(game.AtDusk, dusk.Alive)()
	tr.compareHands()
	if tr.plan.OwlActsFirst() {
		tr.turn(game.AtFinal, present[game.AtFirst])
	}
	if dusk.HasAimStage() {
		tr.turn(game.AtAim, present[game.AtFinal])
	}
	tellFindings := tr.turn(game.AtStrike, present[game.AtAim])
	if dusk.Rules.HasThirdBeat() {
		tr.turn(game.AtScent, present[game.AtStrike])()
		r.Scent(present[game.AtScent], tr.acts)
		for s := range present[game.AtThird].All() {
			picks := []game.Seat{tr.acts.Target(game.Werewolf), tr.draw(dusk.Alive), s, game.NoSeat}
			tr.picked.Third = append(tr.picked.Third, game.Vote{Voter: s, Target: picks[tr.rng.IntN(len(picks))]})
		}
		tr.turn(game.AtBrew, present[game.AtThird])
	}
	deaths := dusk.Alive &^ zeros(dusk.Alive, tr.slate.Harms(&dusk))
	if deadSet := uint32(tr.slate[DeadSet][0]); tr.plan.UsesDeadSet {
		deaths = game.Seats(deadSet)
		if !slices.Contains(tr.plan.DeadSets(), deadSet) {
			tr.fail(fmt.Sprint("the dead set ", deadSet, " could not be read"))
		}
	}
	tellFindings()
	tr.slate.Dawn()

	tr.board = b
	deeds := r.Deeds(*present, tr.picked)
	deeds.Acts = tr.acts
	r.Resolve(*present, tr.picked.Final, deeds, tr.rng.IntN)
	if deaths != b.Today().Deaths {
		tr.fail(fmt.Sprint("dead ", deaths.List(), ", want ", b.Today().Deaths.List(), " after ", tr.acts))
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

// couple returns the lovers that a seat's picks would make.
func (tr *trial) couple(s game.Seat) (a, b game.Seat) {
	return game.Couple(s, tr.board.Decide(game.SeatsOf(s), tr.picked.First), tr.board.Decide(game.SeatsOf(s), tr.picked.Final))
}

// due returns what an honest seat does at a stage, and which rows its card allows.
func (tr *trial) due(s game.Seat, at game.Stage) (act Act, allows func(Act) bool) {
	hand := tr.hands[s]
	act = Act{Role: hand.Role, Target: game.NoSeat}
	switch first, second := tr.couple(s); {
	case hand.Role == game.Cupid && tr.board.IsCupidsNight() && at == game.AtAim:
		act.Target = first
		return act, func(Act) bool { return true }
	case hand.Role == game.Cupid && tr.board.IsCupidsNight() && at == game.AtStrike:
		act.Target = second
		return act, func(a Act) bool { return first != game.NoSeat && a.Target != first }
	case hand.Role == game.Witch && at == game.AtBrew:
		pick := tr.picked.Third[tr.present[game.AtThird].Below(s).Len()].Target
		if potion := hand.Cauldron.Potion(s, pick); potion != game.NoPotion {
			act.Target, act.Heals = pick, potion == game.Healing
		}
		return act, func(a Act) bool {
			return hand.Cauldron.Potion(s, a.Target) == map[bool]game.Potion{true: game.Healing, false: game.Poison}[a.Heals]
		}
	}
	captain := at != game.AtDusk && tr.present.Captain(tr.referee.Group(hand.Role), at) == s
	if when, _ := tr.plan.ActsAt(hand.Role); captain && when == at {
		act.Target = tr.acts.Target(hand.Role)
	}
	return act, func(Act) bool { return captain }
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
			if allowed := row.Role == act.Role && (row.Target == game.NoSeat || allows(row.Act)); allowed != (check == 0) {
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
			heading, note := Heading{Cell{column, s}, tr.board.Night(), at, tr.board.Alive}, uint32(slate[column][s])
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
	if mark != game.SeatsOf(b.Today().Owl) {
		tr.fail(fmt.Sprint("marked ", mark.List(), ", want ", b.Today().Owl))
	}
	var votes []game.Vote
	if target := tr.draw(b.Alive); tr.rng.IntN(4) > 0 {
		for s := range b.Alive.All() {
			votes = append(votes, game.Vote{Voter: s, Target: target})
		}
	}
	r.Lynch(0, votes)
	tr.compareEnding()
}

func (tr *trial) compareHands() {
	for s, hand := range tr.hands {
		want := *tr.referee.View(game.Seat(s), game.Dusk).Hand
		want.Matched = 0 // Cupid has that from his own picks, and from no note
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
	for _, row := range Tonight(tr.board, true).Menu(game.AtStrike, 4, tr.board.Alive).Rows {
		for _, card := range game.Cards() {
			var slate Slate[plain]
			slate[Card][4] = plain(card)
			for lower := range 4 {
				slate[Wolf][lower], slate[Seer][lower] = 1, 1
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
		r.Dusk(0)
		r.Dusk(0)
		var slate Slate[plain]
		for s, card := range cards {
			for _, column := range Columns(deck) {
				slate[column][s] = plain(Face(card, column))
			}
		}
		for _, role := range roles {
			night := Tonight(r.Board(), true)
			at, _ := night.ActsAt(role)
			m := night.Menu(at, r.Group(role).Lowest(), night.Alive)
			for _, slot := range m.Rows[m.Find(Act{Role: role, Target: acts.Target(role)})].Slots {
				slate[slot.Cell.Column][slot.Cell.Seat] += slate.eval(slot.Expr)
			}
		}
		r.Resolve(game.Attendance{}, nil, game.Deeds{Acts: acts}, func(int) int { return 0 })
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
