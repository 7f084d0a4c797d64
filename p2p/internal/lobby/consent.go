package lobby

import (
	"cmp"
	"crypto/ed25519"
	"crypto/rand"
	"slices"

	"lupus/p2p/api"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// Consent is what a device asks of the keeper, and what it agrees to.
//
// A person accepts an offer: the seating and the rules. Their device then signs
// a charter that has that offer and the device's own nonce. The nonce is spent once
// a game has got under way with it, so no old charter can be played again.
type Consent struct {
	known  *knowledge
	signer ed25519.PrivateKey
	joiner Joiner
	memory Memory

	rematch bool           // the person has asked to play again; only if there is a last game
	signed  *signedCharter // nil unless the present offer is accepted
}

// Memory is what a member must not forget in a restart, beside the state. It is stored under these field names.
type Memory struct {
	Via      protocol.Key    // served the page, in a browser
	Nonce    [16]byte        // never zero once the member exists
	Followed []protocol.Hash // the charters that have had the nonce; at most [maxFollowed]
	Accepted protocol.Hash   // the last offer
	MovedOn  bool            // from the finished game to the next lobby
	Redeals  int             // its own count, before the last game: see [Consent.Redeals]
	With     []string        `cbor:",omitzero"` // the names of those who share the device
	Renaming bool            `cbor:",omitzero"` // until the state has the joiner's new name
	Serial   uint32          `cbor:",omitzero"` // as in [status.PlaceRequest]

	Offers []protocol.Hash // charters of format 1 that were signed, and never started on this device
}

// maxFollowed is how many charters a device follows under one nonce. There is
// more than one only if a keeper has started several games at once.
const maxFollowed = 16

type signedCharter struct {
	charter   protocol.Hash
	signature protocol.Signature
}

// Become changes who the device is at the table for.
func (c *Consent) Become(j Joiner) { c.joiner = j }

// ServedBy says which device served the page that this one runs in. The zero key says nothing.
func (c *Consent) ServedBy(host protocol.Key) { c.memory.Via = cmp.Or(host, c.memory.Via) }

func (c *Consent) inBrowser() bool { return c.memory.Via != protocol.Key{} }

// MovedOn reports whether the person has done with the last game.
func (c *Consent) MovedOn() bool {
	g := c.known.last
	if g == nil || g.Misdealt || g.GivenUp {
		return true
	}
	return !g.Playing && c.memory.MovedOn
}

// InLobby reports whether the device has left its last game for an open lobby.
func (c *Consent) InLobby() bool {
	s := c.known.state
	return s != nil && !s.Started() && c.MovedOn()
}

// seatedInLobby reports whether it also has a place there.
func (c *Consent) seatedInLobby() bool { return c.InLobby() && c.known.hasPlace() }

// Request returns what the device asks of the keeper, or nil.
func (c *Consent) Request() *status.PlaceRequest {
	if c.joiner.Watch || c.busy() {
		return nil
	}
	r := &status.PlaceRequest{
		Name: c.joiner.Name, Renames: c.memory.Renaming, With: c.memory.With, Bot: c.joiner.Bot,
		Redeals: c.requestedRedeals(), Nonce: c.memory.Nonce, Via: c.memory.Via, Serial: c.memory.Serial,
	}
	if c.signed != nil && c.signed.charter == c.known.state.Name {
		r.Signature = &c.signed.signature
	}
	return r
}

// requestOf returns what any device at the table asks of the keeper, or nil.
func (c *Consent) requestOf(k protocol.Key) *status.PlaceRequest {
	if k == c.known.me {
		return c.Request()
	}
	return c.known.requestFrom(k)
}

// busy reports whether the device is in the table's game, or stuck in one so old
// that it could not accept a seat.
func (c *Consent) busy() bool {
	s, g := c.known.state, c.known.last
	if s == nil || !c.known.playing() {
		return false
	}
	return s.Started() && g.Seated || int(s.Game) > g.Number+1
}

// Rename asks the keeper for another name, which must be clean.
func (c *Consent) Rename(name string) error {
	if !c.seatedInLobby() {
		return api.ErrNotNow
	}
	c.joiner.Name = name
	c.memory.Renaming = true
	return nil
}

// Accepted reports whether the person has accepted the present offer.
func (c *Consent) Accepted() bool { return c.memory.Accepted == c.known.state.Offer }

// Accept agrees to the offer that the person was shown.
func (c *Consent) Accept(offer protocol.Hash) error {
	switch s := c.known.state; {
	case !c.seatedInLobby():
		return api.ErrNotNow
	case s.Offer != offer || s.Redeals < c.Redeals():
		return api.ErrChanged
	case s.Problem != nil:
		return s.Problem
	}
	c.memory.Accepted = offer
	c.rematch = false
	return nil
}

// Withdraw takes the person's acceptance back, and their wish to play again. A signature cannot be
// unmade, so the device keeps its nonce, and still follows a game that has started with it.
func (c *Consent) Withdraw() error {
	switch s := c.known.state; {
	case s != nil && s.Started():
		return api.ErrTooLate
	case !c.seatedInLobby() || c.joiner.Bot:
		return api.ErrNotNow
	}
	c.rematch = false
	c.withdraw()
	return nil
}

func (c *Consent) withdraw() {
	c.memory.Accepted = protocol.Hash{}
	c.setSigned(nil)
}

// setSigned changes the signature that the device offers, or takes it away.
func (c *Consent) setSigned(signed *signedCharter) {
	c.signed = signed
	c.memory.Serial++
}

// advance accepts what needs no tap, and signs what has been accepted. A bot takes any offer
// that has enough seats. A person who asked to play again takes only the table that they played at.
func (c *Consent) advance() {
	s := c.known.state
	if i := s.PlaceOf(c.known.me); i >= 0 && s.Places[i].Member.Name == c.joiner.Name {
		c.memory.Renaming = false
	}
	if c.seatedInLobby() {
		c.numberSharers()
	}
	suitsBot := c.joiner.Bot && len(s.Places) >= s.BotsWant()
	sameAgain := c.rematch && s.Terms == c.known.last.Terms
	if suitsBot || sameAgain {
		_ = c.Accept(s.Offer) // it will be tried again
	}
	switch signs := c.maySign(); {
	case !signs && c.signed != nil:
		c.setSigned(nil)
	case signs && (c.signed == nil || c.signed.charter != s.Name):
		c.setSigned(&signedCharter{s.Name, protocol.Sign(c.signer, s.Name)})
	}
}

// maySign reports whether the state's charter is accepted, fresh, and true about this device.
// A device that still owes the last game its reveal signs nothing.
func (c *Consent) maySign() bool {
	s, g := c.known.state, c.known.last
	owing := g != nil && g.Owing
	if !c.seatedInLobby() || !c.Accepted() || owing {
		return false
	}
	own := s.Places[s.PlaceOf(c.known.me)]
	return s.Format == protocol.NewestFormat && own.Nonce == c.memory.Nonce && own.Via == c.memory.Via && c.hasItsPeople()
}

// PlayAgain goes from a finished game to the next lobby, and accepts it if it is
// the same table. After a split it does not, so that the cheat can be removed.
func (c *Consent) PlayAgain() error {
	c.rematch = false
	if err := c.ToLobby(); err != nil {
		return err
	}
	g := c.known.last
	c.rematch = g.Cheats == nil && !g.GivenUp && !g.Misdealt
	return nil
}

// ToLobby goes from a finished game to the next lobby, and accepts nothing.
func (c *Consent) ToLobby() error {
	if c.known.last == nil || c.known.playing() {
		return api.ErrNotNow
	}
	c.memory.MovedOn = true
	return nil
}

// StartAfresh forgets the last game, and spends the nonce that it may have had.
func (c *Consent) StartAfresh() {
	c.memory = Memory{Via: c.memory.Via, With: c.memory.With, Redeals: c.Redeals()}
	c.known.last = nil
	c.rematch = false
	c.signed = nil
	c.renewNonce()
}

// Awaits reports whether a state starts a game whose charter the device has
// signed, and that it has never followed.
func (c *Consent) Awaits(s *State) bool {
	switch {
	case s == nil || !s.Started():
		return false
	case s.Format == 1:
		return slices.Contains(c.memory.Offers, s.Name)
	}
	followed := c.memory.Followed
	return s.NonceOf(c.known.me) == c.memory.Nonce && !slices.Contains(followed, s.Name) && len(followed) < maxFollowed
}

// Start notes that the device now follows a state's game, and reports whether it awaited that.
func (c *Consent) Start(s *State) (awaited bool) {
	awaited = c.Awaits(s)
	c.memory = Memory{Via: c.memory.Via, With: c.memory.With, Nonce: c.memory.Nonce, Followed: c.memory.Followed, Redeals: c.Redeals(), Serial: c.memory.Serial}
	c.rematch = false
	c.setSigned(nil)
	if awaited {
		c.memory.Followed = append(c.memory.Followed, s.Name)
	}
	return awaited
}

// renewNonce draws a nonce if the device has none, or has spent it.
func (c *Consent) renewNonce() {
	g := c.known.last
	gotUnderWay := g != nil && (g.Dealt || !g.Playing)
	spent := len(c.memory.Followed) > 0 && gotUnderWay
	if spent || c.memory.Nonce == [16]byte{} {
		rand.Read(c.memory.Nonce[:])
		c.memory.Followed = nil
	}
}
