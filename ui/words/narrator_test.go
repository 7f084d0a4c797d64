package words

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"lupus/game"
	"lupus/game/bot"
	"lupus/game/gametest"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/declared"
)

func suggested(players int) game.Rules {
	deck, _ := game.NewDeck(players, 0, game.Suggested(players)...)
	return game.NewRules(deck)
}

func narrator(l Language, players int) Narrator {
	var names []string
	for i := range players {
		names = append(names, bot.Name(i))
	}
	return New(l).Narrator(names)
}

// whole fails on a line that is empty, or lacks a message or an argument.
func whole(t *testing.T, lines ...string) {
	t.Helper()
	for _, line := range lines {
		if line == "" || strings.ContainsAny(line, "⟦\n") {
			t.Errorf("%q is not a whole line", line)
		}
	}
}

func first(int) int { return 0 }

func TestSuspectsExplainTiesAndTheOwl(t *testing.T) {
	// The rulebook's example: seat 0 died, and the nominations are 3, 2, 2, 1, 1.
	b := game.NewBoard(suggested(9), 5, 0)
	b.Nightfall()
	b.Dawn(game.SeatsOf(0), 0, first)
	for _, target := range []game.Seat{1, 1, 2, 1, 2, 3, 3, 4, 5} {
		b.Nominate(target)
	}
	b.NameSuspects(7)
	b.Lynch(0, nil, func(game.Seat) game.Card { return game.Villager })
	b.Nightfall() // a day is told the same after the table has moved on
	b.Dawn(game.SeatsOf(2), 0, first)

	n := narrator(English, 9)
	const order = "A tie falls on whoever sits first clockwise from Mina, who holds the Welcome card."
	want := []string{
		"The suspects are Joon (the footprint) and Femi (the tuft of fur).",
		"Ada and Bruno tied on nominations. " + order,
		"The Owl marked Femi, who becomes a suspect in place of Ada.",
		"Joon is lynched.",
		"The vote was tied. " + order,
	}
	if got := append(n.Suspects(&b, 1), n.Lynch(&b.Rounds[0])...); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestNotesAreOfSimilarLengthForEveryRole(t *testing.T) {
	for _, l := range Languages() {
		rules, n := suggested(17), narrator(l, 17)
		r, err := game.NewReferee(game.NewBoard(rules, 0, 0), rules.Deck.Cards())
		if err != nil {
			t.Fatal(err)
		}
		compare := func(p game.Phase) {
			var notes []string
			for s := range r.Board().Alive.All() {
				v := r.View(s, p)
				notes = append(notes, n.Note(&v))
			}
			whole(t, notes...)
			slices.SortFunc(notes, func(a, b string) int { return utf8.RuneCountInString(a) - utf8.RuneCountInString(b) })
			if short, long := notes[0], notes[len(notes)-1]; 2*utf8.RuneCountInString(long) > 3*utf8.RuneCountInString(short) {
				t.Errorf("%s: %q is much longer than %q", p, long, short)
			}
		}
		for night := range game.Seat(3) {
			alive, wolf := r.Board().Alive, r.Group(game.Werewolf).Lowest()
			var picks game.Picks
			for s := range alive.All() {
				picks.First = append(picks.First, game.Vote{Voter: s, Target: 4})
				picks.Final = append(picks.Final, game.Vote{Voter: s, Target: game.NoSeat})
			}
			acts := game.Acts{game.Seer: wolf}
			if night == 1 {
				acts[game.Mythomaniac] = r.Group(game.Seer).Lowest()
			}
			picks.Final = append(picks.Final, gametest.Picks(r, acts)...)
			tonight := r.Nightfall(true)
			for _, p := range []game.Phase{game.FirstBeat, game.SecondBeat} {
				tonight.PlayUntil(p, gametest.Picking(picks))
				compare(p)
			}
			tonight.Play(gametest.Picking(picks))
			compare(game.Debate)
			for r.Board().Nominator() != game.NoSeat {
				r.Nominate(night)
			}
			r.Lynch(0, []game.Vote{{Voter: wolf, Target: night}})
		}
	}
}

func TestCupidsDawnNoteIsOfTheUsualLength(t *testing.T) {
	deck, _ := game.NewDeck(8, 0, game.Cupid)
	r, err := game.NewReferee(game.NewBoard(game.NewRules(deck), 0, 0), deck.Cards())
	if err != nil {
		t.Fatal(err)
	}
	r.Nightfall(true).Play(gametest.Picking(game.Picks{
		First: gametest.Picks(r, game.Acts{game.Cupid: 0}),
		Final: gametest.Picks(r, game.Acts{game.Cupid: 1}),
	}))
	cupids, villagers := r.View(r.Group(game.Cupid).Lowest(), game.Debate), r.View(2, game.Debate)
	if got := narrator(English, 8).Note(&cupids); got != "You made lovers of Mina and Joon. If one dies, so does the other." {
		t.Errorf("Cupid reads %q", got)
	}
	for _, l := range Languages() {
		n := narrator(l, 8)
		his, usual := utf8.RuneCountInString(n.Note(&cupids)), utf8.RuneCountInString(n.Note(&villagers))
		if 4*max(his, usual) > 5*min(his, usual) {
			t.Errorf("%q is unlike %q", n.Note(&cupids), n.Note(&villagers))
		}
	}
}

func TestStoryFollowsTheMythomaniac(t *testing.T) {
	story := game.Story{
		Seats: []game.SeatStory{{Name: "Mina", Card: game.Mythomaniac}, {Name: "Joon", Card: game.Werewolf}, {Name: "Ada", Card: game.Seer}},
		Rounds: []game.RoundStory{{
			Night: game.NightStory{
				Acts:    game.Acts{game.Seer: 0, game.Mythomaniac: 1},
				Learned: []game.Finding{{Seat: 0, About: 1, Is: game.IsWerewolf}},
			},
			Day: &game.DayStory{Suspects: [2]game.Seat{0, 1}, Votes: []game.Vote{{Voter: 2, Target: 0}}},
		}},
	}
	told := fmt.Sprint(New(English).Story(&story))
	for _, want := range []string{"looked into Mina (Mythomaniac)", "Mina became a Werewolf", "Mina (Werewolf) is lynched"} {
		if !strings.Contains(told, want) {
			t.Errorf("%q is not in %s", want, told)
		}
	}
}

func TestFate(t *testing.T) {
	roles := []game.Card{game.Villager, game.Possessed, game.Werehamster, game.Werewolf}
	for _, c := range []struct {
		alive game.Seats
		seat  game.Seat
		want  string
	}{
		{game.SeatsOf(0, 3), 1, "You won. You played as Possessed, for the wolves. Ghosts win with their side."},
		{game.SeatsOf(0, 2), 0, "You lost. The Werehamster lived to the end, which beats both sides."},
		{game.SeatsOf(0, 2), 2, "You won. You were the Werehamster, and lived to the end."},
		{game.SeatsOf(0), 2, "You lost. The Werehamster wins only by living to the end."},
		{game.SeatsOf(0), game.NoSeat, ""},
	} {
		v := game.View{Seat: c.seat, Board: game.Board{Alive: c.alive}}
		v.Board.Nightfall()
		v.Board.End(roles, roles, 0)
		var got string
		if fate := New(English).fate(&v); fate != nil {
			got = fate.String()
		}
		if got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestTheVerdictCountsDevices(t *testing.T) {
	n := narrator(English, 4)
	for _, c := range []struct {
		devices []game.Seats
		want    []string
	}{
		{nil, nil},
		{[]game.Seats{0b1111}, []string{"1 device played every seat.", "It held the whole key, so it knew every card."}},
		{[]game.Seats{0b0001, 0b0010, 0b0100, 0b1000}, []string{"4 devices played."}},
		{[]game.Seats{0b1101, 0b0010}, []string{"2 devices played.", "Mina, Ada and Bruno shared one device."}},
	} {
		lines := n.Verdict(&protocol.Report{Verdict: protocol.Verified, Names: n.names, Devices: c.devices})
		if got := lines[1 : len(lines)-1]; !slices.Equal(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

// Ids that are put together at run time escape the search of the source.
func TestEverythingHasWords(t *testing.T) {
	for _, l := range Languages() {
		n, rules := narrator(l, 24), suggested(24)
		rules.Gentle = true
		whole(t, append(n.Variants(rules), n.Deck(rules.Deck))...)
		for p := game.Dealing; p <= game.Over; p++ {
			whole(t, n.Phase(p)+n.WiseOldManCall(p))
		}
		for _, p := range api.Paces() {
			whole(t, n.Pace(p))
		}
		for _, o := range []protocol.Outcome{protocol.Undecided, protocol.Misdealt, protocol.Won, protocol.Fouled, protocol.Abandoned} {
			whole(t, n.Outcome(o))
		}
		report := protocol.Report{Names: n.names, Devices: []game.Seats{3, 4}, Missing: 3, Redeals: 2}
		for i, o := range declared.Constants[protocol.Offence](t) {
			report.Faults = append(report.Faults, protocol.Fault{Night: i, Offence: o})
		}
		for _, report.Verdict = range []protocol.Verdict{protocol.Verified, protocol.Incomplete, protocol.Failed} {
			whole(t, append(n.Verdict(&report), n.VerdictTitle(report.Verdict))...)
		}
		for seed := range uint64(10) {
			story := bot.Play(rules, bot.Wild, rand.New(rand.NewPCG(seed, 0)))
			for _, chapter := range n.Story(&story) {
				whole(t, append(chapter.Lines, chapter.Title, n.BestGuesser(&story, 0, nil))...)
			}
		}
	}
}

func TestErrorsNameTheCauseAndTheCure(t *testing.T) {
	all := []error{
		&game.CrowdedError{Players: 8, Needs: 9}, &game.UnknownCardError{Card: 99}, &protocol.FormatError{Format: 99},
		protocol.ErrHugeRecord, &api.VersionError{Theirs: 0}, &api.VersionError{Theirs: 99},
	}
	for _, m := range errorMessages {
		all = append(all, m.err)
	}
	for _, l := range Languages() {
		for _, err := range all {
			line := New(l).Error(fmt.Errorf("wrapped: %w", err))
			whole(t, line)
			if !strings.Contains(line, ". ") || strings.Contains(line, "wrapped") {
				t.Errorf("%v: got %q, want two sentences of our own", err, line)
			}
		}
	}
	if got := New(English).Error(errors.New("odd\n\x1b[2J")); got != "odd [2J" {
		t.Errorf("got %q for an unknown error", got)
	}
}

func TestPhraseMeansTheSameInEveryLanguage(t *testing.T) {
	english, korean := New(English), New(Korean)
	id := protocol.Hash{5: 1, 7: 7}
	if got := english.Phrase(id) + ", " + korean.Phrase(id); got != "0006 5543, 0006 5543" {
		t.Errorf("got %s", got)
	}
}

func TestCountdownRoundsUp(t *testing.T) {
	for left, want := range map[time.Duration]string{-time.Second: "0:00", time.Millisecond: "0:01", 125 * time.Second: "2:05"} {
		if got := Countdown(left); got != want {
			t.Errorf("%v: got %s, want %s", left, got, want)
		}
	}
}
