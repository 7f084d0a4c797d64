package p2p

import (
	"lupus/p2p/api"
	"lupus/protocol"
)

// A browser keeps one seat for each address, and the laptop at that address may have
// opened another table since. So the address in a QR code names its table.

// beBrowser says that the device runs in a page, whose address had the given tag or none.
func (n *node) beBrowser(scanned string) {
	n.roster.BeBrowser()
	n.scanned = scanned
}

// server returns who served the page that the device runs in, or the zero key.
func (n *node) server() protocol.Key {
	if n.fromSite {
		return protocol.FromSite
	}
	return n.origin
}

// lastHost returns the address of an installed device at the table, or "". It prefers the
// one that opened the table for others, which is where a new table will be.
func (n *node) lastHost() (addr string) {
	if n.lobbyState() == nil {
		return ""
	}
	for _, a := range n.roster.Addresses() {
		if addr == "" || a.Key == n.lobbyState().Opener {
			addr = a.Addrs[0].String()
		}
	}
	return addr
}

// originIsElsewhere reports whether the device that served the page is not at this one's table.
func (n *node) originIsElsewhere() bool {
	return n.session != nil && n.roster.IsBrowser() && !n.session.offline() && !n.roster.Present(n.origin)
}

// elsewhere returns the other table at which that device is, or nil.
func (n *node) elsewhere() *api.Listing {
	if !n.originIsElsewhere() {
		return nil
	}
	for _, l := range n.listings() {
		if l.Version == protocol.WireVersion && l.ID != n.session.id {
			return &l
		}
	}
	return nil
}

// followScan leaves a table at which nothing can be lost, if the person has scanned another.
// Whether to leave a game that is under way is their choice. On a site it always is, since
// anyone can send them a link to that.
func (n *node) followScan() {
	other := n.elsewhere()
	if n.fromSite || other == nil || !other.Scanned {
		return
	}
	nothingToLose := n.lobbyState() != nil && n.session.finished() && !n.session.owing()
	if nothingToLose {
		n.leave(nil)
	}
}
