//go:build linux

package main

import (
	"path/filepath"
	"slices"
	"testing"

	"lupus/game"
	"lupus/p2p/lantest"
	"lupus/ui/web/browsertest"
)

// At the normal pace this takes minutes, nearly all of them waiting.
func TestFiveWithNoOtherFlag(t *testing.T) {
	t.Parallel()
	wifi := lantest.New(t, 5)
	bots := []*process{launch(t, wifi.Host(1), "host", "--bot", "--players", "5")}
	for i := 2; i <= 5; i++ {
		bots = append(bots, launch(t, wifi.Host(i), "join", "--bot"))
	}
	if dealt := bots[0].await("dealt"); !slices.Equal(dealt.Deck, []string{"villager", "villager", "werewolf", "seer", "possessed"}) {
		t.Errorf("the deck is %v", dealt.Deck)
	}
	for bots[0].await("debate", "decided").Event == "debate" {
		for _, p := range bots[1:4] {
			p.await("debate")
			p.enter("hurry")
		}
	}
	agree(t, "verified", bots...)
}

func TestTwelveWithHouseRules(t *testing.T) {
	t.Parallel()
	record := filepath.Join(t.TempDir(), "game.lupus")
	bots := launchBots(t, lantest.New(t, 12), 12, 12,
		hostWith("--deck", "hunter,witch", "--wolves", "3", "--day", "quick", "--reveal", "--vote", "0:20", "--record", record))
	agree(t, "verified", bots...)

	story := storyOf(t, record)
	ending, alive := story.Ending()
	if !story.QuickDay || !story.Reveal || game.Holders(ending.Dealt, game.Werewolf).Len() != 3 {
		t.Errorf("the game was played by other rules: %+v", story)
	}
	var shown game.Seats
	for _, e := range bots[5].past() {
		if e.Event == "revealed" {
			shown = shown.With(*e.Seat)
		}
	}
	if dead := game.AllSeats(12) &^ alive; shown != dead {
		t.Errorf("the cards of %v were shown, and %v died", shown.List(), dead.List())
	}
}

func TestBrowsersPlayHouseRules(t *testing.T) {
	t.Parallel()
	wifi, record := lantest.New(t, 3), filepath.Join(t.TempDir(), "game.lupus")
	party := guests(t, wifi, 2, 3)
	host := launch(t, wifi.Host(1), staying(record, "host", "--bot", "--bots", "4", "--players", "7", "--pace", "instant",
		"--deck", "hunter,cupid,witch", "--day", "quick", "--reveal")...)
	party.Sit(host.await("table").URL)
	party.Play(browsertest.Verified)
	host.await("end")
	checkPlayed(t, storyOf(t, record), party)
}
