package game

import "slices"

// A Stage is a part of the night in which every living player's device sends
// one message. A device that misses a stage sits out the rest of the night.
type Stage int

// The stages, in order. A [Plan] has those that its deck needs.
const (
	AtRecall  Stage = iota // whoever was not told their role at the last dawn is told it now
	AtDusk                 // partners meet and the Medium reads
	AtFirst                // first picks
	AtFinal                // final picks
	AtEarly                // the Deadly Owl's mark, if nobody may be killed twice
	AtAim                  // acts on which other acts depend
	AtStrike               // all other acts, and findings
	AtScent                // the Witch learns the wolves' target
	AtThird                // third picks
	AtBrew                 // her potion
	AtWaking               // those who have lived through the night are told their roles
	numStages = iota
)

// A Step is one thing that a night asks of the table.
type Step struct {
	Kind  StepKind
	Stage Stage // none for a [Dawn]
	Phase Phase

	// After a turn, a sealed game checks all moves so far before it goes on. It tells the turn's
	// notes at once, or else at dawn.
	Checked, Told bool
}

// A StepKind is a kind of [Step].
type StepKind int

// The kinds.
const (
	Turn     StepKind = iota // each seat makes a move, which for most is to rest
	Beat                     // each person picks a name
	Dawn                     // the dead are named
	Reminder                 // each seat is told its role as it stands
)

// A Plan is the order of one night. It follows from public facts alone, and the machine,
// the audit, the bots and the rehearsal all walk it.
type Plan struct {
	*Board
	Steps []Step

	// KillsOnce says that no two acts can kill the same player tonight. To that end
	// the Deadly Owl acts first, and the bite spares whom he has killed.
	KillsOnce bool
}

// Plan returns the plan of the night that has fallen. A game of the first format never
// [Plan.KillsOnce], and any other does if its deck allows.
func (b *Board) Plan(mayKillOnce bool) Plan {
	p := Plan{Board: b, KillsOnce: mayKillOnce && !b.Rules.causesOverlap()}
	add := func(needed bool, steps ...Step) {
		if needed {
			p.Steps = append(p.Steps, steps...)
		}
	}
	thirdBeat, lastPhase := b.Rules.HasThirdBeat(), DeadOfNight
	if thirdBeat {
		lastPhase = SmallHours
	}
	reminds := b.Rules.ChangesUnasked()

	add(reminds && b.Night() > 1, Step{Kind: Reminder, Stage: AtRecall, Phase: Dusk})
	add(true,
		Step{Kind: Turn, Stage: AtDusk, Phase: Dusk, Checked: true, Told: true},
		Step{Kind: Beat, Stage: AtFirst, Phase: FirstBeat},
		Step{Kind: Beat, Stage: AtFinal, Phase: SecondBeat})
	add(p.AnyActs(AtEarly), Step{Kind: Turn, Stage: AtEarly, Phase: DeadOfNight})
	// Cupid's check in the next turn reads what was posted in this one. Unless that
	// is cleared first, another seat's foul here would name him too.
	add(p.AnyActs(AtAim), Step{Kind: Turn, Stage: AtAim, Phase: DeadOfNight, Checked: b.MakesLovers()})
	add(true, Step{Kind: Turn, Stage: AtStrike, Phase: DeadOfNight, Checked: !thirdBeat})
	add(thirdBeat,
		Step{Kind: Turn, Stage: AtScent, Phase: DeadOfNight, Checked: true, Told: true},
		Step{Kind: Beat, Stage: AtThird, Phase: ThirdBeat},
		Step{Kind: Turn, Stage: AtBrew, Phase: SmallHours, Checked: true})
	add(true, Step{Kind: Dawn, Phase: lastPhase})
	add(reminds, Step{Kind: Reminder, Stage: AtWaking, Phase: lastPhase})
	return p
}

// StageOf returns the stage at which a role acts on its final pick tonight, if it does.
func (p Plan) StageOf(role Card) (at Stage, acts bool) {
	power := role.Power(OnPick)
	switch {
	case !p.UsesPick(role):
		return 0, false
	case p.KillsOnce && p.Rules.Kills(power, Mark):
		return AtEarly, true
	case Does[Shield](power):
		return AtAim, true
	case Does[Learn](power) && p.Rules.Deck.MostWith(role.Def().Group, p.Night()) > 1:
		return AtAim, true // so that the captain's partners can collect the finding
	}
	return AtStrike, true
}

// Acts reports whether a role can do more than rest in a turn.
func (p Plan) Acts(role Card, at Stage) bool {
	if when, acts := p.StageOf(role); acts {
		return when == at
	}
	links := role.Power(OnBothPicks).On(p.Night()) && (at == AtAim || at == AtStrike)
	brews := role.Power(OnThirdPick).On(p.Night()) && at == AtBrew
	return links || brews
}

// AnyActs reports whether any role in play can.
func (p Plan) AnyActs(at Stage) bool {
	return slices.ContainsFunc(p.Rules.Deck.Roles(), func(role Card) bool { return p.Acts(role, at) })
}

// A Move is what a seat does in a turn.
type Move struct {
	Target Seat // NoSeat to rest
	Heals  bool // tells the two potions apart
}

// Move returns what the rules have a seat do in a turn, given its group's picks.
func (p Plan) Move(at Stage, seat Seat, hand *Hand, group Seats, present *Attendance, picks Picks) Move {
	rest, role := Move{Target: NoSeat}, hand.Role
	choice := p.Decide(group, picks.Final)
	first, second := Couple(seat, p.Decide(group, picks.First), choice)
	switch {
	case !p.Acts(role, at):
		return rest
	case at == AtBrew:
		pick := targetOf(seat, picks.Third)
		if potion := hand.Cauldron.Potion(seat, pick); potion != NoPotion && p.Alive.Has(pick) {
			return Move{Target: pick, Heals: potion == Healing}
		}
		return rest
	case Can[Link](role) && at == AtAim:
		return Move{Target: first}
	case Can[Link](role):
		return Move{Target: second}
	case present.Captain(group, at) == seat:
		return Move{Target: choice}
	}
	return rest
}

func targetOf(voter Seat, votes []Vote) Seat {
	if i := slices.IndexFunc(votes, func(v Vote) bool { return v.Voter == voter }); i >= 0 {
		return votes[i].Target
	}
	return NoSeat
}

// UsesPick reports whether a role's final pick has any effect tonight. On a gentle first night a bite has none.
func (b *Board) UsesPick(role Card) bool {
	power := role.Power(OnPick)
	gentle := b.Rules.Gentle && b.Night() == 1 && b.Rules.Kills(power, Bite)
	return power.On(b.Night()) && !gentle
}

// MakesLovers reports whether lovers are made tonight.
func (b *Board) MakesLovers() bool { return b.Night() == 1 && AnyCan[Link](b.Rules.Deck) }
