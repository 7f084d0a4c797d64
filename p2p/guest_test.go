package p2p

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
	"lupus/p2p/internal/match"
	"lupus/protocol"
)

// forOthers opens a table with no seat, and has so many browsers sit down at it.
func forOthers(t *testing.T, guests int) (y *party, opener *phone) {
	y = &party{room: newRoom(t, 1)}
	opener = y.copiable("Laptop")
	opener.must(func(n *node) error {
		return n.host(api.Opening{Joiner: api.Joiner{Watch: true}, Settings: brisk, NoSeat: true})
	})
	if l := opener.lobby(); len(l.Members) != 0 || l.Keeper != -1 || l.Me != -1 {
		t.Fatalf("at first the lobby is %+v", l)
	}
	for i := range guests {
		y.browse(opener, fmt.Sprint("Guest ", i))
	}
	y.awaitLobby(guests)
	return y, opener
}

// browse seats a browser that another phone has served.
func (y *party) browse(host *phone, name string) *phone {
	y.t.Helper()
	p := y.newBrowser(name, host)
	y.expect(name+" sitting down", p.joinAndWait(host, api.Joiner{}), nil)
	return p
}

func TestTheFirstToSitKeepsATableOpenedForOthers(t *testing.T) {
	y, opener := forOthers(t, 8)
	l := opener.lobby()
	if l.Keeper != 0 || !slices.Equal(l.Crowds, []string{""}) || !l.Members[3].Browser || l.Members[3].Via != "" {
		t.Fatalf("the lobby is %+v", l)
	}
	y.expect("the second guest's settings", y.phones[2].configure(brisk), api.ErrNotKeeper)
	y.expect("the first guest's", y.phones[1].configure(brisk), nil)
	y.deal()
	y.finish(protocol.Verified)
	if guests := opener.game().Result.Report.Guests; len(guests) != 8 || guests[7] != (protocol.Served{Seat: 7, Via: game.NoSeat}) {
		t.Errorf("the verdict has the guests %v", guests)
	}

	each(y.phones[1:], (*phone).leave)
	opener.playAgain()
	next := y.browse(opener, "Next")
	if l := y.awaitLobby(1); l.Keeper != 0 {
		t.Errorf("once all have left and %s has come, the lobby is %+v", next.name, l)
	}
}

func TestAnInstalledDeviceLeadsAndPlaysTheSoundBeforeABrowser(t *testing.T) {
	y, opener := forOthers(t, 1)
	y.browse(opener, "Joon")
	installed := y.admit(api.Joiner{Name: "Sora"})
	for i := range 5 {
		if l := y.awaitLobby(3 + i); slices.Contains(l.Crowds, "Sora") != (i >= 2) {
			t.Errorf("with %d guests of Sora's among %d devices, the crowds are %q", i, l.Devices, l.Crowds)
		}
		y.browse(installed, fmt.Sprint("Friend ", i))
	}
	if m := y.awaitLobby(8).Members[7]; !m.Browser || m.Via != "Sora" {
		t.Errorf("the last member is %+v", m)
	}
	for _, p := range y.phones[1:] {
		p.setSound(api.Willing)
	}
	y.deal()
	y.awaitSpeakers(time.Second, "the installed device", installed)
	if !installed.leads() {
		t.Errorf("seat %d leads", installed.match().Leader())
	}
}

func TestAKeeperCannotHideThatASeatIsInABrowser(t *testing.T) {
	y := gather(t, brisk, 7)
	guest := y.browse(y.phones[0], "Guest")
	y.awaitLobby(8)
	keeper := y.corrupt(y.phones[0])
	keeper.indulge(withholding(func(_ *phone, data []byte) bool { return is(frame.LobbyState, data) }))
	d := keeper.node.lobbyState().Copy()
	d.Edit, d.Places[7].Via = d.Edit+1000, protocol.Key{}
	keeper.publish(d)
	y.run(time.Second)
	y.accept()
	if guest.lobby().Members[7].Browser || guest.node.status().PlaceRequest.Signature != nil || y.phones[1].node.status().PlaceRequest.Signature == nil {
		t.Errorf("the guest asks for %+v", guest.node.status().PlaceRequest)
	}
}

