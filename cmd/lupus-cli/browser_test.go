//go:build linux

package main

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"lupus/game"
	"lupus/p2p/lantest"
	"lupus/ui/web/browsertest"
)

// guests starts a browser on each of a Wi-Fi's hosts from first to last.
func guests(t testing.TB, wifi *lantest.WiFi, first, last int) (party browsertest.Party) {
	t.Helper()
	names := []string{"Abby", "민수", "Cleo", "Dov", "Esi", "Finn", "Gita", "Hugo", "Ines", "Jun", "Kofi", "Lena"}
	for i := first; i <= last; i++ {
		party = append(party, browsertest.NewGuest(t, names[i-first], browsertest.New(t, wifi.Host(i))))
	}
	return party
}

// staying adds the flags that have a device write a record and stay on after
// the game, since browsers need it to hear each other's reveals.
func staying(record string, args ...string) []string {
	return append(args, "--record", record, "--games", "2")
}

// storyOf returns what happened in a game, whose record must verify.
func storyOf(t testing.TB, record string) (story game.Story) {
	t.Helper()
	out, err := exec.Command("lupus-cli", "verify", "--json", record).Output()
	if err == nil {
		err = json.Unmarshal(out, &story)
	}
	if err != nil {
		t.Fatalf("verify: %v\n%s", err, out)
	}
	return story
}

// checkPlayed checks that a game was won, and that each guest had a hand in it.
func checkPlayed(t testing.TB, story game.Story, party browsertest.Party) {
	t.Helper()
	if story.Winner == nil {
		t.Error("nobody won")
	}
	var moves []game.Vote
	for _, round := range story.Rounds {
		moves = append(moves, round.Night.Picks...)
		if round.Day != nil {
			moves = append(moves, round.Day.Nominations...)
		}
	}
	for _, g := range party {
		if !slices.ContainsFunc(moves, func(v game.Vote) bool { return story.Seats[v.Voter].Name == g.Name }) {
			t.Errorf("%s made no move", g.Name)
		}
	}
}

func TestEightBrowsersAtATableForOthers(t *testing.T) {
	wifi, record := lantest.New(t, 9), filepath.Join(t.TempDir(), "game.lupus")
	party := guests(t, wifi, 2, 9)
	host := launch(t, wifi.Host(1), staying(record, "host", "--no-seat", "--players", "8", "--pace", "instant")...)
	party.Sit(host.await("table").URL)

	lobby := host.await("seated")
	for len(lobby.Names) < len(party) {
		lobby = host.await("seated")
	}
	if keeper, kept := lobby.Keeper.(float64); lobby.Seat != nil || !kept || lobby.Names[int(keeper)] != party[0].Name {
		t.Errorf("the first to sit does not keep the lobby: %+v", lobby)
	}

	party.Play(browsertest.Verified)
	if end := host.await("end"); len(end.Guests) != len(party) {
		t.Errorf("the verdict names %d guests", len(end.Guests))
	}
	checkPlayed(t, storyOf(t, record), party)
}

// At these tables the device that served the page is killed in the first night.

func TestBrowsersGoOnThroughAnotherDevice(t *testing.T) {
	t.Parallel()
	wifi, record := lantest.New(t, 4), filepath.Join(t.TempDir(), "game.lupus")
	party := guests(t, wifi, 3, 4)
	other := launch(t, wifi.Host(1), staying(record, "host", "--bot", "--bots", "4", "--players", "8", "--pace", "instant")...)
	server := launch(t, wifi.Host(2), "join", other.await("table").Code, "--bot")
	party.Sit(server.await("table").URL)
	party.Play(atNight)

	kill(server)
	party.Play(browsertest.Verified) // three devices of four make a majority, so it takes both guests
	other.await("end")
	checkPlayed(t, storyOf(t, record), party)
}

func TestBrowsersWaitForTheOnlyDevice(t *testing.T) {
	t.Parallel()
	wifi, record := lantest.New(t, 3), filepath.Join(t.TempDir(), "game.lupus")
	party := guests(t, wifi, 2, 3)
	args := staying(record, "host", "--bot", "--bots", "5", "--players", "8", "--pace", "instant", "--data", t.TempDir())
	server := launch(t, wifi.Host(1), args...)
	party.Sit(server.await("table").URL)
	party.Play(atNight)

	kill(server)
	party.Await(browsertest.HeldUp("cut-off"))
	server = launch(t, wifi.Host(1), args...)
	party.Play(browsertest.Verified)
	server.await("end")
	checkPlayed(t, storyOf(t, record), party)
}

func atNight(s browsertest.Sight) bool { return slices.Contains(s.Secrets, "note") }
