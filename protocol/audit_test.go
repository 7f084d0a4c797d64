package protocol

import (
	"slices"
	"testing"

	"lupus/game"
)

func wonGame(t testing.TB) *table { return wonGameIn(t, NewestFormat) }

// wonGameIn plays once for each format, for tests that change nothing in the
// game. It has a kill, a finding, a moved seat, a pause and time-ups.
func wonGameIn(t testing.TB, format int) *table {
	if wonGames[format] == nil {
		tb := eight(t).inFormat(format)
		tb.night(game.Acts{game.Werewolf: tb.the(game.Villager), game.Seer: tb.the(game.Werewolf)}).handOver(7)
		tb.call(0, Pause)
		tb.call(1, Resume)
		wonGames[format] = tb.lynch(tb.the(game.Werewolf)).finish()
	}
	return wonGames[format]
}

var wonGames = map[int]*table{}

func TestNoRevealBeforeTheEnding(t *testing.T) {
	inEachFormat(t, func(t *testing.T, format int) {
		tb := wonGameIn(t, format)
		m, r := tb.replayed(0), revealOf(tb.players[0])
		p, reveals := reborn(tb.players[0], m), NewReveals(m)
		for i, raw := range tb.applied {
			if p.Reveal() != nil || reveals.Add(m.format.signReveal(p.signer, m.Head(), r)) {
				t.Fatalf("a reveal before message %d of %d", i+1, len(tb.applied))
			}
			m.Apply(raw)
		}
		want(t, "a reveal at the ending", reveals.Add(p.Reveal()), true)
	})
}

func revealOf(p *Player) reveal { return must(p.m.format.parseReveal(p.Reveal())) }

func alteredReveal(p *Player, alter func(*reveal)) []byte {
	r := revealOf(p)
	alter(&r)
	return p.m.format.signReveal(p.signer, p.m.state, r)
}

func TestRevealOfAnotherEndingOrDeviceIsRefused(t *testing.T) {
	inEachFormat(t, func(t *testing.T, format int) {
		tb := wonGameIn(t, format)
		p, reveals := tb.players[7], NewReveals(tb.Machine)
		want(t, "another format", reveals.add(alteredReveal(p, func(r *reveal) { r.Format++ })), WrongFormat)
		want(t, "another's seat", reveals.add(alteredReveal(p, func(r *reveal) { r.Seat-- })), WrongSigner)
		want(t, "no seat", reveals.add(alteredReveal(p, func(r *reveal) { r.Seat++ })), SlotClosed)
		want(t, "another head", reveals.add(tb.format.signReveal(p.signer, tb.step.openedAt, revealOf(p))), WrongSigner)
		want(t, "the true one", reveals.add(p.Reveal()), noFlaw)
		want(t, "a second", reveals.add(alteredReveal(p, func(r *reveal) { r.Seed[0]++ })), SlotTaken)
	})
}

func TestRevealAsAnotherHolderIsRefused(t *testing.T) {
	tb := wonGameIn(t, 1)
	for holder, flaw := range map[int]Flaw{-1: SlotClosed, 1: WrongSigner, 2: SlotClosed} {
		want(t, "flaw", NewReveals(tb.Machine).add(alteredReveal(tb.players[7], func(r *reveal) { r.Holder = holder })), flaw)
	}
}

func TestFalseRevealNamesItsSenderInFormat1(t *testing.T) {
	tb := wonGameIn(t, 1)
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

func TestFormat1TakesAMajorityOfRevealsForAStoryAndAllForAVerdict(t *testing.T) {
	tb := wonGameIn(t, 1)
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
