package view

import (
	"fmt"

	"lupus/game"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// An evening shows the deal, and the breath before each night.
type evening struct{ play }

func (e evening) deal() screen.Content {
	shuffled, players := e.game.Shuffled, len(e.game.Names)
	shufflers := e.game.Waiting & e.game.Voters // a device shuffles once, for its bots too
	doing, inTurn := e.Say("app.deal.working"), shufflers.Len() == 1
	if inTurn {
		doing = e.About("app.deal.turn", shufflers.Lowest())
	}
	return screen.Content{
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

// content gives time to read one's card, or to take in
// the day's lynch.
func (e evening) content() screen.Content {
	content := screen.Content{Ring: &screen.Ring{
		Dial: e.countdown(e.game.Clock),
		Seats: e.seats(func(s game.Seat, seat *screen.Seat) {
			ready := e.game.Waiting != 0 && !e.game.Waiting.Has(s)
			wear(seat, screen.DoneMark, e.board.Alive.Has(s) && ready)
		}),
	}}
	if e.board.Night() == 0 {
		e.showDeal(&content)
	} else {
		e.showLynch(&content)
	}
	if e.board.WiseOldMan != game.NoSeat {
		content.Keys = append(content.Keys, screen.Key{Mark: screen.WiseMark, Meaning: e.WiseOldMan(e.board)})
	}
	switch e.prompt() {
	case screen.Haunt:
		content.Footnote = e.ghostRules()
	case screen.IsReady:
		content.Buttons = []screen.Button{e.waitingFor((e.game.Waiting &^ e.here()).Len())}
	case screen.GetReady:
		content.Buttons = []screen.Button{e.ready()}
	}
	return content
}

// ready is for all on a shared device, except in a turn.
func (e evening) ready() screen.Button {
	label := e.Say("app.evening.ready")
	if !e.personal() && e.here().Len() > 1 {
		label = e.Say("turns.ready")
	}
	return primary(label, e.move(screen.DoReady, 0))
}

func (e evening) showDeal(content *screen.Content) {
	content.Ring.News = e.newsOf(screen.CardsDealt)
	content.Phrase = only(!e.game.OneDevice || e.game.Redeals > 0, &screen.Phrase{ // one screen has none to compare with
		About:   e.Say("app.deal.phrase"),
		Words:   e.Phrase(e.game.Phrase),
		Warning: only(e.game.Redeals > 0, e.Redeals(e.game.Redeals)),
	})
	content.Keys = only(!e.cramped(), []screen.Key{{Mark: screen.WelcomeMark, Meaning: e.Say("learn.marks.welcome.key")}})
	content.Cue = only(e.seated() && e.personal() && !e.game.Moved, e.Say("learn.read-card"))
}

// mostVoters is how many are still worth listing by name. The ring shows every vote.
const mostVoters = 8

// showLynch sums up the day, for whoever missed its scenes.
func (e evening) showLynch(content *screen.Content) {
	today := e.board.Today()
	tally := game.Count(today.Votes)
	layVotes(content.Ring, today.Suspects, today.Votes)
	for s := range game.Killed(today.AfterLynch).With(today.Condemned()).All() {
		content.Ring.Seats[s].Called = true
	}
	score := e.Votes(today)
	manyVoters, manyTargets := len(today.Votes) > mostVoters, len(score) > 3
	if e.board.Rules.QuickDay && (manyVoters || manyTargets) {
		score = []string{e.hint(e.QuickTally(today))}
	} else if manyVoters {
		against := tally[today.Condemned()]
		score = []string{e.Say("app.trial.score", words.Number("Against", against), words.Number("Rest", len(today.Votes)-against))}
	}
	content.Announcement = announce(append(e.LastBlow(today), score...)...)
}
