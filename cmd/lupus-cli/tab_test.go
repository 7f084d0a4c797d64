//go:build linux

package main

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/lantest"
	"lupus/ui/web/browsertest"
)

// A tabTable is one terminal with bots, and four guests. Nobody dies in its first
// night, so at least two guests have a vote on the first day.
type tabTable struct {
	*testing.T
	host  *process
	url   string
	party browsertest.Party
}

// The pace is the slowest, to leave time for pausing a step that is half done.
// So the game is given up after one day, which is enough for the audit to read.
func TestATabKeepsItsPlace(t *testing.T) {
	t.Parallel()
	wifi, record := lantest.New(t, 5), filepath.Join(t.TempDir(), "game.lupus")
	table := tabTable{T: t, party: guests(t, wifi, 2, 5)}
	table.host = launch(t, wifi.Host(1), staying(record, "host", "--bot", "--bots", "3", "--players", "8",
		"--pace", "relaxed", "--deck", "plain", "--gentle", "--no-wise-old-man")...)
	table.url = table.host.await("table").URL
	table.party.Sit(table.url)

	pick := table.pickThroughMishaps()
	voter := table.voteThroughMishaps()
	table.abandon()

	if end := table.host.await("end", "split"); end.Verdict != "verified" || len(end.Faults) > 0 {
		t.Fatalf("the game ended with %+v", end)
	}
	story := storyOf(t, record)
	first := story.Rounds[0]
	if !slices.Contains(first.Night.Picks, pick) || len(first.Night.Absent) > 0 {
		t.Errorf("the pick %v was not kept: %+v", pick, first.Night)
	}
	// A guest votes for the first suspect.
	if vote := (game.Vote{Voter: voter, Target: first.Day.Suspects[0]}); !slices.Contains(first.Day.Votes, vote) {
		t.Errorf("the vote %v was not kept: %+v", vote, first.Day)
	}
}

// pickThroughMishaps returns a guest's final pick. It is made before the mishaps
// and signed after them, at the end of the beat.
func (t tabTable) pickThroughMishaps() game.Vote {
	g := t.party[0]
	t.party.Play(browsertest.Asked("first-pick"))
	g.Await(browsertest.Asked("final-pick"))
	for taps := 0; taps == 0 || !strings.Contains(g.Look().Text, "Your pick is in"); taps++ {
		g.Move(g.Look())
	}
	s := g.Look()
	t.mishaps(g, "final-pick")
	g.Await(browsertest.Asked("debate"))
	return game.Vote{Voter: s.Seat, Target: s.Pick}
}

// voteThroughMishaps returns the seat of a guest who voted before the mishaps,
// while another kept the vote open.
func (t tabTable) voteThroughMishaps() game.Seat {
	t.party.Play(func(s browsertest.Sight) bool { return s.Prompt == "vote" || s.Prompt == "has-no-vote" })
	g := t.party[slices.IndexFunc(t.party, func(g *browsertest.Guest) bool { return g.Look().Prompt == "vote" })]
	browsertest.Party{g}.Play(browsertest.Asked("voted"))
	seat := t.mishaps(g, "voted")
	t.party.Play(func(s browsertest.Sight) bool { return s.Holdup == "" && s.Prompt != "vote" })
	t.host.await("lynch")
	return seat
}

// mishaps pauses the game, and puts a guest's tab through all that a phone does
// to one. It returns their seat.
func (t tabTable) mishaps(g *browsertest.Guest, prompt string) game.Seat {
	t.host.enter("pause")
	want := placeOf(g)
	if want.prompt != prompt {
		t.Fatalf("paused at %q, want %q", want.prompt, prompt)
	}
	for _, m := range []struct {
		name   string
		befall func(*browsertest.Guest)
	}{
		{"reloaded", func(g *browsertest.Guest) { g.Tab.Reload() }},
		{"closed and reopened", func(g *browsertest.Guest) { g.Tab.Close(); g.Open(t.url) }},
		{"opened twice", t.openTwice},
		{"frozen", t.freeze},
	} {
		m.befall(g)
		if got := placeOf(g); got.seat != want.seat || got.prompt != want.prompt || !maps.Equal(got.secrets, want.secrets) {
			t.Fatalf("a tab that was %s came back to %+v, want %+v", m.name, got, want)
		}
	}
	t.host.enter("resume")
	return want.seat
}

// openTwice leaves the older tab open, once that has stopped.
func (t tabTable) openTwice(g *browsertest.Guest) {
	older := *g
	g.Open(t.url)
	older.Await(browsertest.On("trouble"))
}

// freeze lasts a minute, and until the table has given the tab up and found it again.
func (t tabTable) freeze(g *browsertest.Guest) {
	seat, phone := g.Look().Seat, g.Browser.(*browsertest.Phone)
	phone.Freeze()
	t.host.next(nil) // go by what the earlier mishaps caused
	time.Sleep(time.Minute)
	for !slices.Contains(t.host.await("presence").Unreachable, seat) {
	}
	phone.Thaw()
	for slices.Contains(t.host.await("presence").Unreachable, seat) {
	}
}

// abandon leaves the deciding vote to the host, or a guest's late tap could land on the end's buttons.
func (t tabTable) abandon() {
	t.host.await("evening") // which voids earlier votes
	for _, g := range t.party[:2] {
		counted := func(browsertest.Sight) bool {
			_, voted := t.host.next([]string{"abandon"})
			return voted
		}
		browsertest.Party{g}.Until(counted, func(g *browsertest.Guest, _ browsertest.Sight) {
			g.Tap(browsertest.Verb("abandon"), browsertest.Verb("open-abandon"), browsertest.Verb("open-menu"))
		})
	}
	t.host.enter("abandon")
	t.party.Await(browsertest.Verified)
}

// A place is what a guest has in a game that is paused.
type place struct {
	seat    game.Seat
	prompt  string
	secrets map[string]string
}

func placeOf(g *browsertest.Guest) place {
	s := g.Await(browsertest.HeldUp("paused"))
	p := place{s.Seat, s.Prompt, map[string]string{}}
	for _, secret := range s.Secrets {
		// A tab that comes back has its pick, but cannot say in which beat it was made.
		p.secrets[secret] = strings.Replace(g.Read(secret), "Your pick so far", "Your pick", 1)
	}
	return p
}
