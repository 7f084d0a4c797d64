package p2p

import (
	"net/netip"
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/lan"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/match"
	"lupus/protocol"
)

// Who comes to a storm's table without a seat, and what is promised to all about which
// game is the table's.

// newDevice returns an installed app or, mostly where a laptop relays, a browser.
func (s *storm) newDevice(name string) *phone {
	if s.laptop != nil && s.rng.IntN(5) != 0 {
		return s.newBrowser(name, s.laptop)
	}
	return s.newPhone(name)
}

// comeToWatch brings a device to the table. An app joins through the first few that it finds.
func (s *storm) comeToWatch(name string) *phone {
	found := slices.DeleteFunc(slices.Clone(s.phones), func(p *phone) bool {
		return p.origin != nil || slices.Contains(s.lost, p) || p == s.thief
	})
	p := s.newDevice(name)
	if p.origin != nil {
		found = []*phone{p.origin}
	}
	s.rng.Shuffle(len(found), func(i, j int) { found[i], found[j] = found[j], found[i] })
	var contacts []lan.Peer
	for _, q := range found[:min(len(found), lan.UsualAdvertisers)] {
		contacts = append(contacts, lan.Peer{ID: q.id, Addrs: []netip.AddrPort{q.addr}})
	}
	s.coming[p] = func() {
		p.must(func(n *node) error {
			n.join(s.table, api.Joiner{Name: name, Watch: true, Bot: true}, contacts)
			return nil
		})
	}
	s.coming[p]()
	return p
}

// loseASeat has a player go home, and two devices come for the seat: a spare, and the cheat's second.
func (s *storm) loseASeat(m *match.Match) {
	before := len(s.lost)
	goneForGood(s, m, s.some()[:1])
	if len(s.lost) == before || m.Machine().Charter().SeatsOf(protocol.Key(s.lost[before].id)) == 0 {
		return
	}
	s.wantsSpare, s.calmSince = false, s.now
	seat := (m.Machine().Charter().SeatsOf(protocol.Key(s.lost[before].id))).Lowest()
	s.spare, s.thief = s.comeToWatch("Spare"), s.comeToWatch("Spare")
	s.every(time.Second, func() { s.moveSeat(seat) })
}

// moveSeat does as the screens say: the spare asks, and the players approve the request that shows its number.
func (s *storm) moveSeat(seat game.Seat) {
	if !s.spare.awake() || s.spare.match() == nil || s.spare.match().Seated() {
		return
	}
	_ = s.spare.askForSeat(seat) // it may have yet to catch up
	for _, r := range s.spare.match().Game().Requests {
		for _, p := range s.honest() {
			if r.Mine && p.awake() && p.match() != nil {
				_ = p.send(api.Approve{Request: r.ID}) // it may not show there yet
			}
		}
	}
}

// fillEmptySeats has the keeper replace any bots that went with the cheat's place, if the table waits for them.
func (s *storm) fillEmptySeats() {
	for _, p := range s.phones {
		for p.awake() && s.now.Sub(s.steppedAt) > 2*time.Minute && p.lobby() != nil && len(p.lobby().Members) < p.lobby().BotsWant {
			if p.send(api.AddBot{}) != nil {
				break // it is not the keeper
			}
		}
	}
}

// linger has a table of people get ready and change their minds for a while. The last of them holds
// the deal up meanwhile. Then they all leave their phones to the bots, who accept and play for them.
func (s *storm) linger(players []*phone) {
	// A forged state that is waiting is taken in the very advance that names the cheat, before any check sees an heir.
	s.onHandOver = func(heir lobby.Place) {
		if !heir.Member.Bot && heir.Member.Key == protocol.Key(s.cheat.id) {
			s.cheatHandledAt = s.now
		}
	}
	for range 5 + s.rng.IntN(10) {
		s.run(s.upTo(2 * time.Second))
		for _, p := range s.phones {
			switch l := p.lobby(); {
			case l == nil:
			case s.rng.IntN(2) == 0:
				s.tally[p.changeMind()]++
			case p != players[len(players)-1]:
				_ = p.send(api.Accept{Offer: l.Offer}) // a watcher may not
			}
		}
	}
	for _, p := range players {
		if session := p.node.session; session != nil && !slices.Contains(s.people, p) {
			session.joiner.Bot = true
			session.lobby.Consent.Become(joinerAt(session.id, session.joiner))
		}
	}
}

// honestParty counts the honest devices that a lobby state gives a part.
func (s *storm) honestParty(state *lobby.State) (n int) {
	for _, p := range s.honest() {
		if slices.Contains(state.Participants(), protocol.Key(p.id)) {
			n++
		}
	}
	return n
}

// A course is what the storm has seen of one honest phone's evening.
type course struct {
	session *session
	state   *lobby.State
	inGame  bool // which was still to be decided
	charter protocol.Hash
	void    bool // that game has come to nothing
	redeals int  // before it
}

