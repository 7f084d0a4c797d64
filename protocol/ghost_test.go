package protocol

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"lupus/game"
	"lupus/game/bot"
	"lupus/protocol/internal/sealed"
)

// playGhosts has the twin tell the ghosts who lack the cards, and share no device with the living.
func (w *twin) playGhosts() {
	b := w.referee.Board()
	if !b.Rules.GhostsSee || b.Ending != nil {
		return
	}
	var asked game.Seats
	for _, device := range w.charter.Devices() {
		for s := range device.All() {
			if device&b.Alive == 0 && w.referee.View(s, game.Debate).Hand.Everyone == nil {
				asked = asked.With(s)
			}
		}
	}
	asked &^= w.referee.Leavers()
	if asked != 0 {
		want(w.t, "ghosts asked", w.untilHaunting().step.from, asked)
		heard, _ := w.poll(asked)
		w.referee.TellGhosts(heard)
	}
}

func (tb *table) untilHaunting() *table {
	tb.t.Helper()
	return tb.playUntil(func() bool { _, ok := tb.step.task.(*haunting); return ok })
}

func seeing(players int, specials ...game.Card) game.Rules {
	rules := rulesFor(players, specials...)
	rules.GhostsSee = true
	return rules
}

// haunted returns a table whose ghosts see, before its first night, and the Villagers at it.
func haunted(t testing.TB, specials ...game.Card) (*table, []game.Seat) {
	tb := newTable(t, 1, seeing(9, specials...)).until(game.Evening)
	return tb, tb.dealt(game.Villager)
}

// wantSeeing checks that exactly these seats hold every role, and hold it right.
func (tb *table) wantSeeing(when string, roles []game.Card, seats ...game.Seat) {
	tb.t.Helper()
	for s := range tb.all.All() {
		var due []game.Card
		if slices.Contains(seats, s) {
			due = roles
		}
		if got := tb.hand(s).Everyone; !slices.Equal(got, due) {
			tb.t.Errorf("%s: seat %d sees %v, want %v", when, s, got, due)
		}
	}
}

// spareWithKeyOf has the device at one seat ask for another.
func (tb *table) spareWithKeyOf(device *Player, s game.Seat) *Player {
	p := must(NewPlayer(tb.Machine, device.signer, must(NewSecrets(tb.random, s, true))))
	tb.players = append(tb.players, p)
	return p
}

func TestGamesWhoseGhostsSeeAgreeWithTheReferee(t *testing.T) {
	for seed, devices := range []string{"abcdefghij", "aabbccddee"} {
		t.Run(devices, func(t *testing.T) {
			rules := seeing(10, game.Cursed, game.Mythomaniac, game.Hunter, game.Cupid)
			tb := newTable(t, byte(seed), rules).onDevices(devices)
			rng := rand.New(tb.random)
			newTwin(tb, herd(bot.New(bot.Wild, rng), rng), 0.1).play()
			want(t, "a ghost was told", tb.ghosts.told != 0, true)
		})
	}
}

func TestGhostIsToldAfterGriefAndShots(t *testing.T) {
	tb, v := haunted(t, game.Hunter)
	hunter := tb.the(game.Hunter)
	tb.intend(game.Acts{game.Werewolf: hunter}).untilKind(Shoot).wantSeeing("taking aim", nil)
	tb.mind = pickOn(v[0])
	tb.until(game.Debate).wantSeeing("after the shot", tb.cards, hunter, v[0])

	tb.mind = func(view *game.View) game.Seat {
		want(t, "one who is asked to choose is alive", view.Board.Alive.Has(view.Seat), true)
		return v[1]
	}
	tb.until(game.Evening).wantSeeing("after the lynch", tb.cards, hunter, v[0], v[1])
	want(t, "nominations", len(tb.board.Today().Nominations), 7)

	restarted := reborn(tb.at(hunter), tb.replayed(len(tb.applied)))
	want(t, "the same view after a restart", reflect.DeepEqual(restarted.View(), tb.at(hunter).View()), true)
	wantVerdict(t, verify(t, tb.finish().reveals().Record()), Verified)
}

