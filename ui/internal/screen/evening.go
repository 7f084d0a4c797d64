package screen

import (
	"fmt"
	"slices"

	"lupus/game"
	"lupus/ui/words"
)

// A Phrase is for the table to compare, once the cards are dealt.
type Phrase struct {
	About   string
	Words   string
	Warning string
}

// A Key explains a mark that has just been handed out.
type Key struct {
	Mark    Mark
	Meaning string
}

func (p play) deal() Scene {
	shuffled, players := p.game.Shuffled, len(p.game.Names)
	shufflers := p.game.Waiting & p.game.Voters // a device shuffles once, for its bots too
	doing, inTurn := p.Say("app.deal.working"), shufflers.Len() == 1
	if inTurn {
		doing = p.About("app.deal.turn", shufflers.Lowest())
	}
	return Scene{
		Ring: &Ring{
			Dial: gauge(fmt.Sprintf("%d/%d", shuffled.Len(), players), float32(shuffled.Len()), float32(players)),
			News: p.newsOf(DeckPassed),
			Seats: p.seats(func(s game.Seat, seat *Seat) {
				seat.Called = p.game.Waiting.Has(s)
				seat.wear(DoneMark, shuffled.Has(s))
				seat.wear(DeckMark, inTurn && shufflers.Has(s))
			}),
		},
		Announcement: announce(doing, p.Say("app.deal.about")),
	}
}

// evening is the breath before a night: time to read one's card, or to take in
// the day's lynch.
func (p play) evening() Scene {
	scene := Scene{Ring: &Ring{
		Dial: p.countdown(p.game.Clock),
		Seats: p.seats(func(s game.Seat, seat *Seat) {
			seat.wear(DoneMark, p.board.Alive.Has(s) && p.game.Waiting != 0 && !p.game.Waiting.Has(s))
		}),
	}}
	if p.board.Night() == 0 {
		p.showDeal(&scene)
	} else {
		p.showLynch(&scene)
	}
	if p.board.WiseOldMan != game.NoSeat {
		scene.Keys = append(scene.Keys, Key{WiseMark, p.WiseOldMan(p.board)})
	}
	switch p.prompt() {
	case Haunt:
		scene.Footnote = p.ghostRules()
	case IsReady:
		scene.Buttons = []Button{p.waitingFor(p.game.Waiting.Without(p.me).Len())}
	case GetReady:
		scene.Buttons = []Button{primary(p.Say("app.evening.ready"), Action{Verb: DoReady, Step: p.game.Step})}
	}
	return scene
}

func (p play) showDeal(scene *Scene) {
	scene.Ring.News = p.newsOf(CardsDealt)
	scene.Phrase = &Phrase{p.Say("app.deal.phrase"), p.Phrase(p.game.Phrase), only(p.game.Redeals > 0, p.Redeals(p.game.Redeals))}
	scene.Keys = only(!p.cramped(), []Key{{WelcomeMark, p.Say("learn.marks.welcome.key")}})
	scene.Cue = only(p.seated() && !p.game.Moved, p.Say("learn.read-card"))
}

// mostVoters is how many are still worth listing by name. The ring shows every vote.
const mostVoters = 8

// showLynch lays each seat's vote in front of it, and pins a suspect's evidence to the suspect.
func (p play) showLynch(scene *Scene) {
	today := p.board.Today()
	tally := game.Count(today.Votes)
	for s := range game.AllSeats(len(p.game.Names)).All() {
		seat := &scene.Ring.Seats[s]
		seat.Tokens, seat.Called = tally[s], game.Killed(today.AfterLynch).With(today.Lynched).Has(s)
		for i, suspect := range today.Suspects {
			seat.wear(evidence[i], s == suspect)
			if slices.Contains(today.Votes, game.Vote{Voter: s, Target: suspect}) {
				seat.Vote = evidence[i]
			}
		}
	}
	score := p.Votes(today)
	if p.board.Rules.QuickDay && (len(today.Votes) > mostVoters || len(score) > 3) {
		score = []string{p.hint(p.QuickTally(today))}
	} else if len(today.Votes) > mostVoters {
		against := tally[today.Lynched]
		score = []string{p.Say("app.trial.score", words.Number("Against", against), words.Number("Rest", len(today.Votes)-against))}
	}
	scene.Ring.News, scene.Announcement = p.newsOf(VotesTurned), announce(append(p.LastBlow(today), score...)...)
}
