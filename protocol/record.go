package protocol

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"lupus/game"
)

// MaxRecord is the size of the largest record, in bytes. An honest game of 24
// takes a twentieth of it.
const MaxRecord = 64 << 20

// A record file is recordMagic, the file's own version on the same line, and the
// canonical CBOR of a record. It can hold a game of any format.
// docs/internals/record.md specifies it.
const (
	recordMagic  = "lupus-record/v"
	recordHeader = recordMagic + "1\n"
)

var newerHeader = regexp.MustCompile("^" + recordMagic + `([2-9]|[1-9]\d+)\n`)

type record struct {
	_          struct{} `cbor:",toarray"`
	Charter    Charter
	Signatures []Signature
	Messages   [][]byte
	Reveals    [][]byte
}

// Record returns the game and the reveals held as one file, for [Verify].
func (rs *Reveals) Record() []byte {
	r := record{Charter: rs.m.charter, Signatures: rs.m.signatures, Messages: rs.m.applied, Reveals: rs.All()}
	return append([]byte(recordHeader), encode(r)...)
}

// Verify replays a record and audits its game. It calls progress, if not nil,
// after each message. It returns an error only if the file is not exactly the
// record of a game that has ended: [ErrNotRecord], [ErrNewerRecord] or [ErrDamaged].
func Verify(file []byte, progress func(done, total int)) (*Report, error) {
	return VerifyContext(context.Background(), file, progress)
}

// VerifyContext is [Verify], but gives up between messages once ctx has ended.
func VerifyContext(ctx context.Context, file []byte, progress func(done, total int)) (*Report, error) {
	r, err := parseRecord(file)
	if err != nil {
		return nil, err
	}
	m, err := NewMachine(r.Charter, r.Signatures)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	for i, raw := range r.Messages {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if !m.Apply(raw) {
			return nil, fmt.Errorf("%w: message %d does not belong to the game", ErrDamaged, i+1)
		}
		if progress != nil {
			progress(i+1, len(r.Messages))
		}
	}
	if !m.outcome.Ended() {
		return nil, fmt.Errorf("%w: it stops before the end of the game", ErrDamaged)
	}
	reveals := NewReveals(m)
	for i, raw := range r.Reveals {
		if !reveals.Add(raw) {
			return nil, fmt.Errorf("%w: reveal %d does not belong to the game", ErrDamaged, i+1)
		}
	}
	if !slices.EqualFunc(reveals.All(), r.Reveals, bytes.Equal) {
		return nil, fmt.Errorf("%w: its reveals are out of order", ErrDamaged)
	}
	return reveals.Audit(), nil
}

func parseRecord(file []byte) (record, error) {
	body, ours := bytes.CutPrefix(file, []byte(recordHeader))
	switch {
	case !bytes.HasPrefix(file, []byte(recordMagic)):
		return record{}, ErrNotRecord
	case newerHeader.Match(file):
		return record{}, ErrNewerRecord
	case !ours:
		return record{}, fmt.Errorf("%w: it was cut short, or copied as text", ErrDamaged)
	case len(file) > MaxRecord:
		return record{}, ErrHugeRecord
	}
	r, err := decode[record](body)
	switch {
	case fromLaterLupus(err):
		return record{}, fmt.Errorf("%w: %w", ErrNewerRecord, err)
	case err != nil:
		return record{}, fmt.Errorf("%w: it was cut short or changed", ErrDamaged)
	}
	return r, nil
}

func fromLaterLupus(err error) bool {
	_, newFormat := errors.AsType[*FormatError](err)
	_, newCard := errors.AsType[*game.UnknownCardError](err)
	return newFormat || newCard
}
