package p2p

import (
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/script"
	"lupus/protocol"
)

// bittenCursed returns a party at whose first dawn the devices have begun to listen for their
// roles, and the phone of the Cursed, who was bitten.
func bittenCursed(t *testing.T) (*party, *phone) {
	t.Helper()
	settings := brisk
	settings.Specials = []game.Card{game.Cursed}
	y := gather(t, settings, 8)
	y.deal()
	cursed := y.holding(game.Cursed).Lowest()
	y.cards[cursed] = game.Villager // so that the script attacks him
	y.spared = game.AllSeats(8).Without(cursed)
	y.latency = 60 * time.Millisecond
	y.playTo(1, game.SecondBeat)
	y.spared = 0
	listens := func(p *phone) bool { return p.match().Machine().Step().Kind == protocol.Listen }
	y.await(time.Minute, "the roles", func() bool { return slices.ContainsFunc(y.phones, listens) })
	return y, y.phones[cursed]
}

func TestTheCursedIsToldBeforeTheDawnsScenes(t *testing.T) {
	y, cursed := bittenCursed(t)
	y.awaitAll(5*time.Second, "the debate", func(p *phone) bool {
		g := p.game()
		if g.View.Phase.AtNight() && (g.Waiting != 0 || g.Clock.Length != 0 || p.scene() != nil) {
			t.Fatalf("%s shows %v, %+v and %+v", p.name, g.Waiting, g.Clock, p.scene())
		}
		return g.View.Phase == game.Debate
	})
	for _, p := range y.phones {
		if cue := p.scene(); cue == nil || cue.Kind != script.Dawn {
			t.Errorf("%s begins the day with %+v", p.name, cue)
		}
		if h := p.game().View.Hand; (h.Role != h.Card) != (p == cursed) {
			t.Errorf("%s was dealt %s, and is %s", p.name, h.Card, h.Role)
		}
	}
	y.finish(protocol.Verified)
	if turned := y.phones[0].game().Result.Report.Story.Rounds[0].Night.Turned; turned == nil || y.phones[*turned] != cursed {
		t.Errorf("the story has %v turn", turned)
	}
}

func TestACursedWhoMissesTheDawnIsToldAtDusk(t *testing.T) {
	y, cursed := bittenCursed(t)
	seat := cursed.game().View.Seat
	cursed.kill()
	y.awaitAll(time.Minute, "the wait for his phone", func(p *phone) bool {
		table := p.node.snapshot().Table
		return table.Wait.Reason == api.Missing && table.Game.Presence.Missing == game.SeatsOf(seat)
	})
	y.playTo(1, game.Debate)
	cursed.start()
	y.see(time.Minute, "his return", func(g *api.Game) bool { return g.View.Phase == game.Debate && g.Presence.Away == 0 })
	if role := cursed.game().View.Hand.Role; role != game.Cursed {
		t.Fatalf("he has heard that he is a %s", role)
	}
	y.playTo(2, game.FirstBeat)
	if g := cursed.game(); g.View.Hand.Role != game.Werewolf || g.View.Hand.Partners == 0 || g.SatOut {
		t.Errorf("at dusk he has %+v, and sits out: %t", g.View.Hand, g.SatOut)
	}
	y.finish(protocol.Verified)
}
