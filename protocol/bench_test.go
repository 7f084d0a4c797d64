package protocol

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"filippo.io/edwards25519"

	"lupus/game"
)

// A stretch is a part of a log, from one message up to another.
type stretch struct{ from, to int }

// A recording is a game by some rules.
type recording struct {
	*table
	deal         stretch
	nights, days []stretch
}

var recordings = map[game.Rules]*recording{}

// recorded plays a game in which nobody dies by night and a wolf is lynched each
// day, so that the table stays as full, and as costly, as it can.
func recorded(b *testing.B, rules game.Rules) *recording {
	if r := recordings[rules]; r != nil {
		return r
	}
	tb := newTable(b, 1, rules)
	r := &recording{table: tb}
	r.deal = r.measure(func() { tb.until(game.Evening) })
	for _, wolf := range game.HoldersWith(tb.cards, game.Pack).List() {
		r.nights = append(r.nights, r.measure(func() { tb.night(nil) }))
		r.days = append(r.days, r.measure(func() { tb.lynch(wolf) }))
	}
	recordings[rules] = r
	return r
}

func (r *recording) measure(play func()) stretch {
	from := len(r.applied)
	play()
	return stretch{from, len(r.applied)}
}

func (r *recording) bytes(stretches ...stretch) (n int) {
	for _, s := range stretches {
		n += len(slices.Concat(r.applied[s.from:s.to]...))
	}
	return n
}

// oneDevice measures a device that applies every message, signs its own and
// builds its view after each. Seat 0 takes part in every Open and Blind.
func (r *recording) oneDevice(b *testing.B, s stretch) {
	bot := mind(func(v *game.View) game.Seat { return v.Choices().Lowest() })
	var yard yardstick
	for b.Loop() {
		b.StopTimer()
		m := r.replayed(s.from)
		p := reborn(r.players[0], m)
		if s.from > 0 {
			p.keyShare()
			p.View()
		}
		yard.measure()
		b.StartTimer()
		for _, raw := range r.applied[s.from:s.to] {
			p.Follow(bot)
			_ = p.Move() // most steps need no move by hand
			p.Outbox()
			m.Apply(raw)
			p.View()
		}
	}
	yard.report(b)
	b.ReportMetric(float64(r.bytes(s)), "log-bytes")
}

// A yardstick times scalar multiplications between a benchmark's rounds, since a
// shared machine's speed drifts.
type yardstick struct {
	multiplications int
	took            time.Duration
}

func (y *yardstick) measure() {
	const some = 1000
	x, p := must(edwards25519.NewScalar().SetBytesWithClamping(make([]byte, 32))), edwards25519.NewGeneratorPoint()
	start := time.Now()
	for range some {
		p.ScalarMult(x, p)
	}
	y.multiplications, y.took = y.multiplications+some, y.took+time.Since(start)
}

// report gives a round's time on a core where a multiplication takes 56 µs.
func (y *yardstick) report(b *testing.B) {
	const standardMs = 0.056
	each := y.took.Seconds() / float64(y.multiplications)
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/each*standardMs, "standard-ms")
}

func repeat(b *testing.B, work func()) {
	var yard yardstick
	for b.Loop() {
		b.StopTimer()
		yard.measure()
		b.StartTimer()
		work()
	}
	yard.report(b)
}

func atEachSize(b *testing.B, run func(b *testing.B, r *recording)) {
	for _, players := range []int{8, 16, 24} {
		b.Run(fmt.Sprint(players), func(b *testing.B) { run(b, recorded(b, rulesFor(players, game.Suggested(players)...))) })
	}
	b.Run("24-every-card", func(b *testing.B) { run(b, recorded(b, rulesFor(24, game.Specials()...))) })
}

func BenchmarkDeal(b *testing.B) {
	atEachSize(b, func(b *testing.B, r *recording) { r.oneDevice(b, r.deal) })
}

// The most that a night may add to the log.
const (
	rulebookNightBytes  = 196_968
	everyCardNightBytes = 600_000
)

// BenchmarkNight measures each night of the game. Later ones have the same menus
// as the last, and fewer players.
func BenchmarkNight(b *testing.B) {
	atEachSize(b, func(b *testing.B, r *recording) {
		budget := rulebookNightBytes
		if !r.charter.Rules().ByTheBook() {
			budget = everyCardNightBytes
		}
		for i, night := range r.nights {
			if logged := r.bytes(night); logged > budget {
				b.Errorf("night %d logs %d bytes, and may log %d", i+1, logged, budget)
			}
			b.Run(fmt.Sprint("night", i+1), func(b *testing.B) { r.oneDevice(b, night) })
		}
	})
}

func BenchmarkDay(b *testing.B) {
	atEachSize(b, func(b *testing.B, r *recording) { r.oneDevice(b, r.days[0]) })
}

// longGame plays a game in which an innocent dies every night and every day,
// until the wolves have won.
func longGame(b *testing.B, players int) *recording {
	tb := newTable(b, 1, rulesFor(players, game.Suggested(players)...))
	r := &recording{table: tb}
	innocent := func() game.Seat {
		return (tb.board.Alive &^ game.Holders(tb.cards, game.Werewolf) &^ game.Holders(tb.cards, game.Werehamster)).Lowest()
	}
	for tb.until(game.Evening); tb.outcome == Undecided; {
		r.nights = append(r.nights, r.measure(func() { tb.night(game.Acts{game.Werewolf: innocent()}) }))
		if tb.outcome == Undecided {
			tb.lynch(innocent())
		}
	}
	return r
}

// BenchmarkEnding measures the audit that each device makes at the end of a
// long game, and verifying that game from its record.
func BenchmarkEnding(b *testing.B) {
	for _, players := range []int{8, 16, 24} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			tb := longGame(b, players)
			reveals := tb.reveals()
			b.Run("audit", func(b *testing.B) {
				repeat(b, func() { wantVerdict(b, reveals.Audit(), Verified) })
				b.ReportMetric(float64(len(slices.Concat(reveals.All()...))), "reveal-bytes")
			})
			b.Run("verify", func(b *testing.B) {
				file := reveals.Record()
				repeat(b, func() { wantVerdict(b, verify(b, file), Verified) })
				b.ReportMetric(float64(len(file)), "record-bytes")
				b.ReportMetric(float64(tb.board.Night()), "nights")
				b.ReportMetric(float64(tb.bytes(tb.nights...)/len(tb.nights)), "mean-night-bytes")
			})
		})
	}
}

// BenchmarkLength verifies a game of eight that is given up after 3 quiet rounds, and
// one whose record is ten times as long.
func BenchmarkLength(b *testing.B) {
	for _, rounds := range []int{3, 40} {
		b.Run(fmt.Sprint(rounds), func(b *testing.B) {
			rules := rulesFor(8)
			rules.QuickDay = true
			tb := newTable(b, 1, rules)
			for range rounds {
				tb.until(game.Evening).night(nil).lynch(game.NoSeat)
			}
			file := tb.giveUp().reveals().Record()
			b.ReportAllocs()
			repeat(b, func() { wantVerdict(b, verify(b, file), Verified) })
			b.ReportMetric(float64(len(file)), "record-bytes")
		})
	}
}
