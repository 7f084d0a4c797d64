package game

import (
	"encoding/json"
	"fmt"
	"slices"
)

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

// UnmarshalJSON reads a story and fills in each finding's night, which the JSON
// gives only by the round that holds it.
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

// A writtenDay is a [DayStory] in JSON, where no seat is null or left out.
type writtenDay struct {
	Nominations []Vote  `json:"nominations"`
	Marked      *Seat   `json:"owl"`
	Suspects    []Seat  `json:"suspects"`
	Votes       []Vote  `json:"votes"`
	Away        []Seat  `json:"away,omitempty"`
	Lynched     *Seat   `json:"lynched"`
	Pardoned    *Seat   `json:"pardoned,omitempty"`
	After       []Death `json:"after,omitempty"`
}

// MarshalJSON writes a quick day's suspects as [], and its lack of a lynch as null.
func (d DayStory) MarshalJSON() ([]byte, error) {
	suspects := slices.DeleteFunc(d.Suspects[:], func(s Seat) bool { return s == NoSeat })
	return json.Marshal(writtenDay{d.Nominations, d.Marked, suspects, d.Votes, d.Away, seatOrNil(d.Lynched), d.Pardoned, d.After})
}

// UnmarshalJSON is the inverse of [DayStory.MarshalJSON].
func (d *DayStory) UnmarshalJSON(data []byte) error {
	var w writtenDay
	err := json.Unmarshal(data, &w)
	*d = DayStory{w.Nominations, w.Marked, [2]Seat{NoSeat, NoSeat}, w.Votes, w.Away, NoSeat, w.Pardoned, w.After}
	copy(d.Suspects[:], w.Suspects)
	if w.Lynched != nil {
		d.Lynched = *w.Lynched
	}
	return err
}
