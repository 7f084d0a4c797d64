package p2p

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/match"
	"lupus/protocol"
)

// This file is the people who pass a phone round, in a storm and at an evening alike.

// A company is who shares a phone in a room, and who goes home. Its choices have a stream of their own, so
// at a table where nobody does either, a seed draws what it would without them.
type company struct {
	room  *room
	whim  *rand.Rand
	tally map[string]int

	honest func() []*phone   // those that are not gone for good
	lose   func(*phone) bool // takes one away for good, if the table can spare it

	households map[*phone]*household
	goings     []going // yet to happen
	plans      []plan
	letsGo     bool // of those who are long away
	wishes
}

func newCompany(r *room, tally map[string]int) *company {
	return &company{room: r, whim: rand.New(rand.NewPCG(r.seed, 1)), tally: tally, households: map[*phone]*household{}, wishes: newWishes()}
}

// hasCompany reports whether people share phones and go home at a seed's table.
func hasCompany(seed uint64) bool { return seed%4 != 0 }

func (c *company) oneIn(n int) bool { return c.whim.IntN(n) == 0 }

func (c *company) upTo(d time.Duration) time.Duration {
	return time.Duration(c.whim.Int64N(int64(d) + 1))
}

// A seatIn is a seat in one game.
type seatIn struct {
	charter protocol.Hash
	seat    game.Seat
}

// A household is what the people on one phone have done with it.
type household struct {
	names []string // of all whom it has asked a place for
	bot   bool     // plays for them
	codes map[seatIn]string
	picks map[seatIn]madePick // the latest that it took

	cover    moment    // the latest that they saw
	answerAt time.Time // when its person gets to it
	taken    moment    // the latest turn
	grant    grant
	reloads  int // in a turn
}

// A moment is one person's turn in one step.
type moment struct {
	seatIn
	step int
}

type madePick struct {
	step   int
	target game.Seat
}

// A grant is someone's right to a shared phone: for their turn, or until some time by their code.
type grant struct {
	moment
	app   *app
	until time.Time // zero for a turn
}

func (c *company) household(p *phone) *household {
	if c.households[p] == nil {
		c.households[p] = &household{names: []string{p.name}, codes: map[seatIn]string{}, picks: map[seatIn]madePick{}}
	}
	return c.households[p]
}

// friends returns the names of so many more people for a phone.
func (c *company) friends(p *phone, n int) (names []string) {
	for i := range n {
		names = append(names, fmt.Sprintf("Friend %d%c", slices.Index(c.room.phones, p), 'a'+i))
	}
	h := c.household(p)
	h.names = append(h.names, names...)
	return names
}

// attempt sends a command, and calls took if the device accepts it. A slow phone gets to that later.
func (p *phone) attempt(command api.Command, took func()) {
	_ = p.do(func(n *node) error {
		err := n.do(command)
		if err == nil {
			took()
		}
		return err
	})
}

// inPlay returns the undecided game that someone at a phone's screen would see, or nil.
func (p *phone) inPlay() *match.Match {
	m := p.match()
	if !p.awake() || m == nil || m.State() != match.Playing || m.Behind() || m.Machine().Step().Phase == game.Dealing {
		return nil
	}
	return m
}

// passRound does what a shared phone's covers and turns ask, and reports whether that is all for now.
func (c *company) passRound(p *phone, g *api.Game) bool {
	s := g.Sharing
	switch {
	case s == nil || p.inPlay() == nil:
		return false
	case g.OneDevice && g.PausedBy != game.NoSeat:
		_ = p.send(api.Resume{}) // it has reloaded
		return true
	case c.oneIn(15):
		c.meddle(p, g)
		return true
	}
	switch turn := s.Turn; {
	case turn == nil:
		return s.Queue != 0
	case s.Holder != turn.Seat:
		c.answerCover(p, g)
	case c.oneIn(15) && c.household(p).reloads < 2:
		c.household(p).reloads++
		c.tally[reloadedInATurn]++
		p.closeTab()
		p.start()
	case c.oneIn(30):
		_ = p.send(api.PutDown{})
	default:
		c.useTurn(p, g)
	}
	return true
}

