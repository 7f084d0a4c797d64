package words

import (
	"strings"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

// An Account tells a finished game. Every front end lays out the same one, so a
// game reads alike on an end screen, among the past games and from its record.
type Account struct {
	Title  string // "The village wins", or that no side did
	Ending string // in a sentence: who won, or else how the game stopped
	Won    bool   // by a side
	Terms  Terms
	Cast   []CastMember // by seat; empty while no one can turn the cards over

	// Story is empty until the audit has read it. BestGuesser may be even then.
	Story       []Chapter
	BestGuesser string
	Audit       *Audit // nil while reveals are being gathered

	// LastBlow and Fate are only for those who were at the table when a side won.
	LastBlow []string // the dawn or the lynch that decided the game
	Fate     *Fate    // nil for a watcher
}

// A CastMember is one seat of a finished game.
type CastMember struct {
	Seat       game.Seat
	Name       string
	Dealt      game.Card
	Role       string // "Seer", or "Seer (dealt as Mythomaniac)"
	Won, Alive bool
	Bot        bool
}

// An Audit is a verdict and its reasons.
type Audit struct {
	Verdict   protocol.Verdict
	Title     string   // in one word
	Judgement string   // in one sentence
	Details   []string // the faults, the missing reveals, the devices and the redeals
	Head      protocol.Hash
	Unread    bool // too few seats have revealed for there to be a story
}

// Account tells a game from its audit, and from the guesses that its ghosts told of.
func (c *Catalog) Account(r *protocol.Report, ghosts ...game.Guess) Account {
	c = c.Told(protocol.Telling{Family: r.Family})
	a := c.unwonAccount(r.Rules, r.Outcome)
	verdict := c.Verdict(r)
	a.Audit = &Audit{
		Verdict: r.Verdict, Title: c.VerdictTitle(r.Verdict), Judgement: verdict[0], Details: verdict[1:],
		Head: r.Head, Unread: r.Story == nil,
	}
	if r.Story != nil {
		n := c.Narrator(r.Names)
		ending, alive := r.Story.Ending()
		n.addCast(&a, ending, alive, r.Bots)
		a.Story = c.Story(r.Story)
		a.BestGuesser = n.BestGuesser(r.Story, r.Bots, ghosts)
		outOfRounds := len(r.Story.Rounds) == game.MaxRounds && r.Story.Rounds[game.MaxRounds-1].Day != nil
		if r.Outcome == protocol.Abandoned && outOfRounds {
			a.Ending = c.Say("outcome.endless", Count(game.MaxRounds))
		}
	}
	return a
}

// AccountAtTable tells a game that has a result, to someone who is at its table.
// If a side has won, the cards are turned over without waiting for the audit.
func (c *Catalog) AccountAtTable(g *api.Game) Account {
	b := &g.View.Board
	a := c.unwonAccount(b.Rules, g.Result.Outcome)
	if r := g.Result.Report; r != nil {
		a = c.Account(r, g.Result.Guesses...)
		if r.Story != nil && g.Guesses != nil {
			a.BestGuesser = sentences(a.BestGuesser, c.ownGuesses(r.Story, g.Guesses))
		}
	}
	if b.Ending != nil {
		n := c.Narrator(g.Names)
		n.addCast(&a, b.Ending, b.Alive, g.Bots)
		a.LastBlow = n.LastBlow(b.Today())
		if g.Sharing == nil { // or "you" would be several
			a.Fate = c.fate(&g.View)
		}
	}
	return a
}

// AccountText returns an account as plain text, for a group's chat.
func (c *Catalog) AccountText(a Account) string {
	cast := []string{c.Say("app.name") + ": " + a.Ending}
	for _, p := range a.Cast {
		line := c.Say("story.unmasked", Name(p.Name), Text("Card", p.Role))
		if p.Won {
			line += " ★"
		}
		cast = append(cast, line)
	}
	paragraphs := []string{strings.Join(cast, "\n")}
	for _, chapter := range a.Story {
		paragraphs = append(paragraphs, chapter.Title+"\n"+strings.Join(chapter.Lines, "\n"))
	}
	return strings.Join(append(paragraphs, sentences(a.BestGuesser, a.Audit.Judgement)), "\n\n") + "\n"
}

// AccountTitle returns the title of a game's account, without the cost of telling it all.
func (c *Catalog) AccountTitle(r *protocol.Report) string {
	if r.Story != nil && r.Story.Winner != nil {
		return c.victory(*r.Story.Winner)
	}
	if r.Outcome == protocol.Split && len(r.Faults) > 0 {
		return c.Narrator(r.Names).About("winner.split", r.Faults[0].Seat)
	}
	return c.Say("winner.none")
}

func (c *Catalog) victory(s game.Side) string { return strings.TrimSuffix(c.Winner(s), ".") }

// unwonAccount begins the account of a game that is not known to have been won.
func (c *Catalog) unwonAccount(rules game.Rules, o protocol.Outcome) Account {
	return Account{Title: c.Say("winner.none"), Ending: c.Outcome(o), Terms: c.Terms(rules)}
}

// addCast adds the cast to an account, and the winner if there is one.
func (n Narrator) addCast(a *Account, e *game.Ending, alive, bots game.Seats) {
	if e.Winner != "" {
		a.Won = true
		a.Title = n.victory(e.Winner)
		a.Ending = n.Winner(e.Winner)
	}
	a.Cast = make([]CastMember, len(e.Dealt))
	for s := range game.AllSeats(len(e.Dealt)).All() {
		a.Cast[s] = CastMember{
			Seat: s, Name: n.Player(s), Dealt: e.Dealt[s], Role: n.Role(e.Dealt[s], e.Roles[s]),
			Won: e.Winners.Has(s), Alive: alive.Has(s), Bot: bots.Has(s),
		}
	}
}
