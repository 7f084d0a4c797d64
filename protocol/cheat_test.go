package protocol

import (
	"slices"
	"testing"

	"lupus/game"
	"lupus/protocol/internal/menu"
	"lupus/protocol/internal/sealed"
)

// told returns how many notes the table has opened so far.
func (tb *table) told() (n int) {
	for _, s := range tb.seats {
		n += len(s.holder().told)
	}
	return n
}

// foul has a seat take a row that is not its own. The game must end there, with
// that seat named, no note told and nobody dead.
func (tb *table) foul(s game.Seat, role game.Card, target game.Seat) {
	tb.t.Helper()
	tb.foulBy(s, menu.Act{Role: role, Move: game.Move{Target: target}})
}

func (tb *table) foulBy(s game.Seat, act menu.Act) {
	tb.t.Helper()
	fault, told, alive := tb.fault(s, Foul), tb.told(), tb.board.Alive
	tb.post(tb.at(s), Choose, tb.rowOf(s, act))
	tb.until(game.Debate).wantFaults(Fouled, fault)
	want(tb.t, "notes told", tb.told(), told)
	want(tb.t, "the living", tb.board.Alive, alive)
	wantVerdict(tb.t, tb.reveals().Audit(), Failed, fault)
}

func TestVillagerWhoPlaysTheSeerFouls(t *testing.T) {
	tb := eight(t).untilTurn(game.AtStrike)
	tb.foul(tb.the(game.Villager), game.Seer, tb.the(game.Werewolf))
}

func TestVillagerWhoAsksForThePackFouls(t *testing.T) {
	tb := eight(t).untilTurn(game.AtDusk)
	tb.foul(tb.the(game.Villager), game.Werewolf, game.NoSeat)
}

func TestWolfWhoPlaysTheBodyguardFouls(t *testing.T) {
	tb := newTable(t, 1, rulesFor(9, game.Bodyguard))
	tb.night(nil).lynch(tb.the(game.Villager)).untilTurn(game.AtAim)
	tb.foul(tb.the(game.Werewolf), game.Bodyguard, tb.the(game.Seer))
}

func TestWolfWhoIsNotCaptainFouls(t *testing.T) {
	tb := eight(t).untilTurn(game.AtStrike)
	tb.foul(tb.dealt(game.Werewolf)[1], game.Werewolf, tb.the(game.Seer))
}

func TestFoulsThatWouldCancelAreBothNamed(t *testing.T) {
	tb := eight(t).untilTurn(game.AtDusk)
	villager, wolf := tb.the(game.Villager), tb.the(game.Werewolf)
	first, second := tb.fault(min(villager, wolf), Foul), tb.fault(max(villager, wolf), Foul)
	tb.post(tb.at(villager), Choose, tb.row(villager, game.Werewolf, game.NoSeat))
	tb.post(tb.at(wolf), Choose, tb.row(wolf, game.Villager, game.NoSeat))
	tb.until(game.Debate).wantFaults(Fouled, first, second)
}

func TestFoulIsNamedThoughTheGameIsAbandonedFirst(t *testing.T) {
	tb := eight(t).untilTurn(game.AtDusk)
	cheat := tb.the(game.Villager)
	fault := tb.fault(cheat, Foul)
	tb.post(tb.at(cheat), Choose, tb.row(cheat, game.Werewolf, game.NoSeat))
	tb.untilKind(Open).giveUp().wantFaults(Abandoned)
	wantVerdict(t, tb.reveals().Audit(), Failed, fault)
}

// By skipping a step the lowest wolf hands the captaincy on. It cannot then
// come back for a second kill.
func TestSkippingAStepGivesNoSecondKill(t *testing.T) {
	tb := eight(t)
	cheat, victim := tb.the(game.Werewolf), tb.the(game.Villager)
	tb.intend(game.Acts{game.Werewolf: victim}).until(game.SecondBeat)
	tb.silent = game.SeatsOf(cheat)
	tb.untilTurn(game.AtStrike)
	want(t, "the move counts", tb.post(tb.at(cheat), Choose, nil), false)
	want(t, "the cheat sits out", tb.at(cheat).SatOut(), true)
	want(t, "the dead", tb.until(game.Debate).board.Today().Deaths, game.SeatsOf(victim))
	wantVerdict(t, tb.giveUp().reveals().Audit(), Verified)
}

func TestCaptainWhoMissesTheTurnLosesTheKillWithoutBlame(t *testing.T) {
	tb := eight(t)
	tb.intend(game.Acts{game.Werewolf: tb.the(game.Villager)}).untilTurn(game.AtStrike)
	tb.silent = game.SeatsOf(tb.the(game.Werewolf))
	want(t, "the dead", tb.until(game.Debate).board.Today().Deaths, 0)
	wantVerdict(t, tb.giveUp().reveals().Audit(), Verified)
}

