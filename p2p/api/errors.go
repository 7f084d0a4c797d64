package api

import (
	"errors"
	"fmt"

	"lupus/protocol"
)

// Errors that a front end should put in its own words. Test with [errors.Is].
var (
	ErrInUse     = errors.New("another copy of Lupus is using this data folder")
	ErrDamaged   = errors.New("the saved state is damaged")
	ErrNewerData = errors.New("the saved state is from a newer version of Lupus")
	ErrDiskFull  = errors.New("the disk is full")
	ErrOtherTab  = errors.New("a newer tab of this browser has taken over")
	ErrNoStorage = errors.New("this browser keeps nothing for the page")
	ErrNoAdapter = errors.New("this device has no such network adapter")
	ErrClosed    = errors.New("the device is closed")

	ErrBadSite   = errors.New("that is not a site's address")
	ErrPlainSite = errors.New("a site's address must begin with https://")
	ErrLongSite  = errors.New("the site's address is too long for a QR code")
	ErrBadScan   = errors.New("the link names no table on a local network")

	ErrNoNetwork   = errors.New("this device is on no local network")
	ErrBadCode     = errors.New("the join code is mistyped")
	ErrNoAnswer    = errors.New("no table answers there")
	ErrNoMDNS      = errors.New("this device can neither find nor announce tables")
	ErrUnreachable = errors.New("a table is nearby, but its device takes no calls")
	ErrTableFull   = errors.New("the table is full")
	ErrCrowded     = errors.New("the table has no room for more watchers")
	ErrRemoved     = errors.New("the table's keeper has removed this device")
	ErrAtTable     = errors.New("this device is already at a table")

	ErrSeatsEmpty = errors.New("the table needs more players")
	ErrNotKeeper  = errors.New("only the table's keeper can do that")
	ErrChanged    = errors.New("the seating or the rules have just changed")

	ErrTooLate   = errors.New("too late: the table has moved on")
	ErrNotNow    = errors.New("that cannot be done now")
	ErrBadTarget = errors.New("that player cannot be chosen")
	ErrSeatHeld  = errors.New("that seat's device is still at the table")
	ErrGhostSaw  = errors.New("a living seat cannot share a device with a ghost who was told every card")
	ErrOldGame   = errors.New("this game was dealt by an older version of Lupus, which did not allow that")

	ErrGhostsAlone = errors.New("ghosts cannot see the cards when everyone plays on one device")
	ErrCovered     = errors.New("the device is covered: take your turn, or give your code")
	ErrCodeForm    = fmt.Errorf("a code is %d digits", CodeDigits)
	ErrNoCode      = errors.New("that player has not chosen a code")
	ErrWrongCode   = errors.New("that is not the code")
	ErrCodeRests   = errors.New("too many wrong codes: wait half a minute")
)

// A VersionError reports a table that speaks another version of the protocol.
type VersionError struct {
	Theirs int
}

func (e *VersionError) Error() string {
	return fmt.Sprintf("the table speaks protocol version %d and this device version %d", e.Theirs, protocol.WireVersion)
}
