package screen

import (
	"errors"
	"strconv"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/words"
)

// A Lobby is the page of a table before the deal.
type Lobby struct {
	Prompt    Prompt
	Holdup    Holdup
	Notices   []Notice
	Ring      Ring
	Vacancies int          // players whom the deal still needs
	Moving    Announcement // while a seat has been picked up
	Offer     *Offer       // otherwise
	Buttons   []Button

	Invite  *Invite // on an installed device
	Enlarge Button  // shows it at full size
}

// An Offer is the game that Ready agrees to.
type Offer struct {
	Misdeal  []string // why the last deal came to nothing
	Deck     Item
	Crowded  bool // the deck does not fit the table, and its item says why
	Pace     string
	Timers   string
	Warnings []string
	Notes    []string // what the game asks of the devices, and the rules that the deck does not show
}

// A lobby is a frame at a table before the deal.
type lobby struct {
	*frame
	*api.Lobby
	table *api.Table
}

func (f *frame) lobby() lobby { return lobby{f, f.snapshot.Table.Lobby, f.snapshot.Table} }

func keeps(l *api.Lobby) bool { return l != nil && l.Me >= 0 && l.Me == l.Keeper }

// vacancies returns how many more players the deal needs.
func (l lobby) vacancies() int {
	return max(max(game.MinPlayers, l.Settings.Players)-len(l.Members), 0)
}

func (l lobby) title() string {
	if l.Keeper < 0 {
		return l.TableOf("")
	}
	return l.TableOf(l.Members[l.Keeper].Name)
}

func (l lobby) page() Page {
	lb := &Lobby{Prompt: l.prompt(), Holdup: holdupOf(l.table), Notices: l.notices(), Ring: l.ring(), Vacancies: l.vacancies(), Offer: l.offer()}
	p := Page{ID: "lobby", Title: l.title(), Subtitle: l.Say("app.lobby.arrange"), Corner: l.leaveIcon(), Menu: l.menuIcon(), Lobby: lb}
	lb.Invite = l.invite()
	if lb.Invite != nil {
		lb.Enlarge = secondary(l.Say("app.invite.show"), openInvite.action())
		// On a phone the advice makes way once there are enough to play. It is a tap away.
		lb.Invite.Advice = only(lb.Vacancies > 0 && lb.Notices == nil || !l.display.Short, lb.Invite.Advice)
		lb.Invite.Site = only(!l.display.Short, lb.Invite.Site) // it would crowd out the first QR code
	}
	switch held := l.held(); {
	case l.table.Watching:
		p.Subtitle = l.Say("app.watch.watching")
	case l.Me < 0:
		p.Subtitle = l.Say("app.lobby.seating")
	case held >= 0:
		lb.Offer, lb.Moving = nil, announce(l.Say("app.lobby.where", words.Name(l.moving)), l.Say("app.lobby.why-order"))
		if l.mayRemove(held) {
			lb.Buttons = []Button{l.remove(held)}
		} else if held == l.Me {
			lb.Buttons = []Button{secondary(l.Say("app.lobby.rename"), openRename.action())}
		}
		lb.Buttons = append(lb.Buttons, secondary(l.Say("app.cancel"), doPickUp.action()))
	default:
		lb.Buttons = l.buttons()
	}
	return p
}

func (l lobby) prompt() Prompt {
	switch {
	case l.Me < 0:
		return Watch
	case l.Members[l.Me].Accepted:
		return Accepted
	}
	return Accept
}

func (l lobby) buttons() (buttons []Button) {
	learn := secondary(l.Say("learn.title"), openLearn.action())
	if keeps(l.Lobby) {
		room := len(l.Members) < game.MaxPlayers && len(l.Members) != l.Settings.Players
		buttons = append(buttons, secondary(l.Say("app.lobby.add-bot"), only(room, DoAddBot.action())))
		if !l.table.Practice {
			learn = secondary(l.Say("learn.rehearsal.call"), openCallRehearsal.action())
		}
	}
	return append(buttons, learn, l.accept())
}

// held returns the member who has been picked up, or -1. They are remembered by
// name, because someone else may reorder the seats meanwhile.
func (l lobby) held() int { return placeNamed(l.Lobby, l.moving) }

// plainRing shows the members, the empty places and a head count, and takes no input.
func (l lobby) plainRing() Ring {
	ring := Ring{Dial: Dial{Figure: strconv.Itoa(len(l.Members)), Caption: l.Say("app.lobby.players")}}
	for i, m := range l.Members {
		seat := Seat{Number: game.Seat(i), Name: m.Name, Keeper: i == l.Keeper, Accepted: m.Accepted}
		seat.wear(AsleepMark, seesOthers(l.table) && !m.Reachable)
		seat.wear(DoneMark, m.Accepted && !m.Bot)
		seat.wear(BotMark, m.Bot)
		seat.wear(BrowserMark, inBrowser(m))
		ring.Seats = append(ring.Seats, seat)
	}
	for range l.vacancies() {
		ring.Seats = append(ring.Seats, Seat{Number: game.Seat(len(ring.Seats)), Empty: true})
	}
	return ring
}

