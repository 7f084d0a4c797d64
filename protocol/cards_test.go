package protocol

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"lupus/game"
	"lupus/protocol/internal/menu"
	"lupus/protocol/internal/sealed"
)

// The cards that came with format 3: what a cheat gains by them, and what they let anyone see.

// turned plays a first night on which the pack bites the Cursed, and the day after it.
func (tb *table) turned(specials ...game.Card) *table {
	tb = tb.dealing(append(specials, game.Cursed)...)
	cursed := tb.the(game.Cursed)
	tb.wake(tb.the(game.Werewolf), cursed).intend(game.Acts{game.Werewolf: cursed}).dawnsOn()
	return tb.lynch(tb.the(game.Villager)).intend(nil)
}

// A cheat is a seat that takes a row which its card does not allow.
type cheat struct {
	*table
	seat, target game.Seat
	as           game.Card
}

// cheats lead up to the turn of the foul. Each is a test, and a vector.
var cheats = []struct {
	name, about string
	play        func(tb *table) cheat
}{
	{"false-sorcerer", "A Villager takes the Sorcerer's row.", func(tb *table) cheat {
		tb = tb.dealing(game.Sorcerer)
		return tb.lone(tb.the(game.Villager), game.AtStrike, game.Sorcerer, tb.the(game.Seer))
	}},
	{"sorcerer-meets-pack", "The Sorcerer asks for the pack.", func(tb *table) cheat {
		tb = tb.dealing(game.Sorcerer)
		return tb.lone(tb.the(game.Sorcerer), game.AtDusk, game.Werewolf, game.NoSeat)
	}},
	{"lycan-bites", "The Lycan bites.", func(tb *table) cheat {
		tb = tb.dealing(game.Lycan)
		return tb.lone(tb.the(game.Lycan), game.AtStrike, game.Werewolf, tb.the(game.Seer))
	}},
	{"false-shadow-wolf", "A Villager asks for the pack as the Shadow Wolf.", func(tb *table) cheat {
		tb = tb.dealing(game.ShadowWolf)
		return tb.lone(tb.the(game.Villager), game.AtDusk, game.ShadowWolf, game.NoSeat)
	}},
	{"second-captain-with-shadow", "Of a Werewolf and the Shadow Wolf, the higher bites.", func(tb *table) cheat {
		tb = tb.dealing(game.ShadowWolf)
		pack := game.HoldersWith(tb.cards, game.Pack).List()
		return cheat{tb.wake(pack...).untilTurn(game.AtStrike), pack[1], tb.the(game.Seer), tb.cards[pack[1]]}
	}},
	{"cursed-bites-early", "The Cursed bites before he has turned.", func(tb *table) cheat {
		tb = tb.dealing(game.Cursed)
		return tb.lone(tb.the(game.Cursed), game.AtStrike, game.Werewolf, tb.the(game.Seer))
	}},
	{"cursed-meets-early", "The Cursed asks for the pack before he has turned.", func(tb *table) cheat {
		tb = tb.dealing(game.Cursed)
		return tb.lone(tb.the(game.Cursed), game.AtDusk, game.Werewolf, game.NoSeat)
	}},
	{"turned-poses-as-cursed", "A Cursed who has turned rests as the Cursed.", func(tb *table) cheat {
		tb = tb.turned()
		return tb.lone(tb.the(game.Cursed), game.AtDusk, game.Cursed, game.NoSeat)
	}},
	{"second-captain-with-turned", "Of a Werewolf and a Cursed who has turned, the higher bites.", func(tb *table) cheat {
		tb = tb.turned()
		pack := game.SeatsOf(tb.the(game.Werewolf), tb.the(game.Cursed)).List()
		return cheat{tb.wake(pack...).untilTurn(game.AtStrike), pack[1], tb.the(game.Seer), game.Werewolf}
	}},
}

// lone returns the cheat of a seat that is awake alone.
func (tb *table) lone(s game.Seat, at game.Stage, as game.Card, target game.Seat) cheat {
	return cheat{tb.wake(s).untilTurn(at), s, target, as}
}

