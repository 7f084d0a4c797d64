package words

import (
	"strings"
	"testing"

	"lupus/game"
)

// marks shows isolates as brackets.
var marks = strings.NewReplacer(string(Isolate), "[", string(EndIsolate), "]")

func TestRightToLeftNamesKeepTheirPlaces(t *testing.T) {
	names := []string{"שרה", "דוד 2", "علي", "Mina"}
	round := game.Round{Suspects: [2]game.Seat{game.NoSeat, game.NoSeat}, Votes: []game.Vote{{Voter: 1}, {Voter: 2}, {Voter: 3}}}
	en, ko := New(English).Narrator(names), New(Korean).Narrator(names)
	for got, want := range map[string]string{
		en.Votes(&round)[0]:                   "3 votes against [שרה]: [דוד 2], [علي] and Mina.",
		ko.Votes(&round)[0]:                   "[שרה]에게 3표: [דוד 2], [علي], Mina.",
		en.List(names):                        "[שרה], [דוד 2], [علي] and Mina",
		en.Say("day.lynched", Name(names[0])): "[שרה] is lynched.",
	} {
		if marks.Replace(got) != want {
			t.Errorf("got %q, want %q", marks.Replace(got), want)
		}
	}
}

func TestAStrangersIsolatesCannotReachOutOfTheirText(t *testing.T) {
	for text, want := range map[string]string{
		"\u2068Mina\u2069":            "Mina",
		"\u2069שרה\u2068":             "[שרה]",
		"\u2068\u2068שרה\u2069":       "[שרה]",
		"\u2068שרה\u2069\u2069\u202e": "[שרה]",
		"\u2068שרה\u2069 דוד":         "[שרה דוד]",
		"\u2067שרה\u2069":             "[שרה]",
		"١٢٣":                         "[١٢٣]",
	} {
		got := Plain(text)
		if marks.Replace(got) != want || Plain(got) != got {
			t.Errorf("%+q is made %+q, and that %+q; want %q", text, got, Plain(got), want)
		}
	}
}
