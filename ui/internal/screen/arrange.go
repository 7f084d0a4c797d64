package screen

import (
	"slices"

	"lupus/game"
	"lupus/p2p/api"
)

// placeNamed returns the index of a member, or -1.
func placeNamed(l *api.Lobby, name string) int {
	return slices.IndexFunc(l.Members, func(m api.Member) bool { return m.Name == name })
}

// landing returns the index in the lobby's list at which a seat must be put, for it to
// land on the place that was tapped. The list is straight, and the ring is turned so that
// the person's own seat stays at the bottom: the seats between make way towards the gap,
// and never past that one.
func landing(l *api.Lobby, from, to game.Seat) game.Seat {
	n := len(l.Members)
	clockwise := func(s game.Seat) int { return ((int(s)-l.Me)%n + n) % n }
	after := clockwise(from) < clockwise(to)
	switch l.Me {
	case int(from): // then the whole ring turns, the shorter way
		after = clockwise(to) <= n/2
	case int(to):
		after = clockwise(from) > n/2
	}
	switch {
	case after && from > to:
		return to + 1
	case !after && from < to:
		return to - 1
	}
	return to
}

// stale reports whether a tap about a member was made on a screen that is no longer
// true, as the second of a double tap is. Its index would now mean someone else.
func (s *state) stale(a Action) bool {
	if a.Verb != DoRemove && a.Verb != DoArrange || a.Text == "" {
		return false
	}
	l := lobbyOf(s.snapshot)
	return l == nil || placeNamed(l, a.Text) != int(a.Seat) || s.moving != a.Text && s.sheets == nil
}
