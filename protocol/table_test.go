package protocol

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"unicode"

	"lupus/game"
	"lupus/game/bot"
	"lupus/protocol/internal/menu"
	"lupus/protocol/internal/sealed"
)

// A table is devices around one machine, with a log that loses nothing. A test
// plays up to some step, posts by hand what it likes, and plays on.
type table struct {
	*Machine
	t       testing.TB
	random  *rand.ChaCha8
	players []*Player   // the original devices by seat, then the spare ones
	cards   []game.Card // worked out from the seeds, not asked of the machine

	mind   mind       // makes every choice by hand
	silent game.Seats // make no moves, but serve the table
	gone   []*Player  // send nothing, and cannot be reached
}

type mind func(v *game.View) game.Seat

func (f mind) Choose(v *game.View) game.Seat { return f(v) }

func pickOn(s game.Seat) mind { return func(*game.View) game.Seat { return s } }

func rulesFor(players int, specials ...game.Card) game.Rules {
	return game.NewRules(must(game.NewDeck(players, 0, specials...)))
}

func newTable(t testing.TB, seed byte, rules game.Rules, names ...string) *table {
	for s := len(names); s < rules.Players(); s++ {
		names = append(names, bot.Name(s))
	}
	tb := &table{t: t, random: rand.NewChaCha8([32]byte{seed}), mind: pickOn(game.NoSeat)}
	var err error
	tb.Machine, tb.players, err = seatInMemory(rules, names, tb.random)
	if err != nil {
		t.Fatal(err)
	}
	return tb.foresee()
}

// foresee works out the cards that the seats will be dealt.
func (tb *table) foresee() *table {
	var seeds []sealed.Seed
	for _, p := range tb.players {
		seeds = append(seeds, p.seed)
	}
	tb.cards = shuffledBy(tb.Machine, seeds, tb.charter.Deck.Cards())
	return tb
}

// eight returns a table with the base deck, before its first message.
func eight(t testing.TB) *table { return newTable(t, 1, rulesFor(8)) }

// amended returns a table of the same players before its first message, under
// another charter.
func (tb *table) amended(amend func(*Charter)) *table {
	tb.Machine = must(NewMachine(tb.signedCharter(amend)))
	for s, p := range tb.players {
		tb.players[s] = reborn(p, tb.Machine)
	}
	return tb.foresee()
}

// signedCharter returns a changed copy of the charter, which every seat has signed.
func (tb *table) signedCharter(amend func(*Charter)) (c Charter, signatures []Signature) {
	c = tb.charter
	c.Members = slices.Clone(c.Members)
	amend(&c)
	for s := range c.Members {
		signatures = append(signatures, Sign(tb.players[s].signer, c.Hash()))
	}
	return c, signatures
}

func (tb *table) inFormat(number int) *table {
	return tb.amended(func(c *Charter) { c.Format = number })
}

// bewitched has a Witch in the place of a Villager, so that every night has a Blind.
func (tb *table) bewitched() *table {
	return tb.amended(func(c *Charter) { c.Deck[game.Villager], c.Deck[game.Witch] = c.Deck[game.Villager]-1, 1 })
}

// onDevices gives each seat to the device that its letter names. A capital is a
// person, and a small letter a bot.
func (tb *table) onDevices(letters string) *table {
	first := map[rune]*Player{}
	return tb.amended(func(c *Charter) {
		for s, letter := range letters {
			device := unicode.ToLower(letter)
			if first[device] == nil {
				first[device] = tb.players[s]
			}
			tb.players[s].signer = first[device].signer
			c.Members[s].Key, c.Members[s].Bot = KeyOf(first[device].signer), letter == device
		}
	})
}

// three returns eight seats on three devices. Their voters are seats 3, 2 and 6,
// so that two are not their device's lowest seat, and one is a bot.
func three(t testing.TB) *table { return eight(t).onDevices("abBAabcc") }

// inEachFormat runs a test for each format that has been or will be released.
func inEachFormat(t *testing.T, test func(t *testing.T, format int)) {
	for format := 1; format <= NewestFormat; format++ {
		t.Run(fmt.Sprint("format ", format), func(t *testing.T) { test(t, format) })
	}
}

