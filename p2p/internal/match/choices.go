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

// choices are what the device's people have chosen, beyond what the log says. Its
// methods take the player of a person's seat, which is nil if the device has none.
type choices struct {
	picks     []pick       // the latest of each seat
	recalled  bool         // the saved picks have been made again, or their step is past
	guesses   []game.Guess // ghosts'; they stay on the device until the [guessBook] opens
	lastVotes [game.MaxPlayers]dayVote
	skipping  bool // to the end of a practice game
}

// A pick is a person's choice in a step. It may not be signed until the step ends,
// so it is saved by itself, whatever their card. The field names are stored.
type pick struct {
	Seat   game.Seat
	Step   int
	Target game.Seat

	// Final is for the second beat, at a table of one device. It is NoSeat until it is made.
	Final game.Seat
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

// takesBothPicks reports whether the step is a first beat whose turns take the second's picks too.
func takesBothPicks(s situation) bool {
	return s.machine.Step().Phase == game.FirstBeat && s.charter.OnOneDevice()
}

// pickIn returns a seat's pick in a step, or nil.
func (c *choices) pickIn(step int, seat game.Seat) *pick {
	if i := slices.IndexFunc(c.picks, func(p pick) bool { return p.Seat == seat && p.Step == step }); i >= 0 {
		return &c.picks[i]
	}
	return nil
}

// picksFinal reports whether a seat's next choice is for the second beat, though this is the first.
func (c *choices) picksFinal(s situation, seat game.Seat) bool {
	return takesBothPicks(s) && c.pickIn(s.machine.Step().Began, seat) != nil
}

func (c *choices) choose(s situation, me *player, step int, target game.Seat) (effect.List, error) {
	if me != nil && !s.behind() {
		if v := me.View(); haunts(&v) {
			return c.guess(&v, target)
		}
	}
	anotherFollows := me != nil && takesBothPicks(s) && !c.picksFinal(s, me.Seat())
	effects, err := c.mark(s, me, step, target)
	standsUntilZero := s.machine.Step().Kind == protocol.Whisper && pace.Of(s.charter) != api.Instant
	if err != nil || standsUntilZero || anotherFollows {
		return effects, err
	}
	return effects, me.Move()
}

func (c *choices) mark(s situation, me *player, step int, target game.Seat) (effects effect.List, err error) {
	if err := mayMove(s, me, step); err != nil {
		return effects, err
	}
	if c.picksFinal(s, me.Seat()) {
		err = c.markFinal(me, step, target)
	} else {
		err = c.markNow(s, me, step, target)
	}
	if err == nil {
		effects.Save(picksCell.Put(c.picks))
	}
	return effects, err
}

func (c *choices) markNow(s situation, me *player, step int, target game.Seat) error {
	err := me.Choose(target)
	switch {
	case errors.Is(err, protocol.ErrBadTarget):
		return api.ErrBadTarget
	case errors.Is(err, protocol.ErrMoved) && s.clock.Left <= 0:
		return api.ErrTooLate
	case err != nil:
		return api.ErrNotNow
	}
	if s.machine.Step().Kind != protocol.Whisper {
		v := s.machine.View()
		c.lastVotes[me.Seat()] = dayVote{night: v.Board.Night(), phase: v.Phase, vote: game.Vote{Voter: me.Seat(), Target: target}}
	}
	c.picks = slices.DeleteFunc(c.picks, func(p pick) bool { return p.Seat == me.Seat() || p.Step != step })
	c.picks = append(c.picks, pick{Seat: me.Seat(), Step: step, Target: target, Final: game.NoSeat})
	return nil
}

func (c *choices) markFinal(me *player, step int, target game.Seat) error {
	if v := me.View(); !v.Choices().Has(target) {
		return api.ErrBadTarget
	}
	c.pickIn(step, me.Seat()).Final = target
	return nil
}

// guess notes a ghost's pick, in place of any other of theirs that night.
func (c *choices) guess(v *game.View, target game.Seat) (effects effect.List, err error) {
	if !v.Board.Alive.Has(target) {
		return effects, api.ErrBadTarget
	}
	made := game.Guess{Ghost: v.Seat, Night: v.Board.Night(), Target: target}
	c.guesses = slices.DeleteFunc(c.guesses, func(g game.Guess) bool { return g.Ghost == made.Ghost && g.Night == made.Night })
	c.guesses = append(c.guesses, made)
	effects.Save(guessesCell.Put(c.guesses))
	return effects, nil
}

// recall makes the saved picks again after a restart, and those for the second beat once that has come.
func (c *choices) recall(s situation, ps players) {
	step := s.machine.Step()
	for _, p := range c.picks {
		me := ps.people().at(p.Seat)
		switch {
		case step.Began < p.Step:
			return
		case me == nil:
		case step.Began == p.Step && !c.recalled:
			_ = me.Choose(p.Target) // it may have been signed since
		case step.Began == p.Step+1 && p.Final != game.NoSeat:
			_ = me.Choose(p.Final) // likewise
		}
	}
	c.recalled = true
}

// checkLate starts the time of the notice that a vote did not count. The device must have caught up.
func (c *choices) checkLate(s situation) {
	for i := range c.lastVotes {
		v := &c.lastVotes[i]
		if v.night != 0 && v.missedAt.IsZero() && v.missed(new(s.machine.View().Board)) {
			v.missedAt = s.now()
		}
	}
}

// showOpenly fills in what anyone who picks the device up may see of a person's seat.
func (c *choices) showOpenly(s situation, me *player, g *api.Game) {
	g.View = s.machine.View()
	g.View.Seat = me.Seat()
	g.SatOut = me.SatOut()
	choice, moved := me.Choice()
	if kind := s.machine.Step().Kind; kind == protocol.Whisper || kind == protocol.Vote {
		g.Moved = g.View.Choices() != 0 // only the holder can choose
	} else {
		g.Choice = choice
		g.Moved = moved
	}
	g.TooLate = slices.ContainsFunc(c.lastVotes[:], func(v dayVote) bool { return v.noticeShows(&g.View.Board, s.now()) })
}

// showSecrets adds what only the person may see.
func (c *choices) showSecrets(s situation, me *player, ps players, g *api.Game) {
	g.View = me.View()
	g.Choice, g.Moved = me.Choice()
	for _, guess := range c.guesses {
		if guess.Ghost != me.Seat() {
			continue
		}
		g.Guesses = append(g.Guesses, guess)
		if haunts(&g.View) && guess.Night == g.View.Board.Night() {
			g.Choice = guess.Target
		}
	}
	if c.picksFinal(s, me.Seat()) && g.View.Hand != nil {
		g.Choice = c.lastPick(g.Step, me)
		g.View.Hand.FirstPicks = c.partnersPicks(g.Step, g.View.Hand, ps)
	}
}

// lastPick returns what a player's picks in a first beat have come to so far.
func (c *choices) lastPick(step int, p *player) game.Seat {
	if saved := c.pickIn(step, p.Seat()); saved != nil && saved.Final != game.NoSeat {
		return saved.Final
	}
	choice, _ := p.Choice()
	return choice
}

// partnersPicks returns what those with whom a hand decides have picked so far. They are all on this device.
func (c *choices) partnersPicks(step int, hand *game.Hand, ps players) (picks []game.Vote) {
	for seat := range ps.seats().All() {
		target := c.lastPick(step, ps.at(seat))
		if hand.Role.Confers() && hand.Partners.Has(seat) && target != game.NoSeat {
			picks = append(picks, game.Vote{Voter: seat, Target: target})
		}
	}
	return picks
}
