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
		Devices: m.charter.Devices(), Guests: m.charter.Served(),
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
		if agreed = referee.Board().Ending == nil && a.replayRound(m.nights[i], round); !agreed {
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
		acts := a.acts(n)
		a.checkWhispers(n)
		a.checkCaptains(n, acts)
		r.Dawn(n.present, a.picks(n), acts, a.secret.Read(a.m.dawnLot(r.Board().Night())).Draw)
	}
	if len(table.Nominations) > 0 && r.Board().Ending != nil {
		return false
	}
	for _, v := range table.Nominations {
		r.Nominate(v.Target)
	}
	if table.Lynched != game.NoSeat {
		r.Lynch(table.Votes)
	}
	plain := *r.Board().Today()
	if table.Suspects[0] == game.NoSeat { // the game broke off before they were named
		plain.Owl, plain.Suspects = table.Owl, table.Suspects
	}
	return reflect.DeepEqual(plain, table)
}

// checkFouls names the fouls among the moves that the table has not cleared,
// which would otherwise go unnamed in a game that was abandoned in time.
func (a *audit) checkFouls(n *night) {
	for _, mv := range n.moves[n.checked:] {
		if !a.secret.Read(mv.check).IsZero() {
			a.blame(mv.seat, mv.step, Foul)
		}
	}
}

// acts reads what the night's moves did.
func (a *audit) acts(n *night) game.Acts {
	acts := game.Acts{}
	for _, mv := range n.moves {
		if t := smallNumber(a.secret.Read(mv.target), len(a.m.seats)+1); t > 0 {
			acts[a.referee.View(mv.seat, game.DeadOfNight).Hand.Role] = game.Seat(t - 1)
		}
	}
	return acts
}

// pick returns the pick in a whisper as one seat's device read it. If there is
// no whisper, or that device has not revealed, nothing is known.
func (a *audit) pick(n *night, w whisper, reader game.Seat) (pick game.Seat, readable, known bool) {
	id := a.identities[n.holders[reader]]
	if id == nil || w.envelope == nil {
		return game.NoSeat, false, false
	}
	pick, readable = a.m.unsealWhisper(w, id, n.alive)
	return pick, readable, true
}

// picks returns the final picks that any revealed identity can read.
func (a *audit) picks(n *night) []game.Vote {
	var picks []game.Vote
	for s := range n.alive.All() {
		for _, reader := range append([]game.Seat{s}, n.alive.Without(s).List()...) {
			if pick, readable, _ := a.pick(n, n.finalWhisper(s), reader); readable {
				picks = append(picks, game.Vote{Voter: s, Target: pick})
				break
			}
		}
	}
	return picks
}

// checkWhispers names the sender of each whisper that its group cannot all read.
// That includes the sender: a captain is judged by what it reads itself, and could
// otherwise show its partners a pick that does not bind it. A role that never
// confers has nobody to mislead.
func (a *audit) checkWhispers(n *night) {
	for _, role := range game.Cards() {
		if !role.Confers() {
			continue
		}
		group := a.referee.Group(role)
		for _, beat := range n.whispers {
			for _, w := range among(&beat, group) {
				readers := group
				if !a.m.format.ownEyes {
					readers = group.Without(w.from)
				}
				for reader := range readers.All() {
					if _, readable, known := a.pick(n, w, reader); known && !readable {
						a.blame(w.from, w.step, GarbledWhisper)
					}
				}
			}
		}
	}
}

// checkCaptains names each captain whose act is not what the picks decided, as
// far as the captain itself could read them.
func (a *audit) checkCaptains(n *night, acts game.Acts) {
	board := a.referee.Board()
	for _, role := range game.Cards() {
		at, mayAct := board.ActsAt(role)
		if !mayAct {
			continue
		}
		group := a.referee.Group(role)
		captain := n.present.Captain(group, at)
		if !n.present[at].Has(captain) || a.identities[n.holders[captain]] == nil {
			continue
		}
		var picks []game.Vote
		for s := range group.All() {
			pick, _, _ := a.pick(n, n.finalWhisper(s), captain)
			picks = append(picks, game.Vote{Voter: s, Target: pick})
		}
		if board.Decide(group, picks) != acts.Target(role) {
			a.blame(captain, n.steps[at], Overrode)
		}
	}
}
