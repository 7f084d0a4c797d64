package protocol

import (
	"math/rand/v2"
	"slices"
	"strings"

	"lupus/game"
	"lupus/game/bot"
	"lupus/protocol/internal/sealed"
)

// The recipes of records that get a verdict. To keep them small, the seats that a
// recipe does not need miss the night.

// wake plays up to the first night, in which only the given seats make moves.
func (tb *table) wake(seats ...game.Seat) *table {
	tb.until(game.Dusk).silent = tb.all &^ game.SeatsOf(seats...)
	return tb
}

// sleep plays up to the first debate, through a night that every seat misses.
func (tb *table) sleep() *table {
	tb.wake().until(game.Debate).silent = 0
	return tb
}

// judged abandons the game unless it is over, and returns its record with every reveal.
func (tb *table) judged(faults ...Fault) vector {
	tb.giveUp()
	return tb.judgedWith(tb.reveals(), 0, faults...)
}

func (tb *table) judgedWith(reveals *Reveals, missing game.Seats, faults ...Fault) vector {
	r := Report{Verdict: Verified, Outcome: tb.outcome, Head: tb.state, Devices: tb.charter.Devices(), Missing: missing, Faults: faults}
	if len(faults) > 0 {
		r.Verdict = Failed
	} else if missing != 0 {
		r.Verdict = Incomplete
	}
	return vector{reveals.Record(), judgement(&r)}
}

// unmoved goes on to a move by a seat's first holder, which counts only if the seat is still its own.
func (tb *table) unmoved(s game.Seat) vector {
	tb.call(s, Pause)
	want(tb.t, "holders", len(tb.seats[s].holders), 1)
	return tb.judged()
}

func wholeGame(tb *table) vector {
	tb.night(game.Acts{game.Werewolf: tb.the(game.Villager), game.Seer: tb.the(game.Werewolf)}).handOver(7)
	return tb.lynch(tb.the(game.Werewolf)).finish().judged()
}

