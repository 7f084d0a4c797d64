package game

import (
	"errors"
	"maps"
	"slices"
)

// A Referee is the moderator of a game played in the clear. It sees every card.
//
// Each round its driver calls [Referee.Dusk], [Referee.Confer] if there are
// players to show the first picks to, [Referee.Resolve], [Referee.Nominate] once
// for each seat, and [Referee.Lynch], until the board has an ending.
//
// With house cards it calls [Referee.Scent] before a third beat, and
// [Referee.Shoot] whenever the board has a shooter.
type Referee struct {
	board   Board
	welcome Seat         // the first holder of the Welcome card
	dealt   []Card       // by seat; never changes
	roles   []Card       // by seat, as of the last dawn
	hands   []Hand       // by seat
	nights  []NightStory // one for each of the board's rounds
	lovers  Seats
}

// NewReferee starts a game on a new board, with cards[i] dealt to seat i.
func NewReferee(board Board, cards []Card) (*Referee, error) {
	if err := board.Rules.Check(); err != nil {
		return nil, err
	}
	if !slices.Equal(slices.Sorted(slices.Values(cards)), board.Rules.Deck.Cards()) {
		return nil, errors.New("the cards dealt are not the agreed deck")
	}
	r := &Referee{board: board, welcome: board.Welcome, dealt: slices.Clone(cards), roles: slices.Clone(cards)}
	for _, c := range cards {
		r.hands = append(r.hands, NewHand(c))
	}
	return r, nil
}

// Board returns the public side of the game, to be read and not changed.
func (r *Referee) Board() *Board { return &r.board }

// View returns what a seat sees in a phase. It is good until the next move.
func (r *Referee) View(s Seat, p Phase) View {
	return View{Board: r.board, Phase: p, Seat: s, Hand: &r.hands[s]}
}

// Group returns the living players who have a role.
func (r *Referee) Group(role Card) Seats { return Holders(r.roles, role) & r.board.Alive }

// Dusk begins a night. Those present meet their partners, and the Medium
// learns about the last lynch.
func (r *Referee) Dusk(present Seats) {
	r.board.Nightfall()
	r.nights = append(r.nights, NightStory{Acts: Acts{}, Learned: []Finding{}})
	for s := range r.hands {
		r.hands[s].FirstPicks = nil
	}
	for s := range (present & r.board.Alive).All() {
		role := r.roles[s]
		if role.Meets() {
			r.hands[s].Partners |= r.Group(role).Without(s)
		}
		if learns := role.power().learnsAtDusk; learns != nil {
			if about := learns(&r.board); about != NoSeat {
				r.tell(s, about)
			}
		}
	}
}

// Confer shows those present the first picks of the partners they decide with.
func (r *Referee) Confer(present Seats, first []Vote) {
	for s := range (present & r.board.Alive).All() {
		hand := &r.hands[s]
		if !hand.Role.Confers() {
			continue
		}
		for _, p := range first {
			if (hand.Partners & r.board.Alive).Has(p.Voter) && r.board.Targets(p.Voter).Has(p.Target) {
				hand.FirstPicks = append(hand.FirstPicks, p)
			}
		}
	}
}

// Acts returns what the final picks, one at most for each seat, come to tonight.
func (r *Referee) Acts(present Attendance, picks []Vote) Acts {
	acts := Acts{}
	for role := range Card(numCards) {
		at, ok := r.board.ActsAt(role)
		if !ok {
			continue
		}
		group := r.Group(role)
		target := r.board.Decide(group, picks)
		captainActs := present[at].Has(present.Captain(group, at))
		if target != NoSeat && captainActs {
			acts[role] = target
		}
	}
	return acts
}

// Deeds returns what all the picks come to tonight.
func (r *Referee) Deeds(present Attendance, picks Picks) Deeds {
	acts := r.Acts(present, picks.Final)
	return Deeds{Acts: acts, Lovers: r.loversMade(present, picks), Dosed: r.potionTarget(present, acts, picks.Third)}
}