// answerCover has the person take their turn: mostly at once, sometimes late, and sometimes never.
func (c *company) answerCover(p *phone, g *api.Game) {
	h, now := c.household(p), c.room.now
	cover := moment{seatIn{p.match().Name(), g.Sharing.Turn.Seat}, g.Step}
	if cover != h.cover {
		h.cover, h.answerAt = cover, now
		switch {
		case c.oneIn(14) && !g.OneDevice:
			h.answerAt = now.Add(time.Hour)
			c.tally[coverIgnored]++
		case c.oneIn(8):
			h.answerAt = now.Add(c.upTo(8 * time.Second))
			c.tally[coverSlow]++
		}
	}
	if now.Before(h.answerAt) {
		return
	}
	p.attempt(api.TakeTurn{Step: cover.step, Seat: cover.seat}, func() {
		if cover != h.taken {
			c.tally[turnTaken]++
		}
		h.taken, h.grant = cover, grant{moment: cover, app: p.app}
	})
}

func (c *company) useTurn(p *phone, g *api.Game) {
	h, turn, choices := c.household(p), g.Sharing.Turn, g.View.Choices().List()
	me := seatIn{p.match().Name(), turn.Seat}
	switch {
	case turn.For == api.ReadCard && !g.Sharing.Coded.Has(me.seat):
		c.chooseCode(p, me)
	case turn.For == api.ReadCard:
		_ = p.send(api.Ready{Step: g.Step})
	case len(choices) == 0 || g.Moved:
	case h.picks[me].step != g.Step || turn.For == api.Vote || g.OneDevice || c.oneIn(10):
		pick := madePick{g.Step, choices[c.whim.IntN(min(len(choices), 2))]}
		var command api.Command = api.Choose{Step: pick.step, Target: pick.target}
		if turn.For == api.Vote && c.oneIn(3) {
			command = api.Mark{Step: pick.step, Target: pick.target}
		}
		p.attempt(command, func() { h.picks[me] = pick })
	}
}

// codeOf returns a person's code on a phone, which they think of when they first need it.
func (c *company) codeOf(p *phone, who seatIn) string {
	codes := c.household(p).codes
	if codes[who] == "" {
		codes[who] = fmt.Sprintf("%02d%02d", c.whim.IntN(100), who.seat)
	}
	return codes[who]
}

func (c *company) chooseCode(p *phone, who seatIn) {
	p.attempt(api.SetCode{Seat: who.seat, Code: c.codeOf(p, who)}, func() { c.tally[codeChosen]++ })
}

func (c *company) unlock(p *phone, who seatIn) {
	p.attempt(api.Unlock{Seat: who.seat, Code: c.codeOf(p, who)}, func() {
		c.household(p).grant = grant{moment: moment{seatIn: who}, app: p.app, until: c.room.now.Add(30 * time.Second)}
		c.tally[lookedByCode]++
	})
}

// meddle has a sharer look at their own secrets, or try for another's. They note no right to
// those, so it is [company.check] that fails if the phone gives way.
func (c *company) meddle(p *phone, g *api.Game) {
	s, name := g.Sharing, p.match().Name()
	others := (s.Seats &^ game.SeatsOf(s.Holder, s.Queue.Lowest())).List()
	if len(others) == 0 || p.speed != (speed{}) { // a slow phone might get to it in the other's turn
		return
	}
	other := others[c.whim.IntN(len(others))]
	switch c.whim.IntN(5) {
	case 0:
		_ = p.send(api.TakeTurn{Step: g.Step - c.whim.IntN(2), Seat: other})
	case 1:
		if errors.Is(p.send(api.Unlock{Seat: other, Code: "9999"}), api.ErrWrongCode) {
			c.tally[codeGuessed]++
		}
	case 2:
		_ = p.send(api.Depart{Seat: other})
		_ = p.send(api.OfferSeat{Seat: other, On: true})
	case 3:
		_ = p.send(api.SetCode{Seat: other, Code: "9999"})
	default:
		c.unlock(p, seatIn{name, other})
	}
}
