package bot

import (
	"slices"

	"lupus/game"
)

// scores rates each seat. The unit is roughly one good reason.
type scores [game.MaxPlayers]float64

func (sc *scores) add(set game.Seats, amount float64) {
	for s := range set.All() {
		sc[s] += amount
	}
}

func (sc *scores) mix(other scores, weight float64) {
	for s := range sc {
		sc[s] += weight * other[s]
	}
}

// What each sign adds to the suspicion of a player.
const (
	certain        = 100.0 // outweighs any guess
	reading        = 40.0  // times what a reading that may be wrong adds to the chance of a wolf
	survivedMark   = 20.0  // only a wolf or the Werehamster outlives a mark that kills
	nominatedTwice = 3.0   // nominated two days running by one player, as by a Seer who knows
	accuserKilled  = 1.0   // nominated by a player who died that night
	sparedWolf     = 1.5   // voted for the other suspect; the opposite for voting against a wolf
	votedWithWolf  = 0.5   // cast the same lynch vote as a wolf
	accusedHuman   = 0.3   // nominated a player now known to be human
)

// mayHaveTurned is how much of a wolf a card counts for, if it can become one.
const mayHaveTurned = 0.3

// evidence is the public votes, seen in the light of known cards.
type evidence struct {
	board          *game.Board
	wolves, humans game.Seats // known for sure
	hints          scores     // from readings that the deck can make wrong
}

// publicEvidence returns what anybody can tell: the cards that have been shown,
// and that no wolf dies at night but by poison.
func publicEvidence(b *game.Board) evidence {
	e := evidence{board: b}
	for _, r := range b.Rounds {
		if !b.Rules.HasThirdBeat() {
			e.humans |= r.Deaths
		}
	}
	for s := range b.Aftermaths() {
		if s.Kind == game.Shown && s.Card.Is(game.Pack) {
			e.wolves = e.wolves.With(s.Seat)
		} else if s.Kind == game.Shown || s.Kind == game.Pardoned {
			e.humans = e.humans.With(s.Seat)
		}
	}
	return e
}

// privateEvidence adds the seat's hand. It takes the seat and its partners for
// humans, which a wolf knows better than to believe.
func privateEvidence(v *game.View) evidence {
	e := publicEvidence(&v.Board)
	e.humans |= v.Hand.Partners.With(v.Seat)
	for _, f := range v.Hand.Findings {
		switch chance, sure := wolfChance(f, v); {
		case f.Is == game.IsNotSeer: // as true of a wolf as of anyone
		case !sure:
			e.weighReading(f.About, chance)
		case chance == 1:
			e.wolves = e.wolves.With(f.About)
		case !stale(f, &v.Board):
			e.humans = e.humans.With(f.About)
		}
	}
	return e
}

// wolfChance returns how likely it is, by the deck alone, that a finding is about a wolf.
func wolfChance(f game.Finding, v *game.View) (chance float64, sure bool) {
	seemsWolf := f.Is == game.IsWerewolf
	switch {
	case seemsWolf && v.Hand.Role.Is(game.Pack): // it took its role from that player
		return 1, true
	case !seemsWolf && f.Is != game.IsNotWerewolf:
		return 0, true
	}
	var wolves, humans float64 // who would read so
	for card, copies := range v.Board.Rules.Deck {
		switch c, n := game.Card(card), float64(copies); {
		case copies == 0:
		case seemsWolf && slices.ContainsFunc(c.Becomes(), inPack): // before the reading
			wolves += n * mayHaveTurned
		case !seemsWolf && game.Does[game.Become](c.Power(game.IfBitten)): // since
			wolves += n * mayHaveTurned
		case c.Is(game.SeemsWolf) != seemsWolf:
		case c.Is(game.Pack):
			wolves += n
		default:
			humans += n
		}
	}
	return wolves / (wolves + humans), wolves == 0 || humans == 0
}

func inPack(c game.Card) bool { return c.Is(game.Pack) }

// weighReading takes a reading that may be wrong as a hint. Of a ghost it takes the
// likelier answer, by which to judge the old votes.
func (e *evidence) weighReading(about game.Seat, chance float64) {
	rules := &e.board.Rules
	switch {
	case (e.wolves | e.humans).Has(about):
	case e.board.Alive.Has(about):
		e.hints[about] = reading * (chance - float64(rules.Deck.Wolves())/float64(rules.Players()))
	case chance > 0.5:
		e.wolves = e.wolves.With(about)
	default:
		e.humans = e.humans.With(about)
	}
}

// stale reports whether f may be about a player who has since turned wolf.
func stale(f game.Finding, b *game.Board) bool {
	deck := b.Rules.Deck
	return f.Is == game.IsNotWerewolf && deck.MostWith(game.Pack, f.Night) < deck.MostWith(game.Pack, b.Night())
}

// suspicion rates how much each seat looks like a wolf.
func (e evidence) suspicion() scores {
	sc := e.hints
	for day := range e.board.Rounds {
		e.weighNominations(&sc, day)
		if !e.board.Rules.QuickDay {
			e.weighVotes(&sc, &e.board.Rounds[day])
		}
	}
	sc.add(e.wolves, certain)
	sc.add(e.humans, -certain)
	return sc
}

func (e evidence) weighNominations(sc *scores, day int) {
	rounds := e.board.Rounds
	for _, n := range accusations(&rounds[day]) {
		if n.Target == game.NoSeat || e.wolves.Has(n.Voter) {
			continue
		}
		if day > 0 && nominee(&rounds[day-1], n.Voter) == n.Target {
			sc[n.Target] += nominatedTwice
		}
		if day+1 < len(rounds) && rounds[day+1].Deaths.Has(n.Voter) {
			sc[n.Target] += accuserKilled
		}
		if e.humans.Has(n.Target) {
			sc[n.Voter] += accusedHuman
		}
	}
	if e.board.Rules.MarkKills() {
		sc.add(game.SeatsOf(rounds[day].Marked), survivedMark)
	}
}

func (e evidence) weighVotes(sc *scores, r *game.Round) {
	for i, suspect := range r.Suspects {
		var against game.Seats
		for _, v := range r.Votes {
			if v.Target == suspect {
				against = against.With(v.Voter)
			}
		}
		if e.wolves.Has(suspect) {
			sc.add(against, -sparedWolf)
		}
		if e.wolves.Has(r.Suspects[1-i]) {
			sc.add(against, sparedWolf)
		}
		if against&e.wolves != 0 {
			sc.add(against, votedWithWolf)
		}
	}
}

// accusers rates how hard each seat has gone after any of the accused. A high
// score against the wolves is the mark of a Seer.
func accusers(b *game.Board, accused game.Seats) scores {
	var sc scores
	for day := range b.Rounds {
		for _, n := range accusations(&b.Rounds[day]) {
			if !accused.Has(n.Target) {
				continue
			}
			sc[n.Voter]++
			if day > 0 && nominee(&b.Rounds[day-1], n.Voter) == n.Target {
				sc[n.Voter] += nominatedTwice
			}
		}
	}
	return sc
}

// accusations returns a round's nominations or, if it had none, its votes, which then say as much.
func accusations(r *game.Round) []game.Vote {
	if r.Nominations == nil {
		return r.Votes
	}
	return r.Nominations
}

// nominee returns whom voter nominated in a round, or NoSeat.
func nominee(r *game.Round, voter game.Seat) game.Seat {
	for _, n := range accusations(r) {
		if n.Voter == voter {
			return n.Target
		}
	}
	return game.NoSeat
}