// checkCourse fails the test if an honest phone is sent away, takes a forged lobby state, or signs for too few redeals.
func (s *storm) checkCourse(p *phone) {
	c := s.courses[p]
	if c == nil {
		c = &course{}
		s.courses[p] = c
	}
	if p.node.session == nil {
		s.checkStillHere(p, c)
		return
	}
	state := p.node.lobbyState()
	if state != nil && s.lingers && !state.Started() {
		heir, cheat := p.node.session.lobby.Heir(), protocol.Key(s.cheat.id)
		if state.Keeper == cheat || heir != nil && *heir == cheat {
			s.cheatHandledAt = s.now
		}
	}
	if state != nil && s.forged[string(state.Raw)] && s.usurped == "" {
		s.usurped = s.excuse(p, c, state)
	}
	if state != nil && state.Settings.Pace == forgedRules.Pace {
		s.t.Fatalf("%s has the rules that the cheat asked for", p.name)
	}
	m := p.match()
	c.session, c.state, c.inGame = p.node.session, state, m != nil && m.State() == match.Playing
	if m == nil || !m.Seated() {
		return
	}
	if m.Name() != c.charter {
		if c.void {
			c.redeals++
			s.tally["redeals that a device counted"]++
		}
		c.charter, c.void = m.Name(), false
	}
	if counted := m.Machine().Charter().Redeals; counted < c.redeals {
		s.t.Fatalf("%s has sat through %d redeals, and plays a game that counts %d", p.name, c.redeals, counted)
	}
	c.void = c.void || m.State() == match.Misdealt || m.Split() != nil
}

func (s *storm) checkStillHere(p *phone, c *course) {
	switch {
	case p.node.trouble == nil && c.state == nil && s.coming[p] != nil:
		s.after(0, func() { // it crashed before it had anything to save
			if p.awake() && p.node.session == nil {
				s.coming[p]()
			}
		})
	case p.node.trouble == nil && c.state == nil, s.usurped != "":
	case c.session != nil && c.session.lobby.State() != nil && s.forged[string(c.session.lobby.State().Raw)]:
		s.usurped = s.excuse(p, c, c.session.lobby.State()) + ", and removes a device"
	default:
		s.t.Fatalf("%s has been sent away: %v", p.name, p.node.trouble)
	}
}

// excuse returns the stated limit under which a phone has taken a forged lobby state, or fails the test.
func (s *storm) excuse(p *phone, c *course, taken *lobby.State) string {
	cheat, before := protocol.Key(s.cheat.id), c.state
	switch {
	case before == nil && s.raging > 0:
		return "a newcomer reaches only the cheat"
	case before == nil, c.inGame && before.Name != taken.Name:
	case s.honestParty(before) < 2:
		return "the cheat takes over a lobby of two"
	case before.Keeper == cheat && (!taken.Started() || taken.Name == before.Name):
		return "the cheat keeps the lobby"
	case s.now.Sub(s.cheatHandledAt) < lobby.HandoverLasts && !taken.Started():
		return "the lobby passes to or from the cheat"
	case s.keeperWasAway(before) && !taken.Started():
		return "the cheat keeps the lobby in an absent keeper's place"
	}
	s.t.Fatalf("%s takes a forged lobby state %+v in place of %v: %v", p.name, taken.Rank, before != nil, p)
	return ""
}

func (s *storm) keeperWasAway(state *lobby.State) bool {
	return state.PlaceOf(state.Keeper) < 0 ||
		slices.ContainsFunc(s.phones, func(p *phone) bool { return protocol.Key(p.id) == state.Keeper && s.touched[p] })
}

// dealAgain has the table go from a split to its next deal, once every screen has named the cheat for a while.
func (s *storm) dealAgain() {
	s.forgeries = 0
	s.startForging()
	s.run(20 * time.Second)
	for _, p := range s.atGame() {
		if m := p.match(); p.awake() && s.usurped == "" && (m == nil || m.Split() == nil) {
			s.t.Fatalf("%s no longer names the cheat: %v", p.name, p)
		}
	}
	if !slices.ContainsFunc(s.atGame(), func(p *phone) bool { return p.match() != nil && p.match().People() != 0 }) {
		return // all but the cheat have gone home
	}
	s.cheat.vices, s.strikes, s.lapses = nil, 0, 0
	split := s.honest()[0].match().Name()
	s.every(time.Second, func() {
		for _, p := range s.phones {
			if p.awake() && p.node.lobbyState() != nil {
				_ = p.send(api.ToLobby{})
				p.freeAbsent()
				if l := p.lobby(); l != nil && len(l.Members) < l.BotsWant && s.rng.IntN(30) == 0 {
					_ = p.do(addBot) // only the keeper may
				}
			}
		}
	})
	s.await(20*time.Minute, "the next deal", func() bool {
		return s.usurped != "" || !slices.ContainsFunc(s.honest(), func(p *phone) bool { return p.match() == nil || p.match().Name() == split })
	})
}
