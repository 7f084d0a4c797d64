package game

import (
	"encoding/json"
	"fmt"
)

// A Story is a game with nothing hidden. Its JSON form is documented in
// docs/cli.md; lists in it are never null.
type Story struct {
	Seats   []SeatStory  `json:"seats"`
	Gentle  bool         `json:"gentle_first_night"`
	Welcome Seat         `json:"welcome"` // the first holder
	Rounds  []RoundStory `json:"rounds"`
	Winner  *Side        `json:"winner"` // nil if the game broke off
	Winners []Seat       `json:"winners"`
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
}

// A DayStory is a day's two votes, without abstentions.
type DayStory struct {
	Nominations []Vote  `json:"nominations"`
	Owl         *Seat   `json:"owl"`
	Suspects    [2]Seat `json:"suspects"`
	Votes       []Vote  `json:"votes"`
	Lynched     Seat    `json:"lynched"`
}

// Story tells the game up to its last whole night or day. names[i] sat at seat i.
func (r *Referee) Story(names []string) Story {
	story := Story{Gentle: r.board.Rules.Gentle, Welcome: r.welcome, Rounds: []RoundStory{}, Winners: []Seat{}}
	for s, c := range r.dealt {
		story.Seats = append(story.Seats, SeatStory{Name: names[s], Card: c})
	}
	for i, round := range r.board.Rounds {
		if round.Dawned {
			story.Rounds = append(story.Rounds, RoundStory{Night: r.nights[i], Day: round.day()})
		}
	}
	if e := r.board.Ending; e != nil {
		story.Winner, story.Winners = &e.Winner, e.Winners.List()
	}
	return story
}

// Guesses counts the nights on which each player, with no power to use, picked a Werewolf.
func (s *Story) Guesses() (hits Tally) {
	for _, r := range s.Rounds {
		for _, p := range r.Night.Picks {
			if s.Seats[p.Voter].Card.power().guesses && s.Seats[p.Target].Card == Werewolf {
				hits[p.Voter]++
			}
		}
	}
	return hits
}

// Ending returns the cards as they lay when the story stopped, and who lived.
// If it broke off there are no winners.
func (s *Story) Ending() (e *Ending, alive Seats) {
	e, alive = &Ending{Winners: SeatsOf(s.Winners...)}, AllSeats(len(s.Seats))
	if s.Winner != nil {
		e.Winner = *s.Winner
	}
	for _, seat := range s.Seats {
		e.Dealt, e.Roles = append(e.Dealt, seat.Card), append(e.Roles, seat.Card)
	}
	for _, r := range s.Rounds {
		for _, f := range r.Night.Learned {
			hand := NewHand(e.Roles[f.Seat])
			hand.Learn(f)
			e.Roles[f.Seat] = hand.Role
		}
		if alive &^= SeatsOf(r.Night.Deaths...); r.Day != nil {
			alive = alive.Without(r.Day.Lynched)
		}
	}
	return e, alive
}

func (r Round) day() *DayStory {
	if r.Lynched == NoSeat {
		return nil
	}
	day := &DayStory{Nominations: cast(r.Nominations), Suspects: r.Suspects, Votes: cast(r.Votes), Lynched: r.Lynched}
	if r.Owl != NoSeat {
		day.Owl = &r.Owl
	}
	return day
}

// cast returns the votes that are not abstentions. It never returns nil.
func cast(votes []Vote) []Vote {
	kept := make([]Vote, 0, len(votes))
	for _, v := range votes {
		if v.Target != NoSeat {
			kept = append(kept, v)
		}
	}
	return kept
}

// MarshalJSON writes the vote as [voter, target].
func (v Vote) MarshalJSON() ([]byte, error) {
	return fmt.Appendf(nil, "[%d,%d]", v.Voter, v.Target), nil
}

// UnmarshalJSON is the inverse of [Vote.MarshalJSON].
func (v *Vote) UnmarshalJSON(data []byte) error {
	var pair []Seat
	if err := json.Unmarshal(data, &pair); err != nil {
		return err
	}
	if len(pair) != 2 {
		return fmt.Errorf("a vote is [voter, target], not %v", pair)
	}
	v.Voter, v.Target = pair[0], pair[1]
	return nil
}

// UnmarshalJSON reads a story and dates its findings, which JSON does by their
// place alone.
func (s *Story) UnmarshalJSON(data []byte) error {
	type fields Story // without this method
	err := json.Unmarshal(data, (*fields)(s))
	for i, round := range s.Rounds {
		for j := range round.Night.Learned {
			round.Night.Learned[j].Night = i + 1
		}
	}
	return err
}
