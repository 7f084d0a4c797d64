package p2p

import (
	"bytes"
	"crypto/ed25519"
	"fmt"
	"math"
	"slices"
	"testing"

	"lupus/game"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// badSheets spoil a sheet whose keeper has place 0 and six bots after it.
var badSheets = map[string]func(*sheet){
	"game 0":                     func(s *sheet) { s.Game = 0 },
	"fewer than no redeals":      func(s *sheet) { s.Redeals = -1 },
	"too many redeals":           func(s *sheet) { s.Redeals = maxRedeals + 1 },
	"too many removed":           func(s *sheet) { s.Removed = make([]protocol.Key, maxRemoved+1) },
	"more places than seats":     func(s *sheet) { s.Settings.Players, s.Places = 8, append(s.Places, s.Places[1]) },
	"no places":                  func(s *sheet) { s.Places = nil },
	"a keeper without a place":   func(s *sheet) { s.unseat(s.Keeper) },
	"no name":                    func(s *sheet) { s.Places[7].Member.Name = "" },
	"a name that is not clean":   func(s *sheet) { s.Places[7].Member.Name = " Mina" },
	"two places for one device":  func(s *sheet) { s.Places[1].Filler = false },
	"a bot without a device":     func(s *sheet) { s.Places[1].Member.Key[0]++ },
	"a person in a bot's place":  func(s *sheet) { s.Places[1].Member.Bot = false },
	"an unknown pace":            func(s *sheet) { s.Settings.Pace = "headlong" },
	"a table of fewer than none": func(s *sheet) { s.Settings.Players = math.MinInt },
	"a table past the largest":   func(s *sheet) { s.Settings.Players = game.MaxPlayers + 1 },
	"an unknown card":            func(s *sheet) { s.Settings.Specials = []game.Card{99} },
	"a start that nobody signed": func(s *sheet) {
		for i := range s.Places {
			s.Places[i].Signature = &protocol.Signature{}
		}
	},
}

func sampleSheet() sheet {
	s := sheet{Game: 1, Keeper: protocol.KeyOf(strangerKey)}
	s.Places = []place{{Member: protocol.Member{Key: s.Keeper, Name: "Sora"}}}
	for range 6 {
		_ = s.addBot() // there is room
	}
	s.Places = append(s.Places, place{Member: protocol.Member{Key: protocol.Key{1}, Name: "Mina"}})
	return s
}

func TestBadSheetsAreRefused(t *testing.T) {
	good := sampleSheet()
	raw := good.sign(strangerKey)
	if _, err := parseSheet(raw); err != nil {
		t.Fatal(err)
	}
	bad := map[string][]byte{
		"nothing":           nil,
		"only a signature":  raw[len(raw)-ed25519.SignatureSize:],
		"changed since":     bytes.Replace(raw, []byte("Mina"), []byte("Nina"), 1),
		"signed by another": good.sign(ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))),
	}
	for name, spoil := range badSheets {
		s := sampleSheet()
		spoil(&s)
		bad[name] = s.sign(strangerKey)
	}
	for name, raw := range bad {
		if s, err := parseSheet(raw); err == nil || s != nil {
			t.Errorf("%s: accepted", name)
		}
	}
}

// takeover returns a lobby, kept by the other phone, that outranks the scene's.
func (sc *scene) takeover() sheet {
	member := sc.phones[sc.other].node
	s := member.table.match.sheet.copy()
	s.Game, s.Keeper = s.Game+2, member.key
	for i := range s.Places {
		s.Places[i].Signature = nil
	}
	return s
}

// FuzzSheet has a modified member take over a table with an edit of its sheet:
// one of a few choice ones, and then a patch. The member signs what comes out.
func FuzzSheet(f *testing.F) {
	tp := recordTape(f)
	edits := []func(*sheet){
		func(*sheet) {},
		func(s *sheet) { s.Game, s.Reign, s.Edit = math.MaxUint32, math.MaxUint32, math.MaxUint32 },
		func(s *sheet) { s.Redeals = maxRedeals },
		func(s *sheet) { s.Removed = s.devices() },
		func(s *sheet) { s.unseat(s.devices()[1]) },
		func(s *sheet) { slices.Reverse(s.Places) },
		func(s *sheet) { s.Settings = Settings{Custom: true, Specials: game.Suggested(game.MaxPlayers)} },
		func(s *sheet) {
			for s.addBot() == nil {
			}
		},
		func(s *sheet) { // a game of its own, which has started
			s.unseat(s.devices()[1])
			for len(s.Places) < game.MinPlayers {
				_ = s.addBot() // there is room
			}
			charter, _ := s.draftCharter()
			keeper := tp.phones[slices.IndexFunc(tp.phones[:], func(p *phone) bool { return p.node.key == s.Keeper })]
			for i := range s.Places {
				s.Places[i].Signature = new(protocol.Sign(keeper.node.signer, charter.Hash()))
			}
		},
	}
	for scene := range uint8(len(tp.scenes)) {
		for edit := range uint8(len(edits)) {
			f.Add(scene, edit, uint16(0), uint8(0), []byte{})
		}
	}
	for at, patch := range extremes(wire.Encode(tp.scenes[keeperInLobby].takeover()), 0) {
		f.Add(uint8(keeperInLobby), uint8(0), at, uint8(1), patch)
	}

	f.Fuzz(func(t *testing.T, scene, edit uint8, at uint16, drop uint8, patch []byte) {
		_, _ = parseSheet(patch)
		sc := tp.scenes[int(scene)%len(tp.scenes)]
		member, s := sc.phones[sc.other].node, sc.takeover()
		edits[int(edit)%len(edits)](&s)
		body := splice(wire.Encode(s), at, drop, patch)
		signature := protocol.Sign(member.signer, protocol.Digest("sheet", body))
		signed, err := parseSheet(append(body, signature[:]...))
		if err != nil {
			return
		}
		if err := signed.consistent(member.signer); err != nil {
			t.Fatal(err)
		}

		p, from, _ := sc.stage(t)
		m := p.match()
		bound := m != nil && m.binding()
		p.deliver(from, frame(sheetFrame, signed.raw))
		sc.endure(t, p)
		if bound && p.match() != m {
			t.Fatal("the sheet takes the device out of its game")
		}
	})
}

// consistent reports what is wrong with a sheet that has been accepted.
func (s *signedSheet) consistent(keeper ed25519.PrivateKey) error {
	if l := s.listing(); l.Seated < 1 || l.Seated > l.Capacity || l.Capacity > game.MaxPlayers || len(s.names) != l.Seated {
		return fmt.Errorf("it is listed as %+v, with %d names", l, len(s.names))
	}
	if again, err := parseSheet(s.sign(keeper)); err != nil {
		return fmt.Errorf("signed again: %w", err)
	} else if again.offer != s.offer {
		return fmt.Errorf("signed again, it offers %s and not %s", again.offer, s.offer)
	}
	if s.started() {
		_, err := protocol.NewMachine(s.charter, s.signatures())
		return err
	}
	return nil
}