func TestGhostIsToldAgainOnlyIfARoleMayHaveChanged(t *testing.T) {
	for _, changer := range []game.Card{game.Cursed, game.Mythomaniac} {
		t.Run(changer.String(), func(t *testing.T) {
			tb, v := haunted(t, changer)
			tb.night(game.Acts{game.Werewolf: v[0]}).lynch(tb.the(game.Werewolf)).wantSeeing("before", tb.cards, v[0], tb.the(game.Werewolf))
			acts := game.Acts{game.Werewolf: tb.the(changer)}
			if changer == game.Mythomaniac {
				acts = game.Acts{changer: tb.dealt(game.Werewolf)[1]}
			}
			roles := slices.Clone(tb.cards)
			roles[tb.the(changer)] = game.Werewolf
			tb.intend(acts).untilHaunting().silent = game.SeatsOf(v[0])
			tb.until(game.Debate).wantSeeing("once one has missed the change", roles, tb.the(game.Werewolf))
			tb.silent = 0
			tb.lynch(v[1]).wantSeeing("after", roles, v[0], v[1], tb.the(game.Werewolf))

			before := tb.ghosts.visions[v[0]]
			want(t, "told again after night 3", tb.night(nil).ghosts.visions[v[0]] != before, changer == game.Cursed)
		})
	}
}

func TestAbsentGhostIsWaitedForOnceAndToldWhenBack(t *testing.T) {
	tb, v := haunted(t)
	tb.intend(game.Acts{game.Werewolf: v[0]}).untilHaunting().leave(v[0])
	tb.until(game.Debate).mind = pickOn(tb.the(game.Werewolf))
	want(t, "awaited after the lynch", tb.untilHaunting().Step().Waiting, game.SeatsOf(tb.the(game.Werewolf)))
	tb.until(game.Evening).gone = nil
	tb.night(nil).wantSeeing("once back", tb.cards, v[0], tb.the(game.Werewolf))
}

// paired returns a table like that of haunted, at which the first two seats share a device.
// None of the first three is a wolf.
func paired(t testing.TB) *table {
	for seed := byte(0); ; seed++ {
		tb := newTable(t, seed, seeing(9)).onDevices("aabcdefgh")
		if game.HoldersWith(tb.cards, game.Pack)&game.SeatsOf(0, 1, 2) == 0 {
			return tb.until(game.Evening)
		}
	}
}

func TestDeviceIsToldOnlyOnceAllItsSeatsAreDead(t *testing.T) {
	tb := paired(t)
	tb.night(game.Acts{game.Werewolf: 0}).mind = pickOn(2)
	tb.untilHaunting()
	for _, s := range []game.Seat{0, 1, 3} {
		want(t, fmt.Sprint("veils count from seat ", s), tb.post(tb.at(s), Listen, tb.honest(tb.at(s))), false)
	}
	tb.until(game.Evening).wantSeeing("while seat 1 lives", tb.cards, 2)
	tb.night(game.Acts{game.Werewolf: 1}).wantSeeing("once it is dead", tb.cards, 0, 1, 2)
}

func TestDeviceIsNotToldWhileASeatThatLeftItLives(t *testing.T) {
	tb := paired(t)
	tb.handOver(1)
	tb.night(game.Acts{game.Werewolf: 0}).wantSeeing("at dawn", nil)
}

func TestBadVeilsTellAGhostNothing(t *testing.T) {
	for name, spoil := range map[string]func(own, others []byte) []byte{
		"one too few":  func(own, _ []byte) []byte { return own[sealed.VeilSize:] },
		"one too many": func(own, _ []byte) []byte { return slices.Concat(own[:sealed.VeilSize], own) },
		"one twice":    func(own, _ []byte) []byte { return slices.Repeat(own[:sealed.VeilSize], len(own)/sealed.VeilSize) },
		"another's":    func(_, others []byte) []byte { return others },
	} {
		t.Run(name, func(t *testing.T) {
			tb, v := haunted(t)
			fault := tb.intend(game.Acts{game.Werewolf: v[0]}).untilHaunting().fault(v[0], BadMessage)
			tb.post(tb.at(v[0]), Listen, spoil(tb.honest(tb.at(v[0])), tb.honest(tb.at(v[1]))))
			tb.until(game.Debate).wantSeeing("at dawn", nil)
			tb.wantFaults(Undecided, fault)
		})
	}
}

