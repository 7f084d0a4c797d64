package p2p

// A Sound is a device's stance on playing the table's chimes and drum.
type Sound int

// A device is Mute until it says otherwise, as one without a loudspeaker stays.
const (
	Mute     Sound = iota
	Willing        // plays if the table's rule chooses it
	TakeOver       // plays at this table from now on, until another takes over
)

// SetSound says whether this device may be the one that [Table.Speaks].
func (d *Device) SetSound(s Sound) error {
	return d.do(func(n *node) error {
		n.setSound(s)
		return nil
	})
}

func (n *node) setSound(s Sound) {
	switch {
	case s == Mute:
		n.roster.Mute()
	case s == TakeOver && n.sheet() != nil:
		n.roster.TakeOver()
	default:
		n.roster.Volunteer()
	}
}
