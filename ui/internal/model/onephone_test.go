package model

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/cryptotest"
	"time"

	"lupus/game"
	"lupus/p2p"
	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/view"
	"lupus/ui/words"
)

// A circle passes one real device round, and each of its people tries to see what the last one saw.
type circle struct {
	*rig
	folder string
	phone  api.Device
	names  []string

	stale []screen.Action // all that the last person's turn offered
	cards map[game.Seat]game.Card
	said  []string
}

func (c *circle) open() {
	c.model.Close()
	phone, err := p2p.Open(p2p.Config{Offline: true, Dir: c.folder})
	if err != nil {
		c.Fatal(err)
	}
	c.phone = phone
	c.launch(phone)
	c.model.SetAudio(screen.Audio{Plays: true, Voices: []words.Language{words.English}})
}

func (c *circle) game() *api.Game { return c.phone.Snapshot().Table.Game }

// until lets time pass, and listens to the voice.
func (c *circle) until(what string, done func() bool) {
	c.Helper()
	for start := time.Now(); !done(); c.settle() {
		if time.Since(start) > 10*time.Minute {
			c.Fatalf("waiting for %s at %s", what, encode(c.T, c.shown))
		}
		c.hear()
		c.wait(250 * time.Millisecond)
	}
}

func (c *circle) hear() {
	for s := c.shown.Sound.Speech; s != nil; s = c.shown.Sound.Speech {
		c.said = append(c.said, s.Text)
		c.do(s.Done)
	}
}

func (c *circle) action(verb screen.Verb) screen.Action {
	for _, o := range c.offers() {
		if o.action.Verb == verb {
			return o.action
		}
	}
	return screen.Action{}
}

func (c *circle) press(verb screen.Verb) {
	c.Helper()
	c.until(string(verb), func() bool { return c.action(verb).Offered() })
	c.do(c.action(verb))
}

func (c *circle) typeCode(seat game.Seat) {
	for _, digit := range fmt.Sprintf("%04d", 101*int(seat)) {
		c.do(screen.Action{Verb: screen.DoTypeDigit, Seat: seat, Text: string(digit)})
	}
}

// pry replays the last person's screens. That must show nothing, and do nothing.
func (c *circle) pry() {
	c.Helper()
	before := c.game()
	for _, a := range c.stale {
		c.do(a)
		if c.shown.SecretPanel != nil {
			c.Fatalf("%+v uncovers %+v", a, c.shown.SecretPanel)
		}
	}
	if after := c.game(); after.Choice != before.Choice || facts.Tenure(after) != facts.Tenure(before) || after.Moved != before.Moved {
		c.Fatalf("the last person's taps turn %+v into %+v", before, after)
	}
}

// take answers the next cover, and returns whose it was.
func (c *circle) take() game.Seat {
	c.Helper()
	c.until("a cover", func() bool { return c.action(screen.DoTakeTurn).Offered() })
	c.hear()
	take := c.action(screen.DoTakeTurn)
	c.pry()
	c.do(c.shown.Back)
	c.do(c.shown.Escape)
	if g := c.shown.Page.Game; g.HoldButtons != nil || g.Choices != 0 || g.Content.Cover.Title != "Pass to "+c.names[take.Seat] {
		c.Fatalf("the cover is %s", encode(c.T, g))
	}
	c.do(take)
	c.pry()
	return take.Seat
}

// read uncovers the holder's card, and leaves the finger on it.
func (c *circle) read(seat game.Seat) {
	c.Helper()
	c.tap(holdCard)
	hand := c.game().View.Hand
	if dealt, known := c.cards[seat]; known && dealt != hand.Card || !strings.Contains(c.shown.SecretPanel.Title, c.model.Catalog().Card(hand.Card)) {
		c.Fatalf("%s, dealt the %s, reads %+v", c.names[seat], dealt, c.shown.SecretPanel)
	}
	c.cards[seat] = hand.Card
}

var votesIn = regexp.MustCompile(`\d+ of \d+`)

// glance returns what a neighbour could tell of a screen, but for the name and the count of votes.
func (c *circle) glance(seat game.Seat) string {
	pg := c.shown.Page
	content := pg.Game.Content
	text := fmt.Sprint(pg.Title, pg.Subtitle, pg.Game.Prompt, content.Announcement, content.Cue, len(content.Buttons), len(pg.Game.HoldButtons), c.shown.Toast)
	return votesIn.ReplaceAllString(strings.ReplaceAll(text, c.names[seat], "NAME"), "some")
}

