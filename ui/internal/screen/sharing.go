package screen

// A Keypad takes a sharer's code. It is never told the digits that have been typed.
type Keypad struct {
	Typed, Length int
	Status        string     // says those two, for screen readers
	Digits        [10]Button // from 0; a keyboard's digits press them too
	Erase         Button
}

// Sharing is how a device that several people play on stands.
type Sharing struct {
	Stage Stage
	Look  *Button // leads to a person's secrets by their code; it stands in for the hold buttons

	// These are set while someone has the device. A front end that may be left waiting for the
	// next screen must hide this one by itself: at CoversAt, and when it loses the focus.
	Tenure   Tenure
	CoversAt int64 // in Unix milliseconds; zero if no clock runs
	PutDown  Action
}

// A Stage says in whose hands a shared device is.
type Stage string

// The stages.
const (
	Passing Stage = "passing" // it shows a [Cover]
	InTurn  Stage = "turn"
	Looking Stage = "look"   // outside a turn, by a code
	OnStage Stage = "stage"  // one of its people nominates, speaks or shoots, in the open
	Resting Stage = "common" // it is nobody's in particular
)

// A Tenure names one stretch for which a shared device is in the same hands. It is only ever
// compared, and is empty on a device that is not shared.
type Tenure string

// A Cover hides a shared device until the next person says that they have it.
type Cover struct {
	Title   string // whom to pass it to
	Dial    Dial
	Warning string  // that the wait is taking time from their turn
	Skip    *Button // where no clock would end the wait
}
