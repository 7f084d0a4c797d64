package lobby

import (
	"cmp"
	"crypto/ed25519"
	"errors"
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/format1"
	"lupus/p2p/internal/nearby"
	"lupus/p2p/internal/status"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

const (
	maxRemoved = 64 // devices that a table remembers having removed
	maxRedeals = 1 << 20
)

// A Draft is what a state says.
type Draft struct {
	_        struct{} `cbor:",toarray"`
	Format   int      // of the game
	Table    [16]byte
	Game     uint32 // counts the table's deals
	Epoch    uint32 // counts its keepers
	Edit     uint32
	Keeper   protocol.Key
	Opener   protocol.Key // opened the table for others, and keeps it only while nobody else can; or zero
	Places   []Place      // clockwise
	Settings Settings
	Redeals  int
	Nonce    [16]byte
	Removed  []protocol.Key
}

// A Place is a seat on a state.
type Place struct {
	_         struct{} `cbor:",toarray"`
	Member    protocol.Member
	Filler    bool                // a bot beside its device's own seat
	Nonce     [16]byte            // its device's, which makes the charter fresh; a filler has none
	Via       protocol.Key        // served its page, if its device is a browser
	Signature *protocol.Signature // of the state's charter
}

// A State is the lobby: a numbered document, signed by its keeper. Once every
// place has signed its charter, it is also the start of a game. It has been
// checked, and is never changed.
type State struct {
	Draft
	Raw     []byte // as the keeper signed it, then the signature
	Rank    status.Rank
	Charter protocol.Charter
	Name    protocol.Hash // the charter's
	Offer   protocol.Hash // names the charter as a person is shown it
	Terms   protocol.Hash // names its people, bots and rules, which a rematch may share
	Names   []string      // told apart
	Problem error         // why the charter cannot be signed
}

// Started reports whether every place has signed.
func (s *State) Started() bool { return s.Rank.Started == 1 }

// signers returns how many devices have signed the game that the state starts, if it does.
func (s *State) signers() int {
	if !s.Started() {
		return 0
	}
	return len(s.Devices())
}

// Sign returns the raw form of a state.
func (d *Draft) Sign(keeper ed25519.PrivateKey) []byte {
	raw := wire.Encode(d)
	sig := protocol.Sign(keeper, protocol.Digest("sheet", raw))
	return append(raw, sig[:]...)
}

// Parse checks a raw state from anywhere.
func Parse(raw []byte) (*State, error) {
	end := len(raw) - ed25519.SignatureSize
	if end < 0 {
		return nil, errors.New("no signature")
	}
	d, err := decodeDraft(raw[:end])
	if err != nil {
		return nil, err
	}
	digest := protocol.Digest("sheet", raw[:end])
	if !d.Keeper.Signed(digest, protocol.Signature(raw[end:])) {
		return nil, errors.New("not signed by its keeper")
	}
	if err := d.check(); err != nil {
		return nil, err
	}
	rank := status.Rank{Game: d.Game, Epoch: d.Epoch, Edit: d.Edit, Keeper: [8]byte(d.Keeper[:]), Tie: [8]byte(digest[:])}
	s := &State{Draft: d, Raw: raw, Rank: rank}
	s.Charter, s.Problem = d.charter()
	s.Name, s.Names = s.Charter.Hash(), s.Charter.Names()
	s.Offer, s.Terms = shown(s.Charter)
	if signatures := d.Signatures(); s.Problem == nil && len(signatures) == len(d.Places) {
		if err := s.Charter.Check(signatures); err != nil {
			return nil, err
		}
		s.Rank.Started = 1
	}
	return s, nil
}

func (d *Draft) check() error {
	if err := d.Settings.check(); err != nil {
		return err
	}
	if d.Format < 1 || d.Format > protocol.NewestFormat || d.FreeSeats() < 0 || len(d.Removed) > maxRemoved || d.Game == 0 || d.Redeals < 0 || d.Redeals > maxRedeals {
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
		if own := d.PlaceOf(p.Member.Key); own < 0 || p.Filler != (own != i) || p.Filler && !p.Member.Bot {
			return errors.New("a device must have one place of its own, and bots in any others")
		}
	}
	return nil
}

func (d *Draft) members() []protocol.Member {
	members := make([]protocol.Member, len(d.Places))
	for i, p := range d.Places {
		members[i] = p.Member
	}
	return members
}

// charter returns what the places would sign, or why they cannot yet.
func (d *Draft) charter() (protocol.Charter, error) {
	players := max(len(d.Places), game.MinPlayers, d.Settings.Players)
	rules, err := d.Settings.Rules(players)
	if err == nil && len(d.Places) < players {
		err = api.ErrSeatsEmpty
	}
	c := protocol.NewCharter(d.members(), rules)
	c.Format, c.Pace, c.Redeals, c.Nonce = d.Format, string(cmp.Or(d.Settings.Pace, api.Normal)), d.Redeals, d.Nonce
	c.Timers = d.Settings.Timers
	for i, p := range d.Places {
		if !p.Filler && d.Format > 1 {
			c.Nonces = append(c.Nonces, p.Nonce)
		}
		if p.Via != (protocol.Key{}) {
			c.Guests = append(c.Guests, protocol.Guest{Seat: game.Seat(i), Host: p.Via})
		}
	}
	return c, err
}

// shown returns a charter's offer and terms. Neither changes as the devices' nonces come in.
func shown(c protocol.Charter) (offer, terms protocol.Hash) {
	c.Nonces = nil
	offer = c.Hash()
	c.Format, c.Redeals, c.Nonce = protocol.NewestFormat, 0, [16]byte{}
	return offer, c.Hash()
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
	return slices.IndexFunc(d.Places, func(p Place) bool { return p.Member.Key == k && !p.Filler })
}

// Fillers returns the seats of the bots that devices run beside their own.
func (d *Draft) Fillers() game.Seats {
	var fillers game.Seats
	for i, p := range d.Places {
		if p.Filler {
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
		if !p.Filler {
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

// NameOf returns the name at a device's own place, or "".
func (s *State) NameOf(k protocol.Key) string {
	if i := s.PlaceOf(k); i >= 0 {
		return s.Names[i]
	}
	return ""
}

// Crowds returns the devices that make a quorum with the browsers that they have served.
func (s *State) Crowds() (hosts []protocol.Key) {
	voices := map[protocol.Key]int{}
	for _, g := range s.Charter.Guests {
		if g.Host == protocol.FromSite {
			continue
		}
		if _, known := voices[g.Host]; !known && s.PlaceOf(g.Host) >= 0 {
			voices[g.Host]++
		}
		voices[g.Host]++
		if voices[g.Host] >= s.Charter.Quorum() && !slices.Contains(hosts, g.Host) {
			hosts = append(hosts, g.Host)
		}
	}
	return hosts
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

// Copy returns the state for editing. Whatever it was, a new edit is of the newest format.
func (s *State) Copy() Draft {
	d := s.Draft
	d.Format = protocol.NewestFormat
	d.Places, d.Removed = slices.Clone(d.Places), slices.Clone(d.Removed)
	return d
}

// Listing describes the table to those who are not at it.
func (s *State) Listing() nearby.Listing {
	l := nearby.Listing{
		Table: s.Table, Keeper: s.NameOf(s.Keeper),
		Seated: len(s.Places), Capacity: s.Settings.capacity(), Playing: s.Started(),
	}
	if l.Playing {
		l.Capacity = game.MaxPlayers // the next game takes whoever comes
	}
	return l
}

// decodeDraft reads a draft of the present shape, or of that of format 1.
func decodeDraft(data []byte) (Draft, error) {
	old, isOld := format1.DecodeDraft[Settings](data)
	if !isOld {
		return wire.Decode[Draft](data)
	}
	d := Draft{
		Format: 1, Table: old.Table, Game: old.Game, Epoch: old.Epoch, Edit: old.Edit, Keeper: old.Keeper,
		Settings: old.Settings, Redeals: old.Redeals, Nonce: old.Nonce, Removed: old.Removed,
	}
	for _, p := range old.Places {
		d.Places = append(d.Places, Place{Member: p.Member, Filler: p.Filler, Signature: p.Signature})
	}
	return d, nil
}
