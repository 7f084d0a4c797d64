package lobby

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"lupus/game"
	"lupus/game/bot"
	"lupus/p2p/api"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

const (
	maxRemoved = 64 // devices that a table remembers having removed
	maxRedeals = 1 << 20
)

// A Draft is what a state says, in the form in which it is edited.
type Draft struct {
	_        struct{} `cbor:",toarray"`
	Format   int      // of the game
	Table    [16]byte
	Game     uint32       // counts the table's deals
	Epoch    uint32       // rises with each new keeper, and by [afterEnding] after a game
	Edit     uint32       // counts the states signed
	Keeper   protocol.Key // has a place, unless it is the opener
	Opener   protocol.Key // opened the table for others, and keeps it only while nobody else can; or zero
	Places   []Place      // clockwise
	Settings Settings
	Redeals  int
	Nonce    [16]byte
	Removed  []protocol.Key // oldest first
}

// A Place is a seat in the lobby.
type Place struct {
	_         struct{} `cbor:",toarray"`
	Member    protocol.Member
	Beside    bool                // its device's own place is another: this one is a filler's or a sharer's
	Nonce     [16]byte            // its device's, which makes the charter fresh; only at its own place
	Via       protocol.Key        // served its page, if its device is a browser; likewise
	Signature *protocol.Signature // of the state's charter
}

// IsFiller reports whether the place is that of a bot, which a device runs beside its own seat.
func (p Place) IsFiller() bool { return p.Beside && p.Member.Bot }

func (p Place) isSharer() bool { return p.Beside && !p.Member.Bot }

// check refuses a draft that no honest keeper would sign.
func (d *Draft) check() error {
	if err := d.Settings.check(); err != nil {
		return err
	}
	switch {
	case d.Format < 1 || d.Format > protocol.NewestFormat,
		d.Game == 0,
		d.FreeSeats() < 0,
		len(d.Removed) > maxRemoved,
		d.Redeals < 0 || d.Redeals > maxRedeals:
		return errors.New("past a limit")
	}
	if err := d.Keeper.Check(); err != nil {
		return err
	}
	if d.PlaceOf(d.Keeper) < 0 && d.Keeper != d.Opener {
		return errors.New("the keeper has no place")
	}
	for i, p := range d.Places {
		if name, err := game.CleanName(p.Member.Name); err != nil || name != p.Member.Name {
			return errors.New("a name is not allowed")
		}
		own := d.PlaceOf(p.Member.Key)
		isBesideOwn := p.Beside && own >= 0
		if own != i && !isBesideOwn {
			return errors.New("a device must have one place of its own")
		}
	}
	return nil
}

func (d *Draft) hasIndex(place int) bool { return 0 <= place && place < len(d.Places) }

// Seating names who sits where.
func (d *Draft) Seating() protocol.Hash { return protocol.Digest("seating", wire.Encode(d.members())) }

func (d *Draft) members() []protocol.Member {
	members := make([]protocol.Member, len(d.Places))
	for i, p := range d.Places {
		members[i] = p.Member
	}
	return members
}

// players returns the size of the table, with the seats that must still be filled.
func (d *Draft) players() int { return max(len(d.Places), game.MinPlayers, d.Settings.Players) }

// charter returns what the places would sign, or why they cannot yet.
func (d *Draft) charter() (protocol.Charter, error) {
	players := d.players()
	rules, err := d.Settings.Rules(players)
	if err == nil && len(d.Places) < players {
		err = api.ErrSeatsEmpty
	}
	c := protocol.NewCharter(d.members(), rules)
	c.Format = d.Format
	c.Redeals = d.Redeals
	c.Nonce = d.Nonce
	c.Pace = string(cmp.Or(d.Settings.Pace, api.Normal))
	c.Timers = d.Settings.Timers
	c.Telling = protocol.Telling{Voice: d.Settings.Voice, Family: d.Settings.Family}
	for i, p := range d.Places {
		if !p.Beside && d.Format > 1 {
			c.Nonces = append(c.Nonces, p.Nonce)
		}
		if via := d.Via(p); via != (protocol.Key{}) {
			c.Guests = append(c.Guests, protocol.Guest{Seat: game.Seat(i), Host: via})
		}
	}
	if c.OnOneDevice() {
		c.WiseOldMan = false // the voice runs the room
		if err == nil && c.GhostsSee {
			err = api.ErrGhostsAlone
		}
	}
	return c, err
}

// Via returns who served the page in which a place is played, or zero. A sharer's is that of their device.
func (d *Draft) Via(p Place) protocol.Key {
	if p.isSharer() {
		return d.Places[d.PlaceOf(p.Member.Key)].Via
	}
	return p.Via
}

// NonceOf returns the nonce at a device's place, or zero.
func (d *Draft) NonceOf(k protocol.Key) [16]byte {
	if i := d.PlaceOf(k); i >= 0 {
		return d.Places[i].Nonce
	}
	return [16]byte{}
}

// Signatures returns those that the places have, in order.
func (d *Draft) Signatures() []protocol.Signature {
	var signatures []protocol.Signature
	for _, p := range d.Places {
		if p.Signature != nil {
			signatures = append(signatures, *p.Signature)
		}
	}
	return signatures
}

