package p2p

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p/api"
	"lupus/p2p/internal/format1"
	"lupus/p2p/internal/match"
	"lupus/protocol"
)

var (
	chaosGames = flag.Int("chaos.games", 10, "number of simulated games with faults")
	chaosFirst = flag.Int("chaos.first", 1, "seed of the first of them")
)

// forSeeds plays a game for each seed, and logs what happened in them. To replay a failure, give its
// seed to -chaos.first. A run with no flags must have each of some happenings. Any change to a
// device can change what a seed brings, so it plays a few more seeds if it has to.
func forSeeds(t *testing.T, count int, play func(t *testing.T, seed uint64, tally map[string]int), happenings ...string) {
	if testing.Short() {
		t.Skip("a long simulation")
	}
	tally, played, usual := map[string]int{}, 0, true
	flag.Visit(func(f *flag.Flag) { usual = usual && strings.HasPrefix(f.Name, "test.") })
	lacking := func() []string {
		return slices.DeleteFunc(slices.Clone(happenings), func(what string) bool { return !usual || tally[what] > 0 })
	}
	for i := 0; i < count || i < 4*count && len(lacking()) > 0; i++ {
		t.Run(fmt.Sprint("seed ", *chaosFirst+i), func(t *testing.T) {
			play(t, uint64(*chaosFirst+i), tally)
			played++
		})
		usual = usual && played == i+1 // none has failed, or been left out by -run
	}
	for _, what := range lacking() {
		t.Errorf("%d seeds lack %q", played, what)
	}
	for _, key := range slices.Sorted(maps.Keys(tally)) {
		t.Logf("%6d  %s", tally[key], key)
	}
}

// TestChaos plays whole games while devices crash, restart, freeze and are
// partitioned, and frames are delayed, lost and repeated. At most tables people share phones and go home.
func TestChaos(t *testing.T) {
	forSeeds(t, *chaosGames, func(t *testing.T, seed uint64, tally map[string]int) { playThroughChaos(t, seed, tally) },
		append([]string{onOnePhone, flatBattery}, happenings...)...)
}

func TestChaosIsReplayable(t *testing.T) {
	if testing.Short() {
		t.Skip("a long simulation")
	}
	var heads [2]protocol.Hash
	for i := range heads {
		t.Run(fmt.Sprint("run ", i), func(t *testing.T) { heads[i] = playThroughChaos(t, 7, map[string]int{}) })
	}
	if heads[0] != heads[1] {
		t.Errorf("one seed gave the games %s and %s", heads[0], heads[1])
	}
}

func playThroughChaos(t *testing.T, seed uint64, tally map[string]int) protocol.Hash {
	s := newStorm(newRoom(t, seed), tally)
	players, fillers, pace := 8+s.rng.IntN(4)/3, []int{0, 0, 1, 3}[s.rng.IntN(4)], api.Instant
	if hasCompany(seed) {
		s.drawCrowd(3, 3)
		fillers = min(fillers, players-len(s.sharers)-s.friendsInAll())
	}
	if seed%8 == 2 {
		s.sharers, pace = []int{players - fillers - 1}, api.Brisk
		tally[onOnePhone]++
	}
	s.seatTable(players, fillers, pace)
	s.startPeople()
	s.strikes = 4 + s.rng.IntN(10) // not before: a device that has never been at the table has nothing to resume
	s.awaitEnd()
	m := s.honest()[0].match()
	if s.people != nil {
		s.sitAgain(m)
	}
	return m.Machine().Head()
}

// A storm strikes a room at the start of steps, and checks what must hold throughout.
type storm struct {
	*room
	tally     map[string]int
	odds      int // one step in so many is struck
	strikes   int // left
	lapses    int // of the cheat, likewise
	betrayals int // of the relay, likewise
	raging    int // faults not yet undone
	calmSince time.Time
	lost      []*phone
	touched   map[*phone]bool
	cheatLed  bool
	resuming  bool // any pause, before long

	table      api.TableID
	laptop     *phone // that has opened it for others, or nil
	wantsSpare bool
	spare      *phone
	thief      *phone            // the cheat's second key
	coming     map[*phone]func() // how each latecomer joins

	lingers        bool      // the players are people, who take their time in the first lobby
	cheatHandledAt time.Time // when one of them last saw the cheat keep it, or handed it to the cheat

	forgeries int             // left
	forged    map[string]bool // raw lobby states
	usurped   string          // the stated limit under which the cheat has got the lobby, if it has

	company *company
	crowd
	over bool // its people want no more games

	promises
}

