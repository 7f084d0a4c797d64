package match

import (
	"slices"
	"time"

	"lupus/game"
)

// NoticeLasts is long enough to read that a vote was late.
const NoticeLasts = 20 * time.Second

// A cast is the person's last nomination, vote or shot.
type cast struct {
	night  int // zero if there has been none
	phase  game.Phase
	vote   game.Vote
	missed time.Time // when the device, having caught up, found that it had not counted
}

// late reports whether the cast's day went on without it.
func (c cast) late(b *game.Board) bool {
	if c.night == 0 || c.vote.Target == game.NoSeat {
		return false
	}
	day := &b.Rounds[c.night-1]
	switch c.phase {
	case game.Nomination:
		return slices.Contains(day.Nominations, game.Vote{Voter: c.vote.Voter, Target: game.NoSeat})
	case game.LastShot:
		return slices.ContainsFunc(slices.Concat(day.AfterDawn, day.AfterLynch), func(s game.Aftermath) bool { return s.Kind == game.Held })
	}
	return day.Voted && !slices.Contains(day.Votes, c.vote)
}

// checkCast starts the notice's time. The device must have caught up.
func (m *Match) checkCast() {
	if c := &m.cast; c.night != 0 && c.missed.IsZero() && c.late(new(m.machine.View().Board)) {
		c.missed = m.now()
	}
}

// tooLate reports whether to say that the cast did not count: for the rest of
// its day, and beyond that until there has been time to read it.
func (m *Match) tooLate(b *game.Board) bool {
	c := m.cast
	return c.late(b) && (c.night == b.Night() || c.missed.IsZero() || m.now().Sub(c.missed) < NoticeLasts)
}
