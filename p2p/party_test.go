package p2p

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

// A party is people in a room. They read only their screens, and tap only what
// a front end offers. In the first game, phones[s] has seat s.
type party struct {
	*room
	cards  []game.Card // by seat, once dealt
	spared game.Seats  // whom the script neither attacks nor accuses
}

// brisk gives two wolves, a Seer and villagers, with no variant.
var brisk = api.Settings{Pace: api.Brisk, Custom: true, NoWiseOldMan: true}

// gather seats so many people in a lobby. The first of them have the given names.
func gather(t *testing.T, settings api.Settings, people int, names ...string) *party {
	t.Helper()
	return gatherIn(newRoom(t, 1), settings, people, names...)
}

func gatherIn(r *room, settings api.Settings, people int, names ...string) *party {
	for i := len(names); i < people; i++ {
		names = append(names, fmt.Sprint("Player ", i))
	}
	y := &party{room: r}
	host := y.newPhone(names[0])
	host.must(func(n *node) error {
		return n.host(api.Opening{Joiner: api.Joiner{Name: host.name}, Settings: settings})
	})
	for _, name := range names[1:] {
		y.admit(api.Joiner{Name: name})
	}
	y.awaitLobby(people)
	return y
}

// dealt returns eight people on the first evening of a brisk game.
func dealt(t *testing.T) *party {
	t.Helper()
	y := gather(t, brisk, 8)
	y.deal()
	return y
}

// arrive brings a new phone to the table, and returns what [api.Join] would.
func (y *party) arrive(v api.Joiner) (*phone, error) {
	y.t.Helper()
	v, err := v.Clean()
	if err != nil {
		y.t.Fatal(err)
	}
	contact := y.present()
	p := y.newPhone(v.Name)
	return p, p.joinAndWait(contact[0], v)
}

func (y *party) admit(v api.Joiner) *phone {
	y.t.Helper()
	p, err := y.arrive(v)
	if err != nil {
		y.t.Fatalf("%s cannot join: %v", v.Name, err)
	}
	return p
}

// joinAndWait joins another phone's table and waits for the answer, as [api.Join] does.
func (p *phone) joinAndWait(other *phone, v api.Joiner) (err error) {
	p.room.t.Helper()
	p.join(other, v)
	p.room.await(sitTimeout, "an answer to "+p.name, func() (done bool) {
		done, err = p.node.joined()
		return done
	})
	if err != nil {
		p.leave()
	}
	return err
}

func (p *phone) leave() { p.mustSend(api.Leave{}) }

// present returns the phones that are awake, on the Wi-Fi and at the table.
func (y *party) present() []*phone {
	return slices.DeleteFunc(slices.Clone(y.phones), func(p *phone) bool {
		return !p.awake() || p.island != 0 || p.node.session == nil || p.node.halted
	})
}

// lobby returns the lobby on the phone's screen, or nil.
func (p *phone) lobby() *api.Lobby {
	if t := p.node.snapshot().Table; t != nil {
		return t.Lobby
	}
	return nil
}

// game returns the game on the phone's screen, or nil.
func (p *phone) game() *api.Game {
	if t := p.node.snapshot().Table; t != nil {
		return t.Game
	}
	return nil
}

// glance is how often people look at their screens.
const glance = 100 * time.Millisecond

// awaitAll fails the test unless, within limit, something holds of all who are present.
func (y *party) awaitAll(limit time.Duration, what string, holds func(*phone) bool) {
	y.t.Helper()
	var next time.Time
	y.await(limit, what, func() bool {
		if y.now.Before(next) {
			return false
		}
		next = y.now.Add(glance)
		all := true
		for _, p := range y.present() {
			all = holds(p) && all
		}
		return all
	})
}

// awaitLobby waits until every screen shows one lobby, whose members can all be reached.
func (y *party) awaitLobby(members int) *api.Lobby {
	y.t.Helper()
	y.awaitAll(2*time.Minute, fmt.Sprint("a lobby of ", members), func(p *phone) bool {
		l := p.lobby()
		return l != nil && len(l.Members) == members && p.node.lobbyState().Rank == y.present()[0].node.lobbyState().Rank &&
			!slices.ContainsFunc(l.Members, func(m api.Member) bool { return !m.Reachable })
	})
	return y.present()[0].lobby()
}

// freeAbsent has the person free a place that the lobby says is empty, if there is one.
func (p *phone) freeAbsent() {
	if t := p.node.snapshot().Table; t != nil && t.Wait.Reason == api.Absent {
		_ = p.remove(t.Wait.Members[0]) // a watcher may not
	}
}

// awaitSmallerLobby is awaitLobby for a table that does not wait for those who are absent.
func (y *party) awaitSmallerLobby(members int) *api.Lobby {
	y.t.Helper()
	y.awaitAll(2*time.Minute, "the empty places freed", func(p *phone) bool {
		p.freeAbsent()
		return p.lobby() != nil && len(p.lobby().Members) == members
	})
	return y.awaitLobby(members)
}

