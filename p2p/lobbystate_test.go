package p2p

import (
	"crypto/ed25519"
	"fmt"
	"math"
	"slices"
	"testing"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/lobby"
	"lupus/p2p/internal/wire"
	"lupus/protocol"
)

// takeover returns a lobby, kept by the other phone, that outranks the scene's.
func (sc *scene) takeover() lobby.Draft {
	member := sc.phones[sc.other].node
	s := member.session.start.Copy()
	s.Game, s.Keeper = s.Game+2, member.key
	for i := range s.Places {
		s.Places[i].Signature = nil
	}
	return s
}

func unseatOther(d *lobby.Draft) {
	other := d.Devices()[1]
	d.Places = slices.DeleteFunc(d.Places, func(p lobby.Place) bool { return p.Member.Key == other })
}

func fillUpTo(d *lobby.Draft, places int) {
	for len(d.Places) < places {
		d.Places = append(d.Places, lobby.Place{Member: protocol.Member{Key: d.Keeper, Name: "Bot", Bot: true}, Beside: true})
	}
}

// FuzzLobbyState has a modified member take over a table with an edit of its lobby state:
// one of a few choice ones, and then a patch. The member signs what comes out.
func FuzzLobbyState(f *testing.F) {
	tp := recordTape(f)
	edits := []func(*lobby.Draft){
		func(*lobby.Draft) {},
		func(s *lobby.Draft) { s.Game, s.Epoch, s.Edit = math.MaxUint32, math.MaxUint32, math.MaxUint32 },
		func(s *lobby.Draft) { s.Redeals = 1 << 20 },
		func(s *lobby.Draft) { s.Removed = s.Devices() },
		func(s *lobby.Draft) { unseatOther(s) },
		func(s *lobby.Draft) { slices.Reverse(s.Places) },
		func(s *lobby.Draft) {
			s.Settings.Settings = api.Settings{Custom: true, Specials: game.Suggested(game.MaxPlayers)}
		},
		func(s *lobby.Draft) {
			fillUpTo(s, game.MaxPlayers)
		},
		func(s *lobby.Draft) { // a game of its own, which has started
			unseatOther(s)
			fillUpTo(s, game.UsualPlayers)
			keeper := tp.phones[slices.IndexFunc(tp.phones[:], func(p *phone) bool { return p.node.key == s.Keeper })]
			unsigned, _ := lobby.Parse(s.Sign(keeper.node.signer))
			for i := range s.Places {
				s.Places[i].Signature = new(protocol.Sign(keeper.node.signer, unsigned.Charter.Hash()))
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
		_, _ = lobby.Parse(patch)
		sc := tp.scenes[int(scene)%len(tp.scenes)]
		member, s := sc.phones[sc.other].node, sc.takeover()
		edits[int(edit)%len(edits)](&s)
		body := splice(wire.Encode(s), at, drop, patch)
		signature := protocol.Sign(member.signer, protocol.Digest("sheet", body))
		signed, err := lobby.Parse(append(body, signature[:]...))
		if err != nil {
			return
		}
		if err := consistent(signed, member.signer); err != nil {
			t.Fatal(err)
		}

		p, from, _ := sc.stage(t)
		m := p.match()
		bound := m != nil && m.Binding()
		p.deliver(from, frame.New(frame.LobbyState, signed.Raw))
		sc.endure(t, p)
		if bound && p.match() != m {
			t.Fatal("the lobby state takes the device out of its game")
		}
	})
}

// consistent reports what is wrong with a lobby state that has been accepted.
func consistent(s *lobby.State, keeper ed25519.PrivateKey) error {
	if l := s.Listing(); l.Seated < 1 && s.Keeper != s.Opener || l.Seated > l.Capacity || l.Capacity > game.MaxPlayers || len(s.Names) != l.Seated {
		return fmt.Errorf("it is listed as %+v, with %d names", l, len(s.Names))
	}
	if again, err := lobby.Parse(s.Sign(keeper)); err != nil {
		return fmt.Errorf("signed again: %w", err)
	} else if again.Name != s.Name {
		return fmt.Errorf("signed again, it offers %s and not %s", again.Offer, s.Offer)
	}
	if s.Started() {
		_, err := protocol.NewMachine(s.Charter, s.Signatures())
		return err
	}
	return nil
}
