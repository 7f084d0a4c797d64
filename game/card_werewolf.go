package game

// The Werewolves know each other, and bite one player a night.
var werewolf = power{
	name: "werewolf", side: Wolves,
	meets: true, confers: true, spared: true,

	acts:   func(b *Board) (Stage, bool) { return AtStrike, b.Night() > 1 || !b.Rules.Gentle },
	deaths: func(n nightFacts) Seats { return n.on(Werewolf) & n.prey &^ n.on(Bodyguard) &^ n.healed() },
}
