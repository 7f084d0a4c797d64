package match

import (
	"crypto/ed25519"
	"fmt"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/ordering"
	"lupus/p2p/internal/presence"
	"lupus/p2p/internal/store"
	"lupus/protocol"
)

// alone begins a game of eight bots on one device.
func alone(t *testing.T, now time.Time) *Match {
	signer := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	var members []protocol.Member
	for i := range 8 {
		members = append(members, protocol.Member{Key: protocol.KeyOf(signer), Name: fmt.Sprint("Bot ", i), Bot: true})
	}
	deck, _ := game.NewDeck(len(members), 0)
	c := Config{Charter: protocol.NewCharter(members, game.NewRules(deck)), Fillers: game.AllSeats(8).Without(0), Signer: signer, Bot: true}
	c.Charter.Format, c.Charter.Pace = 1, string(api.Instant)
	for range members {
		c.Signatures = append(c.Signatures, protocol.Sign(signer, c.Charter.Hash()))
	}
	m, err := Begin(now, c, nil, true)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// A match needs nothing but a store to be copied to, and its own entries handed back.
func TestAMatchAloneSavesWhatItSignsAndPlaysToItsVerdict(t *testing.T) {
	now, disk := time.Unix(1000, 0), store.InMemory()
	m := alone(t, now)
	var ready Ready
	for end := now.Add(time.Hour); now.Before(end) && (m.Result() == nil || m.Result().Report == nil); {
		m.Order(ordering.Report{Format1: ordering.Run{From: m.log.Len(), Entries: ready.Request.Entries}})
		now = now.Add(m.Advance(presence.Attendance{Now: now, Me: m.key}))
		ready = m.Ready()
		if err := disk.Write(ready.Effects.Saves...); err != nil {
			t.Fatal(err)
		}
	}
	if r := m.Result(); r == nil || r.Report.Verdict != protocol.Verified {
		t.Errorf("it ends with %+v", r)
	}
	if saved, err := Load(disk); err != nil || len(saved.Secrets) != m.seats().Len() || len(saved.signed) == 0 || len(saved.ending.Reveals) == 0 {
		t.Errorf("it has not saved all: %v", err)
	}
}

func TestGreedyGuestsCannotUseUpAnothersExcerpts(t *testing.T) {
	start := time.Unix(1000, 0)
	m, modest := alone(t, start), protocol.Key{9}
	fetch := frame.NewIn(m.name, frame.Fetch, m.log.Request())
	for tick := range 200 {
		now := start.Add(time.Duration(tick) * serveGap)
		for greedy := range byte(3) {
			m.Serve(now, protocol.Key{greedy}, false, fetch)
		}
		if tick%20 == 15 {
			m.Serve(now, modest, false, fetch)
		}
	}
	letters, served := m.Ready().Effects.Outgoing, 0
	for _, l := range letters {
		if l.To == modest {
			served++
		}
	}
	if served != 10 || len(letters) > 10*guestServings {
		t.Errorf("in 10 s, a guest that asks once a second gets %d excerpts of %d", served, len(letters))
	}
}
