package ui

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p"
	"lupus/protocol"
)

// A cast is the names at a table. The player under test is the first.
type cast []string

var (
	eight  = cast{"Mina", "Joon", "Sora", "Luca", "지민", "Ana", "민수", "Theo"}
	twelve = slices.Concat(eight, cast{"Yuna", "Omar", "Beatrice", "Zoë"})
	crowd  = func() (c cast) {
		long := []string{"Maximiliana Woodward", "남궁하늘별님구름햇님보다사랑스러우리", "Bartholomew Ashworth", "WWWWWWWWWWWWWWWWWWWW"}
		for i := range game.MaxPlayers {
			c = append(c, fmt.Sprintf("%s %d", long[i%len(long)], i/len(long)+1))
		}
		return c
	}()
)

func (c cast) rules() game.Rules {
	rules, err := p2p.Settings{}.Rules(len(c))
	if err != nil {
		panic(err)
	}
	return rules
}

const code = "G08-Q06"

func (c cast) lobby(changes ...func(*p2p.Lobby)) p2p.Snapshot {
	l := &p2p.Lobby{Rules: c.rules(), Offer: protocol.Hash{7}}
	for i, name := range c {
		l.Members = append(l.Members, p2p.Member{Name: name, Accepted: i%2 == 1, Reachable: i != 4, Bot: i == 7, Holder: c[0]})
	}
	for _, change := range changes {
		change(l)
	}
	return p2p.Snapshot{Online: true, Table: &p2p.Table{ID: p2p.TableID{1}, Code: code, Lobby: l}}
}

// A moment is a point in a game: a phase, in the round that began with a night.
type moment struct {
	night int
	phase game.Phase
	turns int // nominations cast
}

var ending = moment{phase: game.Over}

// at returns what the first player, dealt a card, sees at a moment. The public
// side of the game's first rounds is the same whatever the card.
func (c cast) at(card game.Card, m moment, changes ...func(*p2p.Game)) p2p.Snapshot {
	ref, step := c.playTo(card, m)
	view := ref.View(0, m.phase)
	g := &p2p.Game{
		Number: 1, ID: protocol.Hash{4, 0, 9, 9}, Names: c, Quorum: len(c)/2 + 1, View: view, Step: step,
		Choice: game.NoSeat, PausedBy: game.NoSeat, Presence: p2p.Presence{Spare: 2},
		Clock: p2p.Clock{Length: time.Minute, Stopped: 41 * time.Second},
	}
	switch m.phase {
	case game.Dealing:
		g.View.Hand, g.Clock, g.Shuffled, g.Waiting = nil, p2p.Clock{}, game.AllSeats(3), game.SeatsOf(3)
	case game.Evening:
		g.Waiting = view.Board.Alive & 0b1010_0101
	case game.LynchVote:
		g.Waiting = view.Board.Voters() & 0b1010_0101
	case game.Over:
		story := ref.Story(c)
		report := &protocol.Report{Verdict: protocol.Verified, Names: c, Story: &story}
		g.Result = &p2p.Result{Outcome: protocol.Won, Report: report, Record: []byte("record"), Settled: true}
	}
	for _, change := range changes {
		change(g)
	}
	return p2p.Snapshot{Online: true, Table: &p2p.Table{ID: p2p.TableID{1}, Code: code, Game: g}}
}

