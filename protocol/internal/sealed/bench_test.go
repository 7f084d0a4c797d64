package sealed

import (
	"fmt"
	"testing"
)

// BenchmarkScalarMult is the yardstick by which to compare machines.
func BenchmarkScalarMult(b *testing.B) {
	p, x := generators(2)[1], hash("test").scalar()
	for b.Loop() {
		p.mul(x)
	}
}

// turnInputs seals four values for each seat.
func turnInputs(tab *table) *Inputs { return NewInputs(tab.seal(make([]int64, 4*len(tab.shares))...)) }

// turnMenu is as large as a game's largest: 2n + 4 slots and about 3n rows, one
// of them with an expression over every seat.
func turnMenu(inputs *Inputs, n, seat int) Menu {
	menu := Menu{Inputs: inputs, Slots: 2*n + 4}
	check := func(role int) Cell { return Cell{0, Expr{-int64(role), []Term{{seat, 1}}}} }
	for role := range 9 {
		menu.Rows = append(menu.Rows, []Cell{check(role)})
	}
	var everyone Expr
	for t := range n {
		everyone.Terms = append(everyone.Terms, Term{n + t, 1 << t})
		target := Cell{1, Expr{Const: int64(t + 1)}}
		prey := Expr{1, []Term{{n + t, -1}, {2*n + t, -1}}}
		menu.Rows = append(menu.Rows,
			[]Cell{check(1), target, {4 + t, prey}},
			[]Cell{check(2), target, {4 + n + t, Expr{0, []Term{{2*n + t, 1}}}}, {2, Expr{int64(2 * t), []Term{{n + t, 1}}}}},
			[]Cell{check(3), target, {3, Expr{0, []Term{{n + t, 1}, {3*n + t, 2}}}}},
		)
	}
	menu.Rows[0] = append(menu.Rows[0], Cell{3, everyone})
	return menu
}

func bySeats(b *testing.B, f func(b *testing.B, tab *table, n int)) {
	for _, n := range []int{8, 24} {
		b.Run(fmt.Sprint(n), func(b *testing.B) { f(b, newTable(b, n), n) })
	}
}

// step measures making one seat's post, and checking those of all the authors.
func step(b *testing.B, authors int, prove func(seat int) []byte, read func(seat int, post []byte) (Claim, error)) {
	posts := make([][]byte, authors)
	for seat := range posts {
		posts[seat] = prove(seat)
	}
	b.Run("prove", func(b *testing.B) {
		for b.Loop() {
			prove(0)
		}
		b.ReportMetric(float64(len(posts[0])), "B/post")
	})
	b.Run("check-all", func(b *testing.B) {
		for b.Loop() {
			claims := make([]Claim, authors)
			for seat, post := range posts {
				var err error
				claims[seat], err = read(seat, post)
				if err != nil {
					b.Fatal(err)
				}
			}
			if bad := Verify(claims...); bad != nil {
				b.Fatalf("seats %v were refused", bad)
			}
		}
	})
}

func BenchmarkDeal(b *testing.B) {
	bySeats(b, func(b *testing.B, tab *table, n int) {
		step(b, n,
			func(seat int) []byte { post, _ := Deal(at(seat), seedOf(seat), tab.threshold, n); return post },
			func(seat int, post []byte) (Claim, error) { return claimOf(ReadDealing(at(seat), tab.threshold, post)) })
	})
}

func BenchmarkShuffle(b *testing.B) {
	bySeats(b, func(b *testing.B, tab *table, n int) {
		decks := make([][][]Value, n+1)
		decks[0] = publicDeck(n, 5)
		read := func(seat int, post []byte) (claim Claim, err error) {
			decks[seat+1], claim, err = tab.ReadShuffle(at(seat), decks[seat], post)
			return claim, err
		}
		for seat := range n {
			claim, err := read(seat, tab.Shuffle(at(seat), seedOf(seat), decks[seat]))
			accept(b, claim, err)
		}
		step(b, n, func(seat int) []byte { return tab.Shuffle(at(seat), seedOf(seat), decks[seat]) }, read)
		b.Run("replay", func(b *testing.B) {
			for b.Loop() {
				tab.ShuffledBy(at(1), seedOf(1), decks[1], decks[2])
			}
		})
	})
}

func BenchmarkChoose(b *testing.B) {
	bySeats(b, func(b *testing.B, tab *table, n int) {
		inputs, menus := turnInputs(tab), make([]Menu, n)
		for seat := range menus {
			menus[seat] = turnMenu(inputs, n, seat)
		}
		step(b, n,
			func(seat int) []byte { return tab.Choose(at(seat), seedOf(seat), menus[seat], seat) },
			func(seat int, post []byte) (Claim, error) {
				return claimOf(tab.ReadChoice(at(seat), menus[seat], post))
			})
	})
}

func BenchmarkVeil(b *testing.B) {
	bySeats(b, func(b *testing.B, _ *table, n int) {
		step(b, n,
			func(seat int) []byte { return NewVeil(at(seat), seedOf(seat), 0) },
			func(seat int, post []byte) (Claim, error) { return claimOf(ReadVeil(at(seat), 0, post)) })
	})
}

func BenchmarkOpen(b *testing.B) {
	bySeats(b, func(b *testing.B, tab *table, n int) {
		batch, openings := NewBatch(tab.seal(make([]int64, n)...)), make([]*Opening, tab.threshold)
		prove := func(seat int) []byte { return tab.Open(at(seat), tab.shares[seat], batch) }
		read := func(seat int, post []byte) (claim Claim, err error) {
			openings[seat], claim, err = tab.ReadOpening(at(seat), batch, post)
			return claim, err
		}
		for seat := range openings {
			claim, err := read(seat, prove(seat))
			accept(b, claim, err)
		}
		step(b, tab.threshold, prove, read)
		b.Run("combine", func(b *testing.B) {
			for b.Loop() {
				for _, c := range tab.Combine(batch, openings) {
					c.IsZero()
				}
			}
		})
	})
}

func BenchmarkBlind(b *testing.B) {
	bySeats(b, func(b *testing.B, tab *table, n int) {
		batch := NewBatch(tab.seal(make([]int64, n)...))
		step(b, tab.threshold,
			func(seat int) []byte { return Blind(at(seat), seedOf(seat), batch) },
			func(seat int, post []byte) (Claim, error) { return claimOf(ReadBlinding(at(seat), batch, post)) })
	})
}

// BenchmarkAmong searches the sets of one to three seats.
func BenchmarkAmong(b *testing.B) {
	bySeats(b, func(b *testing.B, tab *table, n int) {
		var sets []uint32
		for i := range n {
			sets = append(sets, 1<<i)
			for j := range i {
				sets = append(sets, 1<<i|1<<j)
				for k := range j {
					sets = append(sets, 1<<i|1<<j|1<<k)
				}
			}
		}
		c := tab.secret.Read(tab.seal(7)[0])
		for b.Loop() {
			c.Among(sets)
		}
	})
}
