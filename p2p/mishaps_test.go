package p2p

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/store"
	"lupus/protocol"
)

var evenings = flag.Int("evenings", 8, "number of simulated evenings at a laptop's table")

// TestEvenings has a laptop, browsers and a few apps spend an evening together, while
// people lock, reload and close their phones, lose their storage, come and go. Every
// screen must tell the truth, and all who stay must get to start one more game.
func TestEvenings(t *testing.T) {
	forSeeds(t, *evenings, func(t *testing.T, seed uint64, tally map[string]int) {
		e := newEvening(t, seed, tally)
		browsers, slowness := 2+e.rng.IntN(4), []int{0, 0, 0, 3, 10}[e.rng.IntN(5)]
		if seed%200 == 0 {
			browsers, slowness = game.MaxPlayers, 10
		}
		e.open(browsers, slowness)
		e.spend()
	}, happenings...)
}

// An evening is a room in which things happen to people at random.
type evening struct {
	*room
	tally    map[string]int
	laptop   *guest
	guests   []*guest // the laptop first
	slowness int      // of its browsers
	slowest  time.Duration

	dealAt     time.Time // before which nobody is ready
	calm       bool      // nothing more will happen, and the next game is the last
	troubles   int       // not yet over
	troubledAt time.Time
	left       map[protocol.Key]bool
	judged     map[protocol.Hash]bool
	history    []string

	company *company
	sharers []int // on each of the first guests' phones, beside its own
}

func newEvening(t *testing.T, seed uint64, tally map[string]int) *evening {
	e := &evening{room: newRoom(t, seed), tally: tally, left: map[protocol.Key]bool{}, judged: map[protocol.Hash]bool{}}
	e.company = newCompany(e.room, tally)
	e.company.honest, e.company.lose = e.stayers, e.loseAPhone
	e.watch = e.company.check
	if hasCompany(seed) {
		e.drawCompany()
	}
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(strings.Join(e.history, "\n"))
			e.saveLogs()
		}
	})
	return e
}

// saveLogs leaves each device's log where -artifacts says.
func (e *evening) saveLogs() {
	for _, p := range e.phones {
		noError(e.t, os.WriteFile(filepath.Join(e.t.ArtifactDir(), p.name+".log"), p.diary.Bytes(), 0o600))
	}
}

func (e *evening) fail(format string, args ...any) {
	e.t.Helper()
	e.await(0, e.now.Format(time.TimeOnly)+" "+fmt.Sprintf(format, args...), func() bool { return false })
}

// open has the laptop start a table, with a seat or without, and so many browsers scan it.
func (e *evening) open(browsers, slowness int) {
	e.slowness = slowness
	e.slowest = time.Duration(slowness*browsers) * 20 * time.Millisecond
	seatless := e.rng.IntN(3) > 0 || browsers == game.MaxPlayers
	e.laptop = e.arrive(nil, api.Joiner{Watch: seatless})
	e.openTable()
	for range browsers {
		e.arrive(e.laptop.phone, api.Joiner{})
	}
	e.tally[fmt.Sprintf("tables of browsers %d times as slow as the page", slowness)]++
	e.dealAt = e.now.Add(e.upTo(time.Minute))
	e.every(500*time.Millisecond, e.glance)
}

func (e *evening) openTable() {
	l := e.laptop
	settings := api.Settings{Pace: api.Brisk, QuickDay: e.rng.IntN(2) == 0, NoGentle: true}
	l.must(func(n *node) error {
		return n.host(api.Opening{Joiner: l.joiner, Settings: settings, NoSeat: l.joiner.Watch})
	})
}

func (e *evening) arrive(origin *phone, v api.Joiner) *guest {
	v.Name = fmt.Sprint("Guest ", len(e.guests))
	g := &guest{phone: e.newBrowser(v.Name, origin), joiner: v, patience: e.upTo(time.Minute), out: map[*phone]time.Time{}}
	if n := len(e.guests); n < len(e.sharers) && !v.Watch {
		g.joiner.With = e.company.friends(g.phone, e.sharers[n])
	}
	if origin != nil {
		g.speed.times = e.slowness
	}
	for _, other := range e.guests {
		other.out[g.phone] = e.now
	}
	e.guests = append(e.guests, g)
	return g
}

