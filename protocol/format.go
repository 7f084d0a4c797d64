package protocol

import "fmt"

// NewestFormat is the game format of a new table. A format covers the charter,
// the messages, the steps and the proofs. A game keeps the one that
// [Charter.Version] names, and every older format is played and verified for ever.
const NewestFormat = 1

// A format holds what may differ from one game format to the next. The rest of
// the machine is the same for all of them.
type format struct {
	deck    deckForm
	stanzas int // in a whisper: the size of the largest group that confers
}

// formats has a row for each format, by number. A released row never changes.
var formats = map[int]format{
	1: {deck: tenCounts{}, stanzas: 4},
}

// A FormatError reports a game in a format that came after this version of Lupus.
type FormatError struct {
	Format int
}

func (e *FormatError) Error() string {
	return fmt.Sprintf("the game is in format %d, and this version of Lupus knows none after %d", e.Format, NewestFormat)
}

func formatOf(number int) (format, error) {
	f, known := formats[number]
	switch {
	case known:
		return f, nil
	case number > NewestFormat:
		return format{}, &FormatError{number}
	}
	return format{}, fmt.Errorf("there is no game format %d", number)
}
