package protocol

import (
	"lupus/game"
	"lupus/protocol/internal/menu"
)

// housed returns the recipe of a game at seven seats with the three house cards, on two devices.
func housed(amend func(*Charter), play func(tb *table) vector) func(*table) vector {
	return func(tb *table) vector {
		return play(house(tb.t).inFormat(tb.charter.Format).onDevices("AaaaaaB").amended(amend))
	}
}

func asItIs(*Charter) {}

// cheating returns the recipe in which, after some play, a role takes a row that ends in a fault.
func cheating(o Offence, play func(tb *table) (game.Card, menu.Act)) func(*table) vector {
	return housed(asItIs, func(tb *table) vector {
		role, act := play(tb)
		fault := tb.fault(tb.the(role), o)
		tb.post(tb.at(tb.the(role)), Choose, tb.rowOf(tb.the(role), act))
		return tb.until(game.Debate).judged(fault)
	})
}

// chain has the wolves bite Cupid, who loves the Hunter, who shoots a wolf.
func chain(tb *table) vector {
	tb.intend(game.Acts{game.Cupid: tb.the(game.Hunter), game.Werewolf: tb.the(game.Cupid)}).untilKind(Shoot).mind = pickOn(tb.the(game.Werewolf))
	return tb.until(game.Debate).lynch(tb.dealt(game.Werewolf)[1]).judged()
}

var houseRecipes = []recipe{
	{"four-seats", "There are four members.", stacking(4, game.Deck{2, 1, 1})},
	{"half-wolves", "Half of the deck are Werewolves.", stacking(8, game.Deck{3, 4, 1})},
	{"seven-wolves", "The deck has seven Werewolves.", stacking(24, game.Deck{16, 7, 1})},
	{"no-wolf", "The deck has no Werewolf.", stacking(8, game.Deck{7, 0, 1})},
	{"quick-owl", "A quick day has the Owl.", amending(badCharter, func(c *Charter) { c.QuickDay, c.Deck = true, game.Deck{4, 2, 1, game.Owl: 1} })},
	{"short-timer", "The debate has 9 seconds.", amending(badCharter, func(c *Charter) { c.Timers[DebateTimer] = 9 })},
	{"long-debate", "The debate has 1,801 seconds.", amending(badCharter, func(c *Charter) { c.Timers[DebateTimer] = 1801 })},
	{"short-vote", "The vote has 4 seconds.", amending(badCharter, func(c *Charter) { c.Timers[VoteTimer] = 4 })},
	{"long-timer", "A beat has 301 seconds.", amending(badCharter, func(c *Charter) { c.Timers[BeatTimer] = 301 })},

	{"grief-and-shot", "Cupid is bitten. His lover, the Hunter, dies of grief and shoots a wolf.", housed(asItIs, chain)},
	{"quick-and-shown", "The same, with a quick day, shown cards and timers.", housed(func(c *Charter) {
		c.QuickDay, c.Reveal, c.Timers = true, true, Timers{10, 5, 300, 0, 45}
	}, chain)},
	{"potions", "The Witch heals, and on the next night poisons the last wolf.", housed(asItIs, func(tb *table) vector {
		seer, wolves := tb.the(game.Seer), tb.dealt(game.Werewolf)
		return tb.brewing(seer, seer).until(game.Debate).lynch(wolves[0]).brewing(seer, wolves[1]).until(game.Over).judged()
	})},
	{"no-lynch", "On a quick day everyone votes for nobody, after a minute was added.", housed(func(c *Charter) { c.QuickDay = true }, func(tb *table) vector {
		tb.sleep().call(0, Prolong)
		tb.call(6, Prolong)
		return tb.lynch(game.NoSeat).judged()
	})},
	{"five-wolves", "Five wolves meet under two veils, and whisper to five.", func(tb *table) vector {
		tb = tb.playing(game.Rules{Deck: must(game.NewDeck(14, 5))}).onDevices("Aaaaaaaaaaaaaa")
		return tb.wake(tb.dealt(game.Werewolf)...).night(game.Acts{game.Werewolf: tb.the(game.Seer)}).judged()
	}},
	{"false-hunter", "A wolf shoots in the Hunter's step.", housed(asItIs, func(tb *table) vector {
		return tb.brewing(tb.the(game.Hunter), game.NoSeat).untilKind(Shoot).refusing(tb.at(tb.the(game.Werewolf)), Shoot, nil, SlotClosed)
	})},
	{"minute-at-evening", "A voice asks for a minute outside the debate.", func(tb *table) vector {
		return tb.until(game.Evening).refusing(tb.at(2), Prolong, nil, SlotClosed)
	}},
	{"poisoned-prey", "The Witch poisons the wolves' target.", cheating(Foul, func(tb *table) (game.Card, menu.Act) {
		tb.brewing(tb.the(game.Seer), game.NoSeat).untilTurn(game.AtBrew)
		return game.Witch, menu.Act{Role: game.Witch, Move: game.Move{Target: tb.the(game.Seer)}}
	})},
	{"one-lover", "Cupid names one player twice.", cheating(Foul, func(tb *table) (game.Card, menu.Act) {
		tb.intend(game.Acts{game.Cupid: tb.the(game.Seer)}).untilTurn(game.AtStrike)
		return game.Cupid, menu.Act{Role: game.Cupid, Move: game.Move{Target: tb.the(game.Seer)}}
	})},
	{"unpicked-poison", "The Witch poisons a player that she did not pick.", cheating(Overrode, func(tb *table) (game.Card, menu.Act) {
		tb.untilTurn(game.AtBrew)
		return game.Witch, menu.Act{Role: game.Witch, Move: game.Move{Target: tb.the(game.Seer)}}
	})},
	{"unpicked-lover", "Cupid's second lover is not the one that he picked.", cheating(Overrode, func(tb *table) (game.Card, menu.Act) {
		tb.intend(game.Acts{game.Cupid: tb.the(game.Seer)}).untilTurn(game.AtStrike)
		return game.Cupid, menu.Act{Role: game.Cupid, Move: game.Move{Target: tb.the(game.Witch)}}
	})},
}
