package p2p

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/match"
	"lupus/protocol"
)

func (p *phone) playAgain() {
	p.room.t.Helper()
	p.mustSend(api.PlayAgain{})
}

func (y *party) playAgain() { each(y.present(), (*phone).playAgain) }

func (y *party) abandon() {
	y.t.Helper()
	for _, p := range y.present() {
		if p.game().View.Seat != game.NoSeat {
			y.expect("abandoning", p.send(api.Abandon{}), nil)
		}
	}
	y.see(time.Minute, "the audit", audited)
}

func TestARematchTakesNewPlayersAndRulesAndNoOldSecret(t *testing.T) {
	y := dealt(t)
	y.finish(protocol.Verified)
	first := y.phones[1].game().ID
	var old [][]byte
	for _, p := range y.phones {
		saved, err := match.Load(p.disk)
		y.expect("reading the disk", err, nil)
		s := saved.Secrets[0]
		old = append(old, s.Seed[:], []byte(s.Identity))
	}

	y.phones[0].leave()
	y.phones[5].kill()
	y.playAgain()
	y.admit(api.Joiner{Name: "Ada"})
	y.admit(api.Joiner{Name: "Bo"})
	y.admit(api.Joiner{Name: "Cy"})
	y.awaitSmallerLobby(9)
	y.expect("new settings", y.phones[1].configure(api.Settings{Pace: api.Relaxed, Custom: true, Specials: []game.Card{game.Owl}}), nil)
	y.awaitLobby(9)
	y.deal()

	if y.holding(game.Owl).Len() != 1 {
		t.Errorf("the cards are %v, want an Owl among them", y.cards)
	}
	for _, p := range y.present() {
		g := p.game()
		if g.Number != 2 || g.ID == first || g.Pace != api.Relaxed || g.Result != nil || g.View.Board.Alive != game.AllSeats(9) {
			t.Errorf("%s shows %+v", p.name, g)
		}
		if h := g.View.Hand; h.Partners != 0 || len(h.Findings)+len(h.FirstPicks) > 0 {
			t.Errorf("%s starts with %+v", p.name, h)
		}
		for _, bucket := range []string{"device", "game", "signed"} {
			y.expect("reading the disk", p.disk.Scan(bucket, func(key, value []byte) error {
				if slices.ContainsFunc(old, func(secret []byte) bool { return bytes.Contains(value, secret) }) {
					t.Errorf("%s still has a secret of the first game in %s/%s", p.name, bucket, key)
				}
				return nil
			}), nil)
		}
	}
}

func TestAPlayerWhoSleptIntoTheNextGameSeesTheResultAndThenWatches(t *testing.T) {
	y := gather(t, brisk, 9)
	y.deal()
	sleeper := y.phones[4]
	sleeper.frozen = true
	y.abandon()
	y.playAgain()
	y.awaitSmallerLobby(8)
	y.deal()

	sleeper.frozen = false
	y.await(time.Minute, "the first game's result", func() bool { return audited(sleeper.game()) })
	sleeper.playAgain()
	y.see(10*time.Second, "the second game", func(g *api.Game) bool { return g.Number == 2 && g.View.Phase != game.Dealing })
	if v := sleeper.game().View; v.Seat != game.NoSeat || v.Hand != nil {
		t.Errorf("the sleeper has seat %d and %+v", v.Seat, v.Hand)
	}
}
