package protocol

import (
	"cmp"
	"errors"
	"fmt"
	"unicode/utf8"

	"lupus/game"
	"lupus/protocol/internal/menu"
)

// A Charter is what every seat agrees to before a deal. Its hash is the first
// state, so every message's signature covers it.
type Charter struct {
	Format     int      // of the game format, not of the wire
	Members    []Member // clockwise
	Deck       game.Deck
	Gentle     bool
	WiseOldMan bool
	QuickDay   bool
	Reveal     bool
	TieLynches bool   // from format 3
	GhostsSee  bool   // likewise
	Pace       string // means nothing to the machine, which has no clock
	Timers     Timers // likewise
	Redeals    int    // deals that failed just before this one
	Nonce      [16]byte

	// Nonces lets each device make sure that the charter is new. It means nothing to
	// the machine. There may be as many as seats, and in format 1 none.
	Nonces [][16]byte

	// Guests are the seats that say they are played in a browser, in order. They too
	// mean nothing to the machine, and format 1 has none.
	Guests []Guest

	Telling Telling // from format 3
}

// A Guest is a seat in a browser, and the device that served its page. That device
// could have served a modified one, which could leave its seat out of this list.
type Guest struct {
	_    struct{} `cbor:",toarray"`
	Seat game.Seat
	Host Key
}

// A Member is a seat in a charter. A device that runs bots, or that people share, signs for several.
type Member struct {
	_    struct{} `cbor:",toarray"`
	Key  Key
	Name string
	Bot  bool
}

const maxPace = 16

// NewCharter returns the charter of a first deal for the given members and
// rules, in the newest format.
func NewCharter(members []Member, rules game.Rules) Charter {
	return Charter{
		Format: NewestFormat, Members: members,
		Deck: rules.Deck, Gentle: rules.Gentle, WiseOldMan: rules.WiseOldMan, QuickDay: rules.QuickDay, Reveal: rules.Reveal,
		TieLynches: rules.TieLynches, GhostsSee: rules.GhostsSee,
	}
}

// Hash returns the digest that names the charter, and that its members sign.
func (c *Charter) Hash() Hash { return Digest("charter", encode(c)) }

// Rules returns the rules that the charter sets.
func (c *Charter) Rules() game.Rules {
	return game.Rules{
		Deck: c.Deck, Gentle: c.Gentle, WiseOldMan: c.WiseOldMan, QuickDay: c.QuickDay, Reveal: c.Reveal,
		TieLynches: c.TieLynches, GhostsSee: c.GhostsSee,
	}
}

// Names returns the members' names, told apart.
func (c *Charter) Names() []string {
	names := make([]string, len(c.Members))
	for i, m := range c.Members {
		names[i] = m.Name
	}
	return game.Distinguish(names)
}

// SeatsOf returns the seats that the charter gives to a device.
func (c *Charter) SeatsOf(device Key) game.Seats {
	var seats game.Seats
	for s, m := range c.Members {
		if m.Key == device {
			seats = seats.With(game.Seat(s))
		}
	}
	return seats
}

// Check reports why the charter, with one signature for each seat, cannot start a game.
func (c *Charter) Check(signatures []Signature) error {
	f, err := formatOf(c.Format)
	if err != nil {
		return err
	}
	if err := cmp.Or(f.deck.check(c.Deck), f.checkCards(c.Deck), menu.Compiles(c.Deck.Roles())); err != nil {
		return fmt.Errorf("the charter's deck: %w", err)
	}
	if err := cmp.Or(c.Rules().Check(), c.Timers.Check()); err != nil {
		return fmt.Errorf("the charter's rules: %w", err)
	}
	hasHouseRules := !c.Rules().ByTheBook() || c.Timers != Timers{}
	if hasHouseRules && !f.house {
		return errors.New("the charter's format has no house rules")
	}
	if len(c.Members) != c.Deck.Size() || len(signatures) != len(c.Members) {
		return errors.New("the charter does not have one card and one signature for each seat")
	}
	if c.Redeals < 0 || len(c.Pace) > maxPace || !utf8.ValidString(c.Pace) {
		return errors.New("the charter's settings are out of range")
	}
	if err := c.checkExtension(f); err != nil {
		return err
	}
	return c.checkMembers(f, signatures)
}

func (c *Charter) checkExtension(f format) error {
	mostNonces := 0
	if f.extendedCharter {
		mostNonces = len(c.Members)
	}
	if len(c.Nonces) > mostNonces {
		return errors.New("the charter has too many nonces")
	}
	if !f.telling && c.hasLaterFields() {
		return errors.New("the charter has a setting that came after its format")
	}
	if err := c.Telling.Voice.Check(); err != nil {
		return fmt.Errorf("the charter's settings: %w", err)
	}
	last := game.NoSeat
	for _, g := range c.Guests {
		if !f.extendedCharter || g.Seat <= last || int(g.Seat) >= len(c.Members) {
			return errors.New("the charter's guests are not seats in order")
		}
		last = g.Seat
	}
	return nil
}

func (c *Charter) checkMembers(f format, signatures []Signature) error {
	hash := c.Hash()
	for s, m := range c.Members {
		if err := f.checkKey(m.Key); err != nil {
			return fmt.Errorf("seat %d: %w", s, err)
		}
		if f.byDevice && !f.shares && c.people(c.SeatsOf(m.Key)).Len() > 1 {
			return fmt.Errorf("the key at seat %d holds more than one person", s)
		}
		if !f.allowsName(m.Name) {
			return fmt.Errorf("the name at seat %d is not allowed", s)
		}
		if !m.Key.Signed(hash, signatures[s]) {
			return fmt.Errorf("seat %d has not signed the charter", s)
		}
	}
	return nil
}
