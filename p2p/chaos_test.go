package p2p

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

var (
	chaosGames = flag.Int("chaos.games", 12, "number of simulated games with faults")
	chaosFirst = flag.Int("chaos.first", 1, "seed of the first of them")
)

// TestChaos plays whole games while devices crash, restart, freeze and are
// partitioned, and frames are delayed, lost and repeated. To replay a failure,
// give its seed to -chaos.first.
func TestChaos(t *testing.T) {
	struck, redeals := map[string]int{}, 0
	for seed := *chaosFirst; seed < *chaosFirst+*chaosGames; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			redeals += playThroughChaos(t, uint64(seed), struck).Redeals
		})
	}
	t.Logf("%d games, %d redeals", *chaosGames, redeals)
	for _, key := range slices.Sorted(maps.Keys(struck)) {
		t.Logf("%6d  %s", struck[key], key)
	}
}

func TestChaosIsReplayable(t *testing.T) {
	var heads [2]protocol.Hash
	for i := range heads {
		t.Run(fmt.Sprint("run ", i), func(t *testing.T) { heads[i] = playThroughChaos(t, 7, map[string]int{}).Head })
	}
	if heads[0] != heads[1] {
		t.Errorf("one seed gave the games %s and %s", heads[0], heads[1])
	}
}

// A storm strikes a room at the start of steps, and checks what must hold throughout.
type storm struct {
	*room
	struck  map[string]int
	odds    int // one step in so many is struck
	strikes int // left
	raging  int // faults not yet undone
	lost    []*phone
	touched map[*phone]bool

	newest map[protocol.Hash]int // by charter: the latest step seen
	heads  map[logPlace]protocol.Hash
	signed map[signedSlot][]byte
}

type logPlace struct {
	charter protocol.Hash
	index   uint64
}

type signedSlot struct {
	charter protocol.Hash
	slot    protocol.Slot
}

func playThroughChaos(t *testing.T, seed uint64, struck map[string]int) *protocol.Report {
	r := newRoom(t, seed)
	s := &storm{
		room: r, struck: struck, odds: 4 + r.rng.IntN(16), touched: map[*phone]bool{},
		newest: map[protocol.Hash]int{}, heads: map[logPlace]protocol.Hash{}, signed: map[signedSlot][]byte{},
	}
	r.tap, r.watch, r.echo = s.checkFrame, s.checkPhone, 0.02
	strikes := 4 + r.rng.IntN(10)
	s.seatTable()
	s.strikes = strikes // not before: a device that has never been at the table has nothing to resume

	r.await(3*time.Hour, "the end of the game", func() bool {
		return s.raging == 0 && !slices.ContainsFunc(r.phones, func(p *phone) bool {
			m := p.match()
			return !slices.Contains(s.lost, p) && (m == nil || m.Result() == nil || !m.Result().Settled || m.Result().Report.Missing != s.lostSeats(m))
		})
	})
	var report *protocol.Report
	for _, p := range r.phones {
		if slices.Contains(s.lost, p) {
			continue
		}
		m, want := p.match(), protocol.Verified
		if s.lostSeats(m) != 0 {
			want = protocol.Incomplete
		}
		got := m.Result().Report
		if got.Verdict != want || got.Outcome != protocol.Won || report != nil && got.Head != report.Head {
			t.Fatalf("%s ends with %s, %s at %s; faults %v", p.name, got.Outcome, got.Verdict, got.Head, got.Faults)
		}
		report = got
	}
	return report
}

// seatTable opens a table of eight or nine, some of them bots on the host, and now and then a watcher.
func (s *storm) seatTable() {
	players, fillers := 8+s.rng.IntN(4)/3, []int{0, 0, 1, 3}[s.rng.IntN(4)]
	settings := Settings{Players: players, Pace: Instant, Custom: true, Gentle: s.rng.IntN(5) == 0}
	if players == 9 {
		settings.Specials = []game.Card{[]game.Card{game.Bodyguard, game.Owl, game.Werehamster, game.Mythomaniac}[s.rng.IntN(4)]}
	}
	visitor := Visitor{Name: "Host", Bot: true, Strategy: bot.Strategies()[s.rng.IntN(3)]}
	host := s.newPhone(visitor.Name)
	host.must(func(n *node) error { return n.host(Opening{Visitor: visitor, Settings: settings, Bots: fillers}) })
	for i := 1 + fillers; i < players; i++ {
		visitor.Name = fmt.Sprint("Guest ", i)
		p := s.newPhone(visitor.Name)
		p.skew = s.upTo(10*time.Minute) - 5*time.Minute
		p.join(host, visitor)
	}
	if s.rng.IntN(4) == 0 {
		s.newPhone("Watcher").join(host, Visitor{Watch: true})
	}
	s.await(time.Minute, "everyone at the table", func() bool {
		return !slices.ContainsFunc(s.phones, func(p *phone) bool { return p.node.sheet() == nil })
	})
}

func (s *storm) lostSeats(m *match.Match) game.Seats {
	var seats game.Seats
	for _, p := range s.lost {
		seats |= m.Machine().Charter().SeatsOf(protocol.Key(p.id))
	}
	return seats
}

// checkFrame fails the test if a device ever sends two messages for one slot.
func (s *storm) checkFrame(_, _ *phone, data []byte) bool {
	if kind, _ := frame.TypeOf(data); kind == frame.Proposal {
		p, _ := frame.Body[frame.InGame[match.Proposal]](data)
		s.checkSigned(p.Charter, p.Body.Message)
	}
	return true
}

