package game

import (
	"maps"
	"slices"
)

// A Night is a referee's night under way. Everything in it is judged by who was alive, and in what role, at dusk.
type Night struct {
	Plan
	referee *Referee

	taken   int // of the steps
	present Attendance
	picks   Picks
	acts    [numStages]Acts // by turn
}

// An Input is what the table brings to a step.
type Input struct {
	Present Seats  // take part in it, unless they have missed an earlier one
	Picks   []Vote // in a beat. In the second, a seat that has no entry keeps its first pick.
	Acts    Acts   // in a turn, if not nil, in place of what the picks come to
	Lot     Lot    // at dawn
}

// Nightfall begins a night: see [Board.Plan].
func (r *Referee) Nightfall(mayKillOnce bool) *Night {
	r.board.Nightfall()
	r.nights = append(r.nights, NightStory{Acts: Acts{}, Learned: []Finding{}})
	for s := range r.hands {
		r.hands[s].FirstPicks = nil
	}
	return &Night{Plan: r.board.Plan(mayKillOnce), referee: r, present: FullAttendance(r.board.Alive)}
}

// Play takes the rest of the night's steps, and asks for the input of each.
func (n *Night) Play(input func(Step) Input) { n.PlayUntil(Over, input) }

// PlayUntil is [Night.Play], but stops before the first step of a phase.
func (n *Night) PlayUntil(p Phase, input func(Step) Input) {
	for ; n.taken < len(n.Steps) && n.Steps[n.taken].Phase < p; n.taken++ {
		step := n.Steps[n.taken]
		n.take(step, input(step))
	}
}

func (n *Night) take(step Step, in Input) {
	present := in.Present & n.present[step.Stage]
	switch step.Kind {
	case Reminder:
		n.present.Set(step.Stage, present)
		n.remind(present)
	case Beat:
		n.present.Set(step.Stage, present)
		n.beat(step.Stage, in.Picks)
	case Turn:
		n.present.Set(step.Stage, present)
		n.turn(step.Stage, in.Acts)
	case Dawn:
		n.dawn(in.Lot)
	}
}

// Awake returns the seats that have missed nothing so far.
func (n *Night) Awake() Seats { return n.present[numStages-1] }

// remind tells nothing to those who have died in the night.
func (n *Night) remind(present Seats) {
	for s := range (present &^ n.Today().Deaths).All() {
		n.referee.hands[s].Remind(n.referee.roles[s], n.Night())
	}
}

func (n *Night) beat(at Stage, picks []Vote) {
	kept := n.picks.In(at)
	if at == AtFinal {
		*kept = slices.Clone(n.picks.First)
	}
	for _, p := range picks {
		switch earlier := slices.IndexFunc(*kept, func(v Vote) bool { return v.Voter == p.Voter }); {
		case !n.present[at].Has(p.Voter):
		case earlier >= 0:
			(*kept)[earlier] = p
		default:
			*kept = append(*kept, p)
		}
	}
	slices.SortFunc(*kept, func(a, b Vote) int { return int(a.Voter - b.Voter) })
	if at == AtFirst {
		n.picks.Final = n.picks.First
		n.confer()
	}
}

// confer shows those present the first picks of the partners they decide with.
func (n *Night) confer() {
	for s := range n.present[AtFirst].All() {
		hand := &n.referee.hands[s]
		for _, p := range n.picks.First {
			if hand.Role.Confers() && hand.Partners.Has(p.Voter) && n.Targets(p.Voter).Has(p.Target) {
				hand.FirstPicks = append(hand.FirstPicks, p)
			}
		}
	}
}

func (n *Night) turn(at Stage, acts Acts) {
	if acts == nil {
		acts = n.due(at)
	}
	n.acts[at] = acts
	for s := range n.present[at].All() {
		switch role := n.referee.roles[s]; {
		case at == AtDusk:
			n.dusk(s, role.Power(Nightly))
		case at == AtScent && Can[LearnTarget](role):
			n.referee.hands[s].Cauldron = n.cauldron(role)
		}
	}
}

// due returns what the picks come to in a turn.
func (n *Night) due(at Stage) Acts {
	r, acts := n.referee, Acts{}
	for s := range n.present[at].All() {
		if role := r.roles[s]; n.Acts(role, at) {
			if move := n.Move(at, s, &r.hands[s], r.Group(role), &n.present, n.picks); move.Target != NoSeat {
				acts[role.Leader()] = move.Target
			}
		}
	}
	return acts
}

func (n *Night) dusk(s Seat, p Power) {
	if meet, ok := EffectOf[Meet](p); ok {
		n.referee.hands[s].Partners |= n.referee.With(meet.Of).Without(s)
	}
	if learn, ok := EffectOf[Learn](p); ok && n.LastLynched() != NoSeat {
		n.tell(s, learn, n.LastLynched())
	}
}

