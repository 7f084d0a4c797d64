package past

import (
	"slices"

	"lupus/game"
	"lupus/protocol"
)

// A person is someone who has played this evening. Names change and repeat, so
// people are known by their devices' keys. Those who share one have only their names.
type person struct {
	score Score
	keys  []protocol.Key // the last is the one they were last dealt in on; none if their games were kept without

	inBrowser bool // in their last game
	shared    bool // likewise
}

// A company is an evening's people, in the order in which they first played.
type company []*person

// An occupant is what one game says of whoever had a seat.
type occupant struct {
	name    string
	holders []protocol.Key // as in [protocol.Report.Holders], or none

	inBrowser  bool
	shared     bool // was dealt in on one device with another person
	atNewTable bool // where every browser has a new key
}

// likenesses are the reasons to take an occupant for a person's, best first. A device
// that a seat moved to may be the player's new one, or only borrowed: its owner is
// someone else if the player is back on their own.
var likenesses = []func(*person, occupant) bool{
	(*person).sameDeviceAndName,
	(*person).sameNameAsSharer,
	(*person).sameDeviceAsLastGame,
	(*person).sameUnsharedDevice,
	(*person).sameNameForLackOfKeys,
	(*person).sameNameAtNewTable,
}

func (p *person) sameDeviceAndName(o occupant) bool { return p.hasUsed(o) && p.score.Name == o.name }

// sameNameAsSharer follows someone onto a neighbour's device between two games, or off it.
func (p *person) sameNameAsSharer(o occupant) bool {
	return (p.shared || o.shared) && p.score.Name == o.name
}

// sameUnsharedDevice follows a change of name. On a shared device, another name is another person.
func (p *person) sameUnsharedDevice(o occupant) bool { return p.hasUsed(o) && !p.shared && !o.shared }

func (p *person) sameDeviceAsLastGame(o occupant) bool {
	return p.sameUnsharedDevice(o) && p.keys[len(p.keys)-1] == o.holders[0]
}

func (p *person) sameNameForLackOfKeys(o occupant) bool {
	return (len(p.keys) == 0 || len(o.holders) == 0) && p.score.Name == o.name
}

func (p *person) sameNameAtNewTable(o occupant) bool {
	return o.atNewTable && o.inBrowser && p.inBrowser && p.score.Name == o.name
}

// hasUsed reports whether p has ever held a seat on the device that o was dealt in on.
func (p *person) hasUsed(o occupant) bool {
	return len(o.holders) > 0 && slices.Contains(p.keys, o.holders[0])
}

// seat returns who had each seat of the company's next game but the bots', and adds those who are new.
func (c *company) seat(r *protocol.Report) map[game.Seat]*person {
	seated := map[game.Seat]*person{}
	unseated := slices.Clone(*c)
	seats := (game.AllSeats(len(r.Story.Seats)) &^ r.Bots).List()
	occupants := c.occupantsOf(r)
	for _, alike := range likenesses {
		for _, s := range seats {
			i := slices.IndexFunc(unseated, func(p *person) bool { return alike(p, occupants[s]) })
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
		seated[s].remember(occupants[s])
	}
	return seated
}

// occupantsOf returns a game's occupants by seat. A browser draws a key for each table, so
// a game in which no browser's key is known is taken to be at a new one.
func (c company) occupantsOf(r *protocol.Report) []occupant {
	occupants := make([]occupant, len(r.Story.Seats))
	for s := range occupants {
		occupants[s].name = r.Story.Seats[s].Name
		occupants[s].inBrowser = slices.ContainsFunc(r.Guests, func(g protocol.Served) bool { return int(g.Seat) == s })
		if s < len(r.Holders) {
			occupants[s].holders = r.Holders[s]
		}
		occupants[s].shared = slices.ContainsFunc(r.Devices, func(seats game.Seats) bool {
			return seats.Has(game.Seat(s)) && (seats&^r.Bots).Len() > 1
		})
	}
	knownBrowser := slices.ContainsFunc(occupants, func(o occupant) bool {
		return o.inBrowser && slices.ContainsFunc(c, func(p *person) bool { return p.hasUsed(o) })
	})
	for s := range occupants {
		occupants[s].atNewTable = !knownBrowser
	}
	return occupants
}

func (p *person) remember(o occupant) {
	p.score.Name = o.name
	p.inBrowser = o.inBrowser
	p.shared = o.shared
	for _, k := range slices.Backward(o.holders) {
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
