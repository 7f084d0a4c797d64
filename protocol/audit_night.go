package protocol

import (
	"maps"

	"lupus/game"
)

// What the audit reads and checks of one night.

// checkFouls names the fouls among the moves that the table has not cleared,
// which would otherwise go unnamed in a game that was abandoned in time.
func (a *audit) checkFouls(n *night) {
	for _, mv := range n.moves[n.checked:] {
		if !a.secret.Read(mv.check).IsZero() {
			a.blame(mv.seat, n.steps[mv.at], Foul)
		}
	}
}

// actsByStage is the targets of a night's moves, by stage and role.
type actsByStage [len(game.Attendance{})]game.Acts

func (a *audit) readActs(n *night) (d actsByStage) {
	for at := range d {
		d[at] = game.Acts{}
	}
	for _, mv := range n.moves {
		if t := a.m.seatIn(a.secret.Read(mv.target)); t != game.NoSeat {
			d[mv.at][a.hand(mv.seat).Role] = t
		}
	}
	return d
}

func (a *audit) hand(s game.Seat) *game.Hand { return a.referee.View(s, game.DeadOfNight).Hand }

func (d actsByStage) deeds() game.Deeds {
	deeds := game.Deeds{Acts: game.Acts{}, Dosed: game.SeatsOf(d[game.AtBrew].Target(game.Witch))}
	for _, acts := range d[:game.AtStrike+1] {
		maps.Copy(deeds.Acts, acts)
	}
	delete(deeds.Acts, game.Cupid)
	if second, struck := d[game.AtStrike][game.Cupid]; struck {
		deeds.Lovers = game.SeatsOf(d[game.AtAim].Target(game.Cupid), second)
	}
	return deeds
}

// hasIdentity reports whether the audit can read whispers as the device that held a seat that night.
func (a *audit) hasIdentity(n *night, s game.Seat) bool { return a.identities[n.holders[s]] != nil }

// pick returns the pick in a whisper as one seat's device read it. If there is
// no whisper, or that device has not revealed, nothing is known.
func (a *audit) pick(n *night, w whisper, reader game.Seat) (pick game.Seat, readable, known bool) {
	id := a.identities[n.holders[reader]]
	if id == nil || w.body == nil {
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
				if w.padIn != nil {
					continue // whoever can read the first whisper has the pad for this one
				}
				readers := group
				if !a.m.format.readsOwnWhisper {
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
	board := a.m.plan(a.referee.Board())
	for _, role := range game.Cards() {
		at, mayAct := board.ActsAt(role)
		if !mayAct {
			continue
		}
		group := a.referee.Group(role)
		captain := n.present.Captain(group, at)
		if !n.present[at].Has(captain) || !a.hasIdentity(n, captain) {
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

// checkCupid names a Cupid whose lovers are not those that he picked.
func (a *audit) checkCupid(n *night, d actsByStage) {
	cupid := a.referee.Group(game.Cupid).Lowest()
	if cupid == game.NoSeat || !a.referee.Board().IsCupidsNight() || !a.hasIdentity(n, cupid) {
		return
	}
	first, _, _ := a.pick(n, n.firstWhisper(cupid), cupid)
	final, _, _ := a.pick(n, n.finalWhisper(cupid), cupid)
	var due [len(d)]game.Seat
	due[game.AtAim], due[game.AtStrike] = game.Couple(cupid, first, final)
	for at := game.AtAim; at <= game.AtStrike; at++ {
		if n.present[at].Has(cupid) && d[at].Target(game.Cupid) != due[at] {
			a.blame(cupid, n.steps[at], Overrode)
		}
	}
}

// checkWitch names a Witch whose potion is not what her third pick comes to.
func (a *audit) checkWitch(n *night, dosed game.Seats) {
	witch := (a.referee.Group(game.Witch) & n.present[game.AtBrew]).Lowest()
	if witch == game.NoSeat {
		return
	}
	pick, _, known := a.pick(n, n.thirds[witch], witch)
	if a.hand(witch).Cauldron.Potion(witch, pick) == game.NoPotion {
		pick = game.NoSeat
	}
	if known && dosed != game.SeatsOf(pick) {
		a.blame(witch, n.steps[game.AtBrew], Overrode)
	}
}
