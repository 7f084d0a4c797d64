package game

// The Werehamster outlives a bite, and dies of the Seer's gaze. Alive at the
// end, he wins alone: see [Board.End].
var werehamster = power{
	name: "werehamster", side: Hamster,
	copies: 1, advisedFrom: 15, suggestedFrom: 15,
	spared: true,

	deaths: func(n nightFacts) Seats { return n.on(Seer) & n.referee.Group(Werehamster) },
}