func TestLivingAndToldSeatsNeverShareADevice(t *testing.T) {
	tb := paired(t)
	tb.night(game.Acts{game.Werewolf: 2})
	refused := func(what string, spare *Player) {
		t.Helper()
		want(t, what+" can be approved", tb.at(3).Approve(spare.Application()), false)
		tb.approve(spare)
		want(t, what+" is granted", tb.Granted(spare.Application()), false)
	}
	voteless := (game.SeatsOf(0, 1) &^ tb.voters).Lowest()
	refused("a living seat for a told device", tb.spareWithKeyOf(tb.at(2), voteless))
	_, living := tb.handOver(voteless)
	refused("a told seat for a device with a living one", tb.spareWithKeyOf(living, 2))

	old, _ := tb.handOver(2)
	refused("a living seat for a device that was told, and has no seat", tb.spareWithKeyOf(old, 3))
	tb.lynch(tb.the(game.Werewolf)).wantSeeing("on the ghost's new device", tb.cards, 2, tb.the(game.Werewolf))
}

func TestMoveThatFallsDueDuringTheTellingKeepsTheCardsBack(t *testing.T) {
	for name, apply := range map[string]func(tb *table, voteless game.Seat) *Player{
		"a living seat to the ghost's device": func(tb *table, voteless game.Seat) *Player { return tb.spareWithKeyOf(tb.at(2), voteless) },
		"the ghost to a living seat's device": func(tb *table, voteless game.Seat) *Player { return tb.spareWithKeyOf(tb.at(voteless), 2) },
	} {
		t.Run(name, func(t *testing.T) {
			tb := paired(t)
			voteless := (game.SeatsOf(0, 1) &^ tb.voters).Lowest()
			tb.handOver(voteless)
			spare := apply(tb.intend(game.Acts{game.Werewolf: 2}).untilHaunting(), voteless)
			tb.approve(spare)
			tb.post(tb.at(2), Listen, tb.honest(tb.at(2)))
			tb.leave(spare.Seat()) // or its device would call Back
			want(t, "the seat moves", tb.untilKind(0).Granted(spare.Application()), true)
			want(t, "told", tb.ghosts.told, 0)
		})
	}
}

func TestGhostIsNotToldBeforeItsNewDeviceHasGreeted(t *testing.T) {
	tb, v := haunted(t)
	tb.night(game.Acts{game.Werewolf: v[0]}).silent = game.SeatsOf(v[0])
	tb.approve(tb.spare(v[0]))
	tb.mind = pickOn(v[1])
	want(t, "asked", tb.untilHaunting().step.from, game.SeatsOf(v[1]))
}

func TestTellingGhostsShowsTheLivingNothing(t *testing.T) {
	const v, w, s, c = game.Villager, game.Werewolf, game.Seer, game.Cursed
	cards, rules := []game.Card{v, v, v, v, v, w, w, s, c}, seeing(9, c)
	turned := world{cards, game.Acts{w: 2}, game.Acts{w: 8}}.trace(t, rules)
	quiet := world{[]game.Card{v, w, s, v, c, v, v, w, v}, game.Acts{w: 2}, nil}.trace(t, rules)
	turned.wantOnlyZeros(t)
	want(t, "same messages", slices.Equal(turned.messages, quiet.messages), true)
	want(t, "same values opened", slices.Equal(turned.opened, quiet.opened), true)
	want(t, "same views", reflect.DeepEqual(turned.views, quiet.views), true)
}

func TestOnlyItsGhostCanReadAVision(t *testing.T) {
	tb, v := haunted(t)
	vision := tb.night(game.Acts{game.Werewolf: v[0]}).ghosts.visions[v[0]]
	candidates := packingFor(tb.charter.Deck).candidates()
	for i, opened := range vision.opened {
		_, bare := opened.Among(candidates)
		want(t, "readable as it is opened", bare, false)
		for _, p := range tb.players {
			_, lifted := tb.deal.key.Lift(tb.contextAt(vision.step, v[0]), p.seed, i, opened).Among(candidates)
			want(t, fmt.Sprint("readable by seat ", p.Seat()), lifted, p.Seat() == v[0])
		}
	}
}

func TestLargestDeckIsPackedIntoFewValues(t *testing.T) {
	want(t, "every card is a digit", len(game.Cards()) <= roleBase, true)
	var largest game.Deck
	for s := range game.MaxPlayers {
		largest[s%len(game.Cards())]++
	}
	want(t, "values with every card", packingFor(largest).values(), 8)
	want(t, "values with the base deck", packingFor(rulesFor(game.MaxPlayers).Deck).values(), 4)
}
