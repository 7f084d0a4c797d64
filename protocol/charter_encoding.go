package protocol

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/fxamacker/cbor/v2"

	"lupus/game"
)

// A writtenCharter is a [Charter] with its deck in the form that its format
// gives it. A [game.Deck] grows with each new card, so it is never encoded as it is.
type writtenCharter struct {
	_          struct{} `cbor:",toarray"`
	Format     int
	Members    []Member
	Deck       cbor.RawMessage
	Gentle     bool
	WiseOldMan bool
	Pace       string
	Redeals    int
	Nonce      [16]byte
}

// An extendedCharter is the written charter of format 2.
type extendedCharter struct {
	_ struct{} `cbor:",toarray"`
	writtenCharter
	Nonces [][16]byte
	Guests []Guest
	House  houseRules
}

// A toldCharter is the written charter from format 3 on.
type toldCharter struct {
	_ struct{} `cbor:",toarray"`
	extendedCharter
	Telling Telling
	Options options
}

// options are the house rules that came with format 3.
type options struct {
	_                     struct{} `cbor:",toarray"`
	TieLynches, GhostsSee bool
}

func (c *Charter) hasLaterFields() bool { return c.Telling != Telling{} || c.TieLynches || c.GhostsSee }

// houseRules is written as an array, so a new field here would change format 2's released bytes.
type houseRules struct {
	_                struct{} `cbor:",toarray"`
	QuickDay, Reveal bool
	Timers           Timers
}

// MarshalCBOR returns the bytes that [Charter.Hash] names.
func (c Charter) MarshalCBOR() ([]byte, error) {
	// Even a charter that Check refuses must not share its hash with another. So
	// whatever its format cannot hold is written in a form that can.
	var form deckForm = cardList{}
	f, known := formats[c.Format]
	if known && f.deck.check(c.Deck) == nil {
		form = f.deck
	}
	w := writtenCharter{
		Format: c.Format, Members: c.Members, Deck: form.write(c.Deck),
		Gentle: c.Gentle, WiseOldMan: c.WiseOldMan, Pace: c.Pace, Redeals: c.Redeals, Nonce: c.Nonce,
	}
	h := houseRules{QuickDay: c.QuickDay, Reveal: c.Reveal, Timers: c.Timers}
	needsExtension := len(c.Nonces) > 0 || len(c.Guests) > 0 || h != (houseRules{})
	extended := extendedCharter{writtenCharter: w, Nonces: c.Nonces, Guests: c.Guests, House: h}
	switch {
	case f.telling || c.hasLaterFields():
		return encoder.Marshal(toldCharter{extendedCharter: extended, Telling: c.Telling, Options: options{TieLynches: c.TieLynches, GhostsSee: c.GhostsSee}})
	case f.extendedCharter || needsExtension:
		return encoder.Marshal(extended)
	}
	return encoder.Marshal(w)
}

// UnmarshalCBOR reads a charter of any format. For one from a later version of
// Lupus it returns a [FormatError] or a [game.UnknownCardError].
func (c *Charter) UnmarshalCBOR(data []byte) error {
	f, err := formatNamedIn(data)
	if err != nil {
		return err
	}
	var w toldCharter
	switch {
	case f.telling:
		w, err = decode[toldCharter](data)
	case f.extendedCharter:
		w.extendedCharter, err = decode[extendedCharter](data)
	default:
		w.writtenCharter, err = decode[writtenCharter](data)
	}
	if err != nil {
		return err
	}
	deck, err := f.deck.read(w.Deck)
	if err := cmp.Or(f.checkCards(deck), err); err != nil {
		return err
	}
	*c = Charter{
		Format: w.Format, Members: w.Members, Deck: deck,
		Gentle: w.Gentle, WiseOldMan: w.WiseOldMan, Pace: w.Pace, Redeals: w.Redeals, Nonce: w.Nonce,
		QuickDay: w.House.QuickDay, Reveal: w.House.Reveal, Timers: w.House.Timers, Telling: w.Telling,
		TieLynches: w.Options.TieLynches, GhostsSee: w.Options.GhostsSee,
	}
	if len(w.Nonces) > 0 {
		c.Nonces = w.Nonces
	}
	if len(w.Guests) > 0 {
		c.Guests = w.Guests
	}
	return nil
}

// formatNamedIn relies on the one thing that all formats share: a charter is an
// array that starts with the format's number.
func formatNamedIn(charter []byte) (format, error) {
	fields, err := decode[[]cbor.RawMessage](charter)
	if err != nil || len(fields) == 0 {
		return format{}, errors.New("not a charter")
	}
	number, err := decode[int](fields[0])
	if err != nil {
		return format{}, err
	}
	return formatOf(number)
}

// A deckForm is a way to write a deck in a charter.
type deckForm interface {
	// check reports why the form cannot hold a deck, if it cannot.
	check(game.Deck) error
	write(game.Deck) []byte
	// read accepts only what write returns.
	read([]byte) (game.Deck, error)
}

// tenCounts is a byte for each of the first ten cards.
type tenCounts struct{}

const firstCards = 10

func (tenCounts) check(d game.Deck) error {
	for _, c := range game.Cards()[firstCards:] {
		if d.Has(c) {
			return fmt.Errorf("its format has no %s", c)
		}
	}
	return nil
}

func (tenCounts) write(d game.Deck) []byte { return encode(d[:firstCards]) }

func (tenCounts) read(data []byte) (d game.Deck, err error) {
	counts, err := decode[[firstCards]uint8](data)
	copy(d[:], counts[:])
	return d, err
}

// cardList names each card in play with its count, in card order, so that a new
// card needs no new format.
type cardList struct{}

type cardCount struct {
	_     struct{} `cbor:",toarray"`
	Card  game.Card
	Count uint8
}

func (cardList) check(game.Deck) error { return nil }

func (cardList) write(d game.Deck) []byte {
	var list []cardCount
	for _, c := range game.Cards() {
		if d.Has(c) {
			list = append(list, cardCount{Card: c, Count: d[c]})
		}
	}
	return encode(list)
}

func (form cardList) read(data []byte) (d game.Deck, err error) {
	list, err := decode[[]cardCount](data)
	if err != nil {
		return d, err
	}
	for _, entry := range list {
		if err := entry.Card.Check(); err != nil {
			return d, err
		}
		d[entry.Card] = entry.Count
	}
	if !slices.Equal(form.write(d), data) {
		return d, errNotCanonical
	}
	return d, nil
}
