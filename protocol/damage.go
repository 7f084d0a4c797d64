package protocol

import (
	"errors"
	"fmt"
)

// Errors for a file that cannot be audited at all.
var (
	ErrNotRecord         = errors.New("this is not a Lupus record")
	ErrNewerRecord       = errors.New("the record is from another version of Lupus")
	ErrDamaged           = errors.New("the record is damaged")
	ErrHugeRecord  error = &DamageError{Part: InFile, Flaw: TooLarge}
)

// A DamageError says where a record is damaged, and how. It is an [ErrDamaged].
type DamageError struct {
	Part  Part
	Index int // of the message or reveal, counted from 1; otherwise 0
	Flaw  Flaw
	Err   error // what is wrong with a [BadCharter]
}

// A Part is a part of a record. The values are stable codes for a front end to translate.
type Part string

// The parts of a record.
const (
	InFile    Part = "file"
	InMessage Part = "message"
	InReveal  Part = "reveal"
)

// A Flaw is a reason why a record is damaged, or why a message or a reveal does
// not count. The values are stable codes for a front end to translate.
type Flaw string

const noFlaw Flaw = ""

// Flaws of the file.
const (
	BadHeader   Flaw = "bad-header"
	TooLarge    Flaw = "too-large"
	BadEncoding Flaw = "bad-encoding"
	BadCharter  Flaw = "bad-charter"
	Unfinished  Flaw = "unfinished"
)

// Flaws of a message or a reveal.
const (
	Malformed   Flaw = "malformed"
	WrongFormat Flaw = "wrong-format"
	AfterTheEnd Flaw = "after-the-end" // a message only
	WrongStep   Flaw = "wrong-step"    // a message only
	SlotTaken   Flaw = "slot-taken"
	SlotClosed  Flaw = "slot-closed"
	WrongSigner Flaw = "wrong-signer"
	FalseShare  Flaw = "false-share"  // a reveal only
	OutOfOrder  Flaw = "out-of-order" // a reveal only
)

var flawTexts = map[Flaw]string{
	BadHeader:   "has a first line that was cut short, changed or copied as text",
	TooLarge:    fmt.Sprintf("is larger than %d MiB", MaxRecord>>20),
	BadEncoding: "was cut short or changed",
	BadCharter:  "has a charter that cannot start a game",
	Unfinished:  "stops before the end of the game",
	Malformed:   "is malformed",
	WrongFormat: "is of another game format",
	AfterTheEnd: "comes after the end of the game",
	WrongStep:   "is for another step",
	SlotTaken:   "is its seat's second",
	SlotClosed:  "is not one that its seat may send there",
	WrongSigner: "is not signed by its seat's device for this place in the game",
	FalseShare:  "does not hold its seat's key share",
	OutOfOrder:  "is out of order",
}

func (e *DamageError) Error() string {
	subject := "it"
	if e.Part != InFile {
		subject = fmt.Sprintf("%s %d", e.Part, e.Index)
	}
	text := fmt.Sprintf("%v: %s %s", ErrDamaged, subject, flawTexts[e.Flaw])
	if e.Err != nil {
		text += ": " + e.Err.Error()
	}
	return text
}

// Is makes every DamageError match [ErrDamaged].
func (e *DamageError) Is(target error) bool { return target == ErrDamaged }

func (e *DamageError) Unwrap() error { return e.Err }
