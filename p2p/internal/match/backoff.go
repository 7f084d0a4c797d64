package match

import (
	"time"

	"lupus/game"
	"lupus/p2p/internal/pace"
)

// Every wait for another device has a short length, which suits a quick table, and grows
// by the table's slack. That comes from the lag that devices report, and from elections
// that follow one another: whatever made the last leader fail may well fail the next.

// firstTerm is that of a game's first election.
const firstTerm = 2

// A backoff grows with each term that soon follows another, and shrinks while one lasts.
type backoff struct {
	extra     time.Duration // at most maxBackoff; zero while the table is calm
	term      uint32        // zero until the voters have reported one
	changedAt time.Time     // when term or extra did; zero once the table is calm
}

func (b *backoff) update(now time.Time, l leadership, lag time.Duration) {
	calm := b.changedAt.IsZero()
	reelected := b.term != 0 && l.term > max(b.term, firstTerm)
	lasted := l.leader != game.NoSeat && now.Sub(b.changedAt) >= calmAfter+pace.RoundTrip(lag+b.extra)
	b.term = l.term
	switch {
	case reelected && calm:
		b.changedAt = now
	case reelected:
		b.extra = min(max(2*b.extra, firstBackoff), maxBackoff)
		b.changedAt = now
	case lasted && b.extra > firstBackoff:
		b.extra /= 2
		b.changedAt = now
	case lasted:
		b.extra = 0
		b.changedAt = time.Time{}
	}
}
