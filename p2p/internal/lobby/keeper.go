package lobby

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/internal/presence"
	"lupus/p2p/internal/status"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// A keeper makes the edits that need no tap: it opens the next lobby after a game, frees and
// gives places, and collects signatures. Every member has one, since any may have to take over.
type keeper struct {
	known   *knowledge
	consent *Consent
	absence *absence

	order        seatingOrder
	waitingSince time.Time // for a member's next lobby; zero again with each new state

	// badSignatures has the requests whose signatures are not of the state's charter, so that none is checked twice.
	badSignatures map[protocol.Key]*status.PlaceRequest
}

// afterEnding is added to the epoch of a lobby that follows a game's real end, so that
// it outranks any that was opened meanwhile by devices that had given up.
const afterEnding = 1 << 10

func (k *keeper) noteState(s *State) {
	k.order = k.order.updated(s.Places)
	k.waitingSince = time.Time{}
}

// nextEdit returns the draft to publish, if the lobby is this device's to keep and anything has changed.
func (k *keeper) nextEdit() (d Draft, due bool) {
	s, last := k.known.state, k.known.last
	d = s.Copy()
	if s.Started() {
		isOver := k.known.followed(s) && !last.Playing && !last.Behind
		if !isOver {
			return d, false
		}
		k.openNextLobby(&d)
	}
	keeps := k.takesTurn(&d)
	if !keeps {
		return d, false
	}
	if d.Keeper != k.known.me {
		d.passTo(k.known.me)
	}
	if s.Started() {
		k.releaseAway(&d)
	}
	k.updatePlaces(&d)
	k.answerOpener(&d)
	k.seatNewcomers(&d)
	k.seatSharers(&d)
	k.collectSignatures(&d)
	return d, !bytes.Equal(wire.Encode(d), wire.Encode(s.Draft))
}

// takesTurn reports whether a draft is this device's to sign. After a game that it has given
// up, it cannot count on the keeper to do likewise: the first to give up opens the lobby.
func (k *keeper) takesTurn(d *Draft) bool {
	me := k.known.me
	if !k.known.state.Started() || !k.known.gaveUp() {
		return k.absence.dueKeeper(d) == me
	}
	waiting := k.waitForLobby(d.Game)
	return !waiting && (d.PlaceOf(me) >= 0 || me == d.Opener)
}

// waitForLobby reports whether a member says that it has the next lobby already, and may
// yet send it. One that only says so holds the table up for a few seconds.
func (k *keeper) waitForLobby(next uint32) bool {
	here := k.known.here
	i := slices.IndexFunc(here.Peers, func(p presence.Peer) bool { return p.Member && p.Status.Lobby.Game >= next })
	if i < 0 {
		return false
	}
	if k.waitingSince.IsZero() {
		k.waitingSince = here.Now
	}
	return here.Now.Sub(k.waitingSince) < KeeperSilence+here.Peers[i].Late
}

// openNextLobby makes the start of a finished game into the lobby that follows.
func (k *keeper) openNextLobby(d *Draft) {
	last := k.known.last
	d.Game++
	d.Redeals = k.consent.Redeals()
	if !last.GivenUp {
		d.Epoch += afterEnding
	}
	rand.Read(d.Nonce[:])
	d.Settings.Fewest = min(cmp.Or(d.Settings.Fewest, game.MaxPlayers), len(d.Places))
	if !last.Misdealt {
		d.Settings.Players = 0
		d.Settings.Drawn = nil
	}
	d.followMoves(last.Holders, last.Departed)
}

// releaseAway frees the places of those whom the last game had stopped waiting for, unless they are back.
func (k *keeper) releaseAway(d *Draft) {
	last := k.known.last
	for seat := range last.Away.All() {
		if device := last.Holders[seat]; !k.known.here.Present(device) {
			d.release(device)
		}
	}
}

// updatePlaces frees the places of those who have gone, and writes down what the others ask for.
func (k *keeper) updatePlaces(d *Draft) {
	for _, device := range d.Devices() {
		if k.absence.forfeits(d.Places[d.PlaceOf(device)]) {
			d.release(device)
			continue
		}
		r := k.consent.requestOf(device)
		if r == nil {
			continue
		}
		d.promote(device, r)
		i := d.PlaceOf(device)
		place := &d.Places[i]
		place.Nonce = r.Nonce
		place.Via = r.Via
		place.Member.Bot = place.Member.Bot && r.Bot
		if !k.missedEnding(device) {
			d.Redeals = min(max(d.Redeals, r.Redeals), maxRedeals)
		}
		if name, err := game.CleanName(r.Name); err == nil && r.Renames {
			place.Member.Name = d.freeName(name, i)
		}
	}
}

// missedEnding reports whether a device has given up a game that this one saw end. It is
// about to fetch that ending, and will then count redeals as this one does.
func (k *keeper) missedEnding(device protocol.Key) bool {
	last, s := k.known.last, k.known.here.StatusOf(device)
	sawEnding := last != nil && !last.Playing && !last.GivenUp
	gaveUp := s != nil && s.Game != nil && s.Game.GaveUp
	return sawEnding && gaveUp && s.Game.Charter == last.Charter
}

// seatNewcomers gives places to those who ask for one.
func (k *keeper) seatNewcomers(d *Draft) {
	for _, p := range k.known.here.Peers {
		r, itsGame := p.Status.PlaceRequest, p.Status.Lobby.Game
		// A device that is two games behind may stop asking once it learns of that.
		outdated := itsGame != 0 && itsGame+1 < d.Game
		hasRoom := d.FreeSeats() > 0 && d.PlaceOf(p.Key) < 0 && !d.Bans(p.Key)
		if r == nil || outdated || !hasRoom {
			continue
		}
		name, err := game.CleanName(r.Name)
		if err != nil {
			continue
		}
		place := Place{Member: protocol.Member{Key: p.Key, Name: d.freeName(name, -1), Bot: r.Bot}, Nonce: r.Nonce, Via: r.Via}
		d.Places = slices.Insert(d.Places, k.order.placeFor(p.Key, d.Places), place)
	}
}

// seatSharers comes after the newcomers, so that one device cannot take the seats of those who came with it.
func (k *keeper) seatSharers(d *Draft) {
	for _, device := range d.Devices() {
		if r := k.consent.requestOf(device); r != nil {
			d.seatSharers(device, r.With)
		}
	}
}

// collectSignatures gives each place the signature that its device now offers,
// so that no deal starts without a device that has dropped out.
func (k *keeper) collectSignatures(d *Draft) {
	s := k.known.state
	bad := map[protocol.Key]*status.PlaceRequest{}
	for i := range d.Places {
		place := &d.Places[i]
		device := place.Member.Key
		switch r := k.consent.requestOf(device); {
		case r == nil || r.Signature == nil || s.Started():
			place.Signature = nil
		case place.Signature != nil && *place.Signature == *r.Signature:
			// It has been checked.
		case r != k.badSignatures[device] && device.Signed(s.Name, *r.Signature):
			place.Signature = r.Signature
		default:
			place.Signature = nil
			bad[device] = r
		}
	}
	k.badSignatures = bad
}
