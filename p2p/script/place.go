package script

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
)

// A Place is how far the telling of a game has come at one moment.
type Place struct {
	Told   Script // the cues that have begun; the last is the present one, if any is
	Untold Script // those that the board knows of, and the room does not

	// Present is what the room is being told. It is nil while the devices work out what comes next.
	Present *Cue
	Age     time.Duration // of a scene
	Turned  int           // of a [Votes] scene's ballots
	Lasts   time.Duration // until time alone changes any of this but Age; zero if it never will
}

// TempoOf returns a game's tempo.
func TempoOf(g *api.Game) Tempo { return Tempo{g.Pace, g.Telling.Voice} }

// At returns the place of a table's game.
func At(t *api.Table, now time.Time) Place {
	g := t.Game
	s := Of(&g.View.Board, g.View.Phase)
	var p Place
	switch left := g.Scenes.Left(now); {
	case len(s) == 0:
	case s[len(s)-1].Kind == Nightfall: // it covers the work of dusk, and then has its own time
		p = s.upTo(len(s) - 1)
	case s[len(s)-1].IsScene():
		waiting := s.scenesBefore(len(s))
		p = Place{Told: s[:waiting], Untold: s[waiting:]}
	case left > 0 && len(s.leadIn()) > 0:
		p = s.inScenes(TempoOf(g), left)
		if !g.Scenes.Running() {
			p.Lasts = 0
		}
	case counts(g.View.Phase), g.OneDevice && g.View.Phase == game.SecondBeat: // whose picks have been made
		p = Place{Told: s}
	case g.OneDevice && g.Sharing != nil && g.Sharing.Queue != 0:
		p = s.inTurns(g.Sharing.Queue.Lowest())
	default:
		p = s.upTo(len(s) - 1)
		p.watchDebate(g, now)
	}
	p.watchHoldups(t)
	return p
}

// counts reports whether a phase only works out the outcome of the last prompt.
func counts(p game.Phase) bool {
	return p == game.DeadOfNight || p == game.SmallHours || p == game.Accusation || p == game.Counting
}

func (s Script) upTo(present int) Place {
	return Place{Told: s[:present+1], Untold: s[present+1:], Present: &s[present]}
}

// inTurns calls the next person in the prompt's place. A debate begins only after the last of them.
func (s Script) inTurns(next game.Seat) Place {
	last := s[len(s)-1]
	if last.Kind == Debate {
		s = s[:len(s)-1]
	}
	return Place{Told: s, Present: &Cue{Kind: Pass, Day: last.Day, Seat: next, By: game.NoSeat}}
}

// inScenes finds the scene that is playing, by counting back from the prompt that follows them.
func (s Script) inScenes(t Tempo, left time.Duration) Place {
	first := s.scenesBefore(len(s) - 1)
	i := len(s) - 2
	for ; i > first && left > t.length(s[i]); i-- {
		left -= t.length(s[i])
	}
	p, scene := s.upTo(i), s[i]
	p.Age = max(t.length(scene)-left, 0)
	p.Lasts = left
	if each := t.voteTime(scene); scene.Kind == Votes && each > 0 {
		turning := p.Age - t.lineTime(scene) // negative until the first vote turns
		p.Turned = min(max(int((turning+each)/each), 0), len(scene.Ballots()))
		p.Lasts = min(left, time.Duration(p.Turned)*each-turning)
	}
	return p
}

// watchDebate announces the last seconds of a debate that is longer than those.
func (p *Place) watchDebate(g *api.Game, now time.Time) {
	if p.Present.Kind != Debate || g.Clock.Length <= warnFrom || !g.Clock.Running() {
		return
	}
	switch left := g.Clock.Left(now); {
	case left > warnFrom:
		p.Lasts = left - warnFrom
	case left > warnUntil:
		p.Present = &Cue{Kind: LastSeconds, Day: p.Present.Day, Seat: game.NoSeat, By: game.NoSeat}
		p.Lasts = left - warnUntil
	default:
		p.Present = nil
	}
}

// watchHoldups puts the reason why a game stands still in the present cue's place.
func (p *Place) watchHoldups(t *api.Table) {
	g := t.Game
	asleep := g.Presence.Unreachable &^ g.Presence.Left &^ g.Presence.GaveUp &^ g.Bots
	switch t.Wait.Reason {
	case api.Paused:
		p.Present = &Cue{Kind: Paused, Seat: g.PausedBy, By: game.NoSeat}
	case api.Missing:
		p.Present = wake(asleep & g.Presence.Missing)
	case api.TooFew:
		p.Present = wake(asleep)
	case api.Connecting, api.CutOff, api.CatchingUp:
		p.Present = nil
	default:
	}
	if g.Split != nil {
		p.Present = nil
	}
}

func wake(sleepers game.Seats) *Cue {
	if sleepers == 0 {
		return nil
	}
	return &Cue{Kind: Wake, Seat: game.NoSeat, By: game.NoSeat, Sleepers: sleepers}
}

// Scene returns the scene that is playing, or nil.
func (p Place) Scene() *Cue {
	if p.Present == nil || !p.Present.IsScene() {
		return nil
	}
	return p.Present
}

// Board returns a board as the room knows it: those whose deaths are untold still live.
func (p Place) Board(b game.Board) game.Board {
	for _, c := range p.Untold {
		if c.Kills() {
			b.Alive = b.Alive.With(c.Seat)
		}
		if c.Kind == Death && c.Seat == b.Welcome {
			b.Welcome = game.NoSeat // it has gone to one of the night's dead
		}
	}
	return b
}

// Interrupted reports whether the present cue is one of those that are in no script.
func (p Place) Interrupted() bool {
	return p.Present != nil && slices.Contains([]Kind{LastSeconds, Wake, Paused, Pass}, p.Present.Kind)
}

// Before returns the script up to the present cue.
func (p Place) Before() Script {
	if p.Present == nil || p.Interrupted() {
		return p.Told
	}
	return p.Told[:len(p.Told)-1]
}

// AtNight reports whether the room has been told of a nightfall, and not yet of its dawn.
func (p Place) AtNight() bool {
	for _, c := range slices.Backward(p.Told) {
		if c.Kind == Nightfall || c.Kind == Dawn || c.Kind == End {
			return c.Kind == Nightfall
		}
	}
	return false
}