// players returns those who have stayed and want a seat.
func (e *evening) players() []*guest {
	return slices.DeleteFunc(slices.Clone(e.guests), func(g *guest) bool { return g.gone || g.watches() })
}

// glance has everyone look at their screen.
func (e *evening) glance() {
	e.company.glance()
	for _, g := range e.guests {
		if !g.gone {
			e.noteReach(g)
		}
		if !g.atScreen() {
			g.reason, g.since = "", e.now
		}
		if !g.atScreen() || e.now.Sub(g.lookedAt) < e.slowest || len(g.forNode) > 0 && g.speed.times == 0 {
			continue
		}
		g.lookedAt = e.now
		s := g.node.snapshot()
		if s.Table != nil && g.node.session.attendance.Now.After(e.now.Add(-time.Second-e.slowest)) {
			e.check(g, s.Table)
		}
		e.act(g, s)
	}
}

// spend lets things happen for some minutes, and then waits for a game with all who stayed.
func (e *evening) spend() {
	length := time.Minute + e.upTo(3*time.Minute)
	if len(e.guests) > game.MaxPlayers {
		e.dealAt = e.now.Add(2 * time.Minute)
		e.await(30*time.Minute, "the first verdict", func() bool { return len(e.judged) > 0 })
		e.expectOnlySlow()
		length = 30 * time.Second
	}
	for range 2 + e.rng.IntN(7) {
		e.after(e.upTo(length), e.mishap)
	}
	e.run(length)
	e.await(5*time.Minute, "the end of the mishaps", func() bool { return e.troubles == 0 })
	if len(e.players()) == 0 {
		e.arrive(e.laptop.phone, api.Joiner{})
	}
	e.calm, e.company.goings = true, nil
	before := e.laptop.match()
	var next time.Time
	e.await(20*time.Minute+time.Duration(len(e.guests))*time.Minute, "a game for all who stayed", func() bool {
		if e.now.Before(next) {
			return false
		}
		next = e.now.Add(time.Second)
		return e.laptop.match() != before && e.allDealtIn()
	})
}

// expectOnlySlow checks that slowness alone has cost the first game no deal and no move.
func (e *evening) expectOnlySlow() {
	m := e.laptop.match()
	night := m.Machine().View().Board.Rounds[0]
	if m.Number() != 1 || len(m.Machine().Charter().Members) != game.MaxPlayers || night.Absent != 0 {
		e.fail("in game %d, %v have missed part of the night", m.Number(), night.Absent.List())
	}
	e.t.Logf("a deal, a night and an audit end at %s, in term %d", e.now.Format(time.TimeOnly), m.Standing().Head.Term)
}

// allDealtIn reports whether every player has a card of one game that has just been dealt, and every watcher sees it.
func (e *evening) allDealtIn() bool {
	first := e.laptop.match()
	return !slices.ContainsFunc(e.guests, func(g *guest) bool {
		m := g.match()
		if g.gone {
			return false
		}
		if m == nil || first == nil || m.Name() != first.Name() || m.State() != match.Playing || m.Machine().Step().Phase == game.Dealing {
			return true
		}
		view := m.Game().View
		return view.Board.Night() > 1 || view.Phase != game.Evening && !view.Phase.AtNight() || !g.watches() && view.Hand == nil && !g.isShared() ||
			m.Presence().Unreachable != 0
	})
}

// mishap has one thing happen, and ends it later.
func (e *evening) mishap() {
	m := mishaps[e.rng.IntN(len(mishaps))]
	here := slices.DeleteFunc(slices.Clone(e.guests[1:]), func(g *guest) bool { return !g.atScreen() })
	e.rng.Shuffle(len(here), func(i, j int) { here[i], here[j] = here[j], here[i] })
	some := here[:min([]int{1, 1, 1, 2, 3, 5}[e.rng.IntN(6)], len(here))]
	line := e.now.Format(time.TimeOnly) + " " + m.name
	each(some, func(g *guest) { line += ", " + g.name })
	e.history = append(e.history, line)
	end := m.begin(e, some)
	e.tally["mishap: "+m.name]++
	e.troubles++
	e.after(e.upTo([]time.Duration{3 * time.Second, 20 * time.Second, 100 * time.Second}[e.rng.IntN(3)]), func() {
		if end != nil {
			end()
		}
		e.troubles, e.troubledAt = e.troubles-1, e.now
	})
}