// round has everyone take a turn, each of which must look and last like the first.
func (c *circle) round(turn func(game.Seat, func())) {
	c.Helper()
	var first []string
	for last := false; !last; {
		seat := c.take()
		began, seen := time.Now(), []string{}
		last = c.game().Sharing.Queue.Len() == 1
		var offered []screen.Action
		glance := func() {
			seen = append(seen, c.glance(seat))
			for _, o := range c.offers() {
				if o.action.Tenure != "" && (o.action.Verb != screen.DoChoose || o.action.Seat%8 == 0) {
					offered = append(offered, o.action)
				}
			}
		}
		c.wait(view.HandOverTime)
		c.read(seat)
		glance()
		turn(seat, glance)
		c.until("the turn's end", func() bool { return c.game().Sharing.Holder != seat })
		seen = append(seen, time.Since(began).Round(time.Second).String())
		c.stale = offered
		if first == nil {
			first = seen
		}
		if !slices.Equal(seen, first) || c.shown.SecretPanel != nil {
			c.Fatalf("the %s's turn goes\n%q\nand another's\n%q", c.cards[seat], seen, first)
		}
	}
}

func (c *circle) pick(_ game.Seat, glance func()) {
	c.press(screen.DoChoose)
	c.wait(time.Second)
	glance()
}

func TestOnOnePhoneEveryCardHasTheSameTurnsAndNobodyElsesSecrets(t *testing.T) {
	cryptotest.SetGlobalRandom(t, 1)
	folder := t.TempDir()
	withRig(t, func(r *rig) {
		c := &circle{rig: r, folder: folder, cards: map[game.Seat]game.Card{}}
		for i := range game.MaxPlayers {
			c.names = append(c.names, fmt.Sprintf("Guest %c", 'A'+i))
		}
		c.open()
		settings := api.Settings{Pace: api.Brisk, Custom: true, Specials: game.Specials(), Gentle: true}
		if err := c.phone.Do(r.Context(), api.Host{Opening: api.Opening{Joiner: api.Joiner{Name: c.names[0], With: c.names[1:]}, Settings: settings, OnePhone: true}}); err != nil {
			r.Fatal(err)
		}
		c.until("everyone to sit", func() bool { return len(c.phone.Snapshot().Table.Lobby.Members) == len(c.names) })
		c.settle()
		c.press(screen.DoAccept)

		c.round(func(seat game.Seat, glance func()) {
			c.press(screen.OpenNewCode)
			c.typeCode(seat)
			c.typeCode(seat)
			glance()
			c.press(screen.DoReady)
		})
		if dealt := slices.Compact(slices.Sorted(maps.Values(c.cards))); len(dealt) != len(game.Cards()) {
			r.Fatalf("only %v were dealt", dealt)
		}

		c.heard, c.said = nil, nil
		c.round(func(seat game.Seat, glance func()) {
			c.pick(seat, glance)
			c.tap(holdNote)
			c.lacks("No partner has picked")
			c.pick(seat, glance)
		})
		c.round(c.pick)
		c.hears("beat", "beat", "dawn", "drum false")
		if calls := c.said[1:]; len(calls) < 2*len(c.names) || calls[1] != "Pass the phone to Guest B." {
			r.Errorf("in the night the voice says %q", c.said)
		}

		// A reload in a turn leaves it covered, and brings back no earlier one.
		first := c.take()
		c.stale = append(c.stale, c.action(screen.DoPress))
		c.until("the next cover", func() bool { return c.game().Sharing.Holder != first })
		second := c.take()
		c.read(second)
		c.open()
		c.until("a cover", func() bool {
			if c.offered("Resume") {
				c.tap("Resume")
			}
			c.lacks(holdCard)
			return c.action(screen.DoTakeTurn).Offered()
		})
		if c.action(screen.DoTakeTurn).Seat != second {
			r.Fatalf("after a reload: %s", encode(r.T, c.shown))
		}
		c.round(func(game.Seat, func()) {})

		c.said = nil
		c.tap("See my card", c.names[first])
		c.tap("9", "9", "9", "9")
		c.sees("That is not the code.")
		c.typeCode(first)
		c.read(first)
		c.until("the look's end", func() bool { return c.shown.SecretPanel == nil })
		if len(c.said) != 1 || c.shown.Page.Game.HoldButtons != nil {
			r.Errorf("after the notes the voice says %q, and the screen is %s", c.said, encode(r.T, c.shown))
		}

		c.until("the vote", func() bool {
			if g := c.shown.Page.Game; g.Prompt == screen.Nominate || g.Prompt == screen.Defend {
				c.sees(c.names[g.Turn] + ", ")
				c.do(c.action(screen.DoMark))
				c.do(c.action(screen.DoChoose))
				c.do(c.action(screen.DoDone))
			}
			return c.game().View.Phase == game.LynchVote
		})
		c.round(func(_ game.Seat, glance func()) {
			c.press(screen.DoMark)
			glance()
			c.press(screen.DoChoose)
			if c.action(screen.DoTakeTurn).Offered() {
				r.Fatal("a second tap could answer the next cover")
			}
		})
	})
}