func drawSeed(random *rand.ChaCha8) (seed sealed.Seed) {
	must(random.Read(seed[:]))
	return seed
}

// firstShuffle is the number of the first shuffle's step.
const firstShuffle = 3

// shuffledBy returns the order in which the seats' seeds must leave a deck.
func shuffledBy[T any](m *Machine, seeds []sealed.Seed, deck []T) []T {
	commitments := make([]Hash, len(seeds))
	for s, seed := range seeds {
		commitments[s] = m.commitment(game.Seat(s), seed)
	}
	id := Digest("game", m.charterHash[:], encode(commitments))
	for i, s := range m.voters.List() {
		deck = permuted(deck, sealed.Context{Game: id, Step: uint32(firstShuffle + i), Seat: int(s)}, seeds[s])
	}
	return deck
}

func permuted[T any](deck []T, ctx sealed.Context, seed sealed.Seed) []T {
	after := make([]T, len(deck))
	for i, from := range sealed.Permutation(ctx, seed, len(deck)) {
		after[i] = deck[from]
	}
	return after
}

// dealt returns the seats that were dealt a card, in order.
func (tb *table) dealt(c game.Card) []game.Seat { return game.Holders(tb.cards, c).List() }

func (tb *table) the(c game.Card) game.Seat { return tb.dealt(c)[0] }

// at returns the device that holds a seat.
func (tb *table) at(s game.Seat) *Player {
	return tb.players[slices.IndexFunc(tb.players, func(p *Player) bool { return p.Seat() == s && p.Seated() })]
}

func (tb *table) hand(s game.Seat) *game.Hand { return tb.at(s).View().Hand }

func (tb *table) leave(s game.Seat) { tb.gone = append(tb.gone, tb.at(s)) }

// flush logs a player's outbox, as far as the step stays open.
func (tb *table) flush(p *Player) {
	tb.t.Helper()
	number := tb.Step().Number
	for _, out := range p.Outbox() {
		if tb.Step().Number == number && !tb.Apply(out.Bytes) {
			tb.t.Fatalf("the machine refused an honest %+v", out.Slot)
		}
	}
}

// each lets the devices that are here act in turn, until the step closes, and
// reports whether it did.
func (tb *table) each(act func(p *Player)) bool {
	number := tb.Step().Number
	for _, p := range tb.players {
		if tb.Step().Number == number && !slices.Contains(tb.gone, p) {
			act(p)
		}
	}
	return tb.Step().Number != number
}

func (tb *table) move(p *Player) {
	if tb.silent.Has(p.Seat()) && !tb.step.kind.Joint() {
		return
	}
	p.Follow(tb.mind)
	_ = p.Move() // most steps need no move by hand
	tb.flush(p)
}

// timeUp signs the call by itself, so that a silent seat stays silent.
func (tb *table) timeUp(p *Player) {
	var unreachable game.Seats
	for _, q := range tb.gone {
		if q.Seated() {
			unreachable = unreachable.With(q.Seat())
		}
	}
	if slot, open := p.slot(TimeUp); open {
		tb.Apply(p.sign(slot, encode(unreachable)))
	}
}

// next plays the present step to its close.
func (tb *table) next() {
	tb.t.Helper()
	if !tb.each(tb.move) && !tb.each(tb.timeUp) {
		tb.t.Fatalf("stuck in %+v, with the outcome %q", tb.Step(), tb.outcome)
	}
}

func (tb *table) playUntil(reached func() bool) *table {
	tb.t.Helper()
	for !reached() {
		tb.next()
	}
	return tb
}

// until plays up to the next step of a phase, or to an outcome.
func (tb *table) until(p game.Phase) *table {
	tb.t.Helper()
	return tb.playUntil(func() bool { return tb.Step().Phase == p || tb.outcome != Undecided })
}

func (tb *table) untilKind(k Kind) *table {
	tb.t.Helper()
	return tb.playUntil(func() bool { return tb.Step().Kind == k })
}

