package view

import (
	"fmt"
	"slices"

	"lupus/game"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// An evening shows the deal, and the breath before each night.
type evening struct{ play }

func (e evening) deal() screen.Scene {
	shuffled, players := e.game.Shuffled, len(e.game.Names)
	shufflers := e.game.Waiting & e.game.Voters // a device shuffles once, for its bots too
	doing, inTurn := e.Say("app.deal.working"), shufflers.Len() == 1
	if inTurn {
		doing = e.About("app.deal.turn", shufflers.Lowest())
	}
	return screen.Scene{
		Ring: &screen.Ring{
			Dial: gauge(fmt.Sprintf("%d/%d", shuffled.Len(), players), float32(shuffled.Len()), float32(players)),
			News: e.newsOf(screen.DeckPassed),
			Seats: e.seats(func(s game.Seat, seat *screen.Seat) {
				seat.Called = e.game.Waiting.Has(s)
				wear(seat, screen.DoneMark, shuffled.Has(s))
				wear(seat, screen.DeckMark, inTurn && shufflers.Has(s))
			}),
		},
		Announcement: announce(doing, e.Say("app.deal.about")),
	}
}

// scene gives time to read one's card, or to take in
// the day's lynch.
func (e evening) scene() screen.Scene {
	scene := screen.Scene{Ring: &screen.Ring{
		Dial: e.countdown(e.game.Clock),
		Seats: e.seats(func(s game.Seat, seat *screen.Seat) {
			ready := e.game.Waiting != 0 && !e.game.Waiting.Has(s)
			wear(seat, screen.DoneMark, e.board.Alive.Has(s) && ready)
		}),
	}}
	if e.board.Night() == 0 {
		e.showDeal(&scene)
	} else {
		e.showLynch(&scene)
	}
	if e.board.WiseOldMan != game.NoSeat {
		scene.Keys = append(scene.Keys, screen.Key{Mark: screen.WiseMark, Meaning: e.WiseOldMan(e.board)})
	}
	switch e.prompt() {
	case screen.Haunt:
		scene.Footnote = e.ghostRules()
	case screen.IsReady:
		scene.Buttons = []screen.Button{e.waitingFor(e.game.Waiting.Without(e.me).Len())}
	case screen.GetReady:
		scene.Buttons = []screen.Button{primary(e.Say("app.evening.ready"), screen.Action{Verb: screen.DoReady, Step: e.game.Step})}
	}
	return scene
}

func (e evening) showDeal(scene *screen.Scene) {
	scene.Ring.News = e.newsOf(screen.CardsDealt)
	scene.Phrase = &screen.Phrase{
		About:   e.Say("app.deal.phrase"),
		Words:   e.Phrase(e.game.Phrase),
		Warning: only(e.game.Redeals > 0, e.Redeals(e.game.Redeals)),
	}
	scene.Keys = only(!e.cramped(), []screen.Key{{Mark: screen.WelcomeMark, Meaning: e.Say("learn.marks.welcome.key")}})
	scene.Cue = only(e.seated() && !e.game.Moved, e.Say("learn.read-card"))
}

// mostVoters is how many are still worth listing by name. The ring shows every vote.
const mostVoters = 8

// showLynch lays each seat's vote in front of it, and pins a suspect's evidence to the suspect.
func (e evening) showLynch(scene *screen.Scene) {
	today := e.board.Today()
	tally := game.Count(today.Votes)
	for s := range game.AllSeats(len(e.game.Names)).All() {
		seat := &scene.Ring.Seats[s]
		seat.Tokens = tally[s]
		seat.Called = game.Killed(today.AfterLynch).With(today.Lynched).Has(s)
		for i, suspect := range today.Suspects {
			wear(seat, evidence[i], s == suspect)
			if slices.Contains(today.Votes, game.Vote{Voter: s, Target: suspect}) {
				seat.Vote = evidence[i]
			}
		}
	}
	score := e.Votes(today)
	manyVoters, manyTargets := len(today.Votes) > mostVoters, len(score) > 3
	if e.board.Rules.QuickDay && (manyVoters || manyTargets) {
		score = []string{e.hint(e.QuickTally(today))}
	} else if manyVoters {
		against := tally[today.Lynched]
		score = []string{e.Say("app.trial.score", words.Number("Against", against), words.Number("Rest", len(today.Votes)-against))}
	}
	scene.Ring.News = e.newsOf(screen.VotesTurned)
	scene.Announcement = announce(append(e.LastBlow(today), score...)...)
}
