package protocol

import (
	"reflect"
	"slices"
	"testing"

	"lupus/game"
	"lupus/protocol/internal/sealed"
)

func TestAnyKRevealsGiveTheWholeVerdict(t *testing.T) {
	tb := eight(t).onDevices("AaBbCcDE")
	tb.night(game.Acts{game.Werewolf: tb.the(game.Villager), game.Seer: tb.the(game.Werewolf)}).handOver(2)
	whole := tb.giveUp().reveals().Audit()
	wantVerdict(t, whole, Verified)
	for revealed := range tb.all + 1 {
		if revealed&^tb.voters != 0 {
			continue
		}
		reveals := NewReveals(tb.Machine)
		for s := range revealed.All() {
			reveals.Add(tb.players[s].Reveal())
		}
		if report := reveals.Audit(); revealed.Len() >= 3 {
			want(t, "the same report", reflect.DeepEqual(report, whole), true)
			want(t, "missing", report.Missing, 0)
		} else {
			wantVerdict(t, report, Incomplete)
			want(t, "missing", report.Missing, tb.voters&^revealed)
			want(t, "story", report.Story, nil)
		}
	}
}

func TestFalseShareIsJunk(t *testing.T) {
	tb := three(t).untilKind(Open).giveUp()
	cheat, reveals := tb.at(2), NewReveals(tb.Machine)
	want(t, "a false share", reveals.add(alteredReveal(cheat, func(r *reveal) { r.Share[0]++ })), FalseShare)
	want(t, "a bot's reveal", reveals.add(alteredReveal(cheat, func(r *reveal) { r.Seat = 1 })), SlotClosed)
	want(t, "missing", reveals.Missing(), tb.voters)
	want(t, "the true share afterwards", reveals.add(cheat.Reveal()), noFlaw)
}

// escrowing makes a player's move with another escrow, and returns the fault that this is.
func (tb *table) escrowing(p *Player, post []byte) Fault {
	fault, body := tb.fault(p.Seat(), BadEscrow), tb.honest(p)
	copy(body[len(body)-len(post):], post)
	tb.post(p, tb.step.kind, body)
	return fault
}

func (tb *table) escrowOf(p *Player, seed sealed.Seed, identity string) []byte {
	return tb.deal.key.Escrow(tb.context(p.Seat()), p.seed, slices.Concat(seed[:], []byte(identity)))
}

func TestBadEscrowNamesItsAuthorThoughItNeverReveals(t *testing.T) {
	for name, post := range map[string]func(tb *table, p *Player) []byte{
		"another seed":     func(tb *table, p *Player) []byte { return tb.escrowOf(p, sealed.Seed{1}, p.identity.String()) },
		"another identity": func(tb *table, p *Player) []byte { return tb.escrowOf(p, p.seed, tb.at(0).identity.String()) },
		"zeros":            func(*table, *Player) []byte { return make([]byte, sealed.EscrowSize(escrowContentsSize)) },
		"another context":  func(tb *table, p *Player) []byte { return p.escrow(tb.context(0)) },
	} {
		t.Run(name, func(t *testing.T) {
			tb := three(t).untilShuffleOf(2)
			voter := tb.escrowing(tb.at(2), post(tb, tb.at(2)))
			bot := tb.escrowing(tb.at(5), post(tb, tb.at(5)))
			tb.until(game.Evening).giveUp().wantFaults(Abandoned)
			wantVerdict(t, tb.reveals(tb.at(2)).Audit(), Failed, voter, bot)
		})
	}
}

func TestNewcomersBadEscrowIsNamed(t *testing.T) {
	tb := three(t).until(game.Debate)
	spare := tb.spare(7)
	tb.approve(spare)
	fault := tb.escrowing(spare, tb.escrowOf(spare, spare.seed, tb.at(0).identity.String()))
	wantVerdict(t, tb.giveUp().reveals().Audit(), Failed, fault)
}

func TestNewcomerIsJudgedFromItsEscrow(t *testing.T) {
	tb := three(t).until(game.Evening)
	_, cheat := tb.handOver(tb.the(game.Seer))
	fault := tb.untilTurn(game.AtStrike).fault(cheat.Seat(), Overrode)
	tb.post(cheat, Choose, tb.row(cheat.Seat(), game.Seer, tb.the(game.Werewolf)))
	wantVerdict(t, tb.until(game.Debate).giveUp().reveals(cheat).Audit(), Failed, fault)
}
