// Package refusal lists why the parts of a device turn a command down. Package
// p2p exports each reason under the same name.
package refusal

import "errors"

// In the lobby.
var (
	ErrTableFull  = errors.New("the table is full")
	ErrSeatsEmpty = errors.New("the table needs more players")
	ErrNotKeeper  = errors.New("only the table's keeper can do that")
	ErrChanged    = errors.New("the seating or the rules have just changed")
)

// In a game, or anywhere.
var (
	ErrTooLate   = errors.New("too late: the table has moved on")
	ErrNotNow    = errors.New("that cannot be done now")
	ErrBadTarget = errors.New("that player cannot be chosen")
	ErrSeatHeld  = errors.New("that seat's device is still at the table")
)
