package protocol

import "fmt"

// A Timer is a countdown that a table may set by itself, on top of its pace.
type Timer int

// The timers. Their numbers are part of the protocol.
const (
	DebateTimer     Timer = iota
	BeatTimer             // each of a night's picks
	NominationTimer       // and the last shot
	DefenceTimer
	VoteTimer
)

// Timers holds each [Timer] in seconds, or zero where the pace decides.
type Timers [5]int

func (t Timer) String() string {
	return [...]string{"debate", "beat", "nomination", "defence", "vote"}[t]
}

// Range returns the fewest and the most seconds that a timer can have.
func (t Timer) Range() (fewest, most int) {
	if t == DebateTimer {
		return 10, 30 * 60
	}
	return 5, 5 * 60
}

// Check returns a [TimerError] if the timer cannot have so many seconds.
func (t Timer) Check(seconds int) error {
	fewest, most := t.Range()
	if nearest := min(max(seconds, fewest), most); nearest != seconds {
		return &TimerError{Timer: t, Nearest: nearest}
	}
	return nil
}

// Check returns a [TimerError] for the first timer that is set, and out of range.
func (ts Timers) Check() error {
	for t, seconds := range ts {
		if seconds == 0 {
			continue
		}
		if err := Timer(t).Check(seconds); err != nil {
			return err
		}
	}
	return nil
}

// A TimerError reports a timer that is too short or too long.
type TimerError struct {
	Timer   Timer
	Nearest int // seconds that it can have
}

func (e *TimerError) Error() string {
	fewest, most := e.Timer.Range()
	return fmt.Sprintf("the %s timer takes %d to %d seconds", e.Timer, fewest, most)
}
