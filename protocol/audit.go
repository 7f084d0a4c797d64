package protocol

import (
	"cmp"
	"reflect"
	"slices"

	"filippo.io/age"

	"lupus/game"
	"lupus/protocol/internal/sealed"
)

// Audit judges the game with the reveals held. The machine has already checked
// every signature and proof; this checks what only the secrets can show.
func (rs *Reveals) Audit() *Report {
	m := rs.m
	a := &audit{m: m, faults: slices.Clone(m.faults), identities: map[*holder]*age.X25519Identity{}}
	report := &Report{
		Verdict: Verified, Outcome: m.outcome, Head: m.state,
		Names: m.charter.Names(), Rules: m.charter.Rules(), Redeals: m.charter.Redeals, Missing: rs.Missing(),
		Devices: m.charter.Devices(), Holders: m.holderKeys(), Bots: m.charter.Bots(), Guests: m.charter.Served(),
	}
	for _, r := range rs.held {
		a.checkReveal(r.reveal)
	}
	if len(a.shares) >= m.quorum {
		a.secret = must(m.deal.key.Rebuild(a.shares[:m.quorum]))
		a.checkEscrows()
		report.Story = a.replay()
	}

	slices.SortStableFunc(a.faults, func(f, g Fault) int { return cmp.Compare(f.Step, g.Step) })
	report.Faults = a.faults
	if len(report.Faults) > 0 {
		report.Verdict = Failed
	} else if report.Missing != 0 {
		report.Verdict = Incomplete
	}
	return report
}

type audit struct {
	m          *Machine
	faults     []Fault
	identities map[*holder]*age.X25519Identity // nil unless revealed and true
	shares     []sealed.SeatShare              // those that are true
	secret     *sealed.Secret
	referee    *game.Referee
}

func (a *audit) blame(s game.Seat, step int, o Offence) {
	f := Fault{Seat: s, Step: step, Offence: o}
	if a.referee != nil {
		f.Night = a.referee.Board().Night()
	}
	if !slices.Contains(a.faults, f) {
		a.faults = append(a.faults, f)
	}
}

// checkReveal holds a reveal against what its device posted.
func (a *audit) checkReveal(r reveal) {
	m := a.m
	trueShare := r.Holder == 0 && m.deal.key.Holds(int(r.Seat), r.Share)
	if trueShare {
		a.shares = append(a.shares, sealed.SeatShare{Seat: int(r.Seat), Share: r.Share})
	}
	if m.format.escrows {
		return
	}
	if !a.checkSecrets(r.Seat, r.Holder, r.Seed, r.Identity) || r.Holder == 0 && !trueShare {
		a.blame(r.Seat, m.Step().Number, BadReveal)
	}
}

// checkEscrows opens every escrow, and holds it against what its device posted.
func (a *audit) checkEscrows() {
	for s := range a.m.all.All() {
		for i, h := range a.m.seats[s].holders {
			if h.escrow == nil {
				continue
			}
			if seed, identity := h.escrow.open(a.secret); !a.checkSecrets(s, i, seed, identity) {
				a.faults = append(a.faults, Fault{Seat: s, Step: h.escrow.step, Night: h.escrow.night, Offence: BadEscrow})
			}
		}
	}
}

// checkSecrets reports whether a holder's seed and identity are both true. It keeps
// a true identity, and replays the shuffle of a true seed. A later holder committed
// to no seed.
func (a *audit) checkSecrets(s game.Seat, holder int, seed sealed.Seed, identity string) bool {
	m := a.m
	h := m.seats[s].holders[holder]
	a.identities[h] = identityOf(h.recipient, identity)
	if holder == 0 {
		if m.commitment(s, seed) != m.deal.commitments[s] {
			return false
		}
		a.checkShuffle(s, seed)
	}
	return a.identities[h] != nil
}

func (a *audit) checkShuffle(s game.Seat, seed sealed.Seed) {
	m := a.m
	for _, sh := range m.deal.shuffles {
		if sh.voice == s && !m.deal.key.ShuffledBy(m.contextAt(sh.step, s), seed, sh.before, sh.after) {
			a.blame(s, sh.step, StrayShuffle)
		}
	}
}

func (a *audit) read(values []sealed.Value) []sealed.Clear {
	read := make([]sealed.Clear, len(values))
	for i, v := range values {
		read[i] = a.secret.Read(v)
	}
	return read
}

// replay plays the game through the plain referee, which must announce what the
// table announced.
func (a *audit) replay() *game.Story {
	m := a.m
	var cards []game.Card
	for _, c := range a.read(m.dealtCards()) {
		cards = append(cards, cardOf(c))
	}
	referee, err := game.NewReferee(m.firstBoard(a.read(m.firstLots())), cards)
	if err != nil {
		a.blame(game.NoSeat, m.step.number, FalseOutcome)
		return nil
	}
	a.referee = referee

	agreed := true
	for i, round := range m.board.Rounds {
		agreed = referee.Board().Ending == nil && a.replayRound(m.nights[i], round)
		if !agreed {
			break
		}
	}
	if !agreed || m.outcome == Won && !reflect.DeepEqual(referee.Board().Ending, m.board.Ending) {
		a.blame(game.NoSeat, m.step.number, FalseOutcome)
	}
	story := referee.Story(m.charter.Names())
	if m.outcome != Won {
		story.Winner, story.Winners = nil, []game.Seat{}
	}
	return &story
}

// replayRound plays as much of a round as the table did, and reports whether
// the referee agrees with it.
func (a *audit) replayRound(n *night, table game.Round) bool {
	r := a.referee
	r.Dusk(n.present[game.AtDusk])
	a.checkFouls(n)
	if table.Dawned {
		done := a.done(n)
		deeds := done.deeds()
		r.Scent(n.present[game.AtScent], deeds.Acts)
		a.checkWhispers(n)
		a.checkCaptains(n, deeds.Acts)
		a.checkCupid(n, done)
		a.checkWitch(n, deeds.Dosed)
		r.Resolve(n.present, a.picks(n), deeds, a.secret.Read(a.m.dawnLot(r.Board().Night())).Draw)
		a.replayShot(table.AfterDawn)
	}
	if (len(table.Nominations) > 0 || table.Voted) && r.Board().Ending != nil {
		return false
	}
	for _, v := range table.Nominations {
		r.Nominate(v.Target)
	}
	if table.Voted {
		r.Lynch(table.Away, table.Votes)
		a.replayShot(table.AfterLynch)
	}
	plain := *r.Board().Today()
	if table.Suspects[0] == game.NoSeat { // the game broke off before they were named
		plain.Owl, plain.Suspects = table.Owl, table.Suspects
	}
	if n == a.m.tonight() && a.m.board.Fallen() != 0 { // or before all that follows a death was opened
		plain.AfterDawn, plain.AfterLynch = asFarAs(table.AfterDawn, plain.AfterDawn), asFarAs(table.AfterLynch, plain.AfterLynch)
	}
	return reflect.DeepEqual(plain, table)
}

// replayShot takes the Hunter's shot if the table did.
func (a *audit) replayShot(table []game.Aftermath) {
	for _, s := range table {
		switch s.Kind {
		case game.Shot:
			a.referee.Shoot(s.Seat)
		case game.Held:
			a.referee.Shoot(game.NoSeat)
		case game.Grief, game.Together, game.Shown: // follow by themselves
		}
	}
}

// asFarAs returns no more of the referee's sequels than the table has.
func asFarAs(table, plain []game.Aftermath) []game.Aftermath {
	return append([]game.Aftermath(nil), plain[:min(len(table), len(plain))]...)
}
