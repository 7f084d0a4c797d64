package protocol

import (
	"lupus/game"
	"lupus/protocol/internal/menu"
)

// The recipes of nights in which several act, or a house card does the unusual.

// seated returns a table on one device, with any number of wolves.
func (tb *table) seated(players, wolves int, specials ...game.Card) *table {
	return tb.playing(game.Rules{Deck: must(game.NewDeck(players, wolves, specials...))}).onOneDevice()
}

// twoSeers plays up to the third night, after the Mythomaniac has copied the Seer, and wakes the two.
func (tb *table) twoSeers() (_ *table, seers []game.Seat) {
	tb = tb.dealing(game.Mythomaniac).secondNight()
	seers = game.SeatsOf(tb.the(game.Seer), tb.the(game.Mythomaniac)).List()
	tb.acting(game.Acts{game.Mythomaniac: tb.the(game.Seer)}).dawnsOn().lynch(tb.the(game.Werewolf))
	return tb.wake(seers...), seers
}

// foulUnchecked returns the recipe in which a Villager takes another's row, and the game is abandoned before the check.
func foulUnchecked(at game.Stage, role game.Card) func(*table) vector {
	return func(tb *table) vector {
		tb = tb.crowding(role)
		cheat := tb.the(game.Villager)
		fault := tb.wake(cheat).intend(nil).untilTurn(at).fault(cheat, Foul)
		tb.post(tb.at(cheat), Choose, tb.row(cheat, role, game.NoSeat))
		return tb.judged(fault)
	}
}

