package lobby

import (
	"bytes"
	"crypto/ed25519"
	"math"
	"testing"

	"lupus/game"
	"lupus/protocol"
)

var keeperKey = ed25519.NewKeyFromSeed(bytes.Repeat([]byte{1}, ed25519.SeedSize))

// badStates spoil a state whose keeper has place 0 and six bots after it.
var badStates = map[string]func(*Draft){
	"a later format":             func(s *Draft) { s.Format++ },
	"game 0":                     func(s *Draft) { s.Game = 0 },
	"fewer than no redeals":      func(s *Draft) { s.Redeals = -1 },
	"too many redeals":           func(s *Draft) { s.Redeals = maxRedeals + 1 },
	"too many removed":           func(s *Draft) { s.Removed = make([]protocol.Key, maxRemoved+1) },
	"more places than seats":     func(s *Draft) { s.Settings.Players, s.Places = 8, append(s.Places, s.Places[1]) },
	"no places":                  func(s *Draft) { s.Places = nil },
	"a keeper without a place":   func(s *Draft) { s.unseat(s.Keeper) },
	"no name":                    func(s *Draft) { s.Places[7].Member.Name = "" },
	"a name that is not clean":   func(s *Draft) { s.Places[7].Member.Name = " Mina" },
	"two places for one device":  func(s *Draft) { s.Places[1].Beside = false },
	"a bot without a device":     func(s *Draft) { s.Places[1].Member.Key[0]++ },
	"a sharer with no device":    func(d *Draft) { d.Places[7].Beside = true },
	"an unknown pace":            func(s *Draft) { s.Settings.Pace = "headlong" },
	"a table of fewer than none": func(s *Draft) { s.Settings.Players = math.MinInt },
	"a table past the largest":   func(s *Draft) { s.Settings.Players = game.MaxPlayers + 1 },
	"an unknown card":            func(s *Draft) { s.Settings.Specials = []game.Card{99} },
	"a start that nobody signed": func(s *Draft) {
		for i := range s.Places {
			s.Places[i].Signature = &protocol.Signature{}
		}
	},
}

func sampleDraft() Draft {
	s := Draft{Format: protocol.NewestFormat, Game: 1, Keeper: protocol.KeyOf(keeperKey)}
	s.Places = []Place{{Member: protocol.Member{Key: s.Keeper, Name: "Sora"}}}
	for range 6 {
		_ = s.addBot() // there is room
	}
	s.Places = append(s.Places, Place{Member: protocol.Member{Key: protocol.Key{1}, Name: "Mina"}})
	return s
}

func TestBadStatesAreRefused(t *testing.T) {
	good := sampleDraft()
	raw := good.Sign(keeperKey)
	if _, err := Parse(raw); err != nil {
		t.Fatal(err)
	}
	bad := map[string][]byte{
		"nothing":           nil,
		"only a signature":  raw[len(raw)-ed25519.SignatureSize:],
		"changed since":     bytes.Replace(raw, []byte("Mina"), []byte("Nina"), 1),
		"signed by another": good.Sign(ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))),
	}
	for name, spoil := range badStates {
		s := sampleDraft()
		spoil(&s)
		bad[name] = s.Sign(keeperKey)
	}
	for name, raw := range bad {
		if s, err := Parse(raw); err == nil || s != nil {
			t.Errorf("%s: accepted", name)
		}
	}
}
