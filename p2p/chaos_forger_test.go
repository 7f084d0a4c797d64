package p2p

import (
	"math"
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/match"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// What the storm's cheat makes up, from the moment that it has sat down: lobby states, statuses
// and seat requests, all well formed and signed where they need to be.

// startForging has the cheat forge something every few seconds, until the storm has had enough.
func (s *storm) startForging() {
	often := time.Second + s.upTo(15*time.Second)
	var again func()
	again = func() {
		if c := s.cheat; c.awake() && c.node.lobbyState() != nil && c.node.lobbyState().PlaceOf(c.node.key) >= 0 {
			f := forgeries[s.rng.IntN(len(forgeries))]
			s.tally["forged: "+f.name]++
			s.tally["forged "+s.moment()]++
			f.send(s, c)
		}
		s.forgeries--
		if s.forgeries > 0 {
			s.after(s.upTo(often), again)
		}
	}
	s.forgeries = 5 + s.rng.IntN(60)
	again()
}

func (s *storm) moment() string {
	switch m := s.cheat.match(); {
	case m == nil || s.cheat.lobby() != nil:
		return "in a lobby"
	case m.State() != match.Playing:
		return "after a game"
	case m.Machine().Step().Phase == game.Dealing:
		return "in a deal"
	}
	return "in a game"
}

// forgedRules are asked for by nobody but the cheat.
var forgedRules = api.Settings{Pace: api.Relaxed}

var forgeries = []struct {
	name string
	send func(*storm, *cheat)
}{
	{"a lobby of its own", func(s *storm, c *cheat) { s.forgeLobby(c.loneLobby()) }},
	{"a takeover of the lobby", func(s *storm, c *cheat) { s.forgeLobby(unsigned(c.node.lobbyState().Copy())) }},
	{"a game of its bots", func(s *storm, c *cheat) { s.forgeState(c.botGame()) }},
	{"a start signed anew", func(s *storm, c *cheat) {
		if start := c.node.session.start; start != nil {
			s.forgeState(start.Copy())
		}
	}},
	{"a lobby with no redeals", func(s *storm, c *cheat) {
		if d := unsigned(c.node.lobbyState().Copy()); d.Keeper == c.node.key && !c.node.lobbyState().Started() {
			d.Edit, d.Redeals = d.Edit+1, 0
			c.publish(d)
		}
	}},
	{"a status", func(s *storm, c *cheat) { c.forge(frame.New(frame.Status, s.falseStatus()), s.some()...) }},
	{"a hand-over to itself", func(s *storm, c *cheat) {
		told := c.node.status()
		told.Heir = &c.node.key
		c.forge(frame.New(frame.Status, told), s.phones...)
		s.forgeLobby(unsigned(c.node.lobbyState().Copy()))
	}},
	{"a request for rules", func(s *storm, c *cheat) {
		told, state := c.node.status(), c.node.lobbyState()
		told.RulesRequest = &status.RulesRequest{Game: state.Game, Number: state.Settings.Answered + 1, Settings: forgedRules}
		c.forge(frame.New(frame.Status, told), s.phones...)
	}},
	{"a withdrawal", func(s *storm, c *cheat) {
		if told := c.node.status(); told.PlaceRequest != nil {
			told.PlaceRequest.Signature = nil
			c.forge(frame.New(frame.Status, told), s.some()...)
		}
	}},
	{"a seat request", (*storm).forgeRequest},
	{"a refusal", func(s *storm, c *cheat) {
		c.forge(frame.Bare(frame.Crowded), s.some()...)
		c.forge(frame.New(frame.FreePlace, protocol.Key(s.some()[0].id)), s.some()...)
	}},
	{"its own split", func(s *storm, c *cheat) {
		if m := c.match(); m != nil && m.State() == match.Playing && s.rng.IntN(8) == 0 {
			c.forge(c.confession(), s.some()...)
			s.forgeState(c.botGame())
		}
	}},
}

func unsigned(d lobby.Draft) lobby.Draft {
	for i := range d.Places {
		d.Places[i].Signature = nil
	}
	return d
}

// forgeLobby leaves out a keeper between games, which needs no forgery to remove people.
func (s *storm) forgeLobby(d lobby.Draft) {
	if s.cheat.node.lobbyState().Keeper != s.cheat.node.key || s.inStep() {
		s.forgeState(d)
	}
}

// forgeState gives a draft some rank and bans, and sends it with a status to match.
func (s *storm) forgeState(d lobby.Draft) {
	c := s.cheat
	if s.honestParty(c.node.lobbyState()) < 2 && !s.inStep() {
		return // at a table of two, one word is as good as the other
	}
	d.Keeper = c.node.key
	d.Game = []uint32{d.Game, d.Game + 1, d.Game + 7, math.MaxUint32}[s.rng.IntN(4)]
	d.Epoch += []uint32{1, 1 << 20}[s.rng.IntN(2)]
	if s.rng.IntN(2) == 0 {
		each(s.some(), func(p *phone) { d.Removed = append(d.Removed, protocol.Key(p.id)) })
	}
	state, err := lobby.Parse(d.Sign(c.node.signer))
	if err != nil {
		return // it is past a limit
	}
	s.forged[string(state.Raw)] = true
	told, to := c.node.status(), s.some()
	told.Lobby = state.Rank
	if s.rng.IntN(2) == 0 {
		c.forge(frame.New(frame.Status, told), to...)
	}
	c.forge(frame.New(frame.LobbyState, state.Raw), to...)
}

// inStep reports whether every phone at the table is in a game that has been dealt.
func (s *storm) inStep() bool {
	return !slices.ContainsFunc(s.honest(), func(p *phone) bool {
		m := p.match()
		return m == nil || !m.Summary().Dealt || m.State() != match.Playing
	})
}

// falseStatus returns the cheat's status with a few lies in it.
func (s *storm) falseStatus() status.Status {
	st := s.cheat.node.status()
	if st.Game == nil {
		st.Game = &status.Standing{}
	}
	lies := []func(){
		func() { st.Lobby.Game += uint32(1 + s.rng.IntN(3)) },
		func() { st.Lobby = status.Rank{} },
		func() { st.Table = [16]byte{} },
		func() { st.PlaceRequest = nil },
		func() { st.PlaceRequest = &status.PlaceRequest{Name: s.some()[0].name, Renames: true, Bot: true} },
		func() { st.ReachesKeeper, st.LacksLinks = !st.ReachesKeeper, true },
		func() { st.Heir = new(protocol.Key(s.phones[s.rng.IntN(len(s.phones))].id)) },
		func() {
			st.RulesRequest = &status.RulesRequest{Game: st.Lobby.Game, Number: s.rng.Uint32(), Settings: forgedRules}
		},
		func() { st.Lag = math.MaxUint8 },
		func() { st.Game.Charter = protocol.Hash{1} },
		func() { st.Game.GaveUp = true },
		func() { st.Game.Holds = game.Seats(s.rng.Uint32()) },
		func() { st.Game.Reveals, st.Game.Split = &protocol.Hash{1}, s.rng.IntN(3) },
		func() { st.Game.Voter, st.Game.Head.Length = s.rng.IntN(2) == 0, math.MaxUint64 },
	}
	for range 1 + s.rng.IntN(3) {
		lies[s.rng.IntN(len(lies))]()
	}
	return st
}

// forgeRequest copies the spare's request under the cheat's key, proof of its number and
// all. Its second device asks for the same seat, under the spare's name.
func (s *storm) forgeRequest(c *cheat) {
	st := c.node.status()
	if st.Game == nil {
		return
	}
	asked := status.Application{Name: "Spare", Request: protocol.Application{Seat: game.Seat(s.rng.IntN(10) - 1), Recipient: "age1"}}
	if spare := s.spare; spare != nil && spare.awake() && spare.match() != nil && spare.match().Standing().Application != nil {
		asked = *spare.match().Standing().Application
	}
	if s.rng.IntN(4) != 0 {
		asked.Request.Key = c.node.key
	}
	st.Game.Application = &asked
	c.forge(frame.New(frame.Status, st), s.some()...)
	if thief := s.thief; thief != nil && thief.awake() && thief.match() != nil {
		_ = thief.askForSeat(asked.Request.Seat) // its device may be there
	}
}
