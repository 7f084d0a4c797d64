//go:build linux

package main

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/lantest"
	"lupus/ui/web/browsertest"
)

// The village has read every card, and lynches its one wolf on the first day.
func TestSevenPlayOnOnePhoneFromASiteThatHasGone(t *testing.T) {
	t.Parallel()
	host := lantest.New(t, 1).Host(1)
	site := browsertest.Publish(t, host)
	v := newVisitor(t, host, site.Flags()...)
	party := browsertest.Party{v.Guest}
	v.visitOnce()
	site.Close()
	host.Down()

	v.Open(browsertest.SiteURL)
	tapUntil(v.Guest, onSheet("add-player"), "play-on-one-phone")
	v.shoot("one-phone-names")
	v.AddPlayers("Abby", "민수", "Cleo", "Dov", "Esi", "Finn", "Gita")
	v.chooseAShortGame()
	v.shoot("one-phone-lobby")

	party.Play(reads("Night 1"))
	nightfall := time.Now()
	party.Until(func(s browsertest.Sight) bool { return s.Prompt == "debate" && s.Sharing == "common" }, func(g *browsertest.Guest, s browsertest.Sight) {
		if !reads("Your pick is in")(s) {
			g.Move(s)
		}
	})
	t.Logf("the night took %v", time.Since(nightfall).Round(time.Second))

	v.Tab.Reload()
	v.Await(reads("Your game is waiting."))
	tapUntil(v.Guest, browsertest.On("game"), "come-back")
	wolf := v.onlyWolf(t)
	party.Until(browsertest.Verified, func(g *browsertest.Guest, s browsertest.Sight) {
		switch {
		case s.Holdup == "paused": // a page that was still catching up pauses after Resume
			g.Tap(browsertest.Verb("resume"))
		case s.Sharing == "turn" && s.Prompt == "quick-vote" && s.Seat != wolf:
			g.Tap(".primary"+browsertest.Verb("choose"), fmt.Sprintf(`[data-seat="%d"]`, wolf))
		default:
			g.Move(s)
		}
	})
	v.shoot("one-phone-end")
	for _, want := range []string{"The village wins", "It held the whole key"} {
		if s := v.Look(); !reads(want)(s) {
			t.Errorf("the end does not say %q: %s", want, s.Text)
		}
	}

	tapUntil(v.Guest, reads("Pass to Abby"), "play-again")
	tapUntil(v.Guest, reads("The game ends here for everyone"), "open-leave", "open-menu")
	tapUntil(v.Guest, browsertest.On("home"), "leave")
}

// chooseAShortGame sets a quick day, one wolf and the shortest night.
func (v visitor) chooseAShortGame() {
	tapUntil(v.Guest, onSheet("house-rules"), "open-house-rules", "open-deck-editor")
	for _, selector := range []string{
		`[role=switch]:nth-child(1 of [role=switch])[aria-checked=false]`,
		`[aria-label="Werewolves: less"]:enabled`,
		`[aria-label="Night pick: less"]:enabled`,
	} {
		gone := func(browsertest.Sight) (is bool) {
			v.Tab.Run(`(selector) => !document.querySelector(selector)`, selector, &is)
			return is
		}
		browsertest.Party{v.Guest}.Until(gone, func(g *browsertest.Guest, _ browsertest.Sight) {
			g.Tap(selector)
			time.Sleep(time.Second) // a second tap would turn the switch back
		})
	}
	tapUntil(v.Guest, onSheet(""), "dismiss")
}

func (v visitor) onlyWolf(t *testing.T) game.Seat {
	var wolves game.Seats
	for seat, card := range v.Cards {
		if strings.HasPrefix(card, "Werewolf") {
			wolves = wolves.With(seat)
		}
	}
	if len(v.Cards) != 7 || wolves.Len() != 1 {
		t.Fatalf("the cards that were read: %v", v.Cards)
	}
	return wolves.Lowest()
}
