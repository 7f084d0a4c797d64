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
		Names: m.charter.Names(), Rules: m.charter.Rules(), Family: m.charter.Telling.Family, Redeals: m.charter.Redeals, Missing: rs.Missing(),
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

// An audit is the state of one run of [Reveals.Audit].
type audit struct {
	m          *Machine
	faults     []Fault
	identities map[*holder]*age.X25519Identity // nil unless revealed and true
	shares     []sealed.SeatShare              // those that are true
	secret     *sealed.Secret                  // nil unless there are k true shares
	referee    *game.Referee                   // nil until the replay begins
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

// checkReveal compares a reveal with what its device posted.
func (a *audit) checkReveal(r reveal) {
	m := a.m
	trueShare := r.Holder == 0 && m.deal.key.Holds(int(r.Seat), r.Share)
	if trueShare {
		a.shares = append(a.shares, sealed.SeatShare{Seat: int(r.Seat), Share: r.Share})
	}
	if m.format.escrows {
		return
	}
	trueSecrets := a.checkSecrets(r.Seat, r.Holder, r.Seed, r.Identity)
	falseShare := r.Holder == 0 && !trueShare
	if !trueSecrets || falseShare {
		a.blame(r.Seat, m.Step().Number, BadReveal)
	}
}

// checkEscrows opens every escrow, and compares it with what its device posted.
func (a *audit) checkEscrows() {
	for s := range a.m.all.All() {
		for i, h := range a.m.seats[s].holders {
			if h.escrow == nil {
				continue
			}
			seed, identity := h.escrow.open(a.secret)
			trueSecrets := a.checkSecrets(s, i, seed, identity)
			if !trueSecrets {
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
		if sh.voter == s && !m.deal.key.ShuffledBy(m.contextAt(sh.step, s), seed, sh.before, sh.after) {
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

	sameRounds := a.replayRounds()
	sameEnding := m.outcome != Won || reflect.DeepEqual(referee.Board().Ending, m.board.Ending)
	if !sameRounds || !sameEnding {
		a.blame(game.NoSeat, m.step.number, FalseOutcome)
	}
	story := referee.Story(m.charter.Names())
	if m.outcome != Won {
		story.Winner = nil
		story.Winners = []game.Seat{}
	}
	return &story
}

// replayRounds reports whether the referee agrees with every round. It stops at the first that differs.
func (a *audit) replayRounds() bool {
	for i, round := range a.m.board.Rounds {
		if a.referee.Board().Ending != nil {
			return false // the table played on after the end
		}
		agreed := a.replayRound(a.m.nights[i], round)
		if !agreed {
			return false
		}
	}
	return true
}

// replayRound plays as much of a round as the table did, and reports whether
// the referee agrees with it.
func (a *audit) replayRound(n *night, table game.Round) bool {
	r := a.referee
	night := r.Nightfall(a.m.format.deadSet)
	a.checkFouls(n)
	if table.Dawned {
		r.Leave(n.goneAtDawn)
		a.replayNight(n, night)
		a.replayShot(table.AfterDawn)
	}
	dayWasPlayed := len(table.Nominations) > 0 || table.Voted
	if dayWasPlayed && r.Board().Ending != nil {
		return false
	}
	for _, v := range table.Nominations {
		r.Nominate(v.Target)
	}
	if table.Voted {
		r.Leave(n.goneAtLynch)
		r.Lynch(table.Away, table.Votes)
		a.replayShot(table.AfterLynch)
	}
	plain := *r.Board().Today()
	if table.Suspects[0] == game.NoSeat { // the game broke off before they were named
		plain.Marked = table.Marked
		plain.Suspects = table.Suspects
	}
	if n == a.m.tonight() && a.m.board.Fallen() != 0 { // or before all that follows a death was opened
		plain.AfterDawn = truncatedTo(table.AfterDawn, plain.AfterDawn)
		plain.AfterLynch = truncatedTo(table.AfterLynch, plain.AfterLynch)
	}
	return reflect.DeepEqual(plain, table)
}

// replayShot takes the last shot if the table did.
func (a *audit) replayShot(table []game.Aftermath) {
	for _, s := range table {
		switch s.Kind {
		case game.Shot:
			a.referee.Shoot(s.Seat)
		case game.Held:
			a.referee.Shoot(game.NoSeat)
		case game.Left, game.Grief, game.Together, game.Shown, game.Pardoned: // follow by themselves
		}
	}
}

// truncatedTo returns no more of the referee's aftermaths than the table has.
func truncatedTo(table, plain []game.Aftermath) []game.Aftermath {
	return append([]game.Aftermath(nil), plain[:min(len(table), len(plain))]...)
}
