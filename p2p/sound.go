package p2p

import "lupus/p2p/api"

// SetSound says whether this device may be the one that [Table.Speaks].
func (d *Device) SetSound(s api.Sound) error {
	return d.do(func(n *node) error {
		n.setSound(s)
		return nil
	})
}

func (n *node) setSound(s api.Sound) {
	switch {
	case s == api.Mute:
		n.roster.Mute()
	case s == api.TakeOver && n.lobbyState() != nil:
		n.roster.TakeOver()
	default:
		n.roster.Volunteer()
	}
}
