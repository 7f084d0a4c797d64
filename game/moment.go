package game

// A Moment is one thing that the whole table has seen happen.
type Moment struct {
	Kind  MomentKind
	Day   int    // the number of the night and of the day after it, from 1
	Round *Round // that night and day; nil for an [EveningBegan]

	Nomination Vote      // for a [Nominated]
	Aftermath  Aftermath // for a [DeathFollowedUp]
}

// A MomentKind says what happened.
type MomentKind int

// The kinds, in the order of a round.
const (
	EveningBegan MomentKind = iota
	NightFell
	DawnBroke
	DeathFollowedUp // by a card shown, a lover's grief or a shot; also after a [VotesCounted]
	DebateBegan
	Nominated
	SuspectsNamed
	VotesCounted
)

// Moments lists all that a board remembers, in the order in which it happened. It
// is the one walk over a game's public history. While a game is played the list
// grows only at its end, so a count says how much of it has been told.
func Moments(b *Board, now Phase) []Moment {
	var all []Moment
	for i := range b.Rounds {
		all = append(all, Moment{Kind: EveningBegan, Day: i + 1})
		all = append(all, roundMoments(&b.Rounds[i], i+1, now)...)
	}
	if now == Evening {
		all = append(all, Moment{Kind: EveningBegan, Day: b.Night() + 1})
	}
	return all
}

func roundMoments(r *Round, day int, now Phase) []Moment {
	var all []Moment
	add := func(m Moment) {
		m.Day = day
		m.Round = r
		all = append(all, m)
	}
	add(Moment{Kind: NightFell})
	if !r.Dawned {
		return all
	}
	add(Moment{Kind: DawnBroke})
	for _, a := range r.AfterDawn {
		add(Moment{Kind: DeathFollowedUp, Aftermath: a})
	}
	dayIsUnderWay := Debate <= now && now <= Counting
	if dayIsUnderWay || len(r.Nominations) > 0 || r.Voted {
		add(Moment{Kind: DebateBegan})
	}
	for _, v := range r.Nominations {
		add(Moment{Kind: Nominated, Nomination: v})
	}
	if r.Suspects[0] != NoSeat {
		add(Moment{Kind: SuspectsNamed})
	}
	if r.Voted {
		add(Moment{Kind: VotesCounted})
	}
	for _, a := range r.AfterLynch {
		add(Moment{Kind: DeathFollowedUp, Aftermath: a})
	}
	return all
}