func TestAMoveThatALaterCardDoesNotAllowFouls(t *testing.T) {
	for _, c := range cheats {
		t.Run(c.name, func(t *testing.T) {
			foul := c.play(three(t))
			foul.foul(foul.seat, foul.as, foul.target)
		})
	}
}

func TestEitherKindOfWolfIsCaptainOfTheOther(t *testing.T) {
	const v = game.Villager
	for _, pack := range [][]game.Card{{game.Werewolf, game.ShadowWolf}, {game.ShadowWolf, game.Werewolf}} {
		tb := newTable(t, 1, rulesFor(8, game.ShadowWolf)).onOneDevice().arranged(append(pack, game.Seer, v, v, v, v, v))
		tb.untilTurn(game.AtStrike).foul(1, pack[1], 2)
	}
}

// With the first formats' weight of 16, a Cursed's card less the Werewolf's could cancel a bar.
func TestNoFalseRoleCancelsABar(t *testing.T) {
	tb := newTable(t, 1, rulesFor(game.MaxPlayers, game.Specials()...)).onOneDevice().wake()
	plan, roles := menu.Tonight(tb.plan(&tb.board)), tb.charter.Deck.Roles()
	for _, row := range plan.Menu(game.AtStrike, 1, game.SeatsOf(0, 1)).Rows {
		for _, slot := range row.Slots {
			if slot.Cell.Column != menu.Check {
				continue
			}
			for _, bar := range slot.Expr.Terms[1:] {
				want(t, fmt.Sprint("a bar on the ", row.Role, " outweighs any card"), max(bar.Times, -bar.Times) > int64(slices.Max(roles)), true)
			}
		}
	}
}

// listening plays up to the first Listen, after a night on which the pack bit the Cursed.
func (tb *table) listening() (_ *table, cursed game.Seat) {
	tb = tb.dealing(game.Cursed)
	cursed = tb.the(game.Cursed)
	tb.wake(tb.the(game.Werewolf), cursed).intend(game.Acts{game.Werewolf: cursed})
	return tb.untilKind(Listen), cursed
}

var badListens = map[string]func(tb *table, p *Player) []byte{
	"no veil":        func(*table, *Player) []byte { return nil },
	"two veils":      func(tb *table, p *Player) []byte { return append(tb.honest(p), tb.honest(p)...) },
	"another's veil": borrowed,
	"an earlier veil": func(tb *table, p *Player) []byte {
		return p.veils(tb.contextAt(tb.tonight().steps[game.AtStrike], p.Seat()), 1)
	},
}

func TestABadListenIsNamedAndTellsNothing(t *testing.T) {
	for name, body := range badListens {
		t.Run(name, func(t *testing.T) {
			tb, cursed := three(t).listening()
			fault, notes := tb.fault(cursed, BadMessage), len(tb.seats[cursed].notes)
			tb.post(tb.at(cursed), Listen, body(tb, tb.at(cursed)))
			want(t, "a good one after it counts", tb.post(tb.at(cursed), Listen, tb.honest(tb.at(cursed))), false)
			tb.dawnsOn().wantFaults(Undecided, fault)
			want(t, "notes", len(tb.seats[cursed].notes), notes)
			want(t, "the role that he knows", tb.hand(cursed).Role, game.Cursed)

			tb.lynch(tb.the(game.Villager)).wake(cursed).until(game.FirstBeat)
			want(t, "his role after the next dusk", tb.hand(cursed).Role, game.Werewolf)
			wantVerdict(t, tb.giveUp().reveals().Audit(), Failed, fault)
		})
	}
}