func TestSecondAndGhostMovesChangeNothing(t *testing.T) {
	tb := eight(t)
	ghost, wolf := tb.the(game.Villager), tb.the(game.Werewolf)
	tb.intend(game.Acts{game.Werewolf: ghost}).untilTurn(game.AtStrike)
	tb.move(tb.at(wolf))
	head := tb.Head()
	want(t, "a second kill counts", tb.post(tb.at(wolf), Choose, tb.row(wolf, game.Werewolf, tb.the(game.Seer))), false)
	want(t, "head", tb.Head(), head)
	want(t, "the dead", tb.until(game.Debate).board.Today().Deaths, game.SeatsOf(ghost))

	tb.mind = pickOn(tb.the(game.Seer))
	for _, k := range []Kind{Defend, Vote, Ready, Choose, Whisper} {
		want(t, "a ghost's "+k.String()+" counts", tb.untilKind(k).post(tb.at(ghost), k, nil), false)
	}
	tb.wantFaults(Undecided)
}

func TestOverridingThePicksFailsTheAudit(t *testing.T) {
	for _, c := range []struct {
		name         string
		role, target game.Card
		rests        bool
	}{
		{name: "the pack's captain kills another", role: game.Werewolf, target: game.Seer},
		{name: "the pack's captain spares", role: game.Werewolf, rests: true},
		{name: "the Seer probes another", role: game.Seer, target: game.Werewolf},
	} {
		t.Run(c.name, func(t *testing.T) {
			tb := eight(t)
			cheat, target := tb.the(c.role), tb.the(c.target)
			if c.rests {
				target = game.NoSeat
			}
			fault := tb.intend(game.Acts{c.role: tb.the(game.Villager)}).untilTurn(game.AtStrike).fault(cheat, Overrode)
			tb.post(tb.at(cheat), Choose, tb.row(cheat, c.role, target))
			tb.until(game.Debate).giveUp().wantFaults(Abandoned)
			wantVerdict(t, tb.reveals().Audit(), Failed, fault)
			wantVerdict(t, tb.reveals(tb.at(cheat)).Audit(), Failed, fault)
		})
	}
}

// In each case the honest captain hears no pick and kills nobody, and must not
// be blamed for it.
func TestUnreadableWhisperNamesItsSender(t *testing.T) {
	for name, body := range map[string]func(tb *table, cheat game.Seat) []byte{
		"junk": func(tb *table, _ game.Seat) []byte { return make([]byte, envelopeSize(4, 2)) },
		"to itself alone": func(tb *table, cheat game.Seat) []byte {
			return tb.sealWhisper(game.AtFirst, cheat, tb.the(game.Seer), game.SeatsOf(cheat))
		},
		"copied from the captain": func(tb *table, _ game.Seat) []byte {
			return tb.sealWhisper(game.AtFirst, tb.the(game.Werewolf), tb.the(game.Seer), game.Holders(tb.cards, game.Werewolf))
		},
	} {
		t.Run(name, func(t *testing.T) {
			tb := eight(t).until(game.FirstBeat)
			cheat := tb.dealt(game.Werewolf)[1]
			fault := tb.fault(cheat, GarbledWhisper)
			tb.post(tb.at(cheat), Whisper, body(tb, cheat))
			want(t, "the dead", tb.until(game.Debate).board.Today().Deaths, 0)
			wantVerdict(t, tb.giveUp().reveals().Audit(), Failed, fault)
		})
	}
}

// The captain shows its partner a pick that it cannot read itself, and spares the victim.
func TestCaptainCannotHideItsOwnPick(t *testing.T) {
	inEachFormat(t, func(t *testing.T, format int) {
		tb := three(t).inFormat(format)
		fault := tb.hidingPick()
		if report := tb.giveUp().reveals().Audit(); format == 1 {
			wantVerdict(t, report, Verified)
		} else {
			wantVerdict(t, report, Failed, fault)
		}
	})
}

func (tb *table) hidingPick() Fault {
	wolves := tb.dealt(game.Werewolf)
	beat := game.SecondBeat
	if tb.format.pads {
		beat = game.FirstBeat // which has the only envelope
	}
	fault := tb.wake(wolves...).until(beat).fault(wolves[0], GarbledWhisper)
	tb.post(tb.at(wolves[0]), Whisper, tb.sealWhisper(game.AtFirst, wolves[0], tb.the(game.Seer), game.SeatsOf(wolves[1])))
	want(tb.t, "the dead", tb.until(game.Debate).board.Today().Deaths, 0)
	return fault
}

