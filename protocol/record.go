package protocol

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"

	"lupus/game"
)

// MaxRecord is the size of the largest record, in bytes. An honest game of 24
// takes a twentieth of it, and the longest with every card under half.
const MaxRecord = 64 << 20

// A record file is recordMagic, the file's own version on the same line, and the
// canonical CBOR of a record. docs/internals/record.md specifies it.
const (
	recordMagic = "lupus-record/v"
	newestFile  = 3

	// A file of up to this version whose charter names a later format is an
	// [ErrNewerRecord], and not damaged. Its specification and its vectors say so.
	earlyFiles = 2
)

var recordHeader = regexp.MustCompile("^" + recordMagic + `([1-9]\d*)\n`)

func (f format) header() string { return fmt.Sprintf("%s%d\n", recordMagic, f.file) }

type record struct {
	_          struct{} `cbor:",toarray"`
	Charter    Charter
	Signatures []Signature
	Messages   [][]byte
	Reveals    [][]byte
}

// Record returns the game and the reveals held as one file, for [Verify].
func (rs *Reveals) Record() []byte {
	return record{Charter: rs.m.charter, Signatures: rs.m.signatures, Messages: rs.m.applied, Reveals: rs.All()}.file()
}

func (r record) file() []byte {
	return append([]byte(formats[r.Charter.Format].header()), encode(r)...)
}

// Verify replays a record and audits its game. It calls progress, if not nil,
// after each message. It returns an error only if the file is not exactly the
// record of a game that has ended: [ErrNotRecord], [ErrNewerRecord] or a
// [DamageError]. Once ctx has ended, it gives up between messages with that error.
func Verify(ctx context.Context, file []byte, progress func(done, total int)) (*Report, error) {
	r, err := parseRecord(file)
	if err != nil {
		return nil, err
	}
	m, err := NewMachine(r.Charter, r.Signatures)
	if err != nil {
		return nil, &DamageError{Part: InFile, Flaw: BadCharter, Err: err}
	}
	for i, raw := range r.Messages {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		flaw := m.apply(raw)
		if flaw != noFlaw {
			return nil, &DamageError{Part: InMessage, Index: i + 1, Flaw: flaw}
		}
		if progress != nil {
			progress(i+1, len(r.Messages))
		}
	}
	if !m.outcome.Ended() {
		return nil, &DamageError{Part: InFile, Flaw: Unfinished}
	}
	reveals := NewReveals(m)
	for i, raw := range r.Reveals {
		flaw := reveals.add(raw)
		if flaw == noFlaw && !bytes.Equal(reveals.held[i].raw, raw) {
			flaw = OutOfOrder
		}
		if flaw != noFlaw {
			return nil, &DamageError{Part: InReveal, Index: i + 1, Flaw: flaw}
		}
	}
	return reveals.Audit(), nil
}

func parseRecord(file []byte) (record, error) {
	if !bytes.HasPrefix(file, []byte(recordMagic)) {
		return record{}, ErrNotRecord
	}
	match := recordHeader.FindSubmatch(file)
	if match == nil {
		return record{}, &DamageError{Part: InFile, Flaw: BadHeader}
	}
	header := string(match[0])
	version, err := strconv.Atoi(string(match[1]))
	if err != nil || version > newestFile {
		return record{}, ErrNewerRecord
	}
	if len(file) > MaxRecord {
		return record{}, ErrHugeRecord
	}
	r, err := decodeRecord(file[len(header):], version)
	switch {
	case errors.Is(err, ErrNewerRecord):
		return record{}, err
	case fromLaterLupus(err):
		return record{}, fmt.Errorf("%w: %w", ErrNewerRecord, err)
	case err != nil:
		return record{}, &DamageError{Part: InFile, Flaw: BadEncoding}
	case header != formats[r.Charter.Format].header():
		return record{}, &DamageError{Part: InFile, Flaw: BadHeader}
	}
	return r, nil
}

func fromLaterLupus(err error) bool {
	_, newFormat := errors.AsType[*FormatError](err)
	_, newCard := errors.AsType[*game.UnknownCardError](err)
	return newFormat || newCard
}
