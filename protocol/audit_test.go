package protocol

import (
	"slices"
	"sync"
	"testing"

	"lupus/game"
)

// wonGame is played once, for tests that change nothing in it. It has a kill, a
// finding, a moved seat, a pause and time-ups.
func wonGame(t testing.TB) *table {
	won.once.Do(func() {
		tb := eight(t)
		tb.night(game.Acts{game.Werewolf: tb.the(game.Villager), game.Seer: tb.the(game.Werewolf)}).handOver(7)
		tb.call(0, Pause)
		tb.call(1, Resume)
		won.table = tb.lynch(tb.the(game.Werewolf)).finish()
	})
	return won.table
}

var won struct {
	once  sync.Once
	table *table
}

func TestNoRevealBeforeTheEnding(t *testing.T) {
	tb := wonGame(t)
	m := tb.replayed(0)
	p, reveals := reborn(tb.players[0], m), NewReveals(m)
	for i, raw := range tb.applied {
		early := signed(p.signer, "reveal", m.Head(), reveal{Format: NewestFormat})
		if p.Reveal() != nil || reveals.Add(early) {
			t.Fatalf("a reveal before message %d of %d", i+1, len(tb.applied))
		}
		m.Apply(raw)
	}
	want(t, "a reveal at the ending", reveals.Add(p.Reveal()), true)
}

func alteredReveal(p *Player, alter func(*reveal)) []byte {
	r := must(parseSigned[reveal](p.Reveal()))
	alter(&r)
	return signed(p.signer, "reveal", p.m.state, r)
}

func TestRevealOfAnotherEndingOrDeviceIsRefused(t *testing.T) {
	tb := wonGame(t)
	p, reveals := tb.players[7], NewReveals(tb.Machine)
	for name, alter := range map[string]func(*reveal){
		"another format":      func(r *reveal) { r.Format++ },
		"another's seat":      func(r *reveal) { r.Seat-- },
		"no seat":             func(r *reveal) { r.Seat++ },
		"the newcomer's part": func(r *reveal) { r.Holder = 1 },
		"no holder":           func(r *reveal) { r.Holder = 2 },
		"a negative holder":   func(r *reveal) { r.Holder = -1 },
	} {
		want(t, name+" is kept", reveals.Add(alteredReveal(p, alter)), false)
	}
	elsewhere := signed(p.signer, "reveal", tb.step.opened, must(parseSigned[reveal](p.Reveal())))
	want(t, "another head is kept", reveals.Add(elsewhere), false)
	want(t, "the true one is kept", reveals.Add(p.Reveal()), true)
	want(t, "a second is kept", reveals.Add(alteredReveal(p, func(r *reveal) { r.Seed[0]++ })), false)
}

func TestFalseRevealNamesItsSender(t *testing.T) {
	tb := wonGame(t)
	cheat := tb.at(tb.the(game.Werewolf))
	for name, alter := range map[string]func(*reveal){
		"seed":               func(r *reveal) { r.Seed[0]++ },
		"share":              func(r *reveal) { r.Share[0]++ },
		"another's identity": func(r *reveal) { r.Identity = tb.at(tb.the(game.Seer)).identity.String() },
		"everything":         func(r *reveal) { *r = reveal{Format: r.Format, Seat: r.Seat} },
	} {
		t.Run(name, func(t *testing.T) {
			reveals := tb.reveals(cheat)
			reveals.Add(alteredReveal(cheat, alter))
			report := reveals.Audit()
			wantVerdict(t, report, Failed, Fault{Seat: cheat.Seat(), Step: tb.Step().Number, Offence: BadReveal})
			want(t, "there is a story", report.Story != nil, true)
		})
	}
}

func TestStoryTakesAMajorityOfReveals(t *testing.T) {
	tb := wonGame(t)
	for _, missing := range []int{3, 4} {
		report := tb.reveals(tb.players[:missing]...).Audit()
		wantVerdict(t, report, Incomplete)
		want(t, "missing", report.Missing, game.AllSeats(missing))
		want(t, "there is a story", report.Story != nil, missing == 3)
	}
}

// Only a majority that cheats together, or a flaw in the menus, could make the
// table announce these. The test writes them into the machine.
func TestAnnouncementAgainstTheRulesFailsTheAudit(t *testing.T) {
	tb := wonGame(t)
	for name, alter := range map[string]func(m *Machine){
		"a death hushed up": func(m *Machine) { m.board.Rounds[0].Deaths = 0 },
		"other winners":     func(m *Machine) { m.board.Ending = &game.Ending{Winner: game.Wolves} },
		"another deck":      func(m *Machine) { m.seats[tb.the(game.Seer)].notes = m.seats[tb.the(game.Villager)].notes },
		"a night after the end": func(m *Machine) {
			m.board.Nightfall()
			m.nights = append(m.nights, &night{})
		},
	} {
		m := *tb.Machine
		m.board, m.seats, m.nights = m.board.Clone(), slices.Clone(m.seats), slices.Clone(m.nights)
		alter(&m)
		report := (&Reveals{m: &m, held: tb.reveals().held}).Audit()
		if report.Verdict != Failed || len(report.Faults) != 1 || report.Faults[0].Offence != FalseOutcome {
			t.Errorf("%s: %s with faults %v", name, report.Verdict, report.Faults)
		}
	}
}

func TestDayAfterTheWolvesHaveWonFailsTheAudit(t *testing.T) {
	tb := eight(t)
	humans := tb.dealt(game.Villager)
	tb.night(nil).lynch(humans[0]).night(game.Acts{game.Werewolf: humans[1]}).lynch(humans[2])
	tb.night(game.Acts{game.Werewolf: humans[3]})
	want(t, "winner", tb.board.Ending.Winner, game.Wolves)
	reveals := tb.reveals()
	wantVerdict(t, reveals.Audit(), Verified)
	tb.board.Nominate(game.NoSeat)
	want(t, "verdict", reveals.Audit().Verdict, Failed)
}

// The test sets the outcome and takes it back, to play one game and not thirty.
func TestGameAbandonedAtAnyStepIsVerified(t *testing.T) {
	tb := newTable(t, 1, rulesFor(9, game.Owl)).untilKind(Open)
	tb.mind = func(v *game.View) game.Seat { return (v.Choices() & game.Holders(tb.cards, game.Villager)).Lowest() }
	for ; tb.board.Night() < 2; tb.next() {
		tb.outcome = Abandoned
		report := tb.reveals().Audit()
		if report.Verdict != Verified || report.Story.Winner != nil {
			t.Errorf("step %d: %s with faults %v", tb.step.number, report.Verdict, report.Faults)
		}
		tb.outcome = Undecided
	}
}
