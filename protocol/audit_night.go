package protocol

import "lupus/game"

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

// replayNight gives the referee the moves that the seats made, whatever they had picked.
func (a *audit) replayNight(n *night, plain *game.Night) {
	plain.Play(func(step game.Step) game.Input {
		in := game.Input{Present: n.present[step.Stage]}
		switch {
		case step.Kind == game.Turn:
			in.Acts = a.readActs(n, plain.Plan, step.Stage)
		case step.Kind == game.Beat && step.Stage == game.AtFirst:
			a.checkWhispers(n)
			in.Picks = a.picks(n) // the story has only the final ones, and a seat that has one has made a first
		case step.Kind == game.Dawn:
			in.Lot = a.secret.Read(a.m.dawnLot(plain.Night())).Draw
		}
		return in
	})
}

// readActs returns the targets of a turn's moves, and names each seat whose move is not what its picks come to.
func (a *audit) readActs(n *night, plan game.Plan, at game.Stage) game.Acts {
	acts := game.Acts{}
	for _, mv := range n.moves {
		role := a.referee.Role(mv.seat)
		if mv.at != at || !plan.Acts(role, at) {
			continue
		}
		target := a.m.seatIn(a.secret.Read(mv.target))
		if target != game.NoSeat {
			acts[role.Leader()] = target
		}
		if a.hasIdentity(n, mv.seat) && target != a.due(n, plan, mv).Target {
			a.blame(mv.seat, n.steps[at], Overrode)
		}
	}
	return acts
}

// due returns what a move should have been, by the picks as far as its own seat could read them.
func (a *audit) due(n *night, plan game.Plan, mv move) game.Move {
	hand := *a.referee.View(mv.seat, game.DeadOfNight).Hand
	hand.Role = a.referee.Role(mv.seat)
	group := a.referee.Group(hand.Role)
	read := func(whisperOf func(game.Seat) whisper) (picks []game.Vote) {
		for s := range group.All() {
			pick, _, _ := a.pick(n, whisperOf(s), mv.seat)
			picks = append(picks, game.Vote{Voter: s, Target: pick})
		}
		return picks
	}
	picks := game.Picks{Final: read(n.finalWhisper)}
	if game.Can[game.Link](hand.Role) {
		picks.First = read(n.firstWhisper)
	}
	if mv.at == game.AtBrew {
		picks.Third = read(func(s game.Seat) whisper { return n.thirds[s] })
	}
	return plan.Move(mv.at, mv.seat, &hand, group, &n.present, picks)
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
		if !role.Confers() || role != role.Leader() {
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
