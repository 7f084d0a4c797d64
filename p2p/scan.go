package p2p

import "lupus/protocol"

// A browser keeps one seat for each address, and the laptop at that address may have
// opened another table since. So the address in a QR code names its table.

// beBrowser says that the device runs in a page, whose address had the given tag or none.
func (n *node) beBrowser(scanned string) {
	n.roster.BeBrowser()
	n.scanned = scanned
}

// originIsElsewhere reports whether the device that served the page is not at this one's table.
func (n *node) originIsElsewhere() bool {
	return n.stay != nil && n.roster.IsBrowser() && !n.stay.practice && !n.roster.Present(n.origin)
}

// elsewhere returns the other table at which that device is, or nil.
func (n *node) elsewhere() *Listing {
	if !n.originIsElsewhere() {
		return nil
	}
	for _, l := range n.listings() {
		if l.Version == protocol.Version && l.ID != n.stay.id {
			return &l
		}
	}
	return nil
}

// followScan leaves a table at which nothing can be lost, if the person has scanned another.
// Whether to leave a game that is under way is their choice.
func (n *node) followScan() {
	if other := n.elsewhere(); other != nil && other.Scanned && n.sheet() != nil && n.stay.finished() && !n.stay.owing() {
		n.leave(nil)
	}
}