// see waits, with nobody tapping, until every screen shows something.
func (y *party) see(limit time.Duration, what string, shown func(*api.Game) bool) {
	y.t.Helper()
	y.awaitAll(limit, what, func(p *phone) bool {
		g := p.game()
		return g != nil && shown(g)
	})
}

// playUntil has everyone follow the script until their screen shows something.
func (y *party) playUntil(what string, shown func(*api.Game) bool) {
	y.t.Helper()
	y.awaitAll(10*time.Minute, what, func(p *phone) bool {
		g := p.game()
		if g != nil && !shown(g) {
			y.act(p, g)
			return false
		}
		return g != nil
	})
}

// playTo plays until a phase's countdown starts.
func (y *party) playTo(night int, phase game.Phase) {
	y.t.Helper()
	y.playUntil(fmt.Sprintf("%s of round %d", phase, night), func(g *api.Game) bool {
		return g.View.Board.Night() == night && g.View.Phase == phase
	})
	y.see(time.Minute, "the end of the scenes", func(g *api.Game) bool { return g.Scenes.Length == 0 })
}

func audited(g *api.Game) bool { return g.Result != nil && g.Result.Settled }

func inPhase(phase game.Phase) func(*api.Game) bool {
	return func(g *api.Game) bool { return g.View.Phase == phase }
}

// act is the script: the wolves kill a villager each night, and the village
// lynches a wolf each day. Nobody waits for a missing player.
func (y *party) act(p *phone, g *api.Game) {
	v := &g.View
	if g.Presence.Missing != 0 {
		_ = p.send(api.GoOn{}) // a watcher has no say
	}
	if y.passRound(p, g) || v.Seat == game.NoSeat || g.Moved || g.Choice != game.NoSeat {
		return
	}
	// Whatever is refused is tried again at the next glance.
	switch choices := v.Choices(); {
	case v.Phase == game.Evening && v.Board.Alive.Has(v.Seat):
		_ = p.send(api.Ready{Step: g.Step})
	case v.Phase == game.Debate && g.Hurrying&g.Voice == 0:
		_ = p.send(api.Hurry{})
	case v.Speaker() == v.Seat:
		_ = p.send(api.Done{Step: g.Step})
	case choices != 0:
		_ = p.choose(y.target(v, choices))
	}
}

func (y *party) target(v *game.View, choices game.Seats) game.Seat {
	fair := v.Board.Alive &^ y.spared
	villagers := y.holding(game.Villager) & fair
	wanted := villagers
	if !v.Phase.AtNight() {
		suspects := slices.Concat((y.holding(game.Werewolf) & fair).List(), villagers.List(), fair.List())
		wanted = game.SeatsOf(suspects[0])
		if v.Phase == game.Nomination && (v.Seat%3 == 0 && v.Seat != suspects[1] || v.Seat == suspects[0]) {
			wanted = game.SeatsOf(suspects[1])
		}
	}
	if wanted&choices == 0 {
		return choices.Lowest()
	}
	return (wanted & choices).Lowest()
}

func (y *party) holding(card game.Card) game.Seats { return game.Holders(y.cards, card) }

func (y *party) accept() {
	y.t.Helper()
	for _, p := range y.present() {
		if l := p.lobby(); l != nil && l.Me >= 0 {
			p.mustSend(api.Accept{Offer: l.Offer})
		}
	}
}

// deal has everyone accept the lobby and read their card.
func (y *party) deal() {
	y.t.Helper()
	y.accept()
	y.see(time.Minute, "the first evening", inPhase(game.Evening))
	y.cards = make([]game.Card, len(y.present()[0].game().Names))
	for _, p := range y.present() {
		if v := p.game().View; v.Hand != nil {
			y.cards[v.Seat] = v.Hand.Card
		}
	}
}

func (p *phone) choose(target game.Seat) error {
	return p.do(func(n *node) error { return n.do(api.Choose{Step: p.game().Step, Target: target}) })
}

// left returns what the phone's countdown shows, by its own clock.
func (p *phone) left() time.Duration { return p.game().Clock.Left(p.node.now()) }

// board returns the public side as the first phone present shows it.
func (y *party) board() *game.Board { return &y.present()[0].game().View.Board }

// expect fails the test unless err is want, which may be nil.
func (y *party) expect(what string, err, want error) {
	y.t.Helper()
	if !errors.Is(err, want) {
		y.t.Fatalf("%s: got %v, want %v", what, err, want)
	}
}

// finish plays the game out, and checks that every screen shows a win with the given verdict.
func (y *party) finish(verdict protocol.Verdict) {
	y.t.Helper()
	y.playUntil("the audit", audited)
	y.expectResult(protocol.Won, verdict)
}

func (y *party) expectResult(outcome protocol.Outcome, verdict protocol.Verdict) {
	y.t.Helper()
	head := y.present()[0].game().Result.Head
	for _, p := range y.present() {
		if r := p.game().Result.Report; r.Outcome != outcome || r.Verdict != verdict || r.Head != head {
			y.t.Fatalf("%s ends with %s, %s at %s; faults %v", p.name, r.Outcome, r.Verdict, r.Head, r.Faults)
		}
	}
}