func TestWhispersFromStrangersAndAboutNobodyAreIgnored(t *testing.T) {
	tb := eight(t).until(game.FirstBeat)
	pack, stranger, partner := game.Holders(tb.cards, game.Werewolf), tb.the(game.Villager), tb.dealt(game.Werewolf)[1]
	tb.post(tb.at(stranger), Whisper, tb.sealWhisper(game.AtFirst, stranger, tb.the(game.Seer), pack))
	tb.post(tb.at(partner), Whisper, tb.sealWhisper(game.AtFirst, partner, 200, pack))
	want(t, "first picks heard", len(tb.until(game.SecondBeat).hand(pack.Lowest()).FirstPicks), 0)
	want(t, "the dead", tb.until(game.Debate).board.Today().Deaths, 0)
	wantVerdict(t, tb.giveUp().reveals().Audit(), Verified)
}

// Each of these counts as a missed step: the game goes on, and the audit fails.
func TestBadMovesAreNamedAndMissed(t *testing.T) {
	copied := func(tb *table, p *Player) []byte {
		return tb.honest(tb.at(tb.step.from.Without(p.Seat()).Lowest()))
	}
	bytes := func(b ...byte) func(*table, *Player) []byte { return func(*table, *Player) []byte { return b } }
	tb := eight(t).bewitched()
	tb.mind = func(v *game.View) game.Seat { return (v.Choices() & game.Holders(tb.cards, game.Villager)).Lowest() }
	var faults []Fault
	for _, c := range []struct { // in the order of a game
		name string
		kind Kind
		body func(tb *table, p *Player) []byte
	}{
		{"wrong decryption share", Open, func(tb *table, p *Player) []byte {
			return tb.deal.key.Open(tb.context(p.Seat()), sealed.Share{7}, tb.step.task.(*opening).batch)
		}},
		{"ready with a body", Ready, bytes(0)},
		{"copied choice under its own veil", Choose, func(tb *table, p *Player) []byte { return tb.withVeilOf(p.Seat(), copied(tb, p)) }},
		{"copied opening", Open, copied},
		{"short whisper", Whisper, bytes(0)},
		{"choice under another's veil", Choose, func(tb *table, p *Player) []byte { return tb.withVeilOf(7, tb.honest(p)) }},
		{"copied blinding", Blind, copied},
		{"nomination of oneself", Nominate, func(_ *table, p *Player) []byte { return []byte{byte(p.Seat())} }},
		{"nomination of no seat", Nominate, bytes(8)},
		{"nomination of two", Nominate, func(tb *table, p *Player) []byte { return append(tb.honest(p), 0) }},
		{"copied vote", Vote, copied},
	} {
		cheat, step := tb.untilKind(c.kind).step.from.Lowest(), tb.step
		faults = append(faults, tb.fault(cheat, BadMessage))
		tb.post(tb.at(cheat), c.kind, c.body(tb, tb.at(cheat)))
		tb.playUntil(func() bool { return tb.step != step })
		if step.counted.Has(cheat) || !slices.Equal(tb.Faults(), faults) {
			t.Fatalf("%s: counted %v with faults %v, want %v", c.name, step.counted.List(), tb.Faults(), faults)
		}
	}
	want(t, "votes counted", len(tb.until(game.Evening).board.Today().Votes), tb.board.Alive.Len()-2)
	wantVerdict(t, tb.giveUp().reveals().Audit(), Failed, faults...)
}

func TestCopiedDealingAndShuffleAreNamed(t *testing.T) {
	tb := eight(t).untilKind(Share)
	fault := tb.fault(1, BadMessage)
	tb.post(tb.at(1), Share, append(tb.at(1).salt(), tb.honest(tb.at(0))[len(Hash{}):]...))
	tb.until(game.Evening).wantFaults(Misdealt, fault)

	tb = eight(t).untilShuffleOf(1)
	fault = tb.fault(1, BadMessage)
	tb.post(tb.at(1), Shuffle, parsed(tb.applied[len(tb.applied)-1]).Body)
	tb.until(game.Evening).wantFaults(Misdealt, fault)
}

// A commitment names its seat, so the copier cannot open it even with the seed.
func TestCopiedCommitmentFailsTheAudit(t *testing.T) {
	inEachFormat(t, func(t *testing.T, format int) {
		tb := eight(t).inFormat(format)
		cheat := tb.at(1)
		cheat.seed = tb.at(0).seed
		copied := encode(commitBody{Commitment: tb.commitment(0, cheat.seed), Recipient: cheat.self.Recipient})
		tb.post(cheat, Commit, append(cheat.pledge(), copied...))
		fault := tb.untilShuffleOf(1).fault(1, BadEscrow)
		tb.until(game.Evening).giveUp()
		if format == 1 {
			fault = tb.fault(1, BadReveal)
		}
		wantVerdict(t, tb.reveals().Audit(), Failed, fault)
	})
}

func TestBadProofIsNamedThoughTheGameIsAbandonedFirst(t *testing.T) {
	tb := eight(t).untilKind(Open)
	fault := tb.fault(0, BadMessage)
	tb.post(tb.at(0), Open, tb.honest(tb.at(1)))
	tb.giveUp().wantFaults(Abandoned, fault)
}
