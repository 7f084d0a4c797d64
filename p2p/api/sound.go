package api

// A Sound is a device's stance on playing the table's chimes and drum.
type Sound int

// A device is Mute until it says otherwise, as one without a loudspeaker stays.
const (
	Mute     Sound = iota
	Willing        // plays if the table's rule chooses it
	TakeOver       // plays at this table from now on, until another takes over
)