func (s *storm) checkSigned(charter protocol.Hash, raw []byte) {
	type message struct {
		_       struct{} `cbor:",toarray"`
		Version int
		Slot    protocol.Slot
		Body    []byte
	}
	msg, err := wire.Decode[message](raw[:len(raw)-len(protocol.Signature{})])
	key := signedSlot{charter, msg.Slot}
	if before := s.signed[key]; err != nil || before != nil && !bytes.Equal(before, raw) {
		s.t.Fatalf("two messages for %+v (%v)", msg.Slot, err)
	}
	s.signed[key] = raw
}

// checkPhone fails the test if a device disagrees with another or blames an
// honest seat, and may strike if the device is the first to see a step.
func (s *storm) checkPhone(p *phone) {
	m := p.match()
	if m == nil || p.disk.failed {
		return
	}
	if p.node.halted || m.Log().Split() != nil {
		s.t.Fatalf("%s has stopped: %v, split %v", p.name, p.node.trouble, m.Log().Split())
	}
	at := logPlace{m.Name(), m.Applied()}
	if head, known := s.heads[at]; known && head != m.Machine().Head() {
		s.t.Fatalf("%s disagrees after %d entries", p.name, m.Applied())
	} else if !known && m.Applied() > 0 {
		messages, _ := wire.Decode[[][]byte](m.Log().Entry(m.Applied() - 1))
		for _, raw := range messages {
			s.checkSigned(m.Name(), raw)
		}
	}
	s.heads[at] = m.Machine().Head()
	for _, f := range m.Machine().Faults() {
		absent := slices.ContainsFunc(s.phones, func(q *phone) bool {
			return s.touched[q] && protocol.Key(q.id) == m.Machine().Charter().Members[f.Seat].Key
		})
		if f.Offence != protocol.MissedDeal || !absent {
			s.t.Fatalf("%s blames an honest seat: %v", p.name, f)
		}
	}
	if step := m.Machine().Step(); step.Number > s.newest[m.Name()] {
		s.newest[m.Name()] = step.Number
		if s.strikes > 0 && s.rng.IntN(s.odds) == 0 || step.Phase == game.Over && s.rng.IntN(4) == 0 {
			s.strikes--
			s.raging++
			s.after(s.upTo(40*time.Millisecond), func() { s.strike(m, step) })
		}
	}
}

// strike makes one fault, and undoes it later.
func (s *storm) strike(m *match.Match, step protocol.Step) {
	victims := slices.DeleteFunc(slices.Clone(s.phones), func(p *phone) bool { return slices.Contains(s.lost, p) })
	s.rng.Shuffle(len(victims), func(i, j int) { victims[i], victims[j] = victims[j], victims[i] })
	if leader := slices.IndexFunc(victims, (*phone).leads); leader > 0 && s.rng.IntN(2) == 0 {
		victims[0], victims[leader] = victims[leader], victims[0]
	}
	victims = victims[:min([]int{1, 1, 1, 2, 3, 4, len(victims)}[s.rng.IntN(7)], len(victims))]

	fault := faults[s.rng.IntN(len(faults))]
	for _, p := range victims {
		s.touched[p] = true
	}
	undo := fault.strike(s, m, victims)
	s.struck["fault: "+fault.name]++
	s.struck[fmt.Sprintf("step: %s, %s", step.Phase, step.Kind)]++
	s.after(s.upTo([]time.Duration{time.Second, 8 * time.Second, time.Minute}[s.rng.IntN(3)]), func() {
		undo()
		s.raging--
	})
}

var faults = []struct {
	name   string
	strike func(s *storm, m *match.Match, victims []*phone) (undo func())
}{
	{"crash", func(s *storm, _ *match.Match, victims []*phone) func() {
		each(victims, (*phone).kill)
		return func() { s.restart(victims) }
	}},
	{"crash in a write", func(s *storm, _ *match.Match, victims []*phone) func() {
		each(victims, func(p *phone) { p.disk.failIn, p.disk.lands = 1+s.rng.IntN(4), s.rng.IntN(2) == 0 })
		return func() {
			each(victims, (*phone).kill)
			s.restart(victims)
		}
	}},
	{"freeze", func(_ *storm, _ *match.Match, victims []*phone) func() {
		var apps []*app
		each(victims, func(p *phone) {
			if p.app != nil {
				apps, p.frozen = append(apps, p.app), true
			}
		})
		return func() { each(apps, func(a *app) { a.frozen = false }) }
	}},
	{"partition", func(s *storm, _ *match.Match, victims []*phone) func() {
		island := s.queued
		each(s.phones, func(p *phone) { s.touched[p] = true }) // any of them may be on the smaller side
		each(victims, func(p *phone) { p.island = island })
		return func() { each(victims, func(p *phone) { p.island = 0 }) }
	}},
	{"delay", func(s *storm, _ *match.Match, _ []*phone) func() {
		s.latency = s.upTo(2 * time.Second)
		each(s.phones, func(p *phone) { s.touched[p] = true })
		return func() { s.latency = 10 * time.Millisecond }
	}},
	{"gone for good", func(s *storm, m *match.Match, victims []*phone) func() {
		// Only once the cards are dealt, and only while a majority remains.
		for _, p := range victims {
			seats := s.lostSeats(m) | m.Machine().Charter().SeatsOf(protocol.Key(p.id))
			if m.Playing() && m.Machine().Step().Phase != game.Dealing && len(m.Holders())-seats.Len() >= m.Machine().Charter().Quorum() {
				p.kill()
				s.lost = append(s.lost, p)
			}
		}
		return func() {}
	}},
}

func (s *storm) restart(phones []*phone) {
	for _, p := range phones {
		if !slices.Contains(s.lost, p) {
			p.start()
		}
	}
}

func each[T any](all []T, f func(T)) {
	for _, v := range all {
		f(v)
	}
}