var gameRecipes = []recipe{
	{"village-wins", "A whole game on three devices, with a kill, a finding and a moved seat.", wholeGame},
	{"every-card", "Three nights with every card at 17 seats. The Mythomaniac becomes a Seer, and few others wake.", func(tb *table) vector {
		tb = tb.playing(rulesFor(17, game.Suggested(17)...)).onDevices("AaaaaaaaaaaaaaaaB")
		villagers, wolves := tb.dealt(game.Villager), tb.dealt(game.Werewolf)
		acts := game.Acts{
			game.Werewolf: villagers[0], game.Bodyguard: villagers[0], game.Owl: villagers[1],
			game.Seer: tb.the(game.Werehamster), game.Mythomaniac: tb.the(game.Seer),
		}
		for night, roles := range [][]game.Card{{game.Owl}, {game.Mythomaniac, game.Bodyguard, game.Werewolf}, {game.Mythomaniac, game.Seer}} {
			var awake []game.Seat
			for _, role := range roles {
				awake = append(awake, (game.Holders(tb.cards, role) & tb.board.Alive).Lowest())
			}
			tb.wake(awake...).night(acts).silent = 0
			if night < 2 {
				tb.lynch(wolves[night])
			}
		}
		want(tb.t, "the dead of night 3", tb.board.Today().Deaths, game.SeatsOf(tb.the(game.Werehamster)))
		return tb.judged()
	}},
	{"deadly-owl", "At 21 seats, the Owl's mark kills.", func(tb *table) vector {
		tb = tb.crowding(game.Owl)
		tb.wake(tb.the(game.Owl)).night(game.Acts{game.Owl: tb.the(game.Seer)})
		want(tb.t, "the dead", tb.board.Today().Deaths, game.SeatsOf(tb.the(game.Seer)))
		return tb.judged()
	}},
	{"three-on-one", "At 21 seats, the Owl, the Bodyguard and the pack pick one player, and the Seer the Werehamster.", func(tb *table) vector {
		tb = tb.crowding(game.Owl, game.Bodyguard, game.Werehamster)
		victim, hamster := tb.the(game.Villager), tb.the(game.Werehamster)
		return tb.secondNight().acting(game.Acts{game.Owl: victim, game.Bodyguard: victim, game.Werewolf: victim, game.Seer: hamster}).dawnsOn(victim, hamster).judged()
	}},
	{"owl-leaves-early", "The Deadly Owl misses the Strike turn, and its mark still kills.", func(tb *table) vector {
		tb = tb.crowding(game.Owl)
		tb.acting(game.Acts{game.Owl: tb.the(game.Seer)}).untilTurn(game.AtStrike).silent = tb.all
		return tb.dawnsOn(tb.the(game.Seer)).judged()
	}},
	{"owl-and-witch", "With the Witch in the deck, the Deadly Owl kills in the Strike turn.", func(tb *table) vector {
		tb = tb.crowding(game.Owl, game.Witch)
		return tb.acting(game.Acts{game.Owl: tb.the(game.Seer), game.Werewolf: tb.the(game.Seer)}).dawnsOn(tb.the(game.Seer)).judged()
	}},
	{"one-device", "A person and seven wild bots play a gentle game on one device, so that k is 1.", func(tb *table) vector {
		tb.onDevices("aaaAaaaa").amended(func(c *Charter) { c.Gentle = true }).mind = bot.New(bot.Wild, rand.New(tb.random)).Choose
		return tb.until(game.Over).judged()
	}},
	{"eight-devices", "Each seat has a device, and three never reveal.", func(tb *table) vector {
		tb = tb.playing(rulesFor(8)).onDevices("ABCDEFGH").shortest()
		return tb.judgedWith(tb.reveals(tb.players[:3]...), 0)
	}},
	{"full-charter", "The charter has eight nonces, two guests, redeals, a pace, and names with joiners.", func(tb *table) vector {
		return tb.amended(func(c *Charter) {
			c.Nonces, c.Redeals, c.Pace = slices.Repeat([][16]byte{{7}}, 8), 2, "sixteen letters."
			c.Guests = []Guest{{Seat: 0}, {Seat: 7, Host: c.Members[1].Key}}
			c.Members[0].Name, c.Members[1].Name, c.Members[2].Name = "👩\u200d🌾", "민수 \u2764\ufe0f", "abcdefghijklmnopqrst"
			c.Members[3].Name = "علی\u200cرضا"
		}).shortest().judged()
	}},
	{"one-reveal", "One voice of three has revealed.", func(tb *table) vector {
		return tb.shortest().judgedWith(tb.reveals(tb.at(2), tb.at(6)), game.SeatsOf(2, 6))
	}},
	{"calls", "A pause voids a time-up, a seat is away and back, a vote to abandon lapses, and the debate is hurried.", func(tb *table) vector {
		tb.until(game.Evening).callTime(0, 2)
		tb.call(0, Pause)
		tb.call(7, Resume)
		tb.call(2, Abandon)
		tb.callTime(game.SeatsOf(6, 7), 3)
		tb.callTime(game.SeatsOf(7), 2)
		tb.sleep().call(7, Back)
		tb.call(2, Hurry)
		tb.call(6, Hurry)
		return tb.judged()
	}},
	{"moved-mid-vote", "A voice's seat moves in the lynch vote, which reopens with the vote that it had.", func(tb *table) vector {
		tb.sleep().mind = pickOn(tb.the(game.Villager))
		tb.until(game.LynchVote).move(tb.at(tb.step.from.Lowest()))
		tb.handOver(2)
		return tb.until(game.Evening).judged()
	}},
	{"moved-at-dawn", "An application falls due at night, and takes effect at dawn.", func(tb *table) vector {
		tb.wake().approve(tb.spare(7))
		tb.leave(7)
		tb.untilKind(Greet).silent = 0
		return tb.untilKind(0).judged()
	}},
	{"newcomer-never-greets", "A newcomer misses its greeting, and so has no escrow. That is no fault.", func(tb *table) vector {
		tb.until(game.Evening).approve(tb.spare(7))
		tb.callTime(0, 2, 3)
		return tb.judged()
	}},
	{"back-voids-approvals", "A seat's holder voids an approval, twice, so the third does not move the seat.", func(tb *table) vector {
		spare := tb.until(game.Evening).spare(7)
		for _, voter := range []game.Seat{2, 3} {
			tb.approveBy(spare, voter)
			tb.call(7, Back)
		}
		tb.approveBy(spare, 6)
		return tb.unmoved(7)
	}},
	{"back-voids-due-move", "A seat's holder voids an application that fell due at night.", func(tb *table) vector {
		tb.wake().approve(tb.spare(7))
		tb.call(7, Back)
		return tb.sleep().unmoved(7)
	}},
	{"dawn-voids-approvals", "One approval comes before dawn and one after, so the seat does not move.", func(tb *table) vector {
		spare := tb.wake().spare(7)
		tb.approveBy(spare, 2)
		tb.sleep().approveBy(spare, 3)
		return tb.unmoved(7)
	}},
	{"second-voice", "Approvals for a key that has another voice count as messages, and move nothing.", func(tb *table) vector {
		tb.until(game.Evening).approve(tb.asking(tb.at(2), 6))
		return tb.unmoved(6)
	}},
	{"own-seat", "A device takes its own seat with a new recipient.", func(tb *table) vector {
		tb.until(game.Evening).approve(tb.asking(tb.at(2), 2))
		return tb.untilKind(Ready).judged()
	}},
}