// PlaceOf returns the index of a device's own place, or -1.
func (d *Draft) PlaceOf(k protocol.Key) int {
	return slices.IndexFunc(d.Places, func(p Place) bool { return p.Member.Key == k && !p.Beside })
}

// Fillers returns the seats of the bots that devices run beside their own.
func (d *Draft) Fillers() game.Seats {
	var fillers game.Seats
	for i, p := range d.Places {
		if p.IsFiller() {
			fillers = fillers.With(game.Seat(i))
		}
	}
	return fillers
}

// Devices returns the members' keys, clockwise from the keeper.
func (d *Draft) Devices() []protocol.Key {
	var keys []protocol.Key
	keeper := max(d.PlaceOf(d.Keeper), 0)
	for _, p := range slices.Concat(d.Places[keeper:], d.Places[:keeper]) {
		if !p.Beside {
			keys = append(keys, p.Member.Key)
		}
	}
	return keys
}

// Participants returns the members' keys, and then the opener's.
func (d *Draft) Participants() []protocol.Key {
	if d.Opener == (protocol.Key{}) || d.PlaceOf(d.Opener) >= 0 {
		return d.Devices()
	}
	return append(d.Devices(), d.Opener)
}

// Bans reports whether the keeper has removed a device. The opener cannot be, since the table may need it to relay.
func (d *Draft) Bans(k protocol.Key) bool { return k != d.Opener && slices.Contains(d.Removed, k) }

// BotsWant returns how many seats a bot on a device of its own waits for. It leaves
// time for more to come, unless a small table is meant to be one.
func (d *Draft) BotsWant() int {
	return cmp.Or(d.Settings.Players, min(cmp.Or(d.Settings.Fewest, game.UsualPlayers), game.UsualPlayers))
}

// FreeSeats returns how many more places the settings allow.
func (d *Draft) FreeSeats() int { return d.Settings.capacity() - len(d.Places) }

// passTo gives the lobby another keeper.
func (d *Draft) passTo(keeper protocol.Key) {
	d.Keeper = keeper
	d.Epoch++
}

// addBot seats a bot of the keeper's, under the first name that is free.
func (d *Draft) addBot() error {
	if d.FreeSeats() == 0 {
		return api.ErrTableFull
	}
	for i := 0; ; i++ {
		name := bot.Name(i)
		if d.freeName(name, -1) == name {
			d.Places = append(d.Places, Place{Member: protocol.Member{Key: d.Keeper, Name: name, Bot: true}, Beside: true})
			return nil
		}
	}
}

// unseat takes away a device's place, and those beside it.
func (d *Draft) unseat(k protocol.Key) {
	d.Places = slices.DeleteFunc(d.Places, func(p Place) bool { return p.Member.Key == k })
}

// ban unseats a device for good, or until [maxRemoved] more have been.
func (d *Draft) ban(k protocol.Key) {
	d.unseat(k)
	d.Removed = append(d.Removed, k)
	d.Removed = d.Removed[max(len(d.Removed)-maxRemoved, 0):]
}

// release frees a device's place, and gives its bots to the keeper. Between games they
// have no secrets to lose.
func (d *Draft) release(k protocol.Key) {
	keeperSits := d.PlaceOf(d.Keeper) >= 0
	for i, p := range d.Places {
		if keeperSits && p.IsFiller() && p.Member.Key == k {
			d.Places[i].Member.Key = d.Keeper
		}
	}
	d.unseat(k)
}

// followMoves gives each place to the device that held its seat at the end of the game, and frees those of the departed.
func (d *Draft) followMoves(holders []protocol.Key, departed game.Seats) {
	var staying []Place
	for seat, p := range d.Places {
		if holders[seat] != p.Member.Key {
			p = Place{Member: protocol.Member{Key: holders[seat], Name: p.Member.Name}, Beside: true}
		}
		if !departed.Has(game.Seat(seat)) {
			staying = append(staying, p)
		}
	}
	d.Places = staying
	for i, p := range d.Places {
		if p.isSharer() && d.PlaceOf(p.Member.Key) < 0 {
			d.Places[i].Beside = false
		}
	}
	for _, p := range slices.Clone(d.Places) {
		if d.PlaceOf(p.Member.Key) < 0 {
			d.unseat(p.Member.Key) // bots whose device has lost its own seat
		}
	}
}

// freeName returns a clean name with a number after it, if another place has one like
// it. The number is written in the state, so that it stays with its owner wherever they sit.
func (d *Draft) freeName(name string, own int) string {
	var others []string
	for i, p := range d.Places {
		if i != own {
			others = append(others, p.Member.Name)
		}
	}
	for letters := []rune(name); len(letters) > 0; letters = letters[:len(letters)-1] {
		shown := game.Distinguish(append(others, strings.TrimSpace(string(letters))))[len(others)]
		if len(letters) < len([]rune(name)) && shown == strings.TrimSpace(string(letters)) {
			others = append(others, shown) // a name cut short still needs its number
			shown = game.Distinguish(append(others, shown))[len(others)]
		}
		if clean, err := game.CleanName(shown); err == nil {
			return clean
		}
	}
	return name
}
