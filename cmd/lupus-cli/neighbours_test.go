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

// The seats of a table of eight on five phones. The first three share one, and the next two another.
const (
	leaver, secondVoter game.Seat = 0, 4
	flat, neighbour     game.Seat = 5, 6
)

// An eightOnFive is such a table, around a laptop with no seat.
type eightOnFive struct {
	*testing.T
	host   *process
	party  browsertest.Party
	wolves game.Seats
}

// The mishaps all come on the first day. The guests have read every card, and see
// to it that there is a second, whatever the shuffle.
func TestEightPeopleOnFivePhones(t *testing.T) {
	t.Parallel()
	wifi, record := lantest.New(t, 6), filepath.Join(t.TempDir(), "game.lupus")
	e := &eightOnFive{T: t, party: guests(t, wifi, 2, 6)}
	e.host = launch(t, wifi.Host(1), staying(record, "host", "--no-seat", "--players", "8", "--deck", "plain", "--gentle", "--no-wise-old-man",
		"--day", "quick", "--beat", "5", "--debate", "30:00", "--vote", "5:00")...)
	e.party.Sit(e.host.await("table").URL)
	e.party[0].AddPlayers("Yuna", "Zed")
	e.party[1].AddPlayers("Hana")
	e.party.Play(inDebate)
	e.findWolves()

	e.moveToNeighbour()
	e.leaveTheVillage()
	first := e.firstToLynch()
	e.reloadInTheVote(first)
	e.vote(first, func(s browsertest.Sight) bool { return s.Prompt == "get-ready" || s.Prompt == "haunt" })
	last := e.wolves.Without(first).Without(leaver).Lowest()
	e.vote(last, browsertest.Verified)

	if end := e.host.await("end"); end.Verdict != "verified" {
		t.Errorf("the game ended with %+v", end)
	}
	e.check(storyOf(t, record), first)
}

// inDebate holds once any notes have been read.
func inDebate(s browsertest.Sight) bool {
	return s.Prompt == "debate" && (s.Sharing == "" || s.Sharing == "common")
}

func (e *eightOnFive) findWolves() {
	for _, g := range e.party[2:] {
		g.Cards[g.Look().Seat] = g.Read("card")
	}
	for _, g := range e.party {
		for seat, card := range g.Cards {
			if strings.HasPrefix(card, "Werewolf") {
				e.wolves = e.wolves.With(seat)
			}
		}
	}
	if e.wolves.Len() != 2 {
		e.Fatalf("the wolves are %v", e.wolves.List())
	}
}

// firstToLynch leaves one wolf for the second day, and spares the seat that has moved.
func (e *eightOnFive) firstToLynch() game.Seat {
	fair := game.AllSeats(8).Without(leaver).Without(flat).Without(secondVoter).Without(secondVoter - 1)
	if e.wolves.Has(leaver) {
		return (fair &^ e.wolves).Lowest()
	}
	return e.wolves.Without(flat).Lowest()
}

func (e *eightOnFive) moveToNeighbour() {
	gone, phone := e.party[2], e.party[3]
	card := gone.Read("card")
	gone.Tab.Close()
	e.party = slices.Delete(e.party, 2, 3)

	tapUntil(phone, onSheet("code"), "ask-for-seat", "open-spare-seats", "open-menu")
	for _, s := range []struct {
		seat game.Seat
		name string
	}{{neighbour, phone.Name}, {flat, gone.Name}} {
		asksFor := func(sight browsertest.Sight) bool {
			return sight.Sheet == "code" && strings.Contains(sheetText(phone), s.name)
		}
		phone.Await(asksFor)
		browsertest.Party{phone}.Until(func(sight browsertest.Sight) bool { return !asksFor(sight) }, func(g *browsertest.Guest, _ browsertest.Sight) {
			g.Tap(fmt.Sprintf(`[data-digit="%d"]`, s.seat))
		})
	}
	for _, g := range e.party[:2] { // with the neighbour's own, that is three of five
		tapUntil(g, onSheet("question"), "open-approval")
		tapUntil(g, onSheet(""), "approve")
	}

	for len(e.host.await("shared").Devices) < 3 {
	}
	phone.Await(func(s browsertest.Sight) bool { return inDebate(s) && !reads("Cancel the request")(s) })
	tapUntil(phone, onSheet("code"), "open-code", "open-who")
	phone.TypeCode(flat)
	if got := phone.Read("card"); got != card {
		e.Errorf("on her neighbour's phone she reads %q, want %q", got, card)
	}
	tapUntil(phone, func(s browsertest.Sight) bool { return s.Sharing == "common" }, "put-down")
}

func sheetText(g *browsertest.Guest) (text string) {
	g.Tab.Run(`() => document.querySelector("[data-sheet]")?.innerText ?? ""`, nil, &text)
	return text
}

func (e *eightOnFive) leaveTheVillage() {
	phone := e.party[0]
	tapUntil(phone, onSheet("code"), "depart", "open-depart", "open-going-as", "open-going", "open-menu")
	phone.TypeCode(leaver)
	e.host.await("departures")
}

// reloadInTheVote reloads the second shared phone after one of its people has voted, in the other's turn.
func (e *eightOnFive) reloadInTheVote(target game.Seat) {
	phone := e.party[1]
	e.party.Play(func(s browsertest.Sight) bool { return s.Prompt != "debate" })
	browsertest.Party{phone}.Until(func(s browsertest.Sight) bool { return s.Sharing == "turn" && s.Seat == secondVoter }, votingFor(target))
	card := phone.Read("card")

	phone.Tab.Reload()
	s := phone.Await(func(s browsertest.Sight) bool { return reads("I am")(s) || len(s.Secrets) > 0 })
	if !reads("I am Hana")(s) || len(s.Secrets) > 0 {
		e.Fatalf("after the reload: %+v", s)
	}
	browsertest.Party{phone}.Play(func(s browsertest.Sight) bool { return s.Sharing == "turn" })
	if got := phone.Read("card"); got != card {
		e.Errorf("after the reload she reads %q, want %q", got, card)
	}
}

func (e *eightOnFive) vote(target game.Seat, until func(browsertest.Sight) bool) {
	e.party.Until(until, votingFor(target))
}

func votingFor(target game.Seat) func(*browsertest.Guest, browsertest.Sight) {
	return func(g *browsertest.Guest, s browsertest.Sight) {
		if s.Prompt == "quick-vote" && s.Sharing != "passing" && s.Seat != target {
			g.Tap(".primary"+browsertest.Verb("choose"), fmt.Sprintf(`[data-seat="%d"]`, target))
		} else {
			g.Move(s)
		}
	}
}

func (e *eightOnFive) check(story game.Story, first game.Seat) {
	if len(story.Rounds) != 2 || story.Winner == nil || *story.Winner != game.Village {
		e.Fatalf("the story: %+v", story)
	}
	day := story.Rounds[0].Day
	if want := []game.Death{{Seat: leaver, Cause: game.Left, By: leaver}}; day.Lynched != first || !slices.Equal(day.After, want) {
		e.Errorf("on the first day %d was lynched, and then came %v", day.Lynched, day.After)
	}
	var voters game.Seats
	for _, v := range day.Votes {
		voters = voters.With(v.Voter)
	}
	if want := game.AllSeats(8).Without(leaver); voters != want {
		e.Errorf("%v voted, want %v", voters.List(), want.List())
	}
	if absent := story.Rounds[1].Night.Absent; len(absent) > 0 {
		e.Errorf("%v missed the second night", absent)
	}
}
