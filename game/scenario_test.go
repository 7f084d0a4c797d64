package game_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lupus/game"
)

// TestScenarios plays the files in testdata, whose README explains the notation.
func TestScenarios(t *testing.T) {
	files, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatalf("no scenarios: %v", err)
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		scenarios := strings.Split(string(text), "\n== ")
		line := strings.Count(scenarios[0], "\n") + 1
		for _, scenario := range scenarios[1:] {
			lines := strings.Split(scenario, "\n")
			t.Run(filepath.Base(file)+"/"+lines[0], func(t *testing.T) {
				s := script{t: t}
				for i, text := range lines[1:] {
					s.at = fmt.Sprintf("%s:%d", file, line+2+i)
					s.run(text)
				}
			})
			line += len(lines)
		}
	}
}

// A script is a scenario being played.
type script struct {
	t     *testing.T
	at    string // file and line
	names []string
	*game.Referee
}

func (s *script) run(line string) {
	line, _, _ = strings.Cut(line, "#")
	line, want, asks := strings.Cut(line, ":")
	words := strings.Fields(line)
	switch {
	case len(words) == 0:
	case asks:
		if got, want := s.answer(words[0], words[1:]), strings.Join(expand(strings.Fields(want)), " "); got != want {
			s.t.Errorf("%s: %s: got %q, want %q", s.at, line, got, want)
		}
	case s.Referee != nil && s.Board().Ending != nil:
		s.t.Fatalf("%s: the game is already over", s.at)
	default:
		s.move(words[0], words[1:])
	}
}

func (s *script) move(verb string, args []string) {
	switch verb {
	case "deal":
		s.deal(args)
	case "night":
		s.night(args)
	case "nominate":
		s.nominate(s.votes(args))
	case "shoot":
		s.Shoot(s.seat(args[0]))
	case "vote":
		s.vote(args)
	case "lynch":
		var votes []game.Vote
		for voter := range game.Seat(len(s.names)) {
			votes = append(votes, game.Vote{Voter: voter, Target: s.seat(args[0])})
		}
		s.nominate(votes)
		s.Lynch(0, votes)
	default:
		s.t.Fatalf("%s: there is no move %q", s.at, verb)
	}
}

var shortNames = map[string]game.Card{
	"wolf": game.Werewolf, "guard": game.Bodyguard, "mason": game.Freemason, "hamster": game.Werehamster, "myth": game.Mythomaniac,
}

// cardOf returns the card after which a player is named, or else a Villager.
func cardOf(name string) game.Card {
	name = strings.TrimRight(name, "123456")
	if i := slices.IndexFunc(game.Cards(), func(c game.Card) bool { return c.String() == name }); i >= 0 {
		return game.Card(i)
	}
	return shortNames[name]
}

func (s *script) deal(args []string) {
	args, options := splitOptions(args)
	s.names = expand(args)
	var deck game.Deck
	cards := make([]game.Card, len(s.names))
	for i, name := range s.names {
		cards[i] = cardOf(name)
		deck[cards[i]]++
	}
	rules := game.NewRules(deck)
	rules.Gentle, rules.QuickDay, rules.Reveal = options["first-night"] == "gentle", options["day"] == "quick", options["cards"] == "shown"
	rules.TieLynches, rules.GhostsSee = options["tie"] == "lynch", options["ghosts"] == "see"
	seat := func(option string) game.Seat {
		if name, ok := options[option]; ok {
			return s.seat(name)
		}
		return game.Seat(len(cards) - 1)
	}
	var err error
	s.Referee, err = game.NewReferee(game.NewBoard(rules, seat("welcome"), seat("marker")), cards)
	if err != nil {
		s.t.Fatalf("%s: %v", s.at, err)
	}
}

var stageNames = []string{"recall", "dusk", "first", "final", "early", "aim", "strike", "scent", "third", "brew", "waking"}

func (s *script) night(args []string) {
	args, options := splitOptions(args)
	present := game.FullAttendance(s.Board().Alive)
	var first, final, third []game.Vote
	for _, arg := range args {
		if name, stage, misses := strings.Cut(arg, "!"); misses {
			for at := slices.Index(stageNames, stage); at < len(present); at++ {
				present[at] = present[at].Without(s.seat(name))
			}
			continue
		}
		if name, target, brews := strings.Cut(arg, "*"); brews {
			third = append(third, game.Vote{Voter: s.seat(name), Target: s.seat(target)})
			continue
		}
		names := strings.Split(arg, ">")
		first = append(first, game.Vote{Voter: s.seat(names[0]), Target: s.seat(names[1])})
		final = append(final, game.Vote{Voter: s.seat(names[0]), Target: s.seat(names[len(names)-1])})
	}
	drawn, _ := strconv.Atoi(options["lot"])
	picks := game.Picks{First: first, Final: final, Third: third}
	s.Nightfall(true).Play(func(step game.Step) game.Input {
		return game.Input{Present: present[step.Stage], Picks: *picks.In(step.Stage), Lot: func(int) int { return drawn }}
	})
}

func (s *script) nominate(votes []game.Vote) {
	targets := slices.Repeat([]game.Seat{game.NoSeat}, len(s.names))
	for _, v := range votes {
		targets[v.Voter] = v.Target
	}
	for s.Board().Nominator() != game.NoSeat {
		s.Nominate(targets[s.Board().Nominator()])
	}
}

func (s *script) vote(args []string) {
	args, options := splitOptions(args)
	var away game.Seats
	for _, name := range strings.FieldsFunc(options["away"], func(r rune) bool { return r == ',' }) {
		away = away.With(s.seat(name))
	}
	s.Lynch(away, s.votes(args))
}

// votes reads words such as "a>b" and "a,b>c", and returns them in seat order.
func (s *script) votes(words []string) []game.Vote {
	var votes []game.Vote
	for _, word := range words {
		voters, target, _ := strings.Cut(word, ">")
		for voter := range strings.SplitSeq(voters, ",") {
			votes = append(votes, game.Vote{Voter: s.seat(voter), Target: s.seat(target)})
		}
	}
	slices.SortStableFunc(votes, func(a, b game.Vote) int { return int(a.Voter - b.Voter) })
	return votes
}

func (s *script) seat(name string) game.Seat {
	i := slices.Index(s.names, name)
	if i < 0 && name != "-" {
		s.t.Fatalf("%s: nobody is called %q", s.at, name)
	}
	return game.Seat(i)
}

func splitOptions(args []string) (rest []string, options map[string]string) {
	options = map[string]string{}
	for _, arg := range args {
		if key, value, ok := strings.Cut(arg, "="); ok {
			options[key] = value
		} else {
			rest = append(rest, arg)
		}
	}
	return rest, options
}

// expand spells out ranges of Villagers: "a..c" is "a", "b" and "c".
func expand(words []string) []string {
	var all []string
	for _, word := range words {
		from, to, isRange := strings.Cut(word, "..")
		if !isRange {
			all = append(all, word)
			continue
		}
		for c := from[0]; c <= to[0]; c++ {
			all = append(all, string(c))
		}
	}
	return all
}
