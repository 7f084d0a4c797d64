package match

import (
	"bytes"
	"crypto/ed25519"
	"fmt"
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/certlog"
	"lupus/p2p/internal/consensus"
	"lupus/p2p/internal/format1/chain"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/ordering"
	"lupus/p2p/internal/presence"
	"lupus/p2p/internal/store"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// alone begins a game of eight bots on one device.
func alone(t *testing.T, now time.Time, format int) *Match {
	signer := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	var members []protocol.Member
	for i := range 8 {
		members = append(members, protocol.Member{Key: protocol.KeyOf(signer), Name: fmt.Sprint("Bot ", i), Bot: true})
	}
	deck, _ := game.NewDeck(len(members), 0)
	c := Config{Charter: protocol.NewCharter(members, game.NewRules(deck)), Fillers: game.AllSeats(8).Without(0), Signer: signer, Bot: true}
	c.Charter.Pace = string(api.Instant)
	c.Charter.Format = format
	for range members {
		c.Signatures = append(c.Signatures, protocol.Sign(signer, c.Charter.Hash()))
	}
	m, err := Begin(now, c, nil, true)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// believed commits whatever a match of format 1 proposes.
func believed(_ *testing.T, m *Match, _ store.Store) func(ordering.Request) ordering.Report {
	return func(r ordering.Request) ordering.Report {
		return ordering.Report{Format1: ordering.Run{From: m.replica.log.Len(), Entries: r.Entries}}
	}
}

// certified has the match's one voter commit it.
func certified(t *testing.T, m *Match, disk store.Store) func(ordering.Request) ordering.Report {
	v, err := consensus.Open(consensus.Config{Voters: m.deal.voters, Signer: m.deal.config.Signer, Store: disk, Order: []game.Seat{0}})
	if err != nil {
		t.Fatal(err)
	}
	return func(r ordering.Request) ordering.Report {
		v.Tick(1)
		for _, entry := range r.Entries {
			v.Propose(entry)
		}
		p, err := v.Flush()
		if err != nil {
			t.Fatal(err)
		}
		return ordering.Report{Leader: p.Leader, Term: p.Term, Committed: p.Committed}
	}
}

// A match needs nothing but a store to be copied to, and its own entries handed back.
func TestAMatchAloneSavesWhatItSignsAndPlaysToItsVerdict(t *testing.T) {
	for format, open := range map[int]func(*testing.T, *Match, store.Store) func(ordering.Request) ordering.Report{
		1: believed, protocol.NewestFormat: certified,
	} {
		t.Run(fmt.Sprint("format ", format), func(t *testing.T) {
			now, disk := time.Unix(1000, 0), store.InMemory()
			m := alone(t, now, format)
			order := open(t, m, disk)
			var life []Transition
			for end := now.Add(time.Hour); now.Before(end) && m.State() != Settled; {
				now = now.Add(m.Advance(presence.Attendance{Now: now, Me: m.deal.key}))
				ready := m.Ready()
				life = append(life, ready.Transitions...)
				if err := disk.Write(ready.Effects.Saves...); err != nil {
					t.Fatal(err)
				}
				m.Order(order(ready.Request))
			}
			if r := m.Result(); r == nil || r.Report.Verdict != protocol.Verified {
				t.Errorf("it ends with %+v", r)
			}
			want := []Transition{{Playing, endingLogged, Owing}, {Owing, revealed, Auditing}, {Auditing, auditSettled, Settled}}
			if !slices.Equal(life, want) {
				t.Errorf("its life is %+v", life)
			}
			saved, err := Load(disk)
			if err != nil || len(saved.Secrets) != m.deal.seats().Len() || len(saved.signed) == 0 || len(saved.ending.Reveals) == 0 {
				t.Errorf("it has not saved all: %v", err)
			}
		})
	}
}

func TestASavedEndingKeepsItsStoredFields(t *testing.T) {
	type released struct {
		Reveals      [][]byte
		Perjuries    []certlog.Equivocation
		Pairs, Split []chain.Pair
	}
	stored := wire.Encode(released{[][]byte{{1}}, []certlog.Equivocation{{Voter: 2}}, []chain.Pair{{Index: 3}}, []chain.Pair{{Index: 4}}})
	saved, err := wire.Decode[savedEnding](stored)
	if err != nil || !bytes.Equal(wire.Encode(saved), stored) {
		t.Errorf("it is read as %+v: %v", saved, err)
	}
}

func TestGreedyObserversCannotUseUpAnothersExcerpts(t *testing.T) {
	start := time.Unix(1000, 0)
	m, modest := alone(t, start, 1), protocol.Key{9}
	fetch := frame.NewIn(m.deal.name, frame.Fetch, m.replica.log.Request())
	for tick := range 200 {
		now := start.Add(time.Duration(tick) * serveGap)
		for greedy := range byte(3) {
			m.Serve(now, protocol.Key{greedy}, false, fetch)
		}
		if tick%20 == 15 {
			m.Serve(now, modest, false, fetch)
		}
	}
	outgoing, served := m.Ready().Effects.Outgoing, 0
	for _, l := range outgoing {
		if l.To == modest {
			served++
		}
	}
	if served != 10 || len(outgoing) > 10*observerExcerpts {
		t.Errorf("in 10 s, an observer that asks once a second gets %d excerpts of %d", served, len(outgoing))
	}
}
