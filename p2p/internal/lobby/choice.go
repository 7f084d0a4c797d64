package lobby

import (
	"bytes"
	"cmp"
	"slices"
	"time"

	"lupus/p2p/internal/effect"
	"lupus/p2p/internal/presence"
	"lupus/protocol"
)

// A chooser decides which of the states that others send to take.
//
// Any member can sign a state of any rank, so rank alone must not decide. A device
// believes the rightful keeper about the lobby, and its own signature about a game.
// For anything else it wants two members to back the state.
type chooser struct {
	known   *knowledge
	consent *Consent
	absence *absence

	candidates   []*candidate // one at most from each device
	firstHeardAt time.Time    // of any state
	parsing      effect.Throttle
}

// A candidate is a state that a device has sent, and that this one has not taken.
type candidate struct {
	state   *State
	from    protocol.Key
	heardAt time.Time

	opposedAt time.Time // when it came, or some member last held against it: see [chooser.opposed]
	objection Objection // when it was last judged
}

// An Objection is why a state is not taken.
type Objection string

// The objections.
const (
	NoObjection Objection = ""

	Unsound    Objection = "unsound"         // malformed, past a limit or wrongly signed
	OtherTable Objection = "other-table"     // or it names another opener
	InGame     Objection = "in-game"         // the device stays with a game that is undecided
	SignedAnew Objection = "signed-anew"     // a start, sent by someone who has made themselves its keeper
	Outranked  Objection = "outranked"       // the device's own is higher
	Distrusted Objection = "distrusted"      // its keeper was removed, or it comes from one who split the last game
	Unbacked   Objection = "too-few-backers" // it may yet be taken
)

// parse returns a state of this table that is worth judging. Otherwise it says what is wrong with it, if anything.
func (c *chooser) parse(now time.Time, from protocol.Key, raw []byte) (*State, Objection) {
	own := c.known.state
	if own != nil && bytes.Equal(raw, own.Raw) {
		return nil, NoObjection
	}
	if c.known.inGame() && c.known.last.Dealt {
		if c.known.last.Seated {
			return nil, InGame
		}
		due := c.parsing.Pass(from, now, watcherParsesEvery)
		if !due {
			return nil, NoObjection
		}
	}
	for _, other := range c.candidates {
		if bytes.Equal(raw, other.state.Raw) {
			return other.state, NoObjection
		}
	}
	s, err := Parse(raw)
	switch {
	case err != nil:
		return nil, Unsound
	case s.Table != c.consent.joiner.Table, own != nil && s.Opener != own.Opener:
		return nil, OtherTable
	}
	return s, NoObjection
}

// add makes a state its sender's candidate, in place of any before.
func (c *chooser) add(now time.Time, from protocol.Key, s *State) *candidate {
	if c.firstHeardAt.IsZero() {
		c.firstHeardAt = now
	}
	i := slices.IndexFunc(c.candidates, func(other *candidate) bool { return other.from == from })
	if i < 0 {
		i = len(c.candidates)
		c.candidates = append(c.candidates, &candidate{from: from, opposedAt: now})
	}
	added := c.candidates[i]
	added.state = s
	added.heardAt = now
	return added
}

// choose returns the state to take now, or nil. It forgets the candidates that are no higher than that.
func (c *chooser) choose(now time.Time) (chosen *State) {
	c.candidates = slices.DeleteFunc(c.candidates, func(x *candidate) bool { return now.Sub(x.heardAt) >= candidateLasts })
	if c.known.state == nil {
		chosen = c.chooseFirst()
	} else {
		chosen = c.chooseNext()
	}
	if chosen != nil {
		c.candidates = slices.DeleteFunc(c.candidates, func(x *candidate) bool { return !chosen.Rank.Below(x.state.Rank) })
	}
	return chosen
}

// chooseFirst returns the state that most of a newcomer's contacts have sent, once two agree
// or all have had their say. Between equals, a game that more devices have signed goes first.
func (c *chooser) chooseFirst() *State {
	if len(c.candidates) == 0 {
		return nil
	}
	best := slices.MaxFunc(c.candidates, func(a, b *candidate) int {
		return cmp.Or(len(c.backers(a))-len(c.backers(b)), a.state.signers()-b.state.signers())
	})
	here := c.known.here
	twoAgree := len(c.backers(best)) >= 2
	allHaveSpoken := len(here.Missing) == 0 && len(c.candidates) >= len(here.Peers)
	timeIsUp := here.Now.Sub(c.firstHeardAt) >= contactTime
	if twoAgree || allHaveSpoken || timeIsUp {
		return best.state
	}
	return nil
}

// chooseNext returns the highest candidate to which there is no objection, or nil.
func (c *chooser) chooseNext() (best *State) {
	for _, x := range c.candidates {
		backers := c.backers(x)
		if c.opposed(backers) {
			x.opposedAt = c.known.here.Now
		}
		x.objection = c.judge(x, backers)
		isBest := best == nil || best.Rank.Below(x.state.Rank)
		if x.objection == NoObjection && isBest {
			best = x.state
		}
	}
	return best
}

