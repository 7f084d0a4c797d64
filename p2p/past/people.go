package past

import (
	"slices"

	"lupus/game"
	"lupus/protocol"
)

// A person is someone who has played this evening. Names change and repeat, so
// people are known by their devices' keys.
type person struct {
	score Score
	keys  []protocol.Key // the last is the one they were last dealt in on; none if their games were kept without
}

// A company is an evening's people, in the order in which they first played.
type company []*person

// A sitting is what one game says of whoever had a seat.
type sitting struct {
	name    string
	holders []protocol.Key // as in [protocol.Report.Holders], or none
}

// likenesses are the reasons to take a sitting for a person's, best first. A device
// that a seat moved to may be the player's new one, or only borrowed: its owner is
// someone else if the player is back on their own.
var likenesses = []func(*person, sitting) bool{
	func(p *person, s sitting) bool { return p.hasUsed(s) && p.score.Name == s.name },
	func(p *person, s sitting) bool { return p.hasUsed(s) && p.keys[len(p.keys)-1] == s.holders[0] },
	(*person).hasUsed,
	func(p *person, s sitting) bool {
		return (len(p.keys) == 0 || len(s.holders) == 0) && p.score.Name == s.name
	},
}

func (p *person) hasUsed(s sitting) bool {
	return len(s.holders) > 0 && slices.Contains(p.keys, s.holders[0])
}

// seat returns who had each seat of the company's next game but the bots', and adds those who are new.
func (c *company) seat(r *protocol.Report) map[game.Seat]*person {
	seated := map[game.Seat]*person{}
	unseated := slices.Clone(*c)
	seats := (game.AllSeats(len(r.Story.Seats)) &^ r.Bots).List()
	for _, alike := range likenesses {
		for _, s := range seats {
			i := slices.IndexFunc(unseated, func(p *person) bool { return alike(p, sittingAt(r, s)) })
			if seated[s] == nil && i >= 0 {
				seated[s] = unseated[i]
				unseated = slices.Delete(unseated, i, i+1)
			}
		}
	}
	for _, s := range seats {
		if seated[s] == nil {
			seated[s] = new(person)
			*c = append(*c, seated[s])
		}
		seated[s].remember(sittingAt(r, s))
	}
	return seated
}

func sittingAt(r *protocol.Report, s game.Seat) sitting {
	at := sitting{name: r.Story.Seats[s].Name}
	if int(s) < len(r.Holders) {
		at.holders = r.Holders[s]
	}
	return at
}

func (p *person) remember(s sitting) {
	p.score.Name = s.name
	for _, k := range slices.Backward(s.holders) {
		p.keys = append(p.keys, k)
	}
}

// scores tells apart namesakes who never sat at one table.
func (c company) scores() (scores []Score) {
	var names []string
	for _, p := range c {
		names = append(names, p.score.Name)
	}
	for i, name := range game.Distinguish(names) {
		score := c[i].score
		score.Name = name
		scores = append(scores, score)
	}
	return scores
}