func TestAPickSurvivesARestartInItsBeat(t *testing.T) {
	y := dealt(t)
	y.playTo(1, game.FirstBeat)
	p := y.phones[5]
	for _, target := range []game.Seat{1, 2} {
		y.expect("a pick", p.choose(target), nil)
	}
	p.kill()
	p.start()
	y.run(time.Second)
	if p.game().View.Phase != game.FirstBeat || p.game().Choice != 2 || p.game().Moved {
		t.Errorf("it comes back with the pick %d: %v", p.game().Choice, p)
	}
}

// holds reports whether any of the secrets is anywhere in a value, or in what it points to.
func holds(v reflect.Value, secrets [][]byte, seen map[uintptr]bool) bool {
	among := func(data []byte) bool {
		return slices.ContainsFunc(secrets, func(s []byte) bool { return bytes.Contains(data, s) })
	}
	var parts []reflect.Value
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		if v.IsNil() || v.Kind() == reflect.Pointer && seen[v.Pointer()] {
			return false
		} else if v.Kind() == reflect.Pointer {
			seen[v.Pointer()] = true
		}
		parts = append(parts, v.Elem())
	case reflect.String:
		return among([]byte(v.String()))
	case reflect.Slice, reflect.Array:
		var data []byte
		for i := range v.Len() {
			if v.Index(i).Kind() == reflect.Uint8 {
				data = append(data, byte(v.Index(i).Uint()))
			} else {
				parts = append(parts, v.Index(i))
			}
		}
		if among(data) {
			return true
		}
	case reflect.Struct:
		for i := range v.NumField() {
			parts = append(parts, v.Field(i))
		}
	case reflect.Map:
		for key, value := range v.Seq2() {
			parts = append(parts, key, value)
		}
	default:
	}
	return slices.ContainsFunc(parts, func(part reflect.Value) bool { return holds(part, secrets, seen) })
}

func TestTheDeviceThatServesThePageHoldsNoGuestsSecret(t *testing.T) {
	y, opener := forOthers(t, 8)
	var frames [][]byte // every one in the room, before the relay's Noise hides it
	y.tap = func(_, _ *phone, data []byte) bool {
		frames = append(frames, data)
		return true
	}
	y.deal()
	y.playTo(1, game.Debate)
	before := []any{opener.node.session, opener.node.roster, opener.node.snapshot(), opener.writes(), frames}
	found := func(secrets [][]byte, in ...any) bool { return holds(reflect.ValueOf(in), secrets, map[uintptr]bool{}) }

	var secrets [][]byte
	for _, p := range y.phones[1:] {
		saved, err := match.Load(p.disk)
		noError(t, err)
		own := [][]byte{saved.Secrets[0].Seed[:], []byte(saved.Secrets[0].Identity), p.node.signer.Seed(), shareOf(t, y, p)}
		for i, secret := range own {
			if !found([][]byte{secret}, p.node.session) {
				t.Fatalf("the search misses secret %d even on its own phone", i)
			}
		}
		secrets = append(secrets, own...)
	}
	if found(secrets, before...) || opener.game().View.Hand != nil {
		t.Error("a secret has reached the device that served the page")
	}
}

// shareOf returns a phone's share of the table key, by ending a copy of the game with every phone's help.
func shareOf(t *testing.T, y *party, p *phone) []byte {
	m, players := replay(t, p, y.phones[1:]...)
	mine := players[slices.Index(y.phones[1:], p)]
	if !m.Outcome().Ended() {
		t.Fatal("the copy has not ended")
	}
	reveal := mine.Reveal()
	return reveal[len(reveal)-len(protocol.Signature{})-32:][:32]
}
