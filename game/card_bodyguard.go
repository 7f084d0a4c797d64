package game

// The Bodyguard shields one player from the bite, from the second night on.
var bodyguard = power{
	name: "bodyguard", side: Village,
	copies: 1, advisedFrom: 11, suggestedFrom: 11,

	acts: func(b *Board) (Stage, bool) { return AtAim, b.Night() > 1 },
}
