package words

import "lupus/game"

// A Moment is one thing that the whole table has seen happen.
type Moment struct {
	Kind  MomentKind
	Day   int         // the number of the night and of the day after it, from 1
	Round *game.Round // that night and day; nil for an [EveningBegan]

	Nomination game.Vote      // for a [Nominated]
	Aftermath  game.Aftermath // for a [DeathFollowedUp]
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
func Moments(b *game.Board, now game.Phase) []Moment {
	var all []Moment
	for i := range b.Rounds {
		all = append(all, Moment{Kind: EveningBegan, Day: i + 1})
		all = append(all, roundMoments(&b.Rounds[i], i+1, now)...)
	}
	if now == game.Evening {
		all = append(all, Moment{Kind: EveningBegan, Day: b.Night() + 1})
	}
	return all
}

func roundMoments(r *game.Round, day int, now game.Phase) []Moment {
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
	dayIsUnderWay := game.Debate <= now && now <= game.Counting
	if dayIsUnderWay || len(r.Nominations) > 0 || r.Voted {
		add(Moment{Kind: DebateBegan})
	}
	for _, v := range r.Nominations {
		add(Moment{Kind: Nominated, Nomination: v})
	}
	if r.Suspects[0] != game.NoSeat {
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

// Announce words a moment of a board for someone who is following the game. The
// beginning of an evening, a night or a debate needs no words.
func (n Narrator) Announce(b *game.Board, m Moment) []string {
	switch m.Kind {
	case DawnBroke:
		return n.Dawn(m.Round)
	case DeathFollowedUp:
		return []string{n.Aftermath(m.Aftermath)}
	case Nominated:
		return []string{n.Nomination(m.Nomination)}
	case SuspectsNamed:
		return n.Suspects(b, m.Day)
	case VotesCounted:
		return append(n.Votes(m.Round), n.Lynch(m.Round)...)
	case EveningBegan, NightFell, DebateBegan:
	}
	return nil
}
