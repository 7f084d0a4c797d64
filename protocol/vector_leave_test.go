package protocol

import "lupus/game"

// The recipes of devices that people share, and of players who leave the village.

var sharingRecipes = []recipe{
	{"shared-keys", "Eight people on three devices play a night.", func(tb *table) vector {
		return tb.shared().night(nil).judged()
	}},
	{"one-key", "Five people on one device play a whole game.", func(tb *table) vector {
		return tb.playing(rulesFor(5)).onDevices("AAAAA").finish().judged()
	}},
	{"sharer-abandons", "A person who is not their device's lowest votes to abandon.", func(tb *table) vector {
		return tb.shared().refusing(tb.at(2), Abandon, nil, SlotClosed)
	}},
	{"next-door", "A voter's seat moves to another voter's device. Its old device still votes for it.", func(tb *table) vector {
		old, _ := tb.shared().until(game.Evening).nextDoor(7, 1)
		want(tb.t, "its vote counts", tb.post(old, Abandon, nil), true)
		return tb.judged()
	}},
	{"next-door-votes-twice", "A device votes for a seat that moved to it, and left its voice behind.", func(tb *table) vector {
		_, moved := tb.shared().until(game.Evening).nextDoor(7, 1)
		return tb.refusing(moved, Abandon, nil, WrongSigner)
	}},
	{"voice-moves-on", "A seat that left its voice behind moves on to a spare, and its first device votes for it.", func(tb *table) vector {
		old, _ := tb.shared().until(game.Evening).nextDoor(7, 1)
		tb.approveByVoices(tb.spare(7))
		return tb.refusing(old, Abandon, nil, WrongSigner)
	}},
}

// lettingGo returns a recipe that goes on from a quick day's debate, after a night for all of which seat 7 was away.
func lettingGo(voters []game.Seat, play func(*table) vector) func(*table) vector {
	return func(tb *table) vector {
		want(tb.t, "the votes count", tb.missing(stray).letGoBy(stray, voters...), true)
		return play(tb)
	}
}

// livesOn goes on to seat 7's next Ready, which counts only if it is alive.
func (tb *table) livesOn() vector {
	tb.until(game.Evening).call(stray, Ready)
	return tb.judged()
}

var leavingRecipes = []recipe{
	{"last-wolf-departs", "The only wolf leaves in the first night, and the village wins at dawn.", func(tb *table) vector {
		tb = tb.seated(5, 1)
		tb.wake().departing(tb.the(game.Werewolf)).until(game.Debate)
		want(tb.t, "the winner", tb.board.Ending.Winner, game.Village)
		return tb.judged()
	}},
	{"wolf-departs-and-wolf-is-lynched", "Two wolves die in the first round, one of them by leaving.", func(tb *table) vector {
		tb = tb.seated(7, 2)
		wolves := tb.dealt(game.Werewolf)
		tb.wake().departing(wolves[0]).dawnsOn().lynch(wolves[1])
		want(tb.t, "the winner", tb.board.Ending.Winner, game.Village)
		return tb.judged()
	}},
	{"hunter-departs", "The Hunter leaves by day and is lynched. He has no Shoot step.", func(tb *table) vector {
		tb = tb.seated(6, 1, game.Hunter)
		return tb.sleep().departing(tb.the(game.Hunter)).lynch(tb.the(game.Hunter)).judged()
	}},
	{"departs-in-reminder", "The only wolf leaves in the Listen after a dawn, and dies with that dawn.", func(tb *table) vector {
		tb = tb.seated(6, 1, game.Cursed)
		tb.untilKind(Listen).departing(tb.the(game.Werewolf)).until(game.Debate)
		want(tb.t, "the outcome", tb.outcome, Won)
		return tb.judged()
	}},
	{"quick-departs", "Two seats have left, so that two votes outweigh one that is missing.", func(tb *table) vector {
		tb = tb.seated(5, 1).amended(func(c *Charter) { c.QuickDay = true }).sleep().departing(3, 4)
		(&sealedGame{tb: tb}).Lynch(0, []game.Vote{{Voter: 1, Target: 0}, {Voter: 2, Target: 0}})
		want(tb.t, "the lynched", tb.board.Today().Lynched, 0)
		return tb.judged()
	}},
	{"depart-in-the-deal", "A seat leaves before the deal's Open has closed.", func(tb *table) vector {
		return tb.untilKind(Open).refusing(tb.at(stray), Depart, nil, SlotClosed)
	}},
	{"depart-twice", "A seat leaves twice.", func(tb *table) vector {
		return tb.until(game.Evening).departing(stray).refusing(tb.at(stray), Depart, nil, SlotClosed)
	}},
	{"departed-moves", "A seat that has left is ready.", func(tb *table) vector {
		return tb.until(game.Evening).departing(stray).refusing(tb.at(stray), Ready, nil, SlotClosed)
	}},
	{"departed-calls-back", "A seat that is away leaves, and calls Back.", func(tb *table) vector {
		return tb.missing(stray).departing(stray).refusing(tb.at(stray), Back, nil, SlotClosed)
	}},
	{"departed-is-asked-for", "Approvals for a seat that has left move nothing.", func(tb *table) vector {
		tb.until(game.Evening).departing(stray).approve(tb.spare(stray))
		return tb.unmoved(stray)
	}},
	{"depart-voids-due-move", "A seat leaves at night, while its move is due.", func(tb *table) vector {
		tb.wake().approve(tb.spare(stray))
		return tb.departing(stray).dawnsOn().unmoved(stray)
	}},

	{"let-go", "A seat that was away all night is let go, and dies at the day's end.", lettingGo([]game.Seat{2, 3}, func(tb *table) vector {
		return tb.until(game.Evening).refusing(tb.at(stray), Ready, nil, SlotClosed)
	})},
	{"let-go-too-soon", "A vote to let go of a seat that has been away for part of a night.", func(tb *table) vector {
		tb.wake().leave(stray)
		return tb.dawnsOn().followedBy(tb.at(2).votingOut(stray), SlotClosed)
	}},
	{"let-go-twice", "A voter votes twice to let a seat go.", lettingGo([]game.Seat{2}, func(tb *table) vector {
		return tb.followedBy(tb.at(2).votingOut(stray), SlotClosed)
	})},
	{"let-go-by-a-bot", "A seat that is no voter votes to let a seat go.", lettingGo(nil, func(tb *table) vector {
		return tb.followedBy(tb.at(1).votingOut(stray), SlotClosed)
	})},
	{"let-go-lapses", "A voter votes to let a seat go by day, and again in the evening.", lettingGo([]game.Seat{2}, func(tb *table) vector {
		want(tb.t, "it counts", tb.until(game.Evening).letGoBy(stray, 2), true)
		return tb.livesOn()
	})},
	{"let-go-and-back", "A seat that was let go calls Back, and lives.", lettingGo([]game.Seat{2, 3}, func(tb *table) vector {
		tb.call(stray, Back)
		return tb.livesOn()
	})},
	{"let-go-and-due", "A seat is let go at night, and its move falls due before dawn. It lives.", lettingGo(nil, func(tb *table) vector {
		want(tb.t, "the votes count", tb.wake().letGoBy(stray, 2, 3), true)
		tb.approve(tb.spare(stray))
		return tb.dawnsOn().livesOn()
	})},
}
