package game

// The Owl marks one player a night, who becomes a suspect: see
// [Board.NameSuspects]. At a large table the mark kills, shield or no shield.
var owl = power{
	name: "owl", side: Village,
	copies: 1, advisedFrom: 12, suggestedFrom: 12,

	acts: func(*Board) (Stage, bool) { return AtStrike, true },
	deaths: func(n nightFacts) Seats {
		if !n.referee.board.Rules.DeadlyOwl() {
			return 0
		}
		return n.on(Owl) & n.prey
	},
}

const deadlyOwlFrom = 21

// DeadlyOwl reports whether the Owl's mark kills.
func (r Rules) DeadlyOwl() bool { return r.Deck.Has(Owl) && r.Players() >= deadlyOwlFrom }
