// Package script is what a host would tell the room, in order: each scene, and each
// prompt that starts a countdown. It follows from the board and the phase alone, so it is
// the same on every device, and no tell.
//
// A device asks it how long the scenes before a countdown last. A front end asks it how
// far the telling has come.
package script

import "lupus/game"

// A Cue is one thing to tell the room.
type Cue struct {
	Kind  Kind
	Day   int         // the number of the night and of the day after it; for an [Evening], of the coming night
	Round *game.Round // that night and day; nil for an [Evening], and for the kinds that are in no script

	Seat, By game.Seat  // whom it is about, and who caused it; NoSeat where the kind has none
	Card     game.Card  // for a [Shown] or a [Pardoned]
	Sleepers game.Seats // for a [Wake]
	Pick     game.Phase // for a [Call]
}

// A Kind is a kind of [Cue]. Its string names its words.
type Kind string

// The scenes, which are played before the next prompt's countdown.
const (
	Nightfall Kind = "nightfall"
	Call      Kind = "call" // the Wise Old Man calls a Pick
	Dawn      Kind = "dawn"
	Quiet     Kind = "quiet" // nobody died
	Death     Kind = "death"
	Left      Kind = Kind(game.Left)
	Shown     Kind = Kind(game.Shown)
	Together  Kind = Kind(game.Together)
	Grief     Kind = Kind(game.Grief)
	Shot      Kind = Kind(game.Shot)
	Held      Kind = Kind(game.Held)
	Suspects  Kind = "suspects"
	Votes     Kind = "votes"
	Lynch     Kind = "lynch"
	Spared    Kind = "spared"
	Pardoned  Kind = Kind(game.Pardoned) // in place of either
	Victory   Kind = "victory"
)

// The prompts.
const (
	Evening   Kind = "evening"
	FirstPick Kind = "first-pick"
	FinalPick Kind = "final-pick"
	ThirdPick Kind = "third-pick"
	Aim       Kind = "aim"
	Debate    Kind = "debate"
	Nominate  Kind = "nominate"
	Defend    Kind = "defend"
	Vote      Kind = "vote"
	End       Kind = "end"
)

// These are in no script. They take a prompt's place for as long as they are true.
const (
	LastSeconds Kind = "last-seconds" // of the debate
	Wake        Kind = "wake"         // the table waits for some phones
	Paused      Kind = "paused"
	Pass        Kind = "pass" // the one device that everyone plays on, to its Seat
)

// IsScene reports whether the cue is played before a countdown.
func (c Cue) IsScene() bool { return sceneTimes[c.Kind] > 0 }

// Kills reports whether the cue tells of its seat's death.
func (c Cue) Kills() bool {
	return c.Kind == Death || c.Kind == Left || c.Kind == Grief || c.Kind == Shot || c.Kind == Lynch
}

// Lasts reports whether the cue tells of a death, a verdict or the winner. Those stay
// true, and the room must hear of them however late.
func (c Cue) Lasts() bool { return c.Kills() || c.IsVerdict() || c.Kind == Victory }

// IsVerdict reports whether the cue tells what came of a day's vote.
func (c Cue) IsVerdict() bool { return c.Kind == Lynch || c.Kind == Spared || c.Kind == Pardoned }

// ShowsCard reports whether the cue turns over its seat's card. That seat may be alive.
func (c Cue) ShowsCard() bool { return c.Kind == Shown || c.Kind == Pardoned }

// Ballots returns what a [Votes] scene turns over, in seat order. On a quick day a vote may be for nobody.
func (c Cue) Ballots() (ballots []game.Vote) {
	if c.Kind != Votes {
		return nil
	}
	cast := c.Round.Votes
	for s := range game.AllSeats(game.MaxPlayers).All() {
		switch {
		case len(cast) > 0 && cast[0].Voter == s:
			ballots = append(ballots, cast[0])
			cast = cast[1:]
		case c.Round.ForNobody.Has(s):
			ballots = append(ballots, game.Vote{Voter: s, Target: game.NoSeat})
		}
	}
	return ballots
}
