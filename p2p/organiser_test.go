package p2p

import (
	"slices"
	"testing"
	"time"

	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/status"
	"lupus/protocol"
)

// Who sets a table's rules, who keeps its lobby, and taking Ready back.

func (p *phone) ready() { p.mustSend(api.Accept{Offer: p.lobby().Offer}) }

// change edits the settings that the phone's screen shows.
func (p *phone) change(edit func(*api.Settings)) {
	p.room.t.Helper()
	settings := p.lobby().Settings
	edit(&settings)
	p.mustSend(api.Configure{Settings: settings})
}

// awaitEverywhere waits until something is true of the lobby on every screen.
func (y *party) awaitEverywhere(what string, holds func(*api.Lobby) bool) {
	y.t.Helper()
	y.awaitAll(20*time.Second, what, func(p *phone) bool { return p.lobby() != nil && holds(p.lobby()) })
}

func (y *party) handOver(from *phone, to int) {
	y.t.Helper()
	from.mustSend(api.HandOver{Member: to})
	y.awaitEverywhere("the new keeper", func(l *api.Lobby) bool { return l.Keeper == to })
}

func TestTheLaptopSetsTheRulesAllEvening(t *testing.T) {
	y, laptop := forOthers(t, 0)
	y.echo = 0.5
	laptop.change(func(s *api.Settings) { s.Reveal = true })
	if !laptop.lobby().Rules.Reveal {
		t.Fatal("an empty table keeps its rules")
	}
	for _, name := range []string{"Ana", "Bo", "Cy", "Di", "Ed"} {
		y.browse(laptop, name)
	}
	y.awaitLobby(5)
	ana, bo := y.phones[1], y.phones[2]
	bo.ready()
	laptop.change(func(s *api.Settings) { s.QuickDay = true })
	laptop.change(func(s *api.Settings) { s.NoGentle = true }) // before the first is answered
	y.awaitEverywhere("all three changes, and a new offer", func(l *api.Lobby) bool {
		return l.Rules.Reveal && l.Rules.QuickDay && !l.Rules.Gentle && l.OpenerChose && !l.Members[1].Accepted
	})
	y.expect("another watcher", y.admit(api.Joiner{Watch: true}).configure(brisk), api.ErrNotKeeper)

	y.deal()
	y.expect("in a game", laptop.configure(brisk), api.ErrNotNow)
	y.abandon()
	y.sitAgain(5)
	laptop.closeTab()
	laptop.start()
	y.run(20 * time.Second)
	y.handOver(ana, 1)
	laptop.change(func(s *api.Settings) { s.Reveal = false })
	y.awaitEverywhere("a change after a game, a restart and a hand-over", func(l *api.Lobby) bool { return !l.Rules.Reveal })

	bo.closeTab()
	laptop.change(func(s *api.Settings) { s.QuickDay = false })
	y.awaitEverywhere("a change while the keeper is replaced", func(l *api.Lobby) bool { return !l.Rules.QuickDay })
}

func TestAHandOverKeepsAcceptancesAndBots(t *testing.T) {
	y := gather(t, brisk, 4)
	first, heir := y.phones[0], y.phones[2]
	before := y.addBots(2)
	each(y.phones[:3], (*phone).ready)
	y.handOver(first, 2)
	y.run(time.Second)
	if l := y.awaitLobby(6); l.Offer != before.Offer || l.Members[5].Holder != first.name || !l.Members[1].Accepted || !l.Members[5].Accepted {
		t.Errorf("the lobby was %+v, and is %+v", before, l)
	}
	y.expect("the old keeper", first.configure(brisk), api.ErrNotKeeper)
	y.expect("removing its bot", heir.remove(5), nil)
	y.awaitLobby(5)
	y.deal()
}

func TestAFormerKeeperCannotTakeTheLobbyBackWithAnOldHandOver(t *testing.T) {
	y := gather(t, brisk, 5)
	first, c := y.phones[0], y.corrupt(y.phones[3])
	handed := first.node.lobbyState()
	y.handOver(first, 3)
	y.handOver(c.phone, 0)
	y.run(time.Second) // until then a member's last status may still back the former keeper

	told := c.node.status()
	told.Lobby, told.Heir = handed.Rank, &c.node.key
	told.RulesRequest = &status.RulesRequest{Game: 1, Number: 1, Settings: api.Settings{Reveal: true}}
	for range 20 {
		d := c.node.lobbyState().Copy()
		d.Epoch++
		d.Removed = []protocol.Key{y.phones[1].node.key}
		c.forge(frame.New(frame.Status, told), y.phones...)
		c.forge(frame.New(frame.LobbyState, handed.Raw), y.phones...)
		c.publish(d)
		y.run(time.Second)
	}
	if l := y.awaitLobby(5); l.Keeper != 0 || l.Rules.Reveal || l.Removed != 0 {
		t.Errorf("the lobby is %+v", l)
	}
}

func TestALobbyGoesOnIfTheHeirFallsAsleep(t *testing.T) {
	y := gather(t, brisk, 5)
	keeper, heir := y.phones[0], y.phones[1]
	heir.frozen = true
	keeper.mustSend(api.HandOver{Member: 1})
	y.run(lobby.HandoverLasts + time.Second)
	keeper.change(func(s *api.Settings) { s.Reveal = true })
	y.run(time.Second)
	heir.frozen = false
	y.run(20 * time.Second)
	if l := y.awaitLobby(5); l.Keeper != 0 || !l.Rules.Reveal {
		t.Errorf("the lobby is %+v", l)
	}
}

func TestNoDealStartsWithOneWhoTookReadyBack(t *testing.T) {
	y := gather(t, brisk, 5)
	keeper, unsure := y.phones[0], y.phones[4]
	unsure.ready()
	y.run(time.Second)
	wasReady := frame.New(frame.Status, unsure.node.status())
	unsure.mustSend(api.Withdraw{})
	if l := unsure.lobby(); !l.Withdrawing || !l.Members[4].Accepted {
		t.Errorf("before the keeper knows, the lobby is %+v", l)
	}
	y.awaitEverywhere("the withdrawal", func(l *api.Lobby) bool { return !l.Members[4].Accepted && !l.Withdrawing })
	each(y.phones[:4], (*phone).ready)
	y.run(time.Second)
	repeat := func() {
		each(y.phones[:4], func(p *phone) { p.deliver(unsure.id, wasReady) })
		y.run(10 * time.Second)
		if slices.ContainsFunc(y.phones, func(p *phone) bool { return p.lobby() == nil }) {
			t.Fatal("the deal has started")
		}
	}
	repeat()
	y.handOver(keeper, 1)
	unsure.closeTab()
	unsure.start()
	y.run(10 * time.Second)
	repeat()
	unsure.ready()
	y.see(time.Minute, "the deal", func(*api.Game) bool { return true })
}

func TestOneWhoTakesReadyBackTooLateIsDealtIn(t *testing.T) {
	y := gather(t, brisk, 5)
	late := y.phones[4]
	each(y.phones[1:], (*phone).ready)
	y.run(time.Second)
	y.phones[0].ready()
	late.mustSend(api.Withdraw{}) // the start is on its way
	y.see(time.Minute, "the cards", func(g *api.Game) bool { return g.View.Hand != nil })
	if m := late.match(); m.Number() != 1 || len(m.Machine().Faults()) > 0 {
		t.Errorf("game %d has the faults %v", m.Number(), m.Machine().Faults())
	}
}