// Resolve ends the night with its deeds, all judged as things stood at dusk. The
// final picks are only kept for the story.
func (r *Referee) Resolve(present Attendance, picks []Vote, deeds Deeds, lot Lot) {
	absent := r.board.Alive &^ present[AtStrike]
	if r.board.Rules.HasThirdBeat() {
		absent = r.board.Alive &^ present[AtBrew]
	}
	night := r.factsOf(deeds)
	deaths := night.deaths()

	r.lovers |= deeds.Lovers
	r.tellResults(present[AtStrike], deeds)
	for s := range r.roles {
		r.roles[s] = r.hands[s].Role // the Mythomaniac may have copied
	}
	r.board.Dawn(deaths, absent, lot)

	n := r.tonight()
	n.Absent = absent.List()
	n.Picks = withoutAbstentions(picks)
	maps.Copy(n.Acts, deeds.Acts)
	n.Lovers = slices.Collect(deeds.Lovers.All())
	n.Healed = seatOrNil(night.healed().Lowest())
	n.Poisoned = seatOrNil(night.poisoned().Lowest())
	n.Deaths = deaths.List()
	n.Welcome = r.board.Welcome
	slices.SortStableFunc(n.Learned, func(a, b Finding) int { return int(a.Seat - b.Seat) })
	r.followUpDeaths()
}

// tellResults tells those present whom they love or have matched, and what their role's act found.
func (r *Referee) tellResults(present Seats, deeds Deeds) {
	for s := range (deeds.Lovers & present).All() {
		r.hands[s].Beloved = deeds.Lovers.Without(s)
	}
	for s := range (r.Group(Cupid) & present).All() {
		r.hands[s].Matched |= deeds.Lovers
	}
	for role := range Card(numCards) {
		target, acted := deeds.Acts[role]
		if !acted || !role.power().finds {
			continue
		}
		for s := range (r.Group(role) & present).All() {
			r.tell(s, target)
		}
	}
}

func (r *Referee) factsOf(deeds Deeds) nightFacts {
	n := nightFacts{Deeds: deeds, referee: r}
	for s := range r.board.Alive.All() {
		if !r.roles[s].power().spared {
			n.prey = n.prey.With(s)
		}
	}
	return n
}

func (n nightFacts) deaths() (dead Seats) {
	for role := range Card(numCards) {
		if deaths := role.power().deaths; deaths != nil {
			dead |= deaths(n)
		}
	}
	return dead
}

func (r *Referee) tonight() *NightStory { return &r.nights[len(r.nights)-1] }

// tell gives s a finding about another seat.
func (r *Referee) tell(s, about Seat) {
	f := Finding{Night: r.board.Night(), Seat: s, About: about, Is: Read(r.roles[s], r.roles[about])}
	r.hands[s].Learn(f)
	r.tonight().Learned = append(r.tonight().Learned, f)
}

// Nominate takes the nominator's turn, and names the suspects after the last.
func (r *Referee) Nominate(target Seat) {
	r.board.Nominate(target)
	if r.board.Nominator() == NoSeat && !r.board.Rules.QuickDay {
		r.board.NameSuspects(r.tonight().Acts.Target(Owl))
	}
}

// Lynch ends the day, as [Board.Lynch] does.
func (r *Referee) Lynch(away Seats, votes []Vote) {
	r.board.Lynch(away, votes)
	r.followUpDeaths()
}

// Shoot takes the Hunter's shot, as [Board.Shoot] does.
func (r *Referee) Shoot(target Seat) {
	r.board.Shoot(target)
	r.followUpDeaths()
}

// followUpDeaths announces the aftermath of the latest deaths and, unless a shot is due, ends a decided game.
func (r *Referee) followUpDeaths() {
	b := &r.board
	b.Grieve(r.lovers)
	b.Unmask(func(s Seat) Card { return r.roles[s] })
	if b.Shooter() == NoSeat && b.Decisive(r.Group(Werewolf).Len()) {
		b.End(r.dealt, r.roles, r.lovers)
	}
}
