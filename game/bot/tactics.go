package bot

import "lupus/game"

// A rating scores the players as the targets of one choice.
type rating func(*smart, *game.View) scores

// nightTactic returns how a role rates the targets of its pick, by what that does. Those with no
// power point at a wolf all the same.
func nightTactic(role game.Card) rating {
	p := role.Power(game.OnPick)
	switch {
	case role.Is(game.Pack):
		return (*smart).victims
	case game.Does[game.Shield](p):
		return (*smart).wards
	case game.Does[game.Learn](p) && role.Side() == game.Wolves:
		return (*smart).unprobedSeers
	case game.Does[game.Learn](p) && !game.Does[game.Become](p):
		return (*smart).unprobed
	}
	return (*smart).suspects
}

// dayTactic returns whom a role would like to see lynched, by how it wins.
func dayTactic(role game.Card) rating {
	switch {
	case role.Is(game.Pack):
		return (*smart).scapegoats
	case role.Side() == game.Village:
		return (*smart).suspects
	case role.KnowsPack():
		return (*smart).strangers
	case game.Does[game.Win](role.Power(game.IfLynched)):
		return (*smart).foils
	case game.Does[game.Win](role.Power(game.IfAliveAtEnd)):
		return (*smart).likelySeers
	}
	return (*smart).innocents
}

// suspects looks for a wolf, with all that the seat knows.
func (*smart) suspects(v *game.View) scores { return privateEvidence(v).suspicion() }

// victims is the wolves' choice of whom to bite.
func (b *smart) victims(v *game.View) scores {
	var sc scores
	sc.mix(accusers(&v.Board, pack(v)), 0.2)              // lightly: a dead accuser points at the accused
	sc.mix(publicEvidence(&v.Board).suspicion(), -0.5)    // leave the village its scapegoats
	if !game.AnyCan[game.Withstand](v.Board.Rules.Deck) { // or else a second bite may do it
		sc.add(b.survivor(v), -certain/2)
	}
	sc.add(pack(v), -pointless)
	return sc
}

// scapegoats goes along with the village, but seldom against the pack.
func (b *smart) scapegoats(v *game.View) scores {
	sc := publicEvidence(&v.Board).suspicion()
	if v.Board.Rules.ChangesUnasked() { // the bite may have made a partner
		sc.add(b.survivor(v), -nominatedTwice)
	} else {
		sc.add(b.survivor(v), nominatedTwice)
	}
	betrays := b.betrays(v)
	if !betrays {
		sc.add(pack(v), -certain)
	}
	return sc
}

// unprobed looks for a wolf among those whom the Seer has yet to read.
func (b *smart) unprobed(v *game.View) scores { return withoutProbed(b.suspects(v), v) }

// unprobedSeers looks for the Seer among those who are yet to be read.
func (b *smart) unprobedSeers(v *game.View) scores { return withoutProbed(b.likelySeers(v), v) }

func withoutProbed(sc scores, v *game.View) scores {
	for _, f := range v.Hand.Findings {
		sc.add(game.SeatsOf(f.About), -pointless)
	}
	return sc
}

// strangers goes along with the village, but never against the wolves that the seat was told of.
func (*smart) strangers(v *game.View) scores {
	sc := publicEvidence(&v.Board).suspicion()
	sc.add(v.Hand.Partners, -pointless)
	return sc
}

// foils is for one who wants to be lynched. To accuse the trusted looks like a wolf, and beside
// such a suspect the seat would lose the vote. It spares its accusers, whose votes it needs.
func (b *smart) foils(v *game.View) scores {
	sc := b.innocents(v)
	sc.mix(accusers(&v.Board, game.SeatsOf(v.Seat)), -1)
	return sc
}

// innocents shields whoever looks like a wolf, and any partner. It hounds a Seer that the seat has found.
func (*smart) innocents(v *game.View) scores {
	var sc scores
	sc.mix(publicEvidence(&v.Board).suspicion(), -1)
	sc.add(v.Hand.Partners, -certain)
	for _, f := range v.Hand.Findings {
		if f.Is == game.IsSeer {
			sc.add(game.SeatsOf(f.About), 2*certain)
		}
	}
	return sc
}

// wards favours whoever acts like the Seer and is not suspected.
func (b *smart) wards(v *game.View) scores {
	sc := b.likelySeers(v)
	sc.mix(b.suspects(v), -1)
	return sc
}

// likelySeers rates who acts like the Seer.
func (*smart) likelySeers(v *game.View) scores { return accusers(&v.Board, v.Board.Alive) }

// pack returns the wolves that a wolf knows of, itself included. A Mythomaniac
// knows the one he copied a day before he meets the rest.
func pack(v *game.View) game.Seats {
	return v.Hand.Partners.With(v.Seat) | privateEvidence(v).wolves
}

// survivor returns the pack's last victim if the bite failed: the Werehamster,
// or someone whom the Bodyguard favours.
func (b *smart) survivor(v *game.View) game.Seats {
	night := v.Board.Night()
	if v.Phase.AtNight() {
		night--
	}
	if night == 1 && v.Board.Rules.Gentle {
		return 0
	}
	return game.SeatsOf(b.last.on(night)) & v.Board.Alive &^ pack(v)
}

// betrays decides whether a wolf may turn on a partner. It never does when one
// more dead human and the night's kill would win the game.
func (b *smart) betrays(v *game.View) bool {
	wolves := (pack(v) & v.Board.Alive).Len()
	nearlyWon := 2*wolves >= v.Board.Alive.Len()-2
	if nearlyWon {
		return false
	}
	return b.rng.Float64() < betrayal
}
