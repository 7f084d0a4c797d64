//go:build linux

package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lupus/game"
	"lupus/p2p/lantest"
	"lupus/ui/web/browsertest"
)

const eightCards = "shadow-wolf,lycan,sorcerer,minion,elder,cursed,prince,jester"

func TestTwelveWithEightMoreCards(t *testing.T) {
	t.Parallel()
	record := filepath.Join(t.TempDir(), "game.lupus")
	agree(t, "verified", launchBots(t, lantest.New(t, 12), 12, 12, hostWith("--deck", eightCards, "--record", record))...)

	story := storyOf(t, record)
	for name := range strings.SplitSeq(eightCards, ",") {
		if !slices.ContainsFunc(story.Seats, func(s game.SeatStory) bool { return s.Card.String() == name }) {
			t.Errorf("nobody held the %s", name)
		}
	}
	if story.Winner == nil {
		t.Error("nobody won")
	}
}

// Nobody can fix a deal. But here every seat is a browser and every card is different,
// and the guests play by their cards. So the game is the same whatever the shuffle.
func TestBrowsersHoldEachCard(t *testing.T) {
	wifi, record := lantest.New(t, 12), filepath.Join(t.TempDir(), "game.lupus")
	c := cast{T: t, party: guests(t, wifi, 2, 12), seats: map[string]game.Seat{}}
	c.host = launch(t, wifi.Host(1), staying(record, "host", "--no-seat", "--players", "11", "--pace", "instant",
		"--deck", eightCards+",hunter,witch", "--wolves", "1", "--gentle", "--day", "quick",
		"--debate", "30:00", "--beat", "5:00", "--vote", "5:00", "--nomination", "5:00")...)
	c.party.Sit(c.host.await("table").URL)

	c.play(plot{}, "debate")
	c.learnCards()
	c.play(plot{lynched: "prince"}, "evening")

	c.play(plot{picks: map[string]string{"shadow-wolf": "elder", "seer": "lycan", "sorcerer": "seer"}}, "debate")
	c.reads("seer", "note", c.name("lycan"))
	c.reads("sorcerer", "note", c.name("seer"))
	c.reads("minion", "card", c.name("shadow-wolf"))
	if elder, prince := c.note("elder"), c.note("prince"); elder != prince {
		t.Errorf("the Elder reads %q, and others %q", elder, prince)
	}
	c.play(plot{lynched: "hunter", shot: "lycan"}, "evening")

	c.play(plot{picks: map[string]string{"shadow-wolf": "cursed", "seer": "shadow-wolf"}, poisoned: "sorcerer"}, "debate")
	c.reads("cursed", "note", "Werewolf")
	c.play(plot{lynched: "jester"}, "decided")
	c.party.Await(browsertest.Verified)
	c.host.await("end")
	c.check(storyOf(t, record))
}

// A cast is guests who are known by their cards.
type cast struct {
	*testing.T
	host  *process
	party browsertest.Party
	seats map[string]game.Seat // they sat down in order
}

// A plot says what the cast does for a while. It names everyone by their card.
type plot struct {
	picks                   map[string]string
	poisoned, lynched, shot string
}

func (c cast) guest(card string) *browsertest.Guest { return c.party[c.seats[card]] }

func (c cast) name(card string) string { return c.guest(card).Name }

func (c cast) note(card string) string { return c.guest(card).Read("note") }

func (c cast) reads(card, secret, want string) {
	c.Helper()
	if got := c.guest(card).Read(secret); !strings.Contains(got, want) {
		c.Errorf("the %s's %s has no %q: %s", card, secret, want, got)
	}
}

func (c cast) learnCards() {
	for s, g := range c.party {
		var title string
		g.While("card", func() {
			g.Tab.Run(`() => document.querySelector("[data-paper] .writing > *").textContent`, nil, &title)
		})
		c.seats[strings.ReplaceAll(strings.ToLower(title), " ", "-")] = game.Seat(s)
	}
	if len(c.seats) != len(c.party) {
		c.Fatalf("the guests hold %v", c.seats)
	}
}

// play follows a plot until the laptop has an event. A debate is hurried only if a lynch is to follow.
func (c cast) play(p plot, until string) {
	over := false
	c.party.Until(func(browsertest.Sight) bool {
		if !over {
			_, over = c.host.next([]string{until})
		}
		return over
	}, func(g *browsertest.Guest, s browsertest.Sight) {
		me := game.Seat(slices.Index(c.party, g))
		on := func(seat game.Seat, verb string) string {
			return fmt.Sprintf(`[data-seat="%d"]`, seat) + browsertest.Verb(verb)
		}
		confirm := ".primary" + browsertest.Verb("choose")
		target := c.targetOf(me, p, s.Prompt)
		switch s.Prompt {
		case "first-pick", "final-pick", "third-pick":
			if target == game.NoSeat {
				g.Move(s)
			} else {
				g.Tap(on(target, "choose"))
			}
		case "quick-vote", "shoot":
			if target == me {
				g.Move(s)
			} else {
				g.Tap(confirm, on(target, "mark"))
			}
		case "debate":
			if p.lynched != "" {
				g.Move(s)
			}
		default:
			g.Move(s)
		}
	})
}

// targetOf returns no seat where any will do.
func (c cast) targetOf(me game.Seat, p plot, prompt string) game.Seat {
	switch prompt {
	case "quick-vote":
		return c.seats[p.lynched]
	case "shoot":
		return c.seats[p.shot]
	case "third-pick":
		if p.poisoned == "" {
			return me // which uses no potion
		}
		return c.seats[p.poisoned]
	}
	for card, target := range p.picks {
		if c.seats[card] == me {
			return c.seats[target]
		}
	}
	return game.NoSeat
}

func (c cast) check(story game.Story) {
	if len(story.Rounds) != 3 || *story.Winner != game.Fool || !slices.Equal(story.Winners, []game.Seat{c.seats["jester"]}) {
		c.Fatalf("the Jester did not win alone on day 3: %+v", story)
	}
	first, second, third := story.Rounds[0], story.Rounds[1], story.Rounds[2]
	for card, seat := range map[string]*game.Seat{
		"prince": first.Day.Pardoned, "elder": second.Night.Withstood, "hunter": &second.Day.Lynched,
		"lycan": &second.Day.After[0].Seat, "cursed": third.Night.Turned, "sorcerer": third.Night.Poisoned,
	} {
		if seat == nil || *seat != c.seats[card] {
			c.Errorf("the %s's part was not played: %+v", card, story)
		}
	}
	for _, want := range []game.Finding{
		{Night: 2, Seat: c.seats["seer"], About: c.seats["lycan"], Is: game.IsWerewolf},
		{Night: 2, Seat: c.seats["sorcerer"], About: c.seats["seer"], Is: game.IsSeer},
		{Night: 3, Seat: c.seats["seer"], About: c.seats["shadow-wolf"], Is: game.IsNotWerewolf},
	} {
		if !slices.Contains(slices.Concat(second.Night.Learned, third.Night.Learned), want) {
			c.Errorf("nobody learned %+v", want)
		}
	}
}