// tell gives a seat a finding about another.
func (n *Night) tell(s Seat, learn Learn, about Seat) {
	r := n.referee
	f := Finding{Night: n.Night(), Seat: s, About: about, Is: learn.Otherwise}
	if i := slices.IndexFunc(learn.Answers, func(a Answer) bool { return r.roles[about].Is(a.If) }); i >= 0 {
		f.Is = learn.Answers[i].Is
	}
	r.hands[s].Learn(f)
	r.tonight().Learned = append(r.tonight().Learned, f)
}

func (n *Night) cauldron(role Card) Cauldron {
	potions, nights := role.Power(OnThirdPick), n.referee.nights
	return Cauldron{
		Night: n.Night(), Bitten: n.attacked(Bite),
		Healed:   !Does[Undo](potions) || slices.ContainsFunc(nights, func(n NightStory) bool { return n.Healed != nil }),
		Poisoned: !Does[Kill](potions) || slices.ContainsFunc(nights, func(n NightStory) bool { return n.Poisoned != nil }),
	}
}

// onPicks returns the acts on final picks.
func (n *Night) onPicks() Acts {
	all := Acts{}
	for _, acts := range n.acts[:AtStrike+1] {
		maps.Copy(all, acts)
	}
	maps.DeleteFunc(all, func(role Card, _ Seat) bool { return Can[Link](role) })
	return all
}

// targets returns whom the roles that fit have acted on, in the turns from one stage to another.
func (n *Night) targets(from, to Stage, fits func(Card) bool) (seats Seats) {
	for _, acts := range n.acts[from : to+1] {
		for role, target := range acts {
			if fits(role) {
				seats = seats.With(target)
			}
		}
	}
	return seats
}

// attacked returns whom a final pick has brought a cause of death on.
func (n *Night) attacked(cause Causes) Seats {
	return n.targets(AtEarly, AtStrike, func(role Card) bool { return n.Rules.Kills(role.Power(OnPick), cause) })
}

// killedBy returns those of some seats whom a cause kills, if nothing stops it.
func (n *Night) killedBy(cause Causes, seats Seats) (dead Seats) {
	for s := range seats.All() {
		if n.referee.roles[s].Dies(cause) {
			dead = dead.With(s)
		}
	}
	return dead
}

func (n *Night) dawn(lot Lot) {
	r, story := n.referee, n.referee.tonight()
	dosed := n.targets(AtBrew, AtBrew, Can[LearnTarget])
	healed, poisoned := dosed&n.attacked(Bite), dosed&^n.attacked(Bite)
	shielded := n.targets(AtAim, AtAim, Can[Shield])
	bitten := n.killedBy(Bite, n.attacked(Bite)&^shielded&^healed)

	deaths := n.killedBy(Mark, n.attacked(Mark)) | n.killedBy(Gaze, n.attacked(Gaze)) | n.killedBy(Poison, poisoned)
	if survivor := (bitten &^ deaths).Lowest(); survivor != NoSeat && r.outlivesBite(survivor) {
		story.noteBite(survivor, r.roles[survivor])
	} else {
		deaths |= bitten
	}

	story.Acts = n.onPicks()
	story.Lovers = slices.Collect(n.link().All())
	n.tellFindings(story.Acts)
	slices.SortStableFunc(story.Learned, func(a, b Finding) int { return int(a.Seat - b.Seat) })
	r.roles = story.RolesAtDawn(r.roles)
	r.outdateGhosts()

	absent := n.Alive &^ n.Awake()
	r.board.Dawn(deaths, absent, lot)
	story.Absent = absent.List()
	story.Picks = withoutAbstentions(n.picks.Final)
	story.Healed = seatOrNil(healed.Lowest())
	story.Poisoned = seatOrNil(poisoned.Lowest())
	story.Deaths = deaths.List()
	story.Welcome = r.board.Welcome
	r.board.Leave(r.leaving)
	r.followUpDeaths()
}

// outlivesBite reports whether a seat has a power that still takes the place of its death.
func (r *Referee) outlivesBite(s Seat) bool {
	p := r.roles[s].Power(IfBitten)
	spent := slices.ContainsFunc(r.nights, func(n NightStory) bool { return n.Withstood != nil && *n.Withstood == s })
	return Does[Become](p) || Does[Withstand](p) && !spent
}

// link makes tonight's lovers, if both have been named, and tells those present.
func (n *Night) link() (lovers Seats) {
	if n.targets(AtStrike, AtStrike, Can[Link]) == 0 {
		return 0
	}
	r := n.referee
	r.lovers = n.targets(AtAim, AtStrike, Can[Link])
	for s := range n.present[AtStrike].All() {
		if r.lovers.Has(s) {
			r.hands[s].Beloved = r.lovers.Without(s)
		}
		if Can[Link](r.roles[s]) {
			r.hands[s].Matched = r.lovers
		}
	}
	return r.lovers
}

// tellFindings tells those present what their group's act has found.
func (n *Night) tellFindings(acts Acts) {
	for s := range n.present[AtStrike].All() {
		role := n.referee.roles[s]
		if learn, ok := EffectOf[Learn](role.Power(OnPick)); ok && acts.Target(role) != NoSeat {
			n.tell(s, learn, acts.Target(role))
		}
	}
}
