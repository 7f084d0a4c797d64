package ui

import (
	"errors"
	"slices"
	"strconv"
	"time"

	"lupus/game"
	"lupus/p2p"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/words"
)

// A lobby is the app at a table before the deal.
type lobby struct {
	*app
	*p2p.Lobby
	table *p2p.Table
}

func (a *app) lobby() lobby { return lobby{a, a.snapshot.Table.Lobby, a.snapshot.Table} }

func (l lobby) keeping() bool { return l.Me >= 0 && l.Me == l.Keeper }

func (l lobby) page() page {
	p := page{
		name:     "lobby",
		brief:    true,
		title:    l.Say("listing.title", words.Name(l.Members[l.Keeper].Name)),
		subtitle: l.Say("app.lobby.arrange"),
		left:     kit.Icon(look.Back, l.Say("app.leave.title"), l.opens(l.leave)),
		right:    l.menuIcon(),
		scene:    l.ring(),
		notes:    kit.Column(l.misdeal(), l.deck()),
	}
	switch held := l.held(); {
	case l.table.Watching:
		p.subtitle = l.Say("app.watch.watching")
	case l.Me < 0:
		p.subtitle = l.Say("app.lobby.seating")
	case held >= 0:
		p.notes = announcement(l.Say("app.lobby.where", words.Name(l.moving)), l.Say("app.lobby.why-order"))
		remove := l.changes(func() {
			l.moving = ""
			l.send(func(d Device) error { return d.Remove(held) })
		})
		p.actions = kit.Row(
			kit.If(l.keeping() && held != l.Me, kit.Danger(l.Say("app.lobby.remove"), remove)),
			kit.Secondary(l.Say("app.cancel"), l.changes(func() { l.moving = "" })),
		)
	default:
		room := len(l.Members) < game.MaxPlayers && len(l.Members) != l.Settings.Players
		p.actions = kit.Row(
			kit.If(l.keeping(), kit.Secondary(l.Say("app.lobby.add-bot"), when(room, l.sends(Device.AddBot)))),
			kit.If(l.keeping() && !l.table.Practice, kit.Secondary(l.Say("learn.rehearsal.call"), l.opens(l.callRehearsal))),
			kit.If(!l.keeping() || l.table.Practice, kit.Secondary(l.Say("learn.title"), l.opens(l.learn))),
			l.accept(),
		)
	}
	return p
}

// held returns the member who has been picked up, or -1. They are remembered by
// name, because someone else may reorder the seats meanwhile.
func (l lobby) held() int {
	return slices.IndexFunc(l.Members, func(m p2p.Member) bool { return m.Name == l.moving })
}

// plainRing shows the members, the empty places and a head count, and takes no input.
func (l lobby) plainRing() kit.Ring {
	ring := kit.Ring{Dial: kit.Dial{Figure: kit.Body(strconv.Itoa(len(l.Members))), Caption: l.Say("app.lobby.players")}}
	for _, m := range l.Members {
		seat := kit.Seat{Name: m.Name}
		seat.Badge(look.Asleep, !m.Reachable)
		seat.Badge(look.Done, m.Accepted && !m.Bot)
		seat.Badge(look.Bot, m.Bot)
		ring.Seats = append(ring.Seats, seat)
	}
	for range l.vacancies() {
		ring.Seats = append(ring.Seats, kit.Seat{Empty: true})
	}
	return ring
}

func (l lobby) ring() kit.Node {
	ring := l.plainRing()
	ring.Bottom, ring.OnMove = l.Me, l.move
	if l.table.Code != "" {
		ring.Dial = kit.Dial{Figure: kit.Strong(l.table.Code).In(look.Lantern), Caption: l.Say("app.code")}
	}
	held := l.held()
	for i, m := range l.Members {
		seat := &ring.Seats[i]
		seat.Mine, seat.Chosen = i == l.Me, i == held
		seat.OnTap = when(l.Me >= 0, l.changes(func() {
			if held < 0 {
				l.moving = m.Name
			} else {
				l.move(held, i)
			}
		}))
	}
	return ring
}

// move puts a member down at a place in the ring.
func (l lobby) move(from, to int) {
	l.moving = ""
	if from != to {
		l.send(func(d Device) error { return d.Arrange(from, to) })
	}
}

// vacancies returns how many more players the deal needs.
func (l lobby) vacancies() int {
	return max(max(game.MinPlayers, l.Settings.Players)-len(l.Members), 0)
}

func (l lobby) deck() kit.Node {
	verb := l.Say("app.lobby.view")
	if l.keeping() {
		verb = l.Say("app.lobby.change")
	}
	edit := l.opens(func() sheet { return l.app.lobby().settings() })
	if _, crowded := errors.AsType[*game.CrowdedError](l.Problem); crowded {
		return kit.Column(kit.Item(l.Say("app.lobby.no-deck"), l.Error(l.Problem), verb, edit), l.botHolders())
	}
	title := l.Say("app.lobby.cards", words.Count(l.Rules.Players()), words.Text("Pace", l.Pace(l.Settings.Pace)))
	return kit.Column(
		kit.Item(title, l.Deck(l.Rules.Deck), verb, edit),
		paragraphs(func(s string) kit.Text { return warning(s).Centred() }, l.Warnings(l.Rules.Deck)...),
		kit.Spaced(4, l.botHolders(), paragraphs(aside, l.Variants(l.Rules)...)),
	)
}

func (l lobby) misdeal() kit.Node {
	if l.Redeals == 0 {
		return nil
	}
	why := append(l.Catalog.Misdeal(l.Misdeal), l.Catalog.Redeals(l.Redeals))
	return kit.Framed(look.Ember, paragraphs(kit.Small, why...))
}

// botHolders says whose devices know the bots' cards.
func (l lobby) botHolders() kit.Node {
	var holders []string
	for _, m := range l.Members {
		if m.Bot && m.Holder != "" && !slices.Contains(holders, m.Holder) {
			holders = append(holders, m.Holder)
		}
	}
	if holders == nil || l.table.Practice {
		return nil
	}
	return aside(l.Say("app.lobby.holders", words.Text("Names", l.List(holders)), words.Count(len(holders))))
}

// doubleTap is how long Ready ignores taps after an ending: it appears where Play again was.
const doubleTap = 600 * time.Millisecond

// accept is the button that accepts the table, and otherwise says what the deal waits for.
func (l lobby) accept() kit.Node {
	if n := l.vacancies(); n > 0 {
		return kit.Primary(l.Say("app.lobby.needs", words.Count(n)), nil)
	}
	if !l.Members[l.Me].Accepted {
		accept := l.changes(func() {
			if time.Since(l.leftEnding) >= doubleTap {
				l.send(func(d Device) error { return d.Accept(l.Offer) })
			}
		})
		return kit.Primary(l.Say("app.lobby.accept"), when(l.Problem == nil, accept))
	}
	pending := 0
	for _, m := range l.Members {
		if !m.Accepted {
			pending++
		}
	}
	return kit.Primary(l.waitingFor(pending), nil)
}

func (a *app) waitingFor(players int) string {
	if players == 0 {
		return a.Say("app.moment")
	}
	return a.Say("app.waiting-for", words.Count(players))
}
