package game

// This file is all that the rules know of each card. The referee, the sealed night, the
// audit and the bots each work from it.

// The cards. A new one takes the next number, which is part of the protocol.
const (
	Villager Card = iota
	Werewolf
	Seer
	Medium
	Possessed
	Bodyguard
	Owl
	Freemason
	Werehamster
	Mythomaniac
	Hunter
	Cupid
	Witch
	ShadowWolf
	Lycan
	Sorcerer
	Elder
	Cursed
	Prince
	Jester
	Minion

	numCards = iota
)

var (
	houseCard = DeckRule{Copies: 1, House: true}

	wolfOrNot = Learn{Answers: []Answer{{SeemsWolf, IsWerewolf}}, Otherwise: IsNotWerewolf}
	hunting   = []Power{
		{When: Nightly, Do: []Effect{Meet{Pack}}},
		{When: OnPick, Do: []Effect{Kill{Cause: Bite}}},
	}
)

var defs = [numCards]Def{
	Villager: {Name: "villager", Side: Village},

	Werewolf: {
		Name: "werewolf", Side: Wolves,
		Traits: Pack | SeemsWolf, Group: Pack, Immune: Bite | Mark, Powers: hunting,
	},

	// She has a partner only if the Mythomaniac has copied her.
	Seer: {
		Name: "seer", Side: Village,
		Traits: SeerKind, Group: SeerKind,
		Powers: []Power{
			{When: Nightly, Do: []Effect{Meet{SeerKind}}},
			{When: OnPick, Do: []Effect{Kill{Cause: Gaze}, wolfOrNot}},
		},
	},

	Medium: {
		Name: "medium", Side: Village, Deck: DeckRule{Copies: 1, AdvisedFrom: 9, SuggestedFrom: 9},
		Powers: []Power{{When: Nightly, Do: []Effect{wolfOrNot}}},
	},

	Possessed: {Name: "possessed", Side: Wolves, Deck: DeckRule{Copies: 1, AdvisedFrom: 10, SuggestedFrom: 10}},

	Bodyguard: {
		Name: "bodyguard", Side: Village, Deck: DeckRule{Copies: 1, AdvisedFrom: 11, SuggestedFrom: 11},
		Powers: []Power{{When: OnPick, From: 2, Do: []Effect{Shield{}}}},
	},

	Owl: {
		Name: "owl", Side: Village, Deck: DeckRule{Copies: 1, AdvisedFrom: 12, SuggestedFrom: 12},
		Powers: []Power{{When: OnPick, Do: []Effect{Accuse{}, Kill{Cause: Mark, FromPlayers: 21}}}},
	},

	Freemason: {
		Name: "freemason", Side: Village, Deck: DeckRule{Copies: 2, AdvisedFrom: 13, SuggestedFrom: 14}, // at 13 there is room for only one
		Traits: Mason,
		Powers: []Power{{When: Nightly, Do: []Effect{Meet{Mason}}}},
	},

	Werehamster: {
		Name: "werehamster", Side: Hamster, Deck: DeckRule{Copies: 1, AdvisedFrom: 15, SuggestedFrom: 15},
		Immune: Bite | Mark, DiesOf: Gaze,
		Powers: []Power{{When: IfAliveAtEnd, Do: []Effect{Win{}}}},
	},

	Mythomaniac: {
		Name: "mythomaniac", Side: Village, Deck: DeckRule{Copies: 1, AdvisedFrom: 16, SuggestedFrom: 17}, // the sixteenth place goes to the third wolf
		Powers: []Power{{When: OnPick, From: 2, Until: 2, Do: []Effect{
			Learn{Answers: []Answer{{Pack, IsWerewolf}, {SeerKind, IsSeer}}, Otherwise: IsNeither},
			Become{On: IsWerewolf, Card: Werewolf},
			Become{On: IsSeer, Card: Seer},
		}}},
	},

	Hunter: {
		Name: "hunter", Side: Village, Deck: houseCard,
		Powers: []Power{{When: IfDead, Do: []Effect{Shoot{}}}},
	},

	Cupid: {
		Name: "cupid", Side: Village, Deck: houseCard,
		Powers: []Power{{When: OnBothPicks, Until: 1, Do: []Effect{Link{}}}},
	},

	Witch: {
		Name: "witch", Side: Village, Deck: houseCard,
		Powers: []Power{{When: OnThirdPick, Do: []Effect{LearnTarget{}, Undo{}, Kill{Cause: Poison}}}},
	},

	ShadowWolf: {
		Name: "shadow-wolf", Side: Wolves, Deck: houseCard,
		Traits: Pack, Group: Pack, Immune: Bite | Mark, Powers: hunting,
	},

	Lycan: {Name: "lycan", Side: Village, Deck: houseCard, Traits: SeemsWolf},

	Sorcerer: {
		Name: "sorcerer", Side: Wolves, Deck: houseCard,
		Powers: []Power{{When: OnPick, Do: []Effect{Learn{Answers: []Answer{{SeerKind, IsSeer}}, Otherwise: IsNotSeer}}}},
	},

	Elder: {
		Name: "elder", Side: Village, Deck: houseCard,
		Powers: []Power{{When: IfBitten, Do: []Effect{Withstand{}}}},
	},

	Cursed: {
		Name: "cursed", Side: Village, Deck: houseCard,
		Powers: []Power{{When: IfBitten, Do: []Effect{Become{Card: Werewolf}}}},
	},

	Prince: {
		Name: "prince", Side: Village, Deck: houseCard,
		Powers: []Power{{When: IfLynched, Do: []Effect{Escape{}}}},
	},

	Jester: {
		Name: "jester", Side: Fool, Deck: houseCard,
		Powers: []Power{{When: IfLynched, Do: []Effect{Win{}}}},
	},

	Minion: {
		Name: "minion", Side: Wolves, Deck: houseCard,
		Powers: []Power{{When: Nightly, Do: []Effect{Meet{Pack}}}},
	},
}
