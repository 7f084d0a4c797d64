//go:build linux

package main

import (
	"slices"
	"strings"
	"testing"

	"lupus/p2p/lantest"
)

func TestAHostKeepsItsPortThoughALowerOneHasComeFree(t *testing.T) {
	t.Parallel()
	wifi, data := lantest.New(t, 2), t.TempDir()
	first := launch(t, wifi.Host(1), "host", "--no-seat")
	first.await("table")
	host := launch(t, wifi.Host(1), "host", "--no-seat", "--data", data)
	before := host.await("table")
	if !strings.Contains(before.URL, ":24681/") {
		t.Fatalf("the second host is at %s", before.URL)
	}
	kill(first, host)

	after := launch(t, wifi.Host(1), "host", "--no-seat", "--data", data).await("table")
	if after.URL != before.URL || after.Code != before.Code {
		t.Fatalf("the host moved from %s (%s) to %s (%s)", before.URL, before.Code, after.URL, after.Code)
	}
	fetchPage(t, wifi.Host(2), before.URL)
	launch(t, wifi.Host(2), "join", before.Code, "--bot").await("seated")
}

func TestAFreshBotReplacesOneBetweenGames(t *testing.T) {
	t.Parallel()
	wifi := lantest.New(t, 6)
	bots := launchBots(t, wifi, 5, 5, func(i int) []string {
		if i == 5 {
			return nil // it goes home after one game
		}
		return []string{"--games", "9"}
	})
	host := bots[0]
	code := host.await("table").Code
	agree(t, "verified", bots[4])
	host.await("end")

	fresh := launch(t, wifi.Host(6), "join", code, "--bot", "--name", "Fresh")
	if names := host.await("dealt").Names; len(names) != 5 || !slices.Contains(names, "Fresh") {
		t.Errorf("the second game was dealt to %v", names)
	}
	if theirs, ours := agree(t, "verified", fresh), host.await("end"); theirs.Head != ours.Head {
		t.Errorf("the fresh bot's game ended at %s, the host's at %s", theirs.Head, ours.Head)
	}
}