// first plays the shortest way to a step of a kind.
func (tb *table) first(k Kind) *table {
	switch k {
	case Commit, Share, Shuffle, Open, Ready:
	case Choose, Whisper:
		tb.wake(0, 1)
	case Blind:
		tb.bewitched().wake()
	case Greet:
		tb.until(game.Evening).approve(tb.spare(7))
	default:
		tb.wake()
	}
	return tb.untilKind(k)
}

// spoiling returns the recipe in which the lowest seat of the first step of a kind makes a bad move.
func spoiling(k Kind, body func(tb *table, p *Player) []byte) func(*table) vector {
	return func(tb *table) vector {
		p := tb.first(k).at(tb.step.from.Lowest())
		fault := tb.fault(p.Seat(), BadMessage)
		tb.post(p, k, body(tb, p))
		tb.next()
		return tb.judged(fault)
	}
}

// borrowed returns the move of the step's next seat.
func borrowed(tb *table, p *Player) []byte {
	return tb.honest(tb.at(tb.step.from.Without(p.Seat()).Lowest()))
}

func overlong(tb *table, p *Player) []byte { return append(tb.honest(p), 0) }

func oneByte(*table, *Player) []byte { return []byte{0} }

// straying has the last voter shuffle by a seed that is not its own.
func (tb *table) straying() (cheat *Player, fault Fault) {
	cheat = tb.at(tb.voters.List()[tb.voters.Len()-1])
	fault = tb.untilShuffleOf(cheat.Seat()).fault(cheat.Seat(), StrayShuffle)
	tb.post(cheat, Shuffle, tb.shuffleOf(cheat, tb.deal.deck, sealed.Seed{1}))
	return cheat, fault
}

// fouling has a Villager, awake alone, take the wolves' row in the Dusk turn.
func (tb *table) fouling() Fault {
	cheat := tb.the(game.Villager)
	fault := tb.wake(cheat).fault(cheat, Foul)
	tb.post(tb.at(cheat), Choose, tb.row(cheat, game.Werewolf, game.NoSeat))
	return fault
}

