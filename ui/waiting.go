package ui

import (
	"lupus/game"
	"lupus/p2p"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/words"
)

// halted returns the screen that takes the phase's place while the game stands still.
func (p play) halted() (pg page, halted bool) {
	presence := p.game.Presence
	switch {
	case p.game.Split != nil:
		pg.title = p.Say("app.wait.split")
		pg.notes = kit.Framed(look.Ember, paragraphs(kit.Body, p.Split(p.game.Split)...))
		pg.actions = kit.Primary(p.Say("app.leave.title"), p.sends(Device.Leave))
	case presence.MustWake > 0:
		pg.title = p.Say("app.wait.title")
		advice := p.Say("app.wait.wake")
		if !p.snapshot.Online {
			advice = p.Error(p2p.ErrNoNetwork)
		}
		pg.scene = p.absentees(kit.Dial{}, presence.Unreachable)
		pg.notes = announcement(p.MustWake(presence.MustWake), advice)
		pg.actions = kit.Secondary(p.Say("app.join.again"), p.opens(p.byCode))
	case presence.CatchingUp:
		pg.title = p.Say("app.wait.catching-up")
		pg.scene, pg.notes = p.absentees(kit.Dial{}, 0), announcement(p.Say("app.moment"), p.Say("app.wait.behind"))
	case p.game.PausedBy != game.NoSeat:
		pg.title = p.Say("app.wait.paused")
		pg.scene = p.absentees(p.countdown(p.game.Clock, ""), presence.Missing)
		pg.notes = kit.Column(
			announcement(p.About("app.wait.paused-by", p.game.PausedBy), p.hint(p.Say("app.wait.anyone"))),
			kit.If(presence.Missing != 0, aside(p.AboutAll("app.wait.missing", presence.Missing))),
		)
		pg.actions = kit.If(p.seated(), kit.Primary(p.Say("app.wait.resume"), p.sends(Device.Resume)))
	case presence.Missing != 0:
		pg = p.missing()
	default:
		return page{}, false
	}
	return pg, true
}

func (p play) absentees(dial kit.Dial, awaited game.Seats) kit.Node {
	return p.ring(dial, func(s game.Seat, seat *kit.Seat) { seat.Called = awaited.Has(s) })
}

func (p play) missing() page {
	presence := p.game.Presence
	who, advice := p.AboutAll("app.wait.missing", presence.Missing), p.hint(p.Say("app.wait.spare"))
	if len(p.game.Requests) > 0 {
		who, advice = p.hint(who), "" // the request needs the room, and the ring shows who is missing
	}
	pg := page{
		title: p.Say("app.wait.title"),
		scene: p.absentees(p.countdown(presence.Patience, ""), presence.Missing),
		notes: announcement(who, advice),
	}
	if p.seated() {
		goOn := p.Say("app.wait.go-on")
		if presence.GoingOn != 0 {
			goOn = p.votes(goOn, presence.GoingOn)
		}
		pg.actions = kit.Row(
			kit.Secondary(p.Say("app.wait.keep"), p.sends(Device.Pause)),
			kit.Primary(goOn, when(!presence.GoingOn.Has(p.me), p.sends(Device.GoOn))),
		)
	}
	return pg
}

// notices returns the news that does not stop the game.
func (p play) notices() kit.Node {
	lines := []kit.Node{p.requests(), p.tooLate()}
	for _, f := range p.game.Faults {
		lines = append(lines, warning(p.Fault(f)).Centred())
	}
	if votes := p.game.Abandoning; votes != 0 && p.seated() {
		lines = append(lines, kit.Item(p.votes(p.Say("app.abandon.title"), votes), "", p.Say("app.lobby.view"), p.asksToAbandon()))
	}
	return kit.Column(lines...)
}

func (p play) tooLate() kit.Node {
	return kit.If(p.game.TooLate, warning(p.Say("app.wait.too-late")).Centred())
}

// asksToAbandon returns the tap that opens the question, for a seat that can vote on it.
func (p play) asksToAbandon() func() {
	return when(p.seated() && p.game.Result == nil, p.opens(func() sheet { return p.play().abandon() }))
}

func (p play) abandon() sheet {
	votes := p.game.Abandoning
	return sheet{
		title: p.Say("app.abandon.title"),
		body: kit.Column(
			kit.Body(p.Say("app.abandon.about", words.Count(p.game.Quorum))),
			kit.If(votes != 0, kit.Small(p.AboutAll("app.abandon.in-favour", votes))),
		),
		actions: kit.Row(
			kit.Danger(p.Say("app.abandon.vote"), when(!votes.Has(p.me), p.confirms(Device.Abandon))),
			kit.Primary(p.Say("app.abandon.play-on"), p.dismiss),
		),
	}
}