// playTo plays a game in which the Villagers, who sit last, die in turn.
func (c cast) playTo(card game.Card, m moment) (ref *game.Referee, step int) {
	rules := c.rules()
	cards := rules.Deck.Cards()
	slices.Reverse(cards)
	mine := slices.Index(cards, card)
	cards[0], cards[mine] = cards[mine], cards[0]
	ref, err := game.NewReferee(game.NewBoard(rules, 2, 0), cards)
	if err != nil {
		panic(err)
	}
	b, rng := ref.Board(), rand.New(rand.NewPCG(1, 2))
	reached := func(phases ...game.Phase) bool {
		step++
		return b.Ending != nil || b.Night() == m.night && slices.Contains(phases, m.phase)
	}
	last := func(back int) game.Seat { return b.Alive.List()[b.Alive.Len()-1-back] }
	everyone := func(voters game.Seats, target func() game.Seat) (votes []game.Vote) {
		for s := range voters.All() {
			votes = append(votes, game.Vote{Voter: s, Target: target()})
		}
		return votes
	}
	for !reached(game.Dealing, game.Evening) {
		if ref.Dusk(b.Alive); reached(game.Dusk, game.FirstBeat) {
			break
		}
		picks := everyone(b.Alive, func() game.Seat { return last(1) })
		if ref.Confer(b.Alive, picks); reached(game.SecondBeat, game.DeadOfNight) {
			break
		}
		acts := game.Acts{game.Werewolf: last(0), game.Seer: last(1)}
		if ref.Dawn(game.FullAttendance(b.Alive), picks, acts, rng.IntN); reached(game.Debate) {
			break
		}
		for turn := range c {
			if reached(game.Nomination) && turn == m.turns {
				return ref, step
			}
			ref.Nominate(last(rng.IntN(3)))
		}
		if reached(game.Accusation, game.FirstDefence, game.SecondDefence, game.LynchVote, game.Counting) {
			break
		}
		ref.Lynch(everyone(b.Voters(), func() game.Seat { return b.Today().Suspects[rng.IntN(2)] }))
	}
	return ref, step
}

// The moments of the first round. The Welcome card is then at the last seat, so
// the first player is the third to nominate.
var (
	dealing   = moment{phase: game.Dealing}
	dealt     = moment{phase: game.Evening}
	firstBeat = moment{night: 1, phase: game.FirstBeat}
	debate    = moment{night: 1, phase: game.Debate}
	myTurn    = moment{night: 1, phase: game.Nomination, turns: 2}
	lateTurn  = moment{night: 1, phase: game.Nomination, turns: 7}
	defence   = moment{night: 1, phase: game.FirstDefence}
	lynchVote = moment{night: 1, phase: game.LynchVote}
	lynched   = moment{night: 1, phase: game.Evening}
)

func asWatcher(g *p2p.Game) { g.View.Seat, g.View.Hand = game.NoSeat, nil }
func asGhost(g *p2p.Game)   { g.View.Board.Alive = g.View.Board.Alive.Without(0) }
func atDawn(g *p2p.Game)    { g.Clock.Stopped = g.Clock.Length }
func paused(g *p2p.Game)    { g.PausedBy = 1 }

func stalled(g *p2p.Game) { g.Presence.MustWake, g.Presence.Unreachable = 1, game.SeatsOf(1, 2, 3, 4) }

func missing(g *p2p.Game) {
	g.Presence.Unreachable, g.Presence.Missing = game.SeatsOf(3), game.SeatsOf(3)
	g.Presence.Patience = p2p.Clock{Length: time.Minute, Stopped: 20 * time.Second}
}

func abandoned(g *p2p.Game) {
	g.View.Board.Ending, g.Result.Outcome = nil, protocol.Abandoned
	report := g.Result.Report
	report.Outcome, report.Story.Winner, report.Story.Winners = protocol.Abandoned, nil, nil
}

func requested(mine bool) func(*p2p.Game) {
	return func(g *p2p.Game) {
		g.Requests = []p2p.SeatRequest{{Seat: 3, Name: g.Names[3], ID: protocol.Hash{9, 9}, Approvals: game.SeatsOf(1), Mine: mine}}
	}
}

func nearby(c cast) p2p.Snapshot {
	return p2p.Snapshot{Online: true, Nearby: []p2p.Listing{
		{ID: p2p.TableID{5}, Version: protocol.Version, Keeper: c[2], Seated: 5, Capacity: game.MaxPlayers},
	}}
}