func newStorm(r *room, tally map[string]int) *storm {
	s := &storm{room: r, tally: tally, odds: 4 + r.rng.IntN(16), touched: map[*phone]bool{}, promises: newPromises()}
	s.steppedAt, s.coming, s.forged = r.now, map[*phone]func(){}, map[string]bool{}
	s.company = newCompany(r, tally)
	s.company.honest, s.company.lose = s.honest, s.loseAPhone
	r.tap, r.watch, r.echo = s.checkFrame, s.checkPhone, 0.02
	return s
}

// seatTable opens a table with some bots on the keeper's device, and now and then a watcher.
// It returns the players' phones, the keeper's first.
func (s *storm) seatTable(players, fillers int, pace api.Pace) (seated []*phone) {
	settings := api.Settings{Players: players, Pace: pace, Custom: true, Gentle: s.rng.IntN(5) == 0}
	if players == 9 {
		settings.Specials = []game.Card{[]game.Card{game.Bodyguard, game.Owl, game.Werehamster, game.Mythomaniac}[s.rng.IntN(4)]}
	}
	if s.rng.IntN(3) == 0 {
		settings.Specials = append(settings.Specials, game.Hunter, game.Cupid, game.Witch)
		settings.Reveal, settings.QuickDay = s.rng.IntN(2) == 0, s.rng.IntN(4) == 0 && players != 9
		s.tally["tables with house rules"]++
	}
	joiner := api.Joiner{Name: "Host", Bot: !s.lingers, Strategy: bot.Strategies()[s.rng.IntN(3)]}
	host := s.openTable(joiner, settings, fillers)
	seated, contact := []*phone{host}, cmp.Or(s.laptop, host)
	for i := 1 + fillers + s.friendsInAll(); i < players; i++ {
		joiner.Name = fmt.Sprint("Guest ", i)
		p := s.newDevice(joiner.Name)
		p.skew = s.upTo(10*time.Minute) - 5*time.Minute
		p.join(contact, s.peopleOn(p, len(seated), joiner))
		seated = append(seated, p)
	}
	if s.rng.IntN(3) == 0 {
		s.newDevice("Watcher").join(contact, api.Joiner{Watch: true})
		s.tally["tables with a watcher"]++
	}
	s.await(time.Minute, "everyone at the table", func() bool {
		return !slices.ContainsFunc(s.phones, func(p *phone) bool { return p.node.lobbyState() == nil })
	})
	return seated
}

// openTable returns the keeper of a new table, which is the laptop's if there is one.
func (s *storm) openTable(v api.Joiner, settings api.Settings, fillers int) (keeper *phone) {
	keeper = s.newDevice(v.Name)
	v = s.peopleOn(keeper, 0, v)
	if s.laptop == nil {
		keeper.must(func(n *node) error { return n.host(api.Opening{Joiner: v, Settings: settings, Bots: fillers}) })
	} else {
		s.laptop.must(func(n *node) error {
			return n.host(api.Opening{Joiner: api.Joiner{Watch: true}, Settings: settings, NoSeat: true})
		})
		keeper.join(s.laptop, v)
		s.await(time.Minute, "a keeper", func() bool { return keeper.lobby() != nil && keeper.lobby().Keeper == 0 })
		for range fillers {
			keeper.must(addBot)
		}
	}
	s.table = keeper.node.session.id
	return keeper
}

func (s *storm) isCheat(p *phone) bool { return s.cheat != nil && (p == s.cheat.phone || p == s.thief) }

// honest returns the honest phones that are not gone for good.
func (s *storm) honest() []*phone {
	return slices.DeleteFunc(slices.Clone(s.phones), func(p *phone) bool { return s.isCheat(p) || slices.Contains(s.lost, p) })
}

// atGame returns the honest phones, but for a spare that has come only after the game.
func (s *storm) atGame() []*phone {
	return slices.DeleteFunc(s.honest(), func(p *phone) bool { return s.coming[p] != nil && p.awake() && p.match() == nil && p.lobby() != nil })
}

// voters returns how many the honest phones have in a game, without some more of them.
func (s *storm) voters(m *match.Match, without ...*phone) (n int) {
	for _, p := range s.honest() {
		if c := m.Machine().Charter(); !slices.Contains(without, p) {
			n += (c.SeatsOf(protocol.Key(p.id)) & c.Voters()).Len()
		}
	}
	return n
}

