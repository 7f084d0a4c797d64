package script

import "lupus/game"

// A Script is a game's cues so far. It grows only at its end, except that a game
// which is broken off loses the prompts that the board does not remember.
type Script []Cue

// Of returns the script of a board in a phase.
func Of(b *game.Board, now game.Phase) Script {
	w := writer{board: b, now: now}
	for _, m := range game.Moments(b, now) {
		w.day = m.Day
		w.round = m.Round
		w.moment(m)
	}
	w.turn()
	return w.script
}

// A writer turns moments into cues. A moment is something that has happened, and a prompt
// comes before that. So the prompt that is still open has no moment, and comes from the phase.
type writer struct {
	board *game.Board
	now   game.Phase

	day    int
	round  *game.Round
	script Script
}

func (w *writer) add(kind Kind, about game.Seat) *Cue {
	w.script = append(w.script, Cue{Kind: kind, Day: w.day, Round: w.round, Seat: about, By: game.NoSeat})
	return &w.script[len(w.script)-1]
}

func (w *writer) moment(m game.Moment) {
	switch m.Kind {
	case game.EveningBegan:
		w.add(Evening, game.NoSeat)
	case game.NightFell:
		w.night()
	case game.DawnBroke:
		w.dawn()
	case game.DeathFollowedUp:
		w.aftermath(m.Aftermath)
	case game.DebateBegan:
		w.add(Debate, game.NoSeat)
	case game.Nominated:
		w.add(Nominate, m.Nomination.Voter)
	case game.SuspectsNamed:
		w.trial()
	case game.VotesCounted:
		w.verdict()
	}
}

// hasCome reports whether the round that is being written has come to a phase.
func (w *writer) hasCome(to game.Phase, past bool) bool {
	return past || to <= w.now && w.now != game.Over
}

func (w *writer) night() {
	w.add(Nightfall, game.NoSeat)
	w.pick(FirstPick, game.FirstBeat)
	w.pick(FinalPick, game.SecondBeat)
	if w.board.Rules.HasThirdBeat() {
		w.pick(ThirdPick, game.ThirdBeat)
	}
}

func (w *writer) pick(kind Kind, p game.Phase) {
	if !w.hasCome(p, w.round.Dawned) {
		return
	}
	if w.board.Rules.WiseOldMan {
		w.add(Call, game.NoSeat).Pick = p
	}
	w.add(kind, game.NoSeat)
}

// dawn names the dead in seat order, which says nothing of how each died.
func (w *writer) dawn() {
	w.add(Dawn, game.NoSeat)
	if w.round.Deaths == 0 {
		w.add(Quiet, game.NoSeat)
	}
	for s := range w.round.Deaths.All() {
		w.add(Death, s)
	}
}

func (w *writer) aftermath(a game.Aftermath) {
	switch a.Kind {
	case game.Shot:
		w.add(Aim, a.By)
	case game.Held:
		w.add(Aim, a.Seat)
	case game.Left, game.Grief, game.Together, game.Shown, game.Pardoned:
	}
	c := w.add(Kind(a.Kind), a.Seat)
	c.By = a.By
	c.Card = a.Card
}

func (w *writer) trial() {
	w.add(Suspects, game.NoSeat)
	w.add(Defend, w.round.Suspects[0])
	if w.hasCome(game.SecondDefence, w.round.Voted) {
		w.add(Defend, w.round.Suspects[1])
	}
}

func (w *writer) verdict() {
	w.add(Vote, game.NoSeat)
	w.add(Votes, game.NoSeat)
	switch {
	case w.round.Pardoned() != game.NoSeat: // its aftermath is the verdict
	case w.round.Lynched == game.NoSeat:
		w.add(Spared, game.NoSeat)
	default:
		w.add(Lynch, w.round.Lynched)
	}
}

// turn adds the prompt whose outcome the board has yet to learn, or the ending.
func (w *writer) turn() {
	b := w.board
	switch {
	case w.now == game.Over:
		if b.Ending != nil {
			w.add(Victory, game.NoSeat)
		}
		w.add(End, game.NoSeat)
	case b.Shooter() != game.NoSeat:
		w.add(Aim, b.Shooter())
	case w.now == game.Nomination && b.Nominator() != game.NoSeat:
		w.add(Nominate, b.Nominator())
	case (w.now == game.LynchVote || w.now == game.Counting) && !b.Today().Voted:
		w.add(Vote, game.NoSeat)
	}
}

// scenesBefore returns the index at which the scenes that lead up to an index begin.
func (s Script) scenesBefore(end int) int {
	for end > 0 && s[end-1].IsScene() {
		end--
	}
	return end
}

// leadIn returns the scenes before the last cue, if that is a prompt.
func (s Script) leadIn() Script {
	last := len(s) - 1
	if last < 0 || s[last].IsScene() {
		return nil
	}
	return s[s.scenesBefore(last):last]
}

// LeadsUpTo reports whether nothing has happened between two views but what the later one's scenes tell.
func LeadsUpTo(was, is *game.View) bool {
	later := Of(&is.Board, is.Phase)
	return len(Of(&was.Board, was.Phase)) >= len(later)-1-len(later.leadIn())
}
