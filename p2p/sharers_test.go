package p2p

import (
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/internal/frame"
)

func (y *party) expectNames(want string) *api.Lobby {
	y.t.Helper()
	y.awaitAll(30*time.Second, "the lobby "+want, func(p *phone) bool { return p.lobby() != nil && namesIn(p.lobby()) == want })
	return y.present()[0].lobby()
}

func TestAPhoneAddsItsPeopleAndTakesThemOff(t *testing.T) {
	y := gather(t, brisk, 3, "Sora", "Mina", "Joon")
	mina := y.phones[1]
	y.expect("no name", mina.send(api.AddPlayer{Name: " "}), game.ErrNameEmpty)
	for _, name := range []string{" Jiwoo ", "JOON", "Jiwoo"} {
		mina.mustSend(api.AddPlayer{Name: name})
	}
	y.expectNames("Sora, Mina, Jiwoo, JOON 2, Jiwoo 2, Joon")
	mina.arrange(2, 5)
	y.expectNames("Sora, Mina, JOON 2, Jiwoo 2, Joon, Jiwoo")

	mina.kill()
	mina.start()
	y.run(3 * time.Second)
	y.expect("taking one off", mina.remove(2), nil)
	y.expectNames("Sora, Mina, Jiwoo 2, Joon, Jiwoo")
	y.expect("taking the phone's own off", mina.remove(1), nil)
	mina.kill()
	mina.start()
	if l := y.expectNames("Sora, Jiwoo 2, Joon, Jiwoo"); l.Devices != 3 || l.Members[1].Sharers != game.SeatsOf(1, 3) || mina.lobby().Me != 1 {
		t.Fatalf("the lobby: %+v", l)
	}
	y.expect("a guest removing another's sharer", y.phones[2].remove(3), api.ErrNotKeeper)
	y.expect("the keeper doing so", y.phones[0].remove(3), nil)
	y.expectNames("Sora, Joon")
}

func TestTwoPhonesThatAddOneNameAtOnceBothGetASeat(t *testing.T) {
	y := gather(t, brisk, 3, "Sora", "Mina", "Joon")
	y.phones[1].mustSend(api.AddPlayer{Name: "Hana"})
	y.phones[2].mustSend(api.AddPlayer{Name: "Hana"})
	l := y.awaitLobby(5)
	got := []string{l.Members[2].Name, l.Members[4].Name}
	slices.Sort(got)
	if !slices.Equal(got, []string{"Hana", "Hana 2"}) {
		t.Errorf("the lobby is %s", namesIn(l))
	}
}

func TestASharerWithNoRoomWaitsForASeat(t *testing.T) {
	settings := brisk
	settings.Players = 5
	y := gather(t, settings, 3, "Sora", "Mina", "Joon")
	late := y.admit(api.Joiner{Name: "Hana", With: []string{"Yuna", "Dae"}})
	y.expectNames("Sora, Mina, Joon, Hana, Yuna")
	if got := late.lobby().Unseated; !slices.Equal(got, []string{"Dae"}) {
		t.Errorf("unseated: %v", got)
	}
	y.expect("one more", y.phones[1].send(api.AddPlayer{Name: "Bo"}), api.ErrTableFull)
	y.phones[2].leave()
	y.expectNames("Sora, Mina, Hana, Yuna, Dae")
}

func TestSharersComeBackWithTheirPhone(t *testing.T) {
	y := gatherSharing(t, brisk, 1, 2, 1, 1)
	y.phones[1].kill()
	y.awaitSmallerLobby(3)
	y.phones[1].start()
	y.expectNames("Player 0, Player 1, Player 2, Player 3, Player 4")
}

func TestTheKeeperSeatsNoBadSharer(t *testing.T) {
	y := gather(t, brisk, 2, "Sora", "Mina")
	c := y.corrupt(y.phones[1])
	with := []string{"", " Bo", "a\x00b", "sora", "Jiwoo", "Jiwoo", "JIWOO"}
	c.indulge(vice{sends: func(_ *phone, data []byte) []byte {
		s, ok := c.statusIn(data)
		if !ok {
			return data
		}
		s.PlaceRequest.With = with
		return frame.New(frame.Status, s)
	}})
	c.mustSend(api.AddPlayer{Name: "Jiwoo"})
	y.expectNames("Sora, Mina, Jiwoo")

	with = append(slices.Repeat([]string{"Jiwoo"}, game.MaxPlayers), "Dae")
	c.mustSend(api.AddPlayer{Name: "Dae"})
	y.run(10 * time.Second)
	y.expectNames("Sora, Mina, Jiwoo")
}

func TestOneDeviceHasNoWiseOldManAndNoGhostsWhoSee(t *testing.T) {
	y := gatherSharing(t, api.Settings{}, 7, 1)
	host := y.phones[0]
	if l := host.lobby(); !l.Rules.WiseOldMan || l.OneDevice {
		t.Fatalf("on two devices: %+v", l)
	}
	host.mustSend(api.Configure{Settings: api.Settings{GhostsSee: true}})
	y.phones[1].leave()
	y.awaitLobby(7)
	host.mustSend(api.AddPlayer{Name: "Bo"})
	l := y.awaitLobby(8)
	y.expect("accepting", host.send(api.Accept{Offer: l.Offer}), api.ErrGhostsAlone)
	if l.Rules.WiseOldMan || !l.OneDevice || l.Quorum != 1 {
		t.Errorf("on one: %+v", l)
	}
}

func TestASharerWithNoRoomCanBeTakenOff(t *testing.T) {
	settings := brisk
	settings.Players = 5
	y := gather(t, settings, 3, "Sora", "Mina", "Joon")
	late := y.admit(api.Joiner{Name: "Hana", With: []string{"Yuna", "Dae", "Bo"}})
	y.expectNames("Sora, Mina, Joon, Hana, Yuna")
	y.expect("taking Dae off", late.remove(5), nil)
	y.phones[2].leave()
	y.expectNames("Sora, Mina, Hana, Yuna, Bo")
}

func TestTheLobbySaysHowLongThePicksWillTake(t *testing.T) {
	y := gatherSharing(t, brisk, 1, 3, 2)
	promised := y.phones[0].lobby().Picks
	y.dealSharing()
	y.awaitTurn(y.phones[1], 1)
	if got := y.phones[0].game().Clock.Length; got != promised {
		t.Errorf("the lobby said %v, and the beat lasts %v", promised, got)
	}
	if got := gatherSharing(t, brisk, 5).phones[0].lobby().Picks; got != 5*8*time.Second {
		t.Errorf("on one phone it says %v", got)
	}
}
