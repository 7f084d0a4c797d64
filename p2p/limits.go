package p2p

import "time"

// Limits on what other devices can make this one hold or do. Package lan limits
// the size and rate of their frames.
const (
	maxGuests     = 16  // watchers and latecomers served by one device
	maxTables     = 16  // listed as nearby
	maxRemoved    = 64  // devices that a table remembers having removed
	maxStrays     = 24  // devices still dialled after losing their places
	maxAddresses  = 4   // of one device
	maxProposals  = 512 // waiting for the leader's attention
	maxOffers     = 16  // signed and not yet started
	maxRedeals    = 1 << 20
	guestServings = 20 // excerpts a second, for all guests together
)

// How often a device speaks.
const (
	tickEvery    = 100 * time.Millisecond
	restEvery    = 500 * time.Millisecond // in its place during a debate, to spare batteries
	statusGap    = 150 * time.Millisecond // between statuses, however much changes
	statusEvery  = 5 * time.Second        // between statuses, however little
	pairEvery    = time.Second
	askEvery     = time.Second
	repeatEvery  = 2 * time.Second       // a sheet, a proposal or reveals that have not arrived
	serveGap     = 50 * time.Millisecond // between excerpts for one device
	gatherFor    = 50 * time.Millisecond // proposals into one entry
	fetchTimeout = time.Second
)

// How long a device waits.
const (
	joinTimeout   = 10 * time.Second
	statusSilence = 12 * time.Second // before a connected device counts as unreachable
	keeperSilence = 10 * time.Second // before the next member keeps the lobby
	memberSilence = 30 * time.Second // before a member loses its place in the lobby
	searchFor     = 15 * time.Second // eagerly, after losing a member
	raftGrace     = time.Second      // for Raft to deliver what peers already have
	leaderDoubt   = 15 * time.Second // before a stopped game trusts a leader with no majority in sight
	stuckAfter    = 5 * time.Second  // on offered entries that nobody confirms
	auditAfter    = 15 * time.Second // for missing reveals
	settleAfter   = 30 * time.Second // for peers to hold the same reveals
	staleAfter    = 12 * time.Hour   // before a saved lobby or finished game is not resumed
)