var nightRecipes = []recipe{
	{"most-picked", "Six wolves at 24 seats. The captain kills the pick of the other two who wake, and not its own.", func(tb *table) vector {
		tb = tb.seated(24, 6)
		wolves, villagers := tb.dealt(game.Werewolf), tb.dealt(game.Villager)
		spared := tb.until(game.Evening).board.Decide(tb.all&^game.SeatsOf(villagers[:2]...), []game.Vote{{Voter: wolves[0], Target: villagers[0]}, {Voter: wolves[1], Target: villagers[1]}})
		victim := game.SeatsOf(villagers[:2]...).Without(spared).Lowest() // the later in tie order
		tb.wake(wolves[:3]...).mind = func(v *game.View) game.Seat {
			return map[bool]game.Seat{true: spared, false: victim}[v.Seat == wolves[0]]
		}
		return tb.dawnsOn(victim).judged()
	}},
	{"three-dead", "The bite, the probe and the Deadly Owl each kill.", func(tb *table) vector {
		tb = tb.crowding(game.Owl, game.Werehamster)
		villagers, hamster := tb.dealt(game.Villager), tb.the(game.Werehamster)
		return tb.acting(game.Acts{game.Werewolf: villagers[0], game.Owl: villagers[1], game.Seer: hamster}).dawnsOn(villagers[0], villagers[1], hamster).judged()
	}},
	{"pick-withdrawn", "The only wolf awake picks a Villager, and then nobody.", func(tb *table) vector {
		wolf := tb.at(tb.the(game.Werewolf))
		tb.acting(game.Acts{game.Werewolf: tb.the(game.Villager)}).until(game.SecondBeat).post(wolf, Whisper, wolf.whisper(game.AtFinal, game.NoSeat))
		return tb.dawnsOn().judged()
	}},
	{"garbled-to-sleeper", "A wolf's partner sleeps, and could not have read its whisper.", func(tb *table) vector {
		wolf := tb.the(game.Werewolf)
		fault := tb.wake(wolf).until(game.FirstBeat).fault(wolf, GarbledWhisper)
		tb.post(tb.at(wolf), Whisper, tb.sealWhisper(game.AtFirst, wolf, game.NoSeat, game.SeatsOf(wolf)))
		return tb.dawnsOn().judged(fault)
	}},
	{"garbled-to-second-seer", "One Seer cannot read the other's whisper.", func(tb *table) vector {
		tb, seers := tb.twoSeers()
		fault := tb.intend(nil).until(game.FirstBeat).fault(seers[1], GarbledWhisper)
		tb.post(tb.at(seers[1]), Whisper, tb.sealWhisper(game.AtFirst, seers[1], game.NoSeat, game.SeatsOf(seers[1])))
		return tb.dawnsOn().judged(fault)
	}},
	{"overrode-aiming-seer", "The lower of two Seers rests, though the higher has picked.", func(tb *table) vector {
		tb, seers := tb.twoSeers()
		tb.mind = func(v *game.View) game.Seat {
			return map[bool]game.Seat{true: tb.the(game.Villager), false: game.NoSeat}[v.Seat == seers[1]]
		}
		fault := tb.untilTurn(game.AtAim).fault(seers[0], Overrode)
		tb.post(tb.at(seers[0]), Choose, tb.row(seers[0], game.Seer, game.NoSeat))
		return tb.dawnsOn().judged(fault)
	}},
	{"fifth-wolf-to-be", "Four wolves and the Mythomaniac meet in halves, and whisper to five. A newcomer is told both halves.", func(tb *table) vector {
		tb = tb.seated(14, 4, game.Mythomaniac)
		tb.acting(game.Acts{game.Werewolf: tb.the(game.Villager)}).dawnsOn(tb.the(game.Villager)).handOver(tb.the(game.Werewolf))
		return tb.judged()
	}},
	{"no-lynch-no-reading", "After a day with no lynch, the Medium's row has no note.", func(tb *table) vector {
		tb = tb.dealing(game.Medium).amended(func(c *Charter) { c.QuickDay = true })
		return tb.secondNight().sleep().lynch(game.NoSeat).acting(game.Acts{game.Medium: game.NoSeat}).dawnsOn().judged()
	}},
	{"foul-unchecked-in-swoop", "A Villager rests as the Deadly Owl, and the game is abandoned.", foulUnchecked(game.AtEarly, game.Owl)},
	{"foul-unchecked-in-scent", "A Villager asks for the Witch's note, and the game is abandoned.", foulUnchecked(game.AtScent, game.Witch)},
	{"foul-unchecked-in-brew", "A Villager rests as the Witch, and the game is abandoned.", foulUnchecked(game.AtBrew, game.Witch)},

	{"witch-heals-herself", "The Witch heals herself. On the next night the potion is spent, and she dies.", func(tb *table) vector {
		tb = tb.dealing(game.Witch)
		witch, wolf := tb.the(game.Witch), tb.the(game.Werewolf)
		tb.wake(witch, wolf).brewing(witch, witch).dawnsOn().lynch(tb.the(game.Villager))
		return tb.wake(witch, wolf).brewing(witch, witch).dawnsOn(witch).judged()
	}},
	{"poison-through-shield", "Poison kills the guarded. On the next night it is spent.", func(tb *table) vector {
		tb = tb.dealing(game.Witch, game.Bodyguard).secondNight()
		witch, villagers := tb.the(game.Witch), tb.dealt(game.Villager)
		tb.wake(witch, tb.the(game.Bodyguard)).mind = pickOn(villagers[0])
		tb.dawnsOn(villagers[0]).lynch(tb.the(game.Werewolf)).wake(witch).mind = pickOn(villagers[1])
		return tb.dawnsOn().judged()
	}},
	{"witch-picks-herself", "The Witch picks herself, unbitten, which uses no potion.", func(tb *table) vector {
		tb = tb.dealing(game.Witch)
		return tb.wake(tb.the(game.Witch)).brewing(game.NoSeat, tb.the(game.Witch)).dawnsOn().judged()
	}},
	{"long-third-whisper", "A third whisper has 218 bytes.", func(tb *table) vector {
		fault := tb.bewitched().wake(0).until(game.ThirdBeat).fault(0, BadMessage)
		tb.post(tb.at(0), Whisper, overlong(tb, tb.at(0)))
		return tb.judged(fault)
	}},
	{"cupid-picks-once", "Cupid picks only in the second beat, and loves that player. His newcomer is told so.", func(tb *table) vector {
		tb = tb.dealing(game.Cupid)
		cupid := tb.the(game.Cupid)
		tb.wake(cupid).intend(nil).until(game.SecondBeat).mind = pickOn(tb.the(game.Seer))
		tb.dawnsOn().handOver(cupid)
		return tb.lynch(cupid).judged()
	}},
	{"unpicked-first-lover", "Cupid's first lover is not the one that he picked.", cheating(Overrode, func(tb *table) (game.Card, menu.Act) {
		tb.intend(game.Acts{game.Cupid: tb.the(game.Seer)}).untilTurn(game.AtAim)
		return game.Cupid, menu.Act{Role: game.Cupid, Move: game.Move{Target: tb.the(game.Witch)}}
	})},
}

// What format 1 does otherwise by night, and in its calls.
var format1NightRecipes = []recipe{
	{"garbled-second-whisper", "A wolf's second whisper is not an age file.", func(tb *table) vector {
		wolves := tb.dealt(game.Werewolf)
		fault := tb.wake(wolves...).until(game.SecondBeat).fault(wolves[1], GarbledWhisper)
		tb.post(tb.at(wolves[1]), Whisper, make([]byte, envelopeSize(4, 1)))
		return tb.dawnsOn().judged(fault)
	}},
	{"overrode", "The pack's captain kills a player that it did not pick.", func(tb *table) vector {
		return tb.judged(tb.override(game.Werewolf, tb.the(game.Villager), tb.the(game.Seer)))
	}},
	{"minute", "A seat asks for a minute.", func(tb *table) vector { return tb.sleep().refusing(tb.at(2), Prolong, nil, SlotClosed) }},
}
