package match

import (
	"slices"
	"time"
)

// Every wait for another device has a short length, which suits a quick table, and grows
// by the table's slack. That comes from the lag that devices report, and from elections
// that follow one another: whatever made the last leader fail may well fail the next.

const (
	firstBackoff = time.Second
	maxBackoff   = 30 * time.Second
	calmAfter    = 30 * time.Second // with one leader, before the backoff halves

	// roundTrip is how many stalls lie between sending a message and seeing it logged:
	// those of the leader, the followers, the leader again and the sender.
	roundTrip = 4
)

// A backoff grows with each term that soon follows another, and shrinks while one lasts.
type backoff struct {
	extra     time.Duration
	term      uint32
	changedAt time.Time // the term or extra; zero once the table is calm
}

// update takes the present term, and whether it has a leader.
func (b *backoff) update(now time.Time, term uint32, led bool, lag time.Duration) {
	const firstLed = 2 // the term of a game's first election
	switch {
	case term > max(b.term, firstLed) && b.term != 0:
		if !b.changedAt.IsZero() {
			b.extra = min(max(2*b.extra, firstBackoff), maxBackoff)
		}
		b.changedAt = now
	case !led || b.changedAt.IsZero() || now.Sub(b.changedAt) < calmAfter+roundTrip*(lag+b.extra):
	case b.extra > firstBackoff:
		b.extra, b.changedAt = b.extra/2, now
	default:
		b.extra, b.changedAt = 0, time.Time{}
	}
	b.term = term
}

// tableLag returns the kth longest of the voters' lags. Fewer than k cannot raise it
// above an honest device's, whatever they claim.
func (m *Match) tableLag() time.Duration {
	var lags []time.Duration
	if m.part.Voter {
		lags = slices.Repeat([]time.Duration{m.company.Lag}, m.voicesOf(m.key).Len())
	}
	for _, p := range m.otherVoters() {
		lags = append(lags, slices.Repeat([]time.Duration{p.Status.Lag.Duration()}, m.voicesOf(p.Key).Len())...)
	}
	if len(lags) < m.bench.Quorum {
		return 0
	}
	slices.Sort(lags)
	return lags[len(lags)-m.bench.Quorum]
}

// Slack returns how long this device allows for each stall of another, or of its own.
func (m *Match) Slack() time.Duration { return max(m.roll.lag, m.company.Lag) + m.backoff.extra }