// judge applies the rules in order. The first that fits decides.
func (c *chooser) judge(x *candidate, backers []protocol.Key) Objection {
	own, s := c.known.state, x.state
	higher := own.Rank.Below(s.Rank)
	seatedInGame := c.known.inGame() && c.known.last.Seated
	awaited := c.consent.Awaits(s)
	switch {
	case awaited && x.from == s.Keeper && !c.mayKeep(s.Keeper):
		return SignedAnew // anyone who has seen a start can sign it anew, with another keeper, number and bans
	case awaited && (higher || !seatedInGame):
		return NoObjection
	case seatedInGame:
		return InGame
	case c.isTheTablesGame(s):
		return NoObjection
	case c.known.inGame():
		return InGame
	case !higher && c.outvoted(s, backers):
		return NoObjection
	case !higher:
		return Outranked
	case c.wellBacked(s, backers):
		return NoObjection
	case own.Bans(s.Keeper), c.known.hasSplit(s.Keeper), c.known.hasSplit(x.from):
		return Distrusted
	case !s.Started() && c.mayKeep(s.Keeper):
		return NoObjection
	case len(c.others(backers)) == 0:
		return NoObjection // there is nobody else to ask
	case c.known.here.Now.Sub(x.opposedAt) >= unopposedFor:
		return NoObjection
	}
	return Unbacked
}

// wellBacked reports whether two members back a state. For a lobby, the opener alone will do.
func (c *chooser) wellBacked(s *State, backers []protocol.Key) bool {
	return len(backers) >= 2 || !s.Started() && slices.Contains(backers, c.known.state.Opener)
}

// isTheTablesGame reports whether a state starts a game that a majority of its players are
// at, and that has more of the known devices than this device's state has. A keeper may have
// hidden it behind any number of later states.
func (c *chooser) isTheTablesGame(s *State) bool {
	if !s.Started() || c.known.followed(s) {
		return false
	}
	players, withUs := 0, 0
	for _, p := range c.known.here.Peers {
		switch {
		case !p.Member && !p.Former:
			// Keys cost nothing.
		case playsIn(p, s):
			players++
		case c.known.agrees(p):
			withUs++
		}
	}
	return players >= 2 && 2*players > s.signers() && players > withUs
}

// playsIn reports whether a peer has a place in the game that a state starts, and says that it is still voting there.
func playsIn(p presence.Peer, start *State) bool {
	g := p.Status.Game
	voting := g != nil && g.Charter == start.Name && g.Voter && g.Reveals == nil
	return voting && p.Status.Lobby == start.Rank && start.PlaceOf(p.Key) >= 0
}

// mayKeep reports whether a device has the right to the next edit of the state.
func (c *chooser) mayKeep(k protocol.Key) bool {
	own := c.known.state
	d := own.Copy()
	if c.known.followed(own) {
		if c.known.gaveUp() {
			return true // the first to give up opens the lobby
		}
		d.followMoves(c.known.last.Holders, c.known.last.Departed)
	}
	return k == own.Keeper || k == c.absence.dueKeeper(&d)
}

// backers returns the members that have sent a candidate, or say that they hold it. Nobody else
// counts, since keys cost nothing and only a member's is seen in the lobby.
func (c *chooser) backers(x *candidate) (keys []protocol.Key) {
	own := c.known.state
	sentByMember := own == nil || slices.Contains(own.Participants(), x.from)
	if sentByMember {
		keys = append(keys, x.from)
	}
	for _, p := range c.known.here.Peers {
		if p.Key != x.from && p.Member && p.Status.Lobby.Agrees(x.state.Rank) {
			keys = append(keys, p.Key)
		}
	}
	return slices.DeleteFunc(keys, c.known.hasSplit)
}

// others returns the members that are neither this device nor among the backers, and have not left.
func (c *chooser) others(backers []protocol.Key) []protocol.Key {
	return slices.DeleteFunc(c.known.state.Participants(), func(k protocol.Key) bool {
		return k == c.known.me || slices.Contains(backers, k) || c.known.here.Left(k)
	})
}

// opposed reports whether another member still goes by this device's keeper, or did when it was
// last heard a moment ago, or has only just been seated, or has yet to hear of a hand-over.
func (c *chooser) opposed(backers []protocol.Key) bool {
	own, here := c.known.state, c.known.here
	return slices.ContainsFunc(c.others(backers), func(k protocol.Key) bool {
		s := here.StatusOf(k)
		if s == nil {
			return !here.Gone(k, CutOffSilence)
		}
		justSeated := s.Lobby.Game == 0
		stillInGame := c.known.gaveUp() && s.Lobby.Game < own.Game
		beforeHandover := c.known.handedFrom != nil && s.Lobby.Agrees(*c.known.handedFrom)
		return justSeated || beforeHandover || s.Lobby.Keeper == own.Rank.Keeper && !stillInGame
	})
}

// outvoted reports whether the device is the only one with its lobby, while others have a
// lower one. They will not take its word, so it takes theirs. Whoever is past that state does
// not back it, or any old edit could be played to a device that has just taken over.
func (c *chooser) outvoted(lower *State, backers []protocol.Key) bool {
	own, me := c.known.state, c.known.me
	shares := func(p presence.Peer) bool { return p.Member && c.known.agrees(p) }
	keepsAlone := own.Keeper == me && !slices.ContainsFunc(c.known.here.Peers, shares)
	bothLobbies := !own.Started() && !lower.Started()
	holders := slices.DeleteFunc(slices.Clone(backers), func(k protocol.Key) bool {
		s := c.known.here.StatusOf(k)
		return s != nil && lower.Rank.Below(s.Lobby)
	})
	return keepsAlone && bothLobbies && lower.Keeper != me && c.wellBacked(lower, holders)
}

// dissenters returns those whose higher state the device has not taken. They should be sent
// its lobby, in case they are outvoted.
func (c *chooser) dissenters() (keys []protocol.Key) {
	own := c.known.state
	for _, x := range c.candidates {
		if !own.Started() && own.Rank.Below(x.state.Rank) {
			keys = append(keys, x.from)
		}
	}
	return keys
}