func TestOnlyThoseWhoAreDueCanListen(t *testing.T) {
	tb := three(t).dealing(game.Cursed)
	villagers := tb.dealt(game.Villager)
	victim, sleeper, told := villagers[0], villagers[1], villagers[2]
	listens := func(s game.Seat) bool { return tb.post(tb.at(s), Listen, tb.at(s).veils(tb.context(s), 1)) }

	tb.wake(tb.all.Without(sleeper).List()...).intend(game.Acts{game.Werewolf: victim}).untilKind(Listen)
	want(t, "the night's victim listens", listens(victim), false)
	want(t, "one who sat the night out listens", listens(sleeper), false)
	want(t, "a survivor listens", listens(told), true)
	want(t, "he listens again", listens(told), false)

	tb.dawnsOn(victim).lynch(villagers[3]).untilKind(Listen)
	want(t, "those asked before dusk", tb.Step().Waiting, game.SeatsOf(sleeper))
	want(t, "one who was told at dawn listens", listens(told), false)
	tb.silent = game.SeatsOf(sleeper)
	tb.untilTurn(game.AtDusk)
	want(t, "one who has not listened chooses", tb.post(tb.at(sleeper), Choose, nil), false)
	tb.wantFaults(Undecided)
}

func TestANewcomerIsToldThatTheCursedHasTurned(t *testing.T) {
	tb := three(t).turned()
	_, spare := tb.handOver(tb.the(game.Cursed))
	want(t, "its role", spare.View().Hand.Role, game.Werewolf)
	wantVerdict(t, tb.night(nil).giveUp().reveals().Audit(), Verified)
}

func TestAPackIsToldInHalvesOnlyOnceItCanBeThatLarge(t *testing.T) {
	for format, halvesOn := range map[int][]int{2: {1, 2, 3}, 3: {3}} {
		tb := three(t).inFormat(format).seated(12, 4, game.Mythomaniac)
		wolves := game.Holders(tb.cards, game.Werewolf)
		for i, villager := range tb.dealt(game.Villager)[:3] {
			tb.wake(wolves.Lowest()).untilTurn(game.AtDusk)
			inHalves := len(tb.step.task.(*choosing).told) == 2
			want(t, fmt.Sprintf("halves on night %d of format %d", i+1, format), inHalves, slices.Contains(halvesOn, i+1))
			want(t, "partners", tb.dawnsOn().hand(wolves.Lowest()).Partners, wolves.Without(wolves.Lowest()))
			tb.lynch(villager)
		}
	}
}

func wantSameTrace(t *testing.T, what string, got, first trace) {
	t.Helper()
	want(t, what+": same messages", slices.Equal(got.messages, first.messages), true)
	want(t, what+": same values opened", slices.Equal(got.opened, first.opened), true)
	want(t, what+": same views", reflect.DeepEqual(got.views, first.views), true)
}

// The Elder watches, since not even he may know. The trace goes on through the next night, on which the pack may be larger.
func TestNobodyCanTellWhyNobodyDied(t *testing.T) {
	const v, w, b, x = game.Villager, game.Werewolf, game.Bodyguard, game.Witch
	const elder, cursed, villager = 0, 1, 2
	worlds := map[string]game.Acts{
		"the Elder withstands":   {w: elder},
		"the Cursed turns":       {w: cursed},
		"the Cursed is shielded": {w: cursed, b: cursed},
		"the Elder is shielded":  {w: elder, b: elder},
		"no pick":                nil,
	}
	for _, last := range []game.Card{game.Lycan, x} { // with a dead set, and without
		t.Run(last.String(), func(t *testing.T) {
			t.Parallel()
			traceOf := func(acts game.Acts) (tr trace) {
				tb := newTable(t, 1, rulesFor(9, b, game.Elder, game.Cursed, last)).onDevices("AaaaaaaaB")
				tb.arranged([]game.Card{game.Elder, game.Cursed, v, v, w, w, game.Seer, b, last}).sleep().lynch(3)
				tr.watch(tb.intend(acts), elder, game.Debate)
				tb.mind = pickOn(villager)
				tr.watch(tb, elder, game.Evening)
				tr.watch(tb.intend(nil), elder, game.Debate)
				return tr
			}
			shielded := traceOf(game.Acts{w: villager, b: villager})
			shielded.wantOnlyZeros(t)
			for name, acts := range worlds {
				wantSameTrace(t, name, traceOf(acts), shielded)
			}
			if last == x {
				wantSameTrace(t, "the Cursed is healed", traceOf(game.Acts{w: cursed, x: cursed}), shielded)
			}
		})
	}
}

