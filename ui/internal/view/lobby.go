package view

import (
	"strconv"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/setup"
	"lupus/ui/words"
)

// A lobby shows a table before the deal.
type lobby struct {
	*viewer
	*api.Lobby
	table *api.Table
}

func (v *viewer) lobby() lobby { return lobby{v, v.snapshot.Table.Lobby, v.snapshot.Table} }

// vacancies returns how many more players the deal needs.
func (l lobby) vacancies() int {
	return setup.Of(l.Lobby).Size - len(l.Members)
}

// room returns how many more the table could seat.
func (l lobby) room() int {
	if n := l.Settings.Players; n >= len(l.Members) && n > 0 {
		return n - len(l.Members)
	}
	return game.MaxPlayers - len(l.Members)
}

func (l lobby) title() string {
	if l.table.OnePhone {
		return l.Say("one-phone.title")
	}
	if l.Keeper < 0 {
		return l.TableOf("")
	}
	return l.TableOf(l.Members[l.Keeper].Name)
}

func (l lobby) page() screen.Page {
	lb := &screen.Lobby{
		Prompt:    l.prompt(),
		Holdup:    facts.Holdup(l.table),
		Notices:   l.notices(),
		Ring:      l.ring(),
		Vacancies: l.vacancies(),
		Offer:     l.offer(),
	}
	p := screen.Page{ID: "lobby", Title: l.title(), Subtitle: l.Say("app.lobby.arrange"), Corner: l.leaveIcon(), Menu: l.menuIcon(), Lobby: lb}
	l.addInvite(lb)
	switch held := l.held(); {
	case l.table.Watching:
		p.Subtitle = l.Say("app.watch.watching")
	case l.Me < 0:
		p.Subtitle = l.Say("app.lobby.seating")
	case held >= 0:
		short := len([]rune(l.state.Moving)) <= 10 // a longer name takes the second line's room, or the ring would move
		lb.Moving = announce(l.Say("app.lobby.where", words.Name(l.state.Moving)), only(short, l.Say("app.lobby.why-order")))
		lb.Buttons = l.heldButtons(held)
	default:
		lb.Buttons = l.buttons()
	}
	return p
}

// addInvite offers the QR code. An installed device has it on show as well.
func (l lobby) addInvite(lb *screen.Lobby) {
	in := inviter{l.viewer}
	if inv := in.invite(); inv != nil && inv.Table != nil {
		lb.ShowInvite = new(secondary(l.Say("app.invite.show"), screen.OpenInvite.Action()))
	}
	lb.Invite = in.unasked()
	if lb.Invite == nil {
		return
	}
	lb.Code = l.code()
	if l.display.Short {
		// On a phone the advice is for a host who still waits for guests. It is a tap away.
		hosts := facts.AwaitsGuests(l.table) && lb.Notices == nil
		lb.Invite.Advice = only(hosts || lb.ShowInvite == nil, lb.Invite.Advice)
		lb.Invite.Elsewhere = only(hosts || lb.ShowInvite == nil, lb.Invite.Elsewhere)
		lb.Invite.Site = nil // it would crowd out the first QR code
	}
}

func (l lobby) prompt() screen.Prompt {
	switch {
	case l.Me < 0:
		return screen.Watch
	case l.Members[l.Me].Accepted:
		return screen.Accepted
	}
	return screen.Accept
}

func (l lobby) buttons() (buttons []screen.Button) {
	learn := secondary(l.Say("learn.title"), screen.OpenLearn.Action())
	buttons = sharers{l}.button()
	if facts.Keeps(l.Lobby) {
		buttons = append(buttons, secondary(l.Say("app.lobby.add-bot"), only(l.room() > 0, screen.DoAddBot.Action())))
		if !facts.Closed(l.table) {
			learn = secondary(l.Say("learn.rehearsal.call"), screen.OpenTableRehearsal.Action())
		}
	}
	return append(buttons, l.withdrawOr(learn), l.accept())
}

// heldButtons are for the member who has been picked up.
func (l lobby) heldButtons(held int) (buttons []screen.Button) {
	if facts.OwnSharers(l.Lobby).Has(game.Seat(held)) {
		buttons = []screen.Button{secondary(l.Say("sharers.take-off"), takeOff(l.Members[held].Name))}
	} else if l.mayRemove(held) {
		buttons = append([]screen.Button{l.remove(held)}, l.handOverButtons(held)...)
	}
	if held == l.Me {
		buttons = append(buttons, secondary(l.Say("app.lobby.rename"), screen.OpenRename.Action()))
	}
	return append(buttons, secondary(l.Say("app.cancel"), screen.DoPickUp.Action()))
}

// held returns the member who has been picked up, or -1. They are remembered by
// name, because someone else may reorder the seats meanwhile.
func (l lobby) held() int { return facts.MemberNamed(l.Lobby, l.state.Moving) }

// plainRing shows the members, the empty places and a head count, and takes no input.
func (l lobby) plainRing() screen.Ring {
	ring := screen.Ring{Dial: screen.Dial{Figure: strconv.Itoa(len(l.Members)), Caption: l.Say("app.lobby.players", words.Count(len(l.Members)))}}
	for i, m := range l.Members {
		seat := screen.Seat{Number: game.Seat(i), Name: m.Name, Keeper: i == l.Keeper, Accepted: m.Accepted}
		wear(&seat, screen.AsleepMark, facts.SeesOthers(l.table) && !m.Reachable)
		wear(&seat, screen.DoneMark, m.Accepted && !m.Bot)
		wear(&seat, screen.BotMark, m.Bot)
		wear(&seat, screen.BrowserMark, facts.IsGuest(m) && !l.table.OnePhone)
		wearShared(&seat, sharers{l}.marked())
		ring.Seats = append(ring.Seats, seat)
	}
	for range l.vacancies() {
		ring.Seats = append(ring.Seats, screen.Seat{Number: game.Seat(len(ring.Seats)), Empty: true})
	}
	return ring
}

func (l lobby) ring() screen.Ring {
	ring := l.plainRing()
	ring.Move = only(l.Me >= 0, screen.DoArrange.Action())
	if l.table.Code != "" && l.table.URL == "" { // with no QR code, that is the only way in
		ring.Dial = screen.Dial{Figure: l.table.Code, Caption: l.Say("app.code"), Code: true}
	}
	held := l.held()
	for i, m := range l.Members {
		seat := &ring.Seats[i]
		seat.Mine = i == l.Me
		seat.Chosen = i == held
		if held >= 0 {
			seat.Tap = screen.Action{Verb: screen.DoArrange, Seat: game.Seat(held), To: seat.Number, Text: l.state.Moving}
		} else if l.Me >= 0 {
			seat.Tap = screen.Action{Verb: screen.DoPickUp, Text: m.Name}
		}
	}
	return ring
}

// accept is the button that accepts the table, and otherwise says what the deal waits for.
func (l lobby) accept() screen.Button {
	if n := l.vacancies(); n > 0 {
		return primary(l.Say("app.lobby.needs", words.Count(n)), screen.Action{})
	}
	if l.prompt() == screen.Accept {
		return primary(l.Say("app.lobby.accept"), only(l.Problem == nil, screen.Action{Verb: screen.DoAccept, ID: l.Offer}))
	}
	pending := 0
	for _, m := range l.Members {
		if !m.Accepted {
			pending++
		}
	}
	return l.waitingFor(pending)
}
