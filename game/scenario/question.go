package scenario

import (
	"slices"
	"strings"

	"lupus/game"
)

// answer returns the answer to one of a scenario's questions.
func (s *Script) answer(question string, args []string) string {
	if len(args) > 0 {
		return s.answerFor(s.Seat(args[0]), question)
	}
	b := s.Board()
	switch question {
	case "welcome":
		return s.spell(b.Welcome)
	case "marker":
		return s.spell(b.WiseOldMan)
	case "tie-order":
		return s.spell(slices.Collect(b.TieOrder())...)
	case "deaths":
		return s.spell(b.Today().Deaths.List()...)
	case "absent":
		return s.spell(b.Today().Absent.List()...)
	case "acts":
		acts := s.today().Night.Acts
		roles := slices.DeleteFunc(game.Cards(), func(c game.Card) bool { return c != c.Leader() || acts.Target(c) == game.NoSeat })
		return phrase(roles, " ", func(c game.Card) string { return c.String() + ">" + s.spell(acts[c]) })
	case "withstood":
		return s.spellIfAny(s.today().Night.Withstood)
	case "turned":
		return s.spellIfAny(s.today().Night.Turned)
	case "nominations":
		return s.SpellVotes(b.Today().Nominations)
	case "mark":
		return s.spell(b.Today().Marked)
	case "suspects":
		return s.spell(b.Today().Suspects[:]...)
	case "speakers":
		return phrase([]game.Phase{game.Debate, game.FirstDefence, game.SecondDefence}, " ", func(p game.Phase) string {
			v := s.View(0, p)
			return s.spell(v.Speaker())
		})
	case "votes":
		return s.SpellVotes(b.Today().Votes)
	case "for-nobody":
		if told := new(s.Story(s.Names)).ForNobody(b.Night()); told != b.Today().ForNobody {
			s.t.Errorf("%s: in the story %v count for nobody", s.at, told.List())
		}
		return s.spell(b.Today().ForNobody.List()...)
	case "away":
		return s.spell(s.today().Day.Away...)
	case "lynched":
		return s.spell(b.Today().Lynched)
	case "pardoned":
		return s.spellIfAny(s.today().Day.Pardoned)
	case "alive":
		return s.spell(b.Alive.List()...)
	case "shooter":
		return s.spell(b.Shooter())
	case "lovers":
		return s.spell(s.Story(s.Names).Rounds[0].Night.Lovers...)
	case "after":
		return phrase(b.Today().Latest(), ", ", func(q game.Aftermath) string {
			if q.Kind == game.Shown || q.Kind == game.Pardoned {
				return s.spell(q.Seat) + " is " + q.Card.String()
			}
			if q.Kind == game.Left {
				return "left " + s.spell(q.Seat)
			}
			return string(q.Kind) + " " + s.spell(q.Seat, q.By)
		})
	case "winners":
		if b.Ending == nil {
			return "-"
		}
		return string(b.Ending.Winner) + " = " + s.spell(b.Ending.Winners.List()...)
	}
	s.t.Fatalf("%s: there is no question %q", s.at, question)
	return ""
}

// today returns the story's last round.
func (s *Script) today() game.RoundStory { return s.Story(s.Names).Rounds[s.Board().Night()-1] }

// answerFor answers from one seat's view.
func (s *Script) answerFor(seat game.Seat, question string) string {
	v := s.View(seat, game.FirstBeat)
	switch question {
	case "role":
		return v.Hand.Role.String()
	case "partners":
		return s.spell(v.Hand.Partners.List()...)
	case "loves":
		return s.spell(v.Hand.Beloved.List()...)
	case "scents":
		return s.spell(v.Hand.Cauldron.Bitten.List()...)
	case "may-brew":
		v.Phase = game.ThirdBeat
		return s.spell(v.Choices().List()...)
	case "saw":
		return s.SpellVotes(v.Hand.FirstPicks)
	case "knows":
		return phrase(v.Hand.Findings, ", ", func(f game.Finding) string { return s.spell(f.About) + " " + string(f.Is) })
	case "may-pick":
		return s.spell(v.Choices().List()...)
	case "may-vote":
		v.Phase = game.LynchVote
		return s.spell(v.Choices().List()...)
	}
	s.t.Fatalf("%s: there is no question %q about a player", s.at, question)
	return ""
}

func (s *Script) spell(seats ...game.Seat) string {
	return phrase(seats, " ", func(seat game.Seat) string {
		if seat == game.NoSeat {
			return "-"
		}
		return s.Names[seat]
	})
}

func (s *Script) spellIfAny(seat *game.Seat) string {
	if seat == nil {
		return "-"
	}
	return s.spell(*seat)
}

// SpellVotes writes votes as a scenario does.
func (s *Script) SpellVotes(votes []game.Vote) string {
	return phrase(votes, " ", func(v game.Vote) string { return s.spell(v.Voter) + ">" + s.spell(v.Target) })
}

// phrase joins a word for each item, or returns "-" if there are none.
func phrase[T game.Seat | game.Card | game.Phase | game.Vote | game.Finding | game.Aftermath](items []T, sep string, word func(T) string) string {
	if len(items) == 0 {
		return "-"
	}
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = word(item)
	}
	return strings.Join(words, sep)
}
