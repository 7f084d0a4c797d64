package protocol

import (
	"encoding/json"
	"fmt"

	"lupus/game"
)

// An Outcome says how a game stopped.
type Outcome string

// The outcomes. After any but the first two, the seats reveal their secrets.
const (
	Undecided Outcome = ""
	Misdealt  Outcome = "misdealt" // before anyone could know a card
	Won       Outcome = "won"
	Fouled    Outcome = "fouled"
	Abandoned Outcome = "abandoned"
)

// Ended reports whether o ends a game that was dealt.
func (o Outcome) Ended() bool { return o != Undecided && o != Misdealt }

// Split is no outcome of a log, and no record has it. A device lists a game under it
// when a voter is proved to have signed two logs, and with that as the fault.
const (
	Split       Outcome = "split"
	SignedTwice Offence = "signed-twice"
)

// An Offence is something a seat did that an honest, awake device never does.
// The values are stable codes for a front end to translate.
type Offence string

// Offences that the table sees as they happen.
const (
	MissedDeal     Offence = "missed-deal"     // did not take its part in the deal
	BadMessage     Offence = "bad-message"     // signed a malformed message, or one whose proof fails
	BadShare       Offence = "bad-share"       // dealt a key share that is not the one it committed to
	FalseComplaint Offence = "false-complaint" // complained of a good key share
	Foul           Offence = "foul"            // made a move that its card does not allow
)

// Offences that only the audit can see.
const (
	BadReveal      Offence = "bad-reveal"      // revealed a seed, share or identity that is not its own; format 1 only
	BadEscrow      Offence = "bad-escrow"      // put a seed or identity in escrow that is not its own
	StrayShuffle   Offence = "stray-shuffle"   // shuffled other than by its seed
	Overrode       Offence = "overrode"        // acted other than the picks decided
	GarbledWhisper Offence = "garbled-whisper" // sent a whisper that one of its group cannot read
	FalseOutcome   Offence = "false-outcome"   // the table announced what the rules do not give; names no seat
)

// A Fault pins an offence on a seat.
type Fault struct {
	Seat    game.Seat `json:"seat"` // NoSeat for FalseOutcome
	Step    int       `json:"step"`
	Night   int       `json:"night"` // the round, or 0 before the first night
	Offence Offence   `json:"offence"`
}

func (f Fault) String() string {
	return fmt.Sprintf("seat %d, step %d: %s", f.Seat, f.Step, f.Offence)
}

// writtenFault is a [Fault] in JSON, where no seat is null.
type writtenFault struct {
	Seat    *game.Seat `json:"seat"`
	Step    int        `json:"step"`
	Night   int        `json:"night"`
	Offence Offence    `json:"offence"`
}

// MarshalJSON writes [game.NoSeat] as null.
func (f Fault) MarshalJSON() ([]byte, error) {
	w := writtenFault{Step: f.Step, Night: f.Night, Offence: f.Offence}
	if f.Seat != game.NoSeat {
		w.Seat = &f.Seat
	}
	return json.Marshal(w)
}

// UnmarshalJSON reads no seat from null, and from the -1 that past games may hold.
func (f *Fault) UnmarshalJSON(data []byte) error {
	var w writtenFault
	if err := json.Unmarshal(data, &w); err != nil {
		return err
	}
	*f = Fault{Seat: game.NoSeat, Step: w.Step, Night: w.Night, Offence: w.Offence}
	if w.Seat != nil {
		f.Seat = *w.Seat
	}
	return nil
}

// A Verdict is the audit's judgement of a game.
type Verdict string

// The verdicts.
const (
	Verified   Verdict = "verified"   // every shuffle and every move checks out
	Incomplete Verdict = "incomplete" // no fault was found, but reveals are missing
	Failed     Verdict = "failed"     // at least one fault
)

// A Report is the result of an audit.
type Report struct {
	Verdict Verdict
	Outcome Outcome
	Head    Hash         // the state at which the game was decided
	Names   []string     // by seat, told apart
	Devices []game.Seats // the seats that the charter gives each key, in order of lowest seat
	Holders [][]Key      // by seat: the charter's key, then each that the seat moved to
	Bots    game.Seats   // that the charter gives to bots
	Guests  []Served     // the seats that say they were played in a browser
	Rules   game.Rules
	Family  bool       // see [Telling]
	Redeals int        // deals that failed before this one; it stands beside the verdict
	Missing game.Seats // see [Reveals.Missing]; never blame
	Faults  []Fault
	Story   *game.Story // nil if too few seats have revealed to read the game
}