var faultRecipes = []recipe{
	{"bad-open", "A voice posts another's Open.", spoiling(Open, borrowed)},
	{"bad-blind", "A voice posts another's Blind.", spoiling(Blind, borrowed)},
	{"bad-ready", "A Ready has a body.", spoiling(Ready, oneByte)},
	{"bad-choice", "A seat posts another's Choose, under its own veil.", spoiling(Choose, func(tb *table, p *Player) []byte {
		return tb.withVeilOf(p.Seat(), borrowed(tb, p))
	})},
	{"bad-veil", "A seat posts its own Choose, under another's veil.", spoiling(Choose, func(tb *table, p *Player) []byte {
		return tb.withVeilOf(1, tb.honest(p))
	})},
	{"bad-whisper", "A first whisper has one byte.", spoiling(Whisper, oneByte)},
	{"bad-nomination", "A seat nominates itself.", spoiling(Nominate, func(_ *table, p *Player) []byte { return []byte{byte(p.Seat())} })},
	{"bad-vote", "A seat posts a vote that was proved for another.", spoiling(Vote, func(tb *table, p *Player) []byte {
		return tb.deal.key.Choose(tb.context(p.Seat()+1), p.seed, lynchMenu(2), 0)
	})},
	{"bad-defence", "A Defend has a body.", spoiling(Defend, oneByte)},
	{"long-open", "A byte follows an Open.", spoiling(Open, overlong)},
	{"long-blind", "A byte follows a Blind.", spoiling(Blind, overlong)},
	{"long-choice", "A byte follows a Choose and its veil.", spoiling(Choose, overlong)},
	{"long-whisper", "A first whisper has 513 bytes.", spoiling(Whisper, overlong)},
	{"long-second-whisper", "A second whisper has two bytes.", func(tb *table) vector {
		fault := tb.wake(0).until(game.SecondBeat).fault(0, BadMessage)
		tb.post(tb.at(0), Whisper, overlong(tb, tb.at(0)))
		return tb.judged(fault)
	}},
	{"long-greeting", "A byte follows a greeting.", spoiling(Greet, overlong)},
	{"long-nomination", "A byte follows a nomination.", spoiling(Nominate, func(_ *table, p *Player) []byte { return []byte{byte(p.Seat() ^ 1), 0} })},
	{"long-vote", "A byte follows a vote.", spoiling(Vote, func(tb *table, p *Player) []byte {
		return append(tb.deal.key.Choose(tb.context(p.Seat()), p.seed, lynchMenu(2), 0), 0)
	})},
	{"nomination-of-no-seat", "A seat nominates seat 8 of 8.", spoiling(Nominate, func(*table, *Player) []byte { return []byte{8} })},
	{"nomination-of-a-ghost", "A seat nominates the night's victim.", func(tb *table) vector {
		ghost := tb.killing()
		voter := tb.untilKind(Nominate).step.from.Lowest()
		fault := tb.fault(voter, BadMessage)
		want(tb.t, "the ghost nominates first", voter == ghost, false)
		tb.post(tb.at(voter), Nominate, []byte{byte(ghost)})
		return tb.judged(fault)
	}},
	{"greeting-of-no-point", "A newcomer's escrow does not begin with a point.", spoiling(Greet, func(tb *table, p *Player) []byte {
		return append(tb.honest(p)[:sealed.VeilSize], slices.Repeat([]byte{0xff}, sealed.EscrowSize(escrowContentsSize))...)
	})},
	{"bad-greeting", "A greeting has no escrow.", func(tb *table) vector {
		spare := tb.until(game.Evening).spare(7)
		tb.approve(spare)
		fault := tb.fault(7, BadMessage)
		tb.post(spare, Greet, tb.honest(spare)[:sealed.VeilSize])
		return tb.judged(fault)
	}},
	{"bad-move-unrevealed", "A false Open is in the step that is abandoned, and nobody reveals.", func(tb *table) vector {
		fault := tb.untilKind(Open).fault(2, BadMessage)
		tb.post(tb.at(2), Open, tb.honest(tb.at(3)))
		return tb.giveUp().judgedWith(NewReveals(tb.Machine), tb.voters, fault)
	}},
	{"escrow-of-false-seed", "A bot's escrow holds another seed, and its device does not reveal.", func(tb *table) vector {
		p := tb.untilShuffleOf(5).at(5)
		fault := tb.escrowing(p, tb.escrowOf(p, sealed.Seed{1}, p.identity.String()))
		return tb.shortest().judgedWith(tb.reveals(tb.at(2)), 0, fault)
	}},
	{"escrow-in-lower-case", "A voice's escrow holds its identity in lower case.", func(tb *table) vector {
		p := tb.untilShuffleOf(2).at(2)
		fault := tb.escrowing(p, tb.escrowOf(p, p.seed, strings.ToLower(p.identity.String())))
		return tb.shortest().judged(fault)
	}},
	{"escrow-of-false-identity", "The Seer's escrow holds another's identity, so that her act is not held against her pick.", func(tb *table) vector {
		seer := tb.the(game.Seer)
		p := tb.untilShuffleOf(seer).at(seer)
		fault := tb.escrowing(p, tb.escrowOf(p, p.seed, tb.at(seer^1).identity.String()))
		tb.override(game.Seer, game.NoSeat, tb.the(game.Werewolf))
		return tb.judged(fault)
	}},
	{"escrow-of-newcomer-in-lower-case", "A newcomer's escrow holds its identity in lower case.", func(tb *table) vector {
		spare := tb.first(Greet).at(7)
		return tb.judged(tb.escrowing(spare, tb.escrowOf(spare, spare.seed, strings.ToLower(spare.identity.String()))))
	}},
	{"escrow-of-newcomer", "A newcomer's escrow holds another's identity.", func(tb *table) vector {
		spare := tb.until(game.Evening).spare(7)
		tb.approve(spare)
		return tb.judged(tb.escrowing(spare, tb.escrowOf(spare, spare.seed, tb.at(0).identity.String())))
	}},
	{"stray-shuffle", "A voice ignores its seed, and does not reveal.", func(tb *table) vector {
		cheat, fault := tb.straying()
		return tb.shortest().judgedWith(tb.reveals(cheat), 0, fault)
	}},
	{"foul", "A Villager asks for the pack, and the table names it.", func(tb *table) vector {
		fault := tb.fouling()
		return tb.until(game.Over).judged(fault)
	}},
	{"foul-unchecked", "A Villager asks for the pack, and the game is abandoned before the check.", func(tb *table) vector {
		fault := tb.fouling()
		return tb.untilKind(Open).judged(fault)
	}},
	{"foul-in-open-turn", "A Villager asks for the pack in a turn that never closes. That is no fault.", func(tb *table) vector {
		tb.fouling()
		return tb.judged()
	}},
	{"second-captain", "The higher wolf bites, though the lower is awake.", func(tb *table) vector {
		wolves := tb.dealt(game.Werewolf)
		fault := tb.wake(wolves...).untilTurn(game.AtStrike).fault(wolves[1], Foul)
		tb.post(tb.at(wolves[1]), Choose, tb.row(wolves[1], game.Werewolf, tb.the(game.Seer)))
		return tb.until(game.Over).judged(fault)
	}},
	{"overrode", "The Seer probes a player that she did not pick.", func(tb *table) vector {
		seer := tb.the(game.Seer)
		fault := tb.wake(seer).intend(game.Acts{game.Seer: tb.the(game.Villager)}).untilTurn(game.AtStrike).fault(seer, Overrode)
		tb.post(tb.at(seer), Choose, tb.row(seer, game.Seer, tb.the(game.Werewolf)))
		return tb.until(game.Debate).judged(fault)
	}},
}