// condemning returns a table at its first day, on which everyone turns on seat 0, who holds a card.
func condemning(t *testing.T, condemned game.Card) *table {
	rules := rulesFor(9, game.Prince, game.Jester, game.Elder)
	cards := rules.Deck.Cards()
	place := slices.Index(cards, condemned)
	cards[0], cards[place] = cards[place], cards[0]
	tb := newTable(t, 1, rules).onDevices("AaaaaaaaB").arranged(cards).sleep()
	tb.mind = pickOn(0)
	return tb
}

func TestALynchLooksAlikeForAnyOtherCard(t *testing.T) {
	var first trace
	for i, card := range []game.Card{game.Villager, game.Werewolf, game.Seer, game.Elder} {
		var tr trace
		tr.watch(condemning(t, card), 1, game.Evening)
		if i == 0 {
			first = tr
			first.wantOnlyZeros(t)
		}
		wantSameTrace(t, card.String(), tr, first)
	}
}

// The table opens r·(card − Prince) and s·(card − Jester). If r or s were known, or the two were one, that would show the card.
func TestTheLynchsTestFitsNoCardBetterThanAnother(t *testing.T) {
	tb := condemning(t, game.Seer).until(game.Counting).untilKind(Blind)
	step, secret := tb.step, tb.secret()
	tb.next()
	var opened [2]sealed.Value
	for _, part := range among(&step.task.(*blinding).blinded, step.counted) {
		want(t, "values tested", len(part), len(opened))
		opened[0], opened[1] = opened[0].Add(part[0]), opened[1].Add(part[1])
	}
	for _, guess := range game.Cards() {
		prince, jester := int64(guess)-int64(game.Prince), int64(guess)-int64(game.Jester)
		for _, zeroIfRight := range []sealed.Value{
			opened[0].Shift(-prince), opened[1].Shift(-jester), opened[0].Scale(jester).Add(opened[1].Scale(-prince)),
		} {
			want(t, "a guess of the "+guess.String()+" can be checked", secret.Read(zeroIfRight).IsZero(), false)
		}
	}
}

func TestAGameAbandonedAtAnyStepOfALynchOrAReminderIsVerified(t *testing.T) {
	tb := three(t).dealing(game.Cursed, game.Prince, game.Jester)
	abandonEachStep := func(until game.Phase) {
		for ; tb.Step().Phase != until; tb.next() {
			wantVerdict(t, tb.fork(t, len(tb.applied)).giveUp().reveals().Audit(), Verified)
		}
	}
	cursed := tb.the(game.Cursed)
	tb.wake(tb.the(game.Werewolf)).intend(game.Acts{game.Werewolf: cursed}).untilKind(Listen)
	abandonEachStep(game.Debate)
	tb.silent, tb.mind = 0, pickOn(tb.the(game.Prince))
	tb.until(game.Counting)
	abandonEachStep(game.Evening)
	tb.wake(cursed)
	abandonEachStep(game.FirstBeat)
	tb.sleep().mind = pickOn(tb.the(game.Jester))
	tb.until(game.Counting)
	abandonEachStep(game.Over)
	want(t, "the winner", tb.board.Ending.Winner, game.Fool)
}

func TestReleasedFormatsRefuseWhatCameLater(t *testing.T) {
	later := map[string]func(*Charter){
		"a tie that lynches": func(c *Charter) { c.QuickDay, c.TieLynches = true, true },
		"ghosts that see":    func(c *Charter) { c.GhostsSee = true },
	}
	for _, card := range game.Cards()[game.Witch+1:] {
		later[card.String()] = func(c *Charter) { c.Deck = rulesFor(8, card).Deck }
	}
	inEachFormat(t, func(t *testing.T, format int) {
		tb := eight(t).inFormat(format)
		for name, amend := range later {
			c, signatures := tb.signedCharter(amend)
			want(t, name+" can start a game", c.Check(signatures) == nil, format >= 3)
			_, err := decode[Charter](encode(c))
			want(t, name+" can be read", err == nil, format >= 3)
			_, unknownCard := errors.AsType[*game.UnknownCardError](err)
			want(t, name+" asks for an update", unknownCard, format == 2 && c.Deck != tb.charter.Deck)
		}
	})
}
