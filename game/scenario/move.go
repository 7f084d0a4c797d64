package scenario

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"lupus/game"
)

// A Script is a scenario being played.
type Script struct {
	Table          // nil until the deal
	Names []string // by seat

	t     *testing.T
	start Start
	at    string // where the present line comes from
}

// NewScript returns a script before its deal.
func NewScript(t *testing.T, start Start) *Script { return &Script{t: t, start: start} }

// Run plays lines that are in no file.
func (s *Script) Run(lines ...string) {
	for _, line := range lines {
		s.at = line
		s.run(line)
	}
}

func (s *Script) run(line string) {
	line, _, _ = strings.Cut(line, "#")
	line, want, asks := strings.Cut(line, ":")
	words := strings.Fields(line)
	switch {
	case len(words) == 0:
	case asks:
		if got, want := s.answer(words[0], words[1:]), strings.Join(expand(strings.Fields(want)), " "); got != want {
			s.t.Errorf("%s: %s: got %q, want %q", s.at, line, got, want)
		}
	case s.Table != nil && s.Board().Ending != nil:
		s.t.Fatalf("%s: the game is already over", s.at)
	default:
		s.move(words[0], words[1:])
	}
}

func (s *Script) move(verb string, args []string) {
	switch verb {
	case "deal":
		s.deal(args)
	case "night":
		s.night(args)
	case "nominate":
		s.nominate(s.votes(args))
	case "shoot":
		s.Shoot(s.Seat(args[0]))
	case "leave":
		s.Leave(s.seats(expand(args)))
	case "vote":
		s.vote(args)
	case "lynch":
		var votes []game.Vote
		for voter := range game.Seat(len(s.Names)) {
			votes = append(votes, game.Vote{Voter: voter, Target: s.Seat(args[0])})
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

func (s *Script) deal(args []string) {
	args, options := splitOptions(args)
	s.Names = expand(args)
	var deck game.Deck
	cards := make([]game.Card, len(s.Names))
	for i, name := range s.Names {
		cards[i] = cardOf(name)
		deck[cards[i]]++
	}
	rules := game.NewRules(deck)
	rules.Gentle, rules.QuickDay, rules.Reveal = options["first-night"] == "gentle", options["day"] == "quick", options["cards"] == "shown"
	rules.TieLynches, rules.GhostsSee = options["tie"] == "lynch", options["ghosts"] == "see"
	seat := func(option string) game.Seat {
		if name, ok := options[option]; ok {
			return s.Seat(name)
		}
		return game.Seat(len(cards) - 1)
	}
	var err error
	s.Table, err = s.start(game.NewBoard(rules, seat("welcome"), seat("marker")), cards)
	if err != nil {
		s.t.Fatalf("%s: %v", s.at, err)
	}
}

var stageNames = []string{"recall", "dusk", "first", "final", "early", "aim", "strike", "scent", "third", "brew", "waking"}

func (s *Script) stage(name string) game.Stage {
	i := slices.Index(stageNames, name)
	if i < 0 {
		s.t.Fatalf("%s: there is no stage %q", s.at, name)
	}
	return game.Stage(i)
}

func (s *Script) night(args []string) {
	args, options := splitOptions(args)
	present := game.FullAttendance(s.Board().Alive)
	var first, final, third []game.Vote
	leaves := map[game.Seat]game.Stage{}
	for _, arg := range args {
		if name, stage, misses := strings.Cut(arg, "!"); misses {
			for at := s.stage(stage); int(at) < len(present); at++ {
				present[at] = present[at].Without(s.Seat(name))
			}
			continue
		}
		if name, stage, goes := strings.Cut(arg, "^"); goes {
			leaves[s.Seat(name)] = s.stage(stage)
			continue
		}
		if name, target, brews := strings.Cut(arg, "*"); brews {
			third = append(third, game.Vote{Voter: s.Seat(name), Target: s.Seat(target)})
			continue
		}
		names := strings.Split(arg, ">")
		first = append(first, game.Vote{Voter: s.Seat(names[0]), Target: s.Seat(names[1])})
		final = append(final, game.Vote{Voter: s.Seat(names[0]), Target: s.Seat(names[len(names)-1])})
	}
	drawn, _ := strconv.Atoi(options["lot"])
	picks := game.Picks{First: first, Final: final, Third: third}
	s.Night(func(at game.Stage) game.Input {
		for seat, from := range leaves {
			if from <= at {
				delete(leaves, seat)
				s.Leave(game.SeatsOf(seat))
			}
		}
		return game.Input{Present: present[at], Picks: *picks.In(at), Lot: func(int) int { return drawn }}
	})
}

func (s *Script) nominate(votes []game.Vote) {
	targets := slices.Repeat([]game.Seat{game.NoSeat}, len(s.Names))
	for _, v := range votes {
		targets[v.Voter] = v.Target
	}
	for s.Board().Nominator() != game.NoSeat {
		s.Nominate(targets[s.Board().Nominator()])
	}
}

func (s *Script) vote(args []string) {
	args, options := splitOptions(args)
	away := strings.FieldsFunc(options["away"], func(r rune) bool { return r == ',' })
	s.Lynch(s.seats(away), s.votes(args))
}

func (s *Script) seats(names []string) (seats game.Seats) {
	for _, name := range names {
		seats = seats.With(s.Seat(name))
	}
	return seats
}

// votes reads words such as "a>b" and "a,b>c", and returns them in seat order.
func (s *Script) votes(words []string) []game.Vote {
	var votes []game.Vote
	for _, word := range words {
		voters, target, _ := strings.Cut(word, ">")
		for voter := range strings.SplitSeq(voters, ",") {
			votes = append(votes, game.Vote{Voter: s.Seat(voter), Target: s.Seat(target)})
		}
	}
	slices.SortStableFunc(votes, func(a, b game.Vote) int { return int(a.Voter - b.Voter) })
	return votes
}

// Seat returns the seat of a player, or NoSeat for "-".
func (s *Script) Seat(name string) game.Seat {
	i := slices.Index(s.Names, name)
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
