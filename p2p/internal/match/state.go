package match

// A State is where a match stands in its life, on this device.
//
//	            ┌──► Owing ──► Auditing ──► Settled
//	            │      └─────────┐
//	Playing ────┼──► Misdealt ──►│
//	  ▲ │       ├────────────────┴──► Split
//	  │ ▼       │
//	GivenUp ────┴──► Lapsed
//
// Whether the device has a seat ([Match.Seated]) and whether it has caught up with the
// table ([Match.Behind]) are no part of it: either may change in any state.
type State string

// The states. A match begins in the first, also after a restart.
const (
	Playing  State = "playing"  // the game is still to be decided
	GivenUp  State = "given up" // the device has stopped waiting for a majority, and goes back if one turns up
	Lapsed   State = "lapsed"   // the game is over, but the device will never learn how, and so reveals nothing
	Misdealt State = "misdealt" // the deal failed before anyone could know a card
	Split    State = "split"    // devices were told different logs, so nobody reveals
	Owing    State = "owing"    // the game has ended, and the device has yet to reveal its secrets
	Auditing State = "auditing" // it has revealed them, and is exchanging reveals with the others
	Settled  State = "settled"  // it has a verdict, and the others no longer need it
)

// Ended reports whether the game has come to an ending that can be audited.
func (s State) Ended() bool { return s.Ending() || s == Settled }

// Ending reports whether the game has ended, and its devices still need each other for the audit.
func (s State) Ending() bool { return s == Owing || s == Auditing }

// A Cause is something that may change a match's state, in words for the device's log.
type Cause string

const (
	endingLogged   Cause = "the log has the ending"
	dealFailed     Cause = "the log has a failed deal"
	splitProved    Cause = "two logs were signed"
	revealed       Cause = "the device has revealed its secrets"
	auditSettled   Cause = "the peers hold the same reveals, or have had their time"
	personGaveUp   Cause = "the person gave up"
	leftBehind     Cause = "the device has no seat, and the players have gone"
	gaveUpEarlier  Cause = "the device gave up before it restarted"
	majorityFound  Cause = "the game has a majority without this device"
	outcomeFetched Cause = "the game turns out to be over"
	deserted       Cause = "a majority is at later games, and none still has this one"
)

// A Transition is a change of state.
type Transition struct {
	From  State
	Cause Cause
	To    State
}

// transitions are all that there are. A cause that has no row for the present state changes
// nothing: so a split that is proved after the device has revealed does not take its verdict away.
var transitions = []Transition{
	{Playing, endingLogged, Owing},
	{Playing, dealFailed, Misdealt},
	{Playing, splitProved, Split},
	{Playing, personGaveUp, GivenUp},
	{Playing, leftBehind, GivenUp},
	{Playing, gaveUpEarlier, GivenUp},
	{Playing, deserted, Lapsed},

	{GivenUp, majorityFound, Playing},
	{GivenUp, outcomeFetched, Playing}, // and on at once to the outcome's own state
	{GivenUp, deserted, Lapsed},

	{Misdealt, splitProved, Split},

	{Owing, splitProved, Split},
	{Owing, revealed, Auditing},

	{Auditing, auditSettled, Settled},
}

// A lifecycle holds a match's state. Nothing but [lifecycle.on] changes it.
type lifecycle struct {
	state State
	made  []Transition // since the last [Ready]
}

// on makes the transition that a cause has from the present state, if it has one.
func (l *lifecycle) on(cause Cause) {
	for _, t := range transitions {
		if t.From == l.state && t.Cause == cause {
			l.state = t.To
			l.made = append(l.made, t)
			return
		}
	}
}

// take returns the transitions made since it was last called.
func (l *lifecycle) take() []Transition {
	made := l.made
	l.made = nil
	return made
}