var format1Recipes = []recipe{
	{"four-villagers", "The deck has four Villagers.", stacking(8, game.Deck{4, 2, 1, game.Medium: 1})},
	{"three-wolves-at-15", "A table of 15 has three Werewolves.", stacking(15, game.Deck{11, 3, 1})},
	{"two-wolves-at-16", "A table of 16 has two Werewolves.", stacking(16, game.Deck{13, 2, 1})},
	{"village-wins", "A whole game on three devices, with a kill, a finding and a moved seat.", wholeGame},
	{"other-header", "A file of version 2 holds a game of format 1.", func(tb *table) vector { return tb.rewritten("/v1", "/v2", badHeader) }},
	{"nonces", "The charter has a ninth field.", func(tb *table) vector { return tb.withCharterField(8, encode([][16]byte{}), badEncoding) }},
	{"deck-as-list", "The deck has the form of format 2.", func(tb *table) vector {
		return tb.withCharterField(2, cardList{}.write(tb.charter.Deck), badEncoding)
	}},
	{"small-order-key", "A member's key is the identity point. The charter is good.", amending(damage(InFile, 0, Unfinished), keyOfSmallOrder)},
	{"two-people", "One key holds two people, and an application's key is of small order. Both count.", func(tb *table) vector {
		a := tb.amended(twoPeopleOnAKey).until(game.Evening).spare(7).self
		a.Key = identityKey
		want(tb.t, "it counts", tb.post(tb.at(0), Approve, encode(a)), true)
		return tb.judged()
	}},
	{"back-sought", "A seat calls Back because an approval stands against it.", func(tb *table) vector {
		tb.until(game.Evening).approveBy(tb.spare(7), 0)
		return tb.refusing(tb.at(7), Back, nil, SlotClosed)
	}},
	{"approvals-outlast-dawn", "Approvals from before dawn and after it move a seat to a device that has others. It does not reveal.", func(tb *table) vector {
		spare := tb.wake().asking(tb.at(2), 6)
		tb.approveBy(spare, 0, 1, 2, 3)
		tb.sleep().approveBy(spare, 4)
		return tb.untilKind(0).giveUp().judgedWith(tb.reveals(spare), game.SeatsOf(6))
	}},
	{"stray-shuffle-withheld", "A seat ignores its seed, and does not reveal.", func(tb *table) vector {
		cheat, _ := tb.straying()
		return tb.shortest().judgedWith(tb.reveals(cheat), game.SeatsOf(cheat.Seat()))
	}},
	{"bad-reveals", "Seat 0 reveals a false seed, 1 a false share and 2 a false identity. Seat 7 has ignored its seed.", func(tb *table) vector {
		_, stray := tb.straying()
		reveals, faults := tb.shortest().reveals(tb.players[:3]...), []Fault{stray}
		for s, alter := range []func(*reveal){
			func(r *reveal) { r.Seed[0]++ }, func(r *reveal) { r.Share[0]++ }, func(r *reveal) { r.Identity = "" },
		} {
			reveals.Add(alteredReveal(tb.players[s], alter))
			faults = append(faults, tb.fault(game.Seat(s), BadReveal))
		}
		return tb.judgedWith(reveals, 0, faults...)
	}},
	{"hidden-pick", "The pack's captain cannot read its own whisper. That is no fault.", func(tb *table) vector {
		tb.hidingPick()
		return tb.judged()
	}},
	{"false-identities", "Seat 0 and the newcomer at 6 reveal in lower case. Seat 1 and the newcomer at 7 reveal another's identity.", func(tb *table) vector {
		_, sixth := tb.until(game.Evening).handOver(6)
		_, seventh := tb.handOver(7)
		cheats := []*Player{tb.at(0), tb.at(1), sixth, seventh}
		reveals := tb.giveUp().reveals(cheats...)
		var faults []Fault
		for i, p := range cheats {
			reveals.Add(alteredReveal(p, func(r *reveal) { r.Identity = []string{strings.ToLower(r.Identity), tb.at(2).identity.String()}[i%2] }))
			faults = append(faults, tb.fault(p.Seat(), BadReveal))
		}
		return tb.judgedWith(reveals, 0, faults...)
	}},
	{"holders-descend", "A newcomer's reveal comes before that of its seat's first holder.", func(tb *table) vector {
		old, spare := tb.until(game.Evening).handOver(7)
		return tb.giveUp().revealing(OutOfOrder, spare.Reveal(), old.Reveal())
	}},
	{"reveal-of-format-2", "A reveal names another format.", alteringReveal(WrongFormat, func(r *reveal) { r.Format = 2 })},
	{"reveal-for-another", "A device signs another's reveal.", alteringReveal(WrongSigner, func(r *reveal) { r.Seat = 3 })},
	{"reveal-twice", "A reveal is repeated.", revealingInOrder(SlotTaken, 2, 2)},
	{"reveals-descend", "The reveals are out of order.", revealingInOrder(OutOfOrder, 3, 2)},
	{"reveal-too-large", "A reveal has over 16,384 bytes.", alteringReveal(Malformed, func(r *reveal) { r.Identity = strings.Repeat("A", formats[1].maxMessage) })},
	{"reveal-of-no-holder", "A reveal is from holder 1 of a seat that never moved.", alteringReveal(SlotClosed, func(r *reveal) { r.Holder = 1 })},
}
