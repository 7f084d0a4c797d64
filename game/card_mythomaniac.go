package game

// The Mythomaniac picks one player on the second night. If that is a wolf or the
// Seer, he becomes one too.
var mythomaniac = power{
	name: "mythomaniac", side: Village,
	copies: 1, advisedFrom: 16, suggestedFrom: 17, // the sixteenth place goes to the third wolf
	finds: true,

	acts: func(b *Board) (Stage, bool) { return AtStrike, b.Night() == copyNight },
	reads: func(subject Card) Reading {
		if subject == Werewolf {
			return IsWerewolf
		}
		if subject == Seer {
			return IsSeer
		}
		return IsNeither
	},
	becomes: func(is Reading) Card {
		switch is {
		case IsWerewolf:
			return Werewolf
		case IsSeer:
			return Seer
		}
		return Mythomaniac
	},
}

const copyNight = 2

// mayHaveCopied reports whether the Mythomaniac could be a wolf or a Seer tonight.
func (b *Board) mayHaveCopied() bool { return b.Rules.Deck.Has(Mythomaniac) && b.Night() > copyNight }
