package protocol

import (
	"slices"
	"strings"

	"lupus/game"
)

// The recipes of format 3, for what it does otherwise than format 2.

func format3Recipes() []recipe {
	all := slices.Concat(format3CharterRecipes, format3TableRecipes, cardRecipes, sharingRecipes, leavingRecipes)
	for _, c := range cheats {
		all = append(all, recipe{c.name, c.about, func(tb *table) vector {
			foul := c.play(tb)
			fault := foul.fault(foul.seat, Foul)
			foul.post(foul.at(foul.seat), Choose, foul.row(foul.seat, foul.as, foul.target))
			return foul.until(game.Debate).judged(fault)
		}})
	}
	return all
}

var format3CharterRecipes = []recipe{
	{"in-file-2", "A file of version 2 holds a game of format 3.", func(tb *table) vector { return tb.rewritten("/v3", "/v2", newer) }},
	{"later-card", "The deck has a card that is not yet defined.", func(tb *table) vector {
		return tb.withCharterField(2, encode([][]int{{0, 7}, {200, 1}}), newer)
	}},
	{"no-options", "The charter's options are an empty array.", func(tb *table) vector { return tb.withCharterField(12, encode([]bool{}), badEncoding) }},
	{"unknown-voice", "The voice is none of the four.", amending(badCharter, func(c *Charter) { c.Telling.Voice = "fr" })},
	{"tie-without-quick-day", "A tie lynches, but the day is not quick.", amending(badCharter, func(c *Charter) { c.TieLynches = true })},
	{"half-wolves-with-shadow", "With the Shadow Wolf, half of the deck are wolves.", stacking(8, game.Deck{3, 3, 1, game.ShadowWolf: 1})},
	{"two-shadow-wolves", "The deck has two Shadow Wolves.", stacking(8, game.Deck{5, 0, 1, game.ShadowWolf: 2})},
	{"cursed-for-a-wolf", "The deck has the Cursed, and no wolf.", stacking(8, game.Deck{6, 0, 1, game.Cursed: 1})},
	{"full-charter", "The charter has a voice, a family, both options, a guest from a site, and a name of 22 code points.", func(tb *table) vector {
		return tb.amended(func(c *Charter) {
			c.Telling, c.Guests = Telling{Voice: BothVoices, Family: true}, []Guest{{Seat: 2, Host: FromSite}}
			c.QuickDay, c.TieLynches, c.GhostsSee = true, true, true
			c.Members[0].Name = strings.Repeat("👍🏽", 11)
		}).shortest().judged()
	}},
}

// tying returns the recipe of a quick day at five seats on which a tie lynches. The seats without a vote are silent.
func tying(lynches bool, votes ...game.Vote) func(*table) vector {
	return func(tb *table) vector {
		tb = tb.seated(5, 1).amended(func(c *Charter) { c.QuickDay, c.TieLynches = true, true }).sleep()
		(&sealedGame{tb: tb}).Lynch(0, votes)
		want(tb.t, "someone is lynched", tb.board.Today().Lynched != game.NoSeat, lynches)
		return tb.judged()
	}
}

var format3TableRecipes = []recipe{
	{"village-wins", "A whole game on three devices, with a kill, a finding and a moved seat.", wholeGame},
	{"false-salt", "A voter's salt does not give its pledge.", misdealing(Share, 2, func(tb *table, p *Player) []byte {
		return slices.Concat(tb.at(3).salt(), tb.honest(p)[len(p.salt()):])
	})},
	{"largest-message", "A Ready has 24,576 bytes. It is bad, and counts.", spoiling(Ready, func(_ *table, p *Player) []byte {
		return p.filling(Ready, MaxMessage)
	})},
	{"message-too-large", "A message has 24,577 bytes.", func(tb *table) vector {
		return tb.refusing(tb.at(0), Commit, tb.at(0).filling(Commit, MaxMessage+1), Malformed)
	}},
	{"pause-9", "A device pauses a ninth time in a step, after another has paused too.", func(tb *table) vector {
		tb.pauses(3)
		tb.pauses(2, 1)
		return tb.refusing(tb.at(5), Pause, nil, SlotClosed)
	}},
	{"quick-away", "Two seats are away, so that two votes outweigh one that is missing.", func(tb *table) vector {
		tb = tb.seated(5, 1).amended(func(c *Charter) { c.QuickDay = true }).sleep()
		(&sealedGame{tb: tb}).Lynch(game.SeatsOf(3, 4), []game.Vote{{Voter: 1, Target: 0}, {Voter: 2, Target: 0}})
		want(tb.t, "the lynched", tb.board.Today().Lynched, 0)
		return tb.judged()
	}},
	{"ghost-sees", "A lynched seat is alone on its device. It is told every card, and again after a dawn with the Cursed in the deck.", func(tb *table) vector {
		tb = tb.playing(rulesFor(9, game.Cursed)).onDevices("AaaaaaaaB").amended(func(c *Charter) { c.GhostsSee = true })
		tb.sleep().lynch(8).wake(8).dawnsOn()
		want(tb.t, "the ghost sees every card", slices.Equal(tb.hand(8).Everyone, tb.cards), true)
		return tb.judged()
	}},
	{"tie-lynches", "Two players have two votes each, and tie order picks one.",
		tying(true, game.Vote{Voter: 0, Target: 1}, game.Vote{Voter: 1, Target: 0}, game.Vote{Voter: 2, Target: 0}, game.Vote{Voter: 3, Target: 1})},
	{"tie-with-nobody", "A tie lynches, but a player has only as many votes as nobody.",
		tying(false, game.Vote{Voter: 0, Target: 1}, game.Vote{Voter: 1, Target: 0}, game.Vote{Voter: 2, Target: 0})},
}

