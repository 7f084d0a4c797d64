package match

import (
	"errors"
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/pace"
	"lupus/protocol"
)

// A person is what the device's owner has chosen, beyond what the log says. Its
// methods take the player of their seat, which is nil if they have none.
type person struct {
	pick     *pick // from before a restart, until the log has been replayed to its step
	guesses  []guess
	lastVote dayVote
	skipping bool // to the end of a practice game
}

// A pick is the person's choice in a step. It may not be signed until the step ends,
// so it is saved by itself, whatever their card. The field names are stored.
type pick struct {
	Step   int
	Target game.Seat
}

// A guess is whom a ghost took for a wolf on one night. It stays on the device until the [guessBook]
// opens. The field names are stored.
type guess struct {
	Night  int
	Target game.Seat
}

// haunts reports whether a view may guess: it is night, the seat was a ghost at dusk, and ghosts do not see
// the cards. A night's last steps come after its dead are named.
func haunts(v *game.View) bool {
	if !v.Phase.AtNight() || v.Board.Rules.GhostsSee {
		return false
	}
	tonight := v.Board.Today()
	aliveAtDusk := v.Board.Alive | tonight.Deaths | game.Killed(tonight.AfterDawn)
	return !aliveAtDusk.Has(v.Seat)
}

// mayMove returns an error unless the step that the person saw is still open to them.
func mayMove(s situation, me *player, step int) error {
	switch {
	case me == nil || s.behind():
		return api.ErrNotNow
	case step != s.machine.Step().Began || s.state != Playing:
		return api.ErrTooLate
	}
	return nil
}

func (p *person) choose(s situation, me *player, step int, target game.Seat) (effect.List, error) {
	if me != nil && !s.behind() {
		if v := me.View(); haunts(&v) {
			return p.guess(&v, target)
		}
	}
	effects, err := p.mark(s, me, step, target)
	standsUntilZero := s.machine.Step().Kind == protocol.Whisper && pace.Of(s.charter) != api.Instant
	if err != nil || standsUntilZero {
		return effects, err
	}
	return effects, me.Move()
}

func (p *person) mark(s situation, me *player, step int, target game.Seat) (effects effect.List, err error) {
	if err := mayMove(s, me, step); err != nil {
		return effects, err
	}
	err = me.Choose(target)
	switch {
	case errors.Is(err, protocol.ErrBadTarget):
		return effects, api.ErrBadTarget
	case errors.Is(err, protocol.ErrMoved) && s.clock.Left <= 0:
		return effects, api.ErrTooLate
	case err != nil:
		return effects, api.ErrNotNow
	}
	if s.machine.Step().Kind != protocol.Whisper {
		v := s.machine.View()
		p.lastVote = dayVote{night: v.Board.Night(), phase: v.Phase, vote: game.Vote{Voter: me.Seat(), Target: target}}
	}
	effects.Save(pickCell.Put(pick{Step: step, Target: target}))
	return effects, nil
}

// guess notes a ghost's pick, in place of any other that night.
func (p *person) guess(v *game.View, target game.Seat) (effects effect.List, err error) {
	if !v.Board.Alive.Has(target) {
		return effects, api.ErrBadTarget
	}
	night := v.Board.Night()
	p.guesses = slices.DeleteFunc(p.guesses, func(g guess) bool { return g.Night == night })
	p.guesses = append(p.guesses, guess{night, target})
	effects.Save(guessesCell.Put(p.guesses))
	return effects, nil
}

// recallPick makes the saved pick again, if its step is still open.
func (p *person) recallPick(step protocol.Step, me *player) {
	if p.pick == nil || step.Began < p.pick.Step {
		return
	}
	if me != nil && step.Began == p.pick.Step {
		_ = me.Choose(p.pick.Target) // it may have been signed since
	}
	p.pick = nil
}

// checkLate starts the time of the notice that a vote did not count. The device must have caught up.
func (p *person) checkLate(s situation) {
	v := &p.lastVote
	if v.night != 0 && v.missedAt.IsZero() && v.missed(new(s.machine.View().Board)) {
		v.missedAt = s.now()
	}
}

// show fills in the part of a game that only the person sees. They must have a seat.
func (p *person) show(s situation, me *player, g *api.Game) {
	g.View = me.View()
	g.SatOut = me.SatOut()
	g.Choice, g.Moved = me.Choice()
	g.TooLate = p.lastVote.noticeShows(&g.View.Board, s.now())
	for _, guess := range p.guesses {
		g.Guesses = append(g.Guesses, game.Guess{Ghost: me.Seat(), Night: guess.Night, Target: guess.Target})
		if haunts(&g.View) && guess.Night == g.View.Board.Night() {
			g.Choice = guess.Target
		}
	}
}
