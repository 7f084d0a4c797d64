package p2p

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/match"
)

// This file brings a company to a storm's table, at which bots play on every other phone.

// A crowd is how a storm's table differs from one bot on each phone. The zero value does not.
type crowd struct {
	sharers []int // on each of the first few phones that people play on, beside its own
	people  []*phone
}

// drawCrowd has people play on up to three of a table's phones, with so many sharers at most, and some go home.
func (s *storm) drawCrowd(phones, sharers int) {
	c := s.company
	first := min(2, sharers)
	s.sharers = []int{first, 0, min(c.whim.IntN(2), sharers-first)}[:min(phones, 3)]
	c.whim.Shuffle(len(s.sharers), func(i, j int) { s.sharers[i], s.sharers[j] = s.sharers[j], s.sharers[i] })
	c.drawGoings(s.aSeatIsHandedToASpare)
}

func (s *storm) friendsInAll() (n int) {
	each(s.sharers, func(more int) { n += more })
	return n
}

// peopleOn returns the joiner for a table's nth phone, which is people's if the crowd says so.
func (s *storm) peopleOn(p *phone, nth int, v api.Joiner) api.Joiner {
	if nth < len(s.sharers) {
		v.Bot, v.With = false, s.company.friends(p, s.sharers[nth])
		s.people = append(s.people, p)
	}
	return v
}

// startPeople has the crowd look at its screens from now on.
func (s *storm) startPeople() {
	if s.people != nil {
		s.every(300*time.Millisecond, s.glance)
	}
}

func (s *storm) glance() {
	s.company.glance()
	for _, p := range s.phones {
		switch {
		case !p.awake():
		case p.node.session == nil && s.coming[p] != nil && s.cheat == nil:
			s.coming[p]() // it crashed before it had anything to save
		case p.node.session != nil && slices.Contains(s.people, p):
			s.act(p)
		}
	}
}

// act has people accept any lobby that is full, and play.
func (s *storm) act(p *phone) {
	t := p.table()
	switch {
	case t == nil:
	case t.Lobby != nil:
		if len(t.Lobby.Members) >= t.Lobby.BotsWant && !s.over && s.company.oneIn(3) {
			_ = p.send(api.Accept{Offer: t.Lobby.Offer}) // a watcher may not
		}
	case p.inPlay() != nil && !s.company.passRound(p, t.Game):
		s.play(p, t.Game)
	}
}

func (s *storm) play(p *phone, g *api.Game) {
	v := &g.View
	if g.Presence.Missing != 0 && !g.Presence.WentOn {
		_ = p.send(api.GoOn{})
	}
	switch choices := v.Choices().List(); {
	case v.Seat == game.NoSeat || g.Moved || g.Choice != game.NoSeat && v.Phase != game.SecondBeat:
	case v.Phase == game.Evening:
		_ = p.send(api.Ready{Step: g.Step})
	case v.Phase == game.Debate && g.Hurrying&g.Voice == 0:
		_ = p.send(api.Hurry{})
	case v.Speaker() == v.Seat:
		_ = p.send(api.Done{Step: g.Step})
	case len(choices) > 0 && (g.Sharing == nil || v.Turn() == v.Seat):
		_ = p.choose(choices[s.company.whim.IntN(min(len(choices), 2))])
	}
}

func (s *storm) aSeatIsHandedToASpare(c *company) bool {
	p, who := c.somePlayer(func(*phone) bool { return true })
	if p != nil {
		c.handOver(p, who, s.comeToWatch("Heir"))
	}
	return p != nil
}

// loseAPhone takes a phone from a game, unless it relays or the rest are too few. People count the cheat among those.
func (s *storm) loseAPhone(p *phone) bool {
	m := p.match()
	honest := s.voters(m, p)
	all := honest
	if s.cheat != nil && !slices.Contains(s.lost, s.cheat.phone) {
		all++
	}
	if p == s.laptop || honest < 2 || all < m.Machine().Charter().Quorum() {
		return false
	}
	p.kill()
	s.lost, s.calmSince = append(s.lost, p), s.now
	return true
}

// sitAgain has the table go to its next lobby, which must seat the sharers again and not the departed.
func (s *storm) sitAgain(m *match.Match) {
	s.over = true
	var next time.Time
	s.await(5*time.Minute, "the next lobby", func() bool {
		if s.now.Before(next) {
			return false
		}
		next = s.now.Add(time.Second)
		here := s.atGame()
		for _, p := range here {
			if p.awake() {
				_ = p.send(api.ToLobby{})
			}
		}
		if s.usurped != "" {
			return true
		}
		if slices.ContainsFunc(here, func(p *phone) bool { return !p.awake() || p.node.lobbyState() == nil }) {
			return false
		}
		state := here[0].node.lobbyState()
		agreed := !slices.ContainsFunc(here, func(p *phone) bool { return p.node.lobbyState().Rank != state.Rank })
		return agreed && int(state.Game) > m.Number() && s.company.seatsAgain(state, m, here)
	})
}