// onStep is called for each step, as the first honest phone sees it.
func (s *storm) onStep(m *match.Match, step protocol.Step) {
	if s.strikes > 0 && s.rng.IntN(s.odds) == 0 || s.strikes != 0 && step.Phase == game.Over && s.rng.IntN(4) == 0 {
		s.strikes--
		s.raging++
		s.after(s.upTo(40*time.Millisecond), func() { s.strike(m) })
	}
	if s.lapses > 0 && s.rng.IntN(s.odds) == 0 {
		s.lapses--
		s.after(s.upTo(40*time.Millisecond), s.lapse)
	}
	if s.betrayals > 0 && s.rng.IntN(s.odds) == 0 {
		s.betrayals--
		s.raging++
		s.after(s.upTo(40*time.Millisecond), s.betray)
	}
	if s.wantsSpare && s.rng.IntN(8) == 0 {
		s.after(0, func() {
			if s.wantsSpare {
				s.loseASeat(m)
			}
		})
	}
	if s.cheat != nil && s.rng.IntN(10) == 0 {
		s.after(s.upTo(time.Second), s.pauseAWhile)
	}
}

// pauseAWhile has an honest player pause the game, and any of them resume it.
func (s *storm) pauseAWhile() {
	honest := s.honest()
	call := func(p *phone, c api.Command) {
		if p.awake() {
			_ = p.send(c)
		}
	}
	call(honest[s.rng.IntN(len(honest))], api.Pause{})
	if !s.resuming {
		s.resuming = true
		s.every(8*time.Second, func() { each(s.honest(), func(p *phone) { call(p, api.Resume{}) }) })
	}
}

const splitEnd = "split, with the cheat named"

// awaitEnd runs the game until it has gone as far as it should, and says how far that is.
func (s *storm) awaitEnd() (how string) {
	const stuckAfter = 5 * time.Minute
	all := func(holds func(*match.Match) bool) bool {
		return !slices.ContainsFunc(s.atGame(), func(p *phone) bool { return p.match() == nil || !holds(p.match()) })
	}
	needsCheat := func(m *match.Match) bool { return s.voters(m) < m.Machine().Charter().Quorum() }
	var next time.Time
	s.await(3*time.Hour, "the end of the game", func() bool {
		switch {
		case s.usurped != "":
			how = "in a lobby that the cheat keeps"
		case s.raging > 0 || s.now.Before(next):
			return false
		case all(func(m *match.Match) bool {
			r := m.Result()
			return r != nil && r.Settled && (r.Report.Story != nil || needsCheat(m))
		}):
			how = "audited"
		case all(func(m *match.Match) bool { return m.Split() != nil }):
			how = splitEnd
		case s.now.Sub(s.steppedAt) > stuckAfter && s.now.Sub(s.calmSince) > stuckAfter:
			how = "waits for the cheat"
			if !all(needsCheat) {
				s.await(0, "the next step", func() bool { return false })
			}
		}
		next = s.now.Add(glance)
		return how != ""
	})
	if how != "audited" {
		return how
	}
	first := s.honest()[0].match()
	for _, p := range s.atGame() {
		s.company.checkCards(p)
		r := p.match().Result().Report
		want := protocol.Verified
		if r.Story == nil || format1.Is(first.Machine().Charter()) && len(s.lost) > 0 {
			want = protocol.Incomplete
		}
		// A quick day lynches nobody while those who are gone or silent outnumber any choice.
		endless := r.Rules.QuickDay && (len(s.lost) > 0 || s.cheat != nil) && r.Story != nil && len(r.Story.Rounds) == game.MaxRounds
		if r.Verdict != want || r.Outcome != protocol.Won && !endless || r.Head != first.Machine().Head() {
			s.t.Fatalf("%s ends with %s, %s at %s; faults %v", p.name, r.Outcome, r.Verdict, r.Head, r.Faults)
		}
	}
	return string(first.Result().Report.Verdict)
}

// strike makes one fault, and undoes it later.
func (s *storm) strike(m *match.Match) {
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
	s.tally["fault: "+fault.name]++
	s.after(s.faultLength(), func() {
		undo()
		s.raging, s.calmSince = s.raging-1, s.now
	})
}

// faultLength draws how long a fault lasts. Most are short.
func (s *storm) faultLength() time.Duration {
	return s.upTo([]time.Duration{time.Second, 8 * time.Second, time.Minute}[s.rng.IntN(3)])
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
	{"gone for good", goneForGood},
}

// goneForGood strikes only once the cards are dealt, and only while an honest majority and its relay remain.
func goneForGood(s *storm, m *match.Match, victims []*phone) (undo func()) {
	for _, p := range victims {
		dealt := m.State() == match.Playing && m.Machine().Step().Phase != game.Dealing
		if dealt && p != s.laptop && !slices.Contains(s.lost, p) && s.voters(m, p) >= m.Machine().Charter().Quorum() {
			p.kill()
			s.lost = append(s.lost, p)
		}
	}
	return func() {}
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