func (l lobby) ring() Ring {
	ring := l.plainRing()
	ring.Move = only(l.Me >= 0, DoArrange.action())
	if l.table.Code != "" {
		ring.Dial = Dial{Figure: l.table.Code, Caption: l.Say("app.code"), Code: true}
	}
	held := l.held()
	for i, m := range l.Members {
		seat := &ring.Seats[i]
		seat.Mine, seat.Chosen = i == l.Me, i == held
		if held >= 0 {
			seat.Tap = Action{Verb: DoArrange, Seat: game.Seat(held), To: seat.Number, Text: l.moving}
		} else if l.Me >= 0 {
			seat.Tap = Action{Verb: doPickUp, Text: m.Name}
		}
	}
	return ring
}

func (l lobby) offer() *Offer {
	o := &Offer{Misdeal: l.misdeal(), Deck: Item{Verb: l.changeOrView(), Action: openDeckEditor.action()}}
	o.Pace = l.Pace(l.Settings.Pace)
	o.Warnings, o.Notes = l.trust()
	if why := l.hindrance(); why != "" {
		o.Warnings = append(o.Warnings, why)
	}
	if l.table.Missed {
		o.Notes = append(o.Notes, l.Say("app.wait.missed"))
	}
	o.Crowded = l.Problem != nil && !errors.Is(l.Problem, api.ErrSeatsEmpty)
	if o.Crowded {
		o.Deck.Title, o.Deck.Detail = l.Say("app.lobby.no-deck"), l.Error(l.Problem)
		return o
	}
	o.Deck.Title = l.Say("app.lobby.cards", words.Count(l.Rules.Players()), words.Text("Pace", o.Pace))
	o.Warnings = append(o.Warnings, l.Warnings(l.Rules.Deck)...)
	o.Notes = append(o.Notes, l.Variants(l.Rules)...)
	o.Timers = l.timers()
	if s := l.Settings; s.Custom || s.Wolves != 0 || s.QuickDay {
		o.Notes = append(o.Notes, l.lean())
	}
	o.Deck.Detail = only(l.hasRoomForDeck(o), l.Deck(l.Rules.Deck))
	return o
}

// timers lists them all or, where a phone needs the room for seats or a notice, those that the keeper has set.
func (l lobby) timers() string {
	const roomForAll = 12
	if l.display.Short && (len(l.Members) > roomForAll || l.notices() != nil || l.table.GivenUp != nil) {
		return l.Timers(l.Settings.Timers)
	}
	return l.allTimers()
}

func (l lobby) allTimers() string {
	all := l.Settings.Lengths()
	if l.Settings.QuickDay {
		all[protocol.DefenceTimer] = 0
	}
	return l.Timers(all)
}

func (l lobby) changeOrView() string {
	if keeps(l.Lobby) {
		return l.Say("app.lobby.change")
	}
	return l.Say("app.lobby.view")
}

// hasRoomForDeck reports whether the cards can be listed without pushing the rest
// of an offer off a phone. They are a tap away, and the rest is shown nowhere else.
func (l lobby) hasRoomForDeck(o *Offer) bool {
	const spareLines = 2
	return !l.cramped() || len(o.Warnings) == 0 && o.Timers == "" && len(o.Notes) <= spareLines
}

func (l lobby) cramped() bool { return len(l.Members) > roomyTable && l.display.Short }

func (l lobby) misdeal() []string {
	switch {
	case l.table.GivenUp != nil:
		return append(l.GivenUp(l.table.GivenUp), only(l.Redeals > 0, []string{l.Catalog.Redeals(l.Redeals)})...)
	case l.Redeals == 0:
		return nil
	}
	return append(l.Catalog.Misdeal(l.Misdeal), l.Catalog.Redeals(l.Redeals))
}

// accept is the button that accepts the table, and otherwise says what the deal waits for.
func (l lobby) accept() Button {
	if n := l.vacancies(); n > 0 {
		return primary(l.Say("app.lobby.needs", words.Count(n)), Action{})
	}
	if l.prompt() == Accept {
		return primary(l.Say("app.lobby.accept"), only(l.Problem == nil, Action{Verb: DoAccept, ID: l.Offer}))
	}
	pending := 0
	for _, m := range l.Members {
		if !m.Accepted {
			pending++
		}
	}
	return l.waitingFor(pending)
}

func (f *frame) waitingFor(players int) Button {
	if players == 0 {
		return primary(f.Say("app.moment"), Action{})
	}
	return primary(f.Say("app.waiting-for", words.Count(players)), Action{})
}

const doPickUp Verb = "pick-up" // with no name, it puts the seat down

func (s *state) doInLobby(a Action) {
	if a.Verb == doPickUp && lobbyOf(s.snapshot) != nil {
		s.moving = a.Text
	}
}
