package game

// The Seer learns each night whether one player is a wolf. She has a partner
// only if the Mythomaniac has copied her.
var seer = power{
	name: "seer", side: Village,
	meets: true, confers: true, finds: true,

	acts: func(b *Board) (Stage, bool) {
		if b.mayHaveCopied() {
			return AtAim, true // so that a second Seer can collect the finding
		}
		return AtStrike, true
	},
}
