package game

import "slices"

// A Story is a game with nothing hidden. Its JSON form is documented in
// docs/cli.md; lists in it are never null.
type Story struct {
	Seats    []SeatStory  `json:"seats"`
	Gentle   bool         `json:"gentle_first_night"`
	QuickDay bool         `json:"quick_day,omitempty"`
	Reveal   bool         `json:"reveal,omitempty"`
	Tie      string       `json:"tie,omitempty"`    // "lynch", with [Rules.TieLynches]
	Ghosts   string       `json:"ghosts,omitempty"` // "see", with [Rules.GhostsSee]
	Welcome  Seat         `json:"welcome"`          // the first holder
	Rounds   []RoundStory `json:"rounds"`
	Winner   *Side        `json:"winner"` // nil if the game broke off
	Winners  []Seat       `json:"winners"`
}

// A SeatStory is a player and the card they were dealt.
type SeatStory struct {
	Name string `json:"name"`
	Card Card   `json:"card"`
}

// A RoundStory is a whole night and, if it was played out, the day after it.
type RoundStory struct {
	Night NightStory `json:"night"`
	Day   *DayStory  `json:"day,omitempty"`
}

// A NightStory is all that happened between dusk and dawn.
type NightStory struct {
	Absent  []Seat    `json:"absent"`
	Picks   []Vote    `json:"picks"` // every final pick, with or without a power
	Acts    Acts      `json:"acts"`
	Learned []Finding `json:"learned"`
	Deaths  []Seat    `json:"deaths"`
	Welcome Seat      `json:"welcome"`

	Lovers    []Seat  `json:"lovers,omitempty"`
	Healed    *Seat   `json:"healed,omitempty"`
	Poisoned  *Seat   `json:"poisoned,omitempty"`
	Withstood *Seat   `json:"withstood,omitempty"`
	Turned    *Seat   `json:"turned,omitempty"`
	After     []Death `json:"after,omitempty"`
}

// noteBite notes that a seat has outlived the bite, by the power of its role.
func (n *NightStory) noteBite(s Seat, role Card) {
	if Does[Become](role.Power(IfBitten)) {
		n.Turned = &s
	} else {
		n.Withstood = &s
	}
}

// RolesAtDawn returns what the night has made of the roles at its dusk.
func (n *NightStory) RolesAtDawn(atDusk []Card) []Card {
	roles := slices.Clone(atDusk)
	for _, f := range n.Learned {
		roles[f.Seat] = roles[f.Seat].After(f.Is)
	}
	if s := n.Turned; s != nil {
		become, _ := EffectOf[Become](atDusk[*s].Power(IfBitten))
		roles[*s] = become.Card
	}
	return roles
}

// A Death is one that followed a dawn or a lynch: of one who had [Left], by [Grief] or by a [Shot].
type Death struct {
	Seat  Seat          `json:"seat"`
	Cause AftermathKind `json:"cause"`
	By    Seat          `json:"by"`
}

// A DayStory is a day's two votes, without abstentions. A quick day's suspects
// are [NoSeat], and so may its lynched be.
type DayStory struct {
	Nominations []Vote  `json:"nominations"`
	Marked      *Seat   `json:"owl"`
	Suspects    [2]Seat `json:"suspects"`
	Votes       []Vote  `json:"votes"`
	Away        []Seat  `json:"away,omitempty"` // left out of a quick day's vote
	Lynched     Seat    `json:"lynched"`
	Pardoned    *Seat   `json:"pardoned,omitempty"`
	After       []Death `json:"after,omitempty"`
}

// Story tells the game up to its last whole night or day. names[i] sat at seat i.
func (r *Referee) Story(names []string) Story {
	rules := r.board.Rules
	story := Story{
		Gentle: rules.Gentle, QuickDay: rules.QuickDay, Reveal: rules.Reveal,
		Welcome: r.welcome, Rounds: []RoundStory{}, Winners: []Seat{},
	}
	if rules.TieLynches {
		story.Tie = "lynch"
	}
	if rules.GhostsSee {
		story.Ghosts = "see"
	}
	for s, c := range r.dealt {
		story.Seats = append(story.Seats, SeatStory{Name: names[s], Card: c})
	}
	for i, round := range r.board.Rounds {
		if round.Dawned {
			night := r.nights[i]
			night.After = deathsIn(round.AfterDawn)
			story.Rounds = append(story.Rounds, RoundStory{Night: night, Day: round.day()})
		}
	}
	if e := r.board.Ending; e != nil {
		story.Winner = &e.Winner
		story.Winners = e.Winners.List()
	}
	return story
}

// Ending returns the cards as they lay when the story stopped, and who lived.
// If it broke off there are no winners.
func (s *Story) Ending() (e *Ending, alive Seats) {
	e = &Ending{Winners: SeatsOf(s.Winners...)}
	alive = AllSeats(len(s.Seats))
	if s.Winner != nil {
		e.Winner = *s.Winner
	}
	for _, seat := range s.Seats {
		e.Dealt = append(e.Dealt, seat.Card)
		e.Roles = append(e.Roles, seat.Card)
	}
	for _, r := range s.Rounds {
		e.Roles = r.Night.RolesAtDawn(e.Roles)
		e.Lovers |= SeatsOf(r.Night.Lovers...)
		alive &^= SeatsOf(r.Night.Deaths...) | seatsOfDeaths(r.Night.After)
		if r.Day != nil {
			alive &^= seatsOfDeaths(r.Day.After).With(r.Day.Lynched)
		}
	}
	return e, alive
}

// ForNobody returns who counted for nobody in the vote of a day, numbered from 1.
// There are none unless it was a quick day.
func (s *Story) ForNobody(day int) Seats {
	round := s.Rounds[day-1]
	if !s.QuickDay || round.Day == nil {
		return 0
	}
	morning := Story{Seats: s.Seats, Rounds: append(slices.Clone(s.Rounds[:day-1]), RoundStory{Night: round.Night})}
	_, rest := morning.Ending()
	for _, v := range round.Day.Votes {
		rest = rest.Without(v.Voter)
	}
	return rest &^ SeatsOf(round.Day.Away...)
}

func (r Round) day() *DayStory {
	if !r.Voted {
		return nil
	}
	return &DayStory{
		Nominations: withoutAbstentions(r.Nominations), Marked: seatOrNil(r.Marked), Suspects: r.Suspects,
		Votes: withoutAbstentions(r.Votes), Away: slices.Collect(r.Away.All()), Lynched: r.Lynched,
		Pardoned: seatOrNil(r.Pardoned()), After: deathsIn(r.AfterLynch),
	}
}

func deathsIn(aftermaths []Aftermath) (deaths []Death) {
	for _, s := range aftermaths {
		if s.Kills() {
			deaths = append(deaths, Death{s.Seat, s.Kind, s.By})
		}
	}
	return deaths
}

func seatsOfDeaths(deaths []Death) (seats Seats) {
	for _, d := range deaths {
		seats = seats.With(d.Seat)
	}
	return seats
}

func seatOrNil(s Seat) *Seat {
	if s == NoSeat {
		return nil
	}
	return &s
}

// withoutAbstentions returns the votes that are not abstentions. It never returns nil.
func withoutAbstentions(votes []Vote) []Vote {
	kept := make([]Vote, 0, len(votes))
	for _, v := range votes {
		if v.Target != NoSeat {
			kept = append(kept, v)
		}
	}
	return kept
}