// owlAndBite returns the recipe in which the Deadly Owl kills the Cursed on the night that he is bitten, with cards shown.
func owlAndBite(specials ...game.Card) func(*table) vector {
	return func(tb *table) vector {
		tb = tb.crowding(append(specials, game.Owl, game.Cursed)...).amended(func(c *Charter) { c.Reveal = true })
		cursed := tb.the(game.Cursed)
		tb.acting(game.Acts{game.Owl: cursed, game.Werewolf: cursed}).dawnsOn(cursed)
		want(tb.t, "shown as the Cursed", tb.board.ShownAs(game.Cursed), game.SeatsOf(cursed))
		return tb.judged()
	}
}

// badListen returns the recipe in which the Cursed, who has just turned, makes one of badListens.
func badListen(name string) func(*table) vector {
	return func(tb *table) vector {
		tb, cursed := tb.listening()
		fault := tb.fault(cursed, BadMessage)
		tb.post(tb.at(cursed), Listen, badListens[name](tb, tb.at(cursed)))
		return tb.dawnsOn().judged(fault)
	}
}

var cardRecipes = []recipe{
	{"lone-shadow-wolf", "The only wolf is the Shadow Wolf. He bites, the Seer reads him, and he is lynched.", func(tb *table) vector {
		tb = tb.seated(5, 1, game.ShadowWolf)
		wolf, victim := tb.the(game.ShadowWolf), tb.the(game.Villager)
		tb.wake(wolf, tb.the(game.Seer)).intend(game.Acts{game.Werewolf: victim, game.Seer: wolf}).dawnsOn(victim)
		return tb.lynch(wolf).judged()
	}},
	{"readings", "The Seer reads the Lycan and the Sorcerer the Seer, and then the Medium the Shadow Wolf.", func(tb *table) vector {
		tb = tb.dealing(game.Medium, game.ShadowWolf, game.Lycan, game.Sorcerer)
		tb.acting(game.Acts{game.Seer: tb.the(game.Lycan), game.Sorcerer: tb.the(game.Seer)}).dawnsOn().lynch(tb.the(game.ShadowWolf))
		return tb.acting(game.Acts{game.Medium: game.NoSeat}).dawnsOn().judged()
	}},
	{"elder", "The Elder withstands a bite, is shielded from the next, and dies of the third.", func(tb *table) vector {
		tb = tb.dealing(game.Elder, game.Bodyguard)
		elder, villagers := tb.the(game.Elder), tb.dealt(game.Villager)
		tb.acting(game.Acts{game.Werewolf: elder}).dawnsOn().lynch(villagers[0])
		tb.acting(game.Acts{game.Werewolf: elder, game.Bodyguard: elder}).dawnsOn().lynch(villagers[1])
		return tb.acting(game.Acts{game.Werewolf: elder}).dawnsOn(elder).judged()
	}},
	{"cursed-turns", "The Cursed turns, and is told at dawn. His newcomer is told again, and bites.", func(tb *table) vector {
		tb = tb.turned()
		cursed, seer := tb.the(game.Cursed), tb.the(game.Seer)
		tb.handOver(cursed)
		return tb.wake(cursed).intend(game.Acts{game.Werewolf: seer}).dawnsOn(seer).judged()
	}},
	{"cursed-sleeps", "The Cursed sleeps through his turning, is told before the next dusk, and bites.", func(tb *table) vector {
		tb = tb.dealing(game.Cursed)
		cursed, seer := tb.the(game.Cursed), tb.the(game.Seer)
		tb.acting(game.Acts{game.Werewolf: cursed}).dawnsOn().lynch(tb.the(game.Villager))
		return tb.wake(cursed).intend(game.Acts{game.Werewolf: seer}).dawnsOn(seer).judged()
	}},
	{"cursed-spared", "The bitten Cursed is healed, and on the next night shielded. His card is shown at his lynch.", func(tb *table) vector {
		tb = tb.dealing(game.Cursed, game.Witch, game.Bodyguard).amended(func(c *Charter) { c.Reveal = true })
		cursed := tb.the(game.Cursed)
		tb.acting(game.Acts{game.Werewolf: cursed, game.Witch: cursed}).dawnsOn().lynch(tb.the(game.Villager))
		tb.acting(game.Acts{game.Werewolf: cursed, game.Bodyguard: cursed}).dawnsOn().lynch(cursed)
		want(tb.t, "shown as the Cursed", tb.board.ShownAs(game.Cursed), game.SeatsOf(cursed))
		return tb.judged()
	}},
	{"cursed-dies-as-he-was", "The Deadly Owl acts first, and kills the bitten Cursed.", owlAndBite()},
	{"cursed-dies-as-he-was-with-witch", "With the Witch in the deck, the Deadly Owl kills the bitten Cursed.", owlAndBite(game.Witch)},
	{"prince", "The Prince is pardoned. His second lynch has no test.", func(tb *table) vector {
		tb = tb.dealing(game.Prince)
		prince := tb.the(game.Prince)
		want(tb.t, "the pardoned", tb.sleep().lynch(prince).board.Today().Pardoned(), prince)
		want(tb.t, "the lynched", tb.sleep().lynch(prince).board.Today().Lynched, prince)
		return tb.judged()
	}},
	{"jester", "A Villager is lynched, and then the Jester, whose lover is the Hunter.", func(tb *table) vector {
		tb = tb.dealing(game.Prince, game.Jester, game.Cupid, game.Hunter)
		tb.wake(tb.the(game.Cupid)).intend(game.Acts{game.Cupid: tb.the(game.Jester)}).until(game.SecondBeat).mind = pickOn(tb.the(game.Hunter))
		tb.dawnsOn().lynch(tb.the(game.Villager)).sleep().lynch(tb.the(game.Jester))
		want(tb.t, "the winner", tb.board.Ending.Winner, game.Fool)
		return tb.judged()
	}},
	{"halves-from-night-2", "Four wolves meet under one veil, and under two once the Cursed may have turned.", func(tb *table) vector {
		tb = tb.seated(11, 4, game.Cursed)
		tb.acting(game.Acts{game.Werewolf: tb.the(game.Cursed)}).dawnsOn().lynch(tb.the(game.Werewolf))
		return tb.wake(tb.the(game.Cursed)).intend(nil).dawnsOn().judged()
	}},
	{"twenty-cards", "Two nights at 24 seats, with the cards from 0 to 19. The Cursed turns, and then the Elder withstands.", func(tb *table) vector {
		tb = tb.seated(24, 3, slices.DeleteFunc(game.Specials(), func(c game.Card) bool { return c > game.Jester })...)
		cursed := tb.the(game.Cursed)
		tb.acting(game.Acts{game.Werewolf: cursed, game.Sorcerer: cursed}).dawnsOn().lynch(tb.the(game.Villager))
		tb.wake(cursed, tb.the(game.Bodyguard)).intend(game.Acts{game.Werewolf: tb.the(game.Elder), game.Bodyguard: cursed})
		return tb.dawnsOn().judged()
	}},

	{"listen-of-another", "A seat posts another's Listen.", badListen("another's veil")},
	{"long-listen", "A Listen has two Veils.", badListen("two veils")},
	{"listen-twice", "A seat listens twice.", func(tb *table) vector {
		tb, cursed := tb.listening()
		tb.flush(tb.at(cursed))
		return tb.refusing(tb.at(cursed), Listen, tb.honest(tb.at(cursed)), SlotTaken)
	}},
	{"sleeper-listens", "A seat that sat the night out listens at dawn.", func(tb *table) vector {
		tb, _ = tb.listening()
		sleeper := tb.at(tb.the(game.Seer))
		return tb.refusing(sleeper, Listen, tb.honest(sleeper), SlotClosed)
	}},
	{"told-listens", "A seat that was told its role at dawn listens before dusk.", func(tb *table) vector {
		tb = tb.turned().untilKind(Listen)
		cursed := tb.at(tb.the(game.Cursed))
		return tb.refusing(cursed, Listen, tb.honest(cursed), SlotClosed)
	}},
	{"unaware-chooses", "A seat that missed both of its Listens chooses at dusk.", func(tb *table) vector {
		tb = tb.turned()
		return tb.wake(tb.the(game.Cursed)).untilTurn(game.AtDusk).refusing(tb.at(tb.the(game.Seer)), Choose, nil, SlotClosed)
	}},
}
