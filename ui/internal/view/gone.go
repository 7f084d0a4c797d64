package view

import (
	"slices"

	"lupus/game"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
)

// hasLeft reports whether all who play on this device have left the village, or have said that they do.
func (p play) hasLeft() bool { return p.seated() && facts.Staying(p.game) == 0 }

// seatHasMoved reports whether the device was dealt in, and so still counts, but has no seat any more.
func (g going) seatHasMoved() bool {
	return !g.seated() && !g.table.Watching && !g.game.Presence.NoSay && g.underWay()
}

// farewell takes the game's place on a device that nobody plays on any more. It is nil on any other.
func (g going) farewell() *screen.Content {
	what := "going.gone.left"
	switch {
	case g.seatHasMoved() && !g.state.OnTableScreen(g.display):
		what = "going.gone.moved"
	case !g.hasLeft():
		return nil
	}
	label := g.Say("app.leave.title")
	c := &screen.Content{
		Ring:         only(!g.cramped(), g.ring(only(g.game.Departing != 0, g.working()), 0)),
		Announcement: announce(g.Say(what)+" "+g.deviceAdvice(), g.parting()),
	}
	switch {
	case g.game.Departing != 0:
		c.Announcement = announce(g.Say("going.gone.telling"), g.Say("going.gone.unheard"))
		c.Buttons = []screen.Button{primary(label, screen.Action{})}
	case g.canSpare():
		c.Buttons = []screen.Button{primary(label, screen.DoLeave.Action())}
	default:
		c.Buttons = []screen.Button{secondary(label, screen.OpenLeave.Action())}
	}
	return c
}

func (g going) canSpare() bool { return g.game.Presence.Spare >= 0 && g.table.Stranded == 0 }

func (g going) deviceAdvice() string {
	if g.canSpare() {
		return g.Say("going.gone.spared")
	}
	return g.Say("going.gone.needed")
}

// notice gives the most pressing news of those who are going, or nil. Only while the table has
// time to talk does it ask anything of others. The menu always has all that can be done.
func (g going) notice() *screen.Notice {
	halted, paused := facts.Halts(g.table) != nil, facts.Holdup(g.table) == screen.Paused
	if !g.underWay() || g.telling() || halted && !paused || g.game.Requests != nil || g.hasLeft() {
		return nil
	}
	calm, roomy := paused || g.phase == game.Debate || g.phase == game.Evening, !g.cramped()
	all := []screen.Notice{
		only(calm || roomy, g.ownOffer()),
		only(calm && roomy, g.othersOffers()),
		only(calm || roomy, g.leavers()),
		only(calm && roomy, g.letGo()),
	}
	first := slices.IndexFunc(all, func(n screen.Notice) bool { return n.Text != "" })
	if first < 0 {
		return nil
	}
	return &all[first]
}

func (g going) ownOffer() screen.Notice {
	offered := g.game.Offered & facts.Staying(g.game)
	if offered == 0 {
		return screen.Notice{}
	}
	n := screen.Notice{Text: g.Say("going.offer.yours"), Advice: g.hint(g.Say("going.offer.next"))}
	seat := offered.Lowest()
	if sharing := g.game.Sharing; sharing != nil {
		n.Text = g.AboutAll("going.offer.theirs", offered)
		if !sharing.Unlockable.Has(seat) {
			return n
		}
	}
	n.Offer = new(secondary(g.Say("going.offer.back"), screen.Action{Verb: screen.DoOfferSeat, Seat: seat}))
	return n
}

func (g going) othersOffers() screen.Notice {
	offered := g.game.Offered
	take := secondary(g.Say("going.offer.take"), screen.OpenSpareSeats.Action())
	return only(offered != 0, screen.Notice{Text: g.AboutAll("going.offer.theirs", offered), Offer: only(g.mayLend(), &take)})
}

func (g going) leavers() screen.Notice {
	doomed, id := g.game.Departures.Gone()&g.board.Alive, "going.gone.at-dusk"
	if g.board.Night() == 0 || g.phase.AtNight() || g.board.Today().Voted {
		id = "going.gone.at-dawn"
	}
	return only(doomed != 0, screen.Notice{Text: g.AboutAll(id, doomed)})
}

func (g going) letGo() screen.Notice {
	away := g.longAway()
	if away == 0 {
		return screen.Notice{}
	}
	n := screen.Notice{Text: g.AboutAll("going.let-go.away", away)}
	votes := g.game.Departures.Votes[away.Lowest()]
	if away.Len() == 1 && votes != 0 {
		n.Advice = g.tallied(g.Say("going.let-go.tally"), votes)
	}
	hasVoted := away.Len() == 1 && g.isAmong(votes)
	n.Offer = only(g.hasVoice() && !hasVoted, new(secondary(g.Say("going.let-go.do"), screen.OpenLetGo.Action())))
	return n
}
