package match

import (
	"slices"
	"time"

	"lupus/game"
)

// A dayVote is the person's nomination, vote or shot, kept to tell them if it came too late.
type dayVote struct {
	night    int // zero if there has been none
	phase    game.Phase
	vote     game.Vote
	missedAt time.Time // when the device, having caught up, found that it had not counted
}

// missed reports whether the vote's day went on without it.
func (v dayVote) missed(b *game.Board) bool {
	if v.night == 0 || v.vote.Target == game.NoSeat {
		return false
	}
	day := &b.Rounds[v.night-1]
	switch v.phase {
	case game.Nomination:
		return slices.Contains(day.Nominations, game.Vote{Voter: v.vote.Voter, Target: game.NoSeat})
	case game.LastShot:
		heldFire := func(a game.Aftermath) bool { return a.Kind == game.Held }
		return slices.ContainsFunc(slices.Concat(day.AfterDawn, day.AfterLynch), heldFire)
	}
	return day.Voted && !slices.Contains(day.Votes, v.vote)
}

// noticeShows reports whether to say that the vote did not count: for the rest of
// its day, and beyond that until there has been time to read it.
func (v dayVote) noticeShows(b *game.Board, now time.Time) bool {
	unread := v.missedAt.IsZero() || now.Sub(v.missedAt) < NoticeLasts
	return v.missed(b) && (v.night == b.Night() || unread)
}