func (e *evening) hasRoom() bool { return len(e.players()) < game.MaxPlayers }

var mishaps = []struct {
	name  string
	begin func(e *evening, some []*guest) (end func())
}{
	{"phones lock", func(_ *evening, some []*guest) func() {
		each(some, func(g *guest) { g.frozen = true })
		return func() { each(some, (*guest).unlock) }
	}},
	{"tabs reload", func(_ *evening, some []*guest) func() {
		each(some, func(g *guest) { g.closeTab(); g.start() })
		return nil
	}},
	{"tabs close and open again", func(_ *evening, some []*guest) func() {
		each(some, func(g *guest) { g.closeTab() })
		return func() { each(some, func(g *guest) { g.start() }) }
	}},
	{"tabs close for good", func(_ *evening, some []*guest) func() {
		each(some, func(g *guest) { g.closeTab(); g.gone = true })
		return nil
	}},
	{"people leave", func(e *evening, some []*guest) func() {
		each(some, func(g *guest) {
			g.gone, e.left[g.node.key] = true, true
			g.tap(api.Leave{})
		})
		return func() { each(some, func(g *guest) { g.closeTab() }) }
	}},
	{"a browser loses its storage", func(_ *evening, some []*guest) func() {
		each(some[:min(len(some), 1)], func(g *guest) {
			g.closeTab()
			g.disk = &flakyDisk{Store: store.InMemory()}
			g.start()
		})
		return nil
	}},
	{"phones stall", func(e *evening, some []*guest) func() {
		stall := time.Second + e.upTo(6*time.Second)
		e.slowest = max(e.slowest, stall)
		each(some, func(g *guest) {
			g.speed.stall, g.speed.burst, g.speed.phase = stall, 300*time.Millisecond, e.upTo(stall)
		})
		return func() { each(some, func(g *guest) { g.speed.stall = 0 }) }
	}},
	{"the laptop is off the Wi-Fi", func(e *evening, _ []*guest) func() {
		e.laptop.island++
		return func() { e.laptop.island-- }
	}},
	{"the laptop restarts", func(e *evening, _ []*guest) func() {
		e.laptop.closeTab()
		return e.laptop.start
	}},
	{"the laptop opens a new table", func(e *evening, _ []*guest) func() {
		if l := e.laptop; l.awake() && l.island == 0 && l.lobby() != nil && !slices.ContainsFunc(e.guests[1:], (*guest).installed) {
			e.left[l.node.key] = true
			l.leave()
			e.openTable()
		}
		return nil
	}},
	{"a browser comes", func(e *evening, _ []*guest) func() {
		if e.hasRoom() {
			e.arrive(e.laptop.phone, api.Joiner{Watch: e.rng.IntN(4) == 0})
		}
		return nil
	}},
	{"an app comes", func(e *evening, _ []*guest) func() {
		if e.hasRoom() {
			e.arrive(nil, api.Joiner{Watch: e.rng.IntN(3) == 0})
		}
		return nil
	}},
	{"people change places", func(e *evening, some []*guest) func() {
		each(some, func(g *guest) { g.tap(api.Arrange{From: 0, To: 1}) })
		e.dealAt = e.now.Add(e.upTo(time.Minute))
		return nil
	}},
}

// watches reports whether a guest wants no seat: one who takes over a seat plays on.
func (g *guest) watches() bool {
	if g.app != nil && g.node.session != nil {
		return g.node.session.joiner.Watch
	}
	return g.joiner.Watch
}

func (g *guest) installed() bool { return g.origin == nil }

// unlock wakes a phone, whose page then tells its device so.
func (g *guest) unlock() {
	if g.app != nil {
		g.frozen = false
		_ = g.do(func(n *node) error { n.roster.Woke(); return nil })
	}
}
