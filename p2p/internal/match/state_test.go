package match

import (
	"slices"
	"testing"
)

var (
	allStates = []State{Playing, GivenUp, Lapsed, Misdealt, Split, Owing, Auditing, Settled}
	allCauses = []Cause{
		endingLogged, dealFailed, splitProved, revealed, auditSettled,
		personGaveUp, leftBehind, gaveUpEarlier, majorityFound, outcomeFetched, deserted,
	}
)

// reachableFrom returns the states that some causes can lead to, in any order and number.
func reachableFrom(start State, causes []Cause) []State {
	found := []State{start}
	for i := 0; i < len(found); i++ {
		for _, cause := range causes {
			l := lifecycle{state: found[i]}
			l.on(cause)
			if !slices.Contains(found, l.state) {
				found = append(found, l.state)
			}
		}
	}
	slices.Sort(found)
	return found
}

func TestEachStateLeadsOnlyWhereItMay(t *testing.T) {
	for from, want := range map[State][]State{
		Playing:  allStates,
		GivenUp:  allStates,
		Misdealt: {Misdealt, Split},
		Owing:    {Owing, Split, Auditing, Settled},
		Auditing: {Auditing, Settled}, // a late split does not take the verdict away
		Settled:  {Settled},
		Split:    {Split}, // so nobody reveals after one
		Lapsed:   {Lapsed},
	} {
		if got := reachableFrom(from, allCauses); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
			t.Errorf("%s leads to %q, not %q", from, got, want)
		}
	}
}

func TestOnlyALoggedEndingLeadsToRevealing(t *testing.T) {
	others := slices.DeleteFunc(slices.Clone(allCauses), func(c Cause) bool { return c == endingLogged })
	if got := reachableFrom(Playing, others); slices.ContainsFunc(got, State.Ended) {
		t.Errorf("without one, a match can be %q", got)
	}
}

func TestEveryRowIsTakenAndReportedOnce(t *testing.T) {
	for _, row := range transitions {
		if !slices.Contains(allCauses, row.Cause) || !slices.Contains(allStates, row.From) {
			t.Errorf("these tests do not know %+v", row)
		}
		l := lifecycle{state: row.From}
		l.on(row.Cause)
		l.on(row.Cause) // as a match does, for as long as the cause holds
		if made := l.take(); l.state != row.To || !slices.Equal(made, []Transition{row}) {
			t.Errorf("%+v leads to %s by %+v", row, l.state, made)
		}
		if again := l.take(); again != nil {
			t.Errorf("%+v is reported again", again)
		}
	}
}

func TestACauseWithNoRowChangesNothing(t *testing.T) {
	for _, state := range allStates {
		for _, cause := range allCauses {
			hasRow := slices.ContainsFunc(transitions, func(row Transition) bool { return row.From == state && row.Cause == cause })
			l := lifecycle{state: state}
			l.on(cause)
			if changed := l.state != state || l.made != nil; changed != hasRow {
				t.Errorf("%s, when %s: becomes %s by %+v", state, cause, l.state, l.made)
			}
		}
	}
}