func (tb *table) untilTurn(at game.Stage) *table {
	tb.t.Helper()
	return tb.playUntil(func() bool { turn, ok := tb.step.task.(*choosing); return ok && turn.at == at })
}

// intend has each role pick its target at night.
func (tb *table) intend(acts game.Acts) *table {
	tb.mind = func(v *game.View) game.Seat { return acts.Target(v.Hand.Role) }
	return tb
}

func (tb *table) night(acts game.Acts) *table { return tb.intend(acts).until(game.Debate) }

func (tb *table) lynch(s game.Seat) *table {
	tb.mind = pickOn(s)
	return tb.until(game.Evening)
}

// finish plays quiet nights and lynches wolves until the game is over.
func (tb *table) finish() *table {
	for tb.night(nil).outcome == Undecided {
		tb.lynch((game.Holders(tb.cards, game.Werewolf) & tb.board.Alive).Lowest())
	}
	return tb
}

// call has a seat make a call.
func (tb *table) call(s game.Seat, k Kind) {
	tb.t.Helper()
	if !tb.post(tb.at(s), k, nil) {
		tb.t.Fatalf("seat %d cannot call %s", s, k)
	}
}

// giveUp has the table abandon the game where it stands.
func (tb *table) giveUp() *table {
	tb.each(func(p *Player) { tb.post(p, Abandon, nil) })
	return tb
}

// post signs any body for a player's next slot of a kind, and reports whether it counted.
func (tb *table) post(p *Player, k Kind, body []byte) bool {
	slot, _ := p.slot(k)
	return tb.Apply(p.sign(slot, body))
}

// honest returns the body of a player's move in the present step.
func (tb *table) honest(p *Player) []byte {
	body, _ := p.move(tb.mind(new(p.View())))
	return body
}

// row returns the body with which a seat takes any row of its menu.
func (tb *table) row(s game.Seat, role game.Card, target game.Seat) []byte {
	return tb.rowOf(s, menu.Act{Role: role, Move: game.Move{Target: target}})
}

func (tb *table) rowOf(s game.Seat, act menu.Act) []byte {
	turn, ctx, p := tb.step.task.(*choosing), tb.context(s), tb.at(s)
	return append(tb.deal.key.Choose(ctx, p.seed, turn.sealed[s], turn.menus[s].Find(act)), p.veils(ctx, len(turn.told))...)
}

// reveals gathers the reveals of every device but the given ones.
func (tb *table) reveals(but ...*Player) *Reveals {
	rs := NewReveals(tb.Machine)
	for _, p := range tb.players {
		if !slices.Contains(but, p) {
			rs.Add(p.Reveal())
		}
	}
	return rs
}

// fault describes an offence in the present step.
func (tb *table) fault(s game.Seat, o Offence) Fault {
	return Fault{Seat: s, Step: tb.Step().Number, Night: tb.board.Night(), Offence: o}
}

// wantFaults checks how the game stands, and that the table has named exactly these seats.
func (tb *table) wantFaults(o Outcome, faults ...Fault) {
	tb.t.Helper()
	if tb.Outcome() != o || !slices.Equal(tb.Faults(), faults) {
		tb.t.Errorf("outcome %q with faults %v, want %q with %v", tb.Outcome(), tb.Faults(), o, faults)
	}
}

func wantVerdict(t testing.TB, r *Report, v Verdict, faults ...Fault) {
	t.Helper()
	if r.Verdict != v || !slices.Equal(r.Faults, faults) {
		t.Errorf("%s with faults %v, want %s with %v", r.Verdict, r.Faults, v, faults)
	}
}

func want[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// replayed returns a new machine that has applied the table's first n messages.
func (tb *table) replayed(n int) *Machine {
	m := must(NewMachine(tb.charter, tb.signatures))
	for _, raw := range tb.applied[:n] {
		m.Apply(raw)
	}
	return m
}

// reborn returns a player that has p's secrets and nothing else.
func reborn(p *Player, m *Machine) *Player {
	return must(NewPlayer(m, p.signer, Secrets{Seat: p.Seat(), Spare: p.spare, Seed: p.seed, Identity: p.identity.String()}))
}

func parsed(raw []byte) message { return must(parseSigned[message](raw)) }
