package ui

import (
	"slices"

	"lupus/game"
	"lupus/p2p"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/words"
)

// watcher is the foot of the screen for someone without a seat, whose device
// may be the spare that a player needs.
func (p play) watcher() kit.Node {
	status := p.Say("app.watch.next-game")
	if p.table.Watching {
		status = p.Say("app.watch.watching")
	}
	asked := slices.ContainsFunc(p.game.Requests, func(r p2p.SeatRequest) bool { return r.Mine })
	if p.game.Presence.Unreachable == 0 || p.phase == game.Dealing || asked {
		return aside(status)
	}
	return kit.Secondary(p.Say("app.spare.title"), p.opens(func() sheet { return p.play().askForSeat() }))
}

func (p play) askForSeat() sheet {
	seats := []kit.Node{kit.Small(p.Say("app.spare.about"))}
	for s := range p.game.Presence.Unreachable.All() {
		ask := p.confirms(func(d Device) error { return d.AskForSeat(s) })
		seats = append(seats, kit.Item(p.Player(s), "", p.Say("app.spare.ask"), ask))
	}
	return sheet{title: p.Say("app.spare.title"), body: kit.Column(seats...)}
}

// requests shows the seats that spare devices have asked for.
func (p play) requests() kit.Node {
	var items []kit.Node
	for _, r := range p.game.Requests {
		title := p.About("app.spare.asks", r.Seat)
		progress := p.votes(p.Say("app.spare.approved"), r.Approvals)
		if r.Approvals.Len() >= p.game.Quorum {
			progress = p.Say("app.spare.at-dawn")
		}
		switch {
		case r.Mine:
			items = append(items, kit.Panel(p.requestPhrase(r), aside(p.Say("app.spare.show")), aside(progress)))
		case r.Approvals.Has(p.me):
			items = append(items, aside(title+" "+progress))
		case p.seated():
			items = append(items, kit.Item(title, progress, p.Say("app.lobby.view"), p.opens(func() sheet { return p.approve(r) })))
		}
	}
	return kit.Column(items...)
}

func (p play) requestPhrase(r p2p.SeatRequest) kit.Node {
	return kit.Title(p.Phrase(r.ID)).Sized(22).In(look.Lantern)
}

func (p play) approve(r p2p.SeatRequest) sheet {
	return sheet{
		title: p.About("app.spare.asks", r.Seat),
		body: kit.Column(
			kit.Panel(p.requestPhrase(r), aside(words.Plain(r.Name))),
			kit.Body(p.About("app.spare.compare", r.Seat)),
		),
		actions: kit.Row(
			kit.Secondary(p.Say("app.cancel"), p.dismiss),
			kit.Primary(p.Say("app.spare.approve"), p.confirms(func(d Device) error { return d.Approve(r.ID) })),
		),
	}
}
