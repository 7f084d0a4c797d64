package view

import (
	"strings"

	"lupus/game"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// A going shows the ways in which a player can go home before the end, and a seat can move.
type going struct{ play }

// underWay reports whether seats can be handed over or left at all.
func (g going) underWay() bool {
	stopped := facts.Over(g.game) || g.game.Split != nil
	return !stopped && !g.table.Practice && g.phase != game.Dealing && !facts.Arriving(g.table)
}

func (g going) mayOffer() bool { return !g.game.OneDevice }

// item leads to a [GoingSheet], if anyone here could go.
func (g going) item() []screen.Item {
	about := "going.about"
	switch {
	case !g.underWay() || facts.Staying(g.game) == 0:
		return nil
	case !g.game.MayDepart:
		about = "going.only-hand-over"
	case !g.mayOffer():
		about = "going.only-depart"
	}
	return []screen.Item{g.choice(g.Say("going.title"), g.Say(about), screen.OpenGoing.Action())}
}

// menuItems are for those here who have to go, and for others who have to or have gone.
func (g going) menuItems() []screen.Item {
	items := g.item()
	if g.mayLend() {
		items = append(items, g.viewItem(g.Say("app.spare.title"), g.Players(g.game.Askable), screen.OpenSpareSeats.Action()))
	}
	if away := g.longAway(); away != 0 && g.hasVoice() {
		items = append(items, g.viewItem(g.Say("going.let-go.title"), g.Players(away), screen.OpenLetGo.Action()))
	}
	return items
}

func (g going) choice(title, detail string, a screen.Action) screen.Item {
	return screen.Item{Title: title, Detail: detail, Verb: only(a.Offered(), g.Say("going.choose")), Action: a}
}

// mayLend reports whether a device that someone plays on could take another seat too.
func (g going) mayLend() bool {
	return g.underWay() && facts.Staying(g.game) != 0 && g.game.Askable != 0 && facts.SeesOthers(g.table) && !g.hasAsked()
}

func (g going) longAway() game.Seats { return only(g.underWay(), g.game.Departures.LongAway) }

// A GoingSheet offers the ways to go. With NoSeat it is for the device's only person, or asks who.
type GoingSheet struct{ Seat game.Seat }

func (s GoingSheet) render(v *viewer) screen.Sheet {
	g := going{v.play()}
	switch {
	case s.Seat != game.NoSeat:
		return g.ways(g.About("going.named", s.Seat), s.Seat)
	case g.game.Sharing != nil:
		return g.who()
	}
	return g.ways(g.Say("going.title"), g.me)
}

func (g going) who() screen.Sheet {
	var b body
	b.text(screen.SmallText, g.Say("going.who-about"))
	for s := range facts.Staying(g.game).All() {
		switch sharing := g.game.Sharing; {
		case !sharing.Coded.Has(s):
			b.items(g.choice(g.Player(s), g.Say("going.no-code"), screen.Action{}))
		case !sharing.Unlockable.Has(s):
			b.items(g.choice(g.Player(s), g.Say("going.after-turns"), screen.Action{}))
		default:
			b.items(g.choice(g.Player(s), "", screen.Action{Verb: screen.OpenGoingAs, Seat: s}))
		}
	}
	return screen.Sheet{Kind: "going", Title: g.Say("going.who"), Blocks: b.blocks}
}

func (g going) ways(title string, seat game.Seat) screen.Sheet {
	var b body
	way := func(name, about string, v screen.Verb) {
		b.items(g.choice(g.Say(name), g.Say(about), screen.Action{Verb: v, Seat: seat}))
	}
	if g.game.Offered.Has(seat) {
		way("going.offer.keep", "going.offer.keep-about", screen.DoOfferSeat)
	} else if g.mayOffer() {
		way("going.offer.title", "going.offer.about", screen.OpenOffer)
	}
	if g.game.MayDepart {
		way("going.depart.title", "going.depart.about", screen.OpenDepart)
	}
	return screen.Sheet{Kind: "going", Title: title, Blocks: b.blocks}
}

// An OfferSheet says how a seat is handed over, before it is offered.
type OfferSheet struct{ Seat game.Seat }

func (s OfferSheet) render(v *viewer) screen.Sheet {
	var b body
	steps := "going.offer.steps"
	if !v.play().game.MayDepart { // nor may its devices be shared
		steps = "going.offer.spare-steps"
	}
	b.text(screen.BodyText, strings.Split(v.Say(steps), "\n")...)
	offer := primary(v.Say("going.offer.do"), screen.Action{Verb: screen.DoOfferSeat, Seat: s.Seat, On: true})
	return screen.Sheet{Kind: "question", Title: v.Say("going.offer.title"), Blocks: b.blocks, Buttons: []screen.Button{v.cancel(), offer}}
}

// A DepartSheet asks before a player leaves the village, and says what would become of their device.
type DepartSheet struct{ Seat game.Seat }

func (s DepartSheet) render(v *viewer) screen.Sheet {
	g := going{v.play()}
	fate, device := "going.depart.living", g.deviceAdvice()
	if !g.board.Alive.Has(s.Seat) {
		fate = "going.depart.ghost"
	}
	if facts.Staying(g.game).Without(s.Seat) != 0 {
		device = g.Say("going.depart.others")
	}
	return question(g.Say("going.depart.title"), g.Say(fate), device,
		danger(g.Say("going.depart.do"), screen.Action{Verb: screen.DoDepart, Seat: s.Seat}),
		primary(g.Say("app.leave.stay"), screen.DoDismiss.Action()),
	)
}

// A LetGoSheet takes this device's votes on those who have long been away.
type LetGoSheet struct{}

func (LetGoSheet) render(v *viewer) screen.Sheet {
	g := going{v.play()}
	var b body
	b.text(screen.BodyText, g.Say("going.let-go.about", words.Count(g.game.Quorum)))
	b.text(screen.SmallText, only(g.longAway() == 0, g.Say("going.let-go.nobody")))
	for s := range g.longAway().All() {
		votes := g.game.Departures.Votes[s]
		item := screen.Item{Title: g.Player(s), Detail: g.tallied(g.Say("going.let-go.tally"), votes), Verb: g.Say("going.let-go.voted")}
		if !g.isAmong(votes) {
			item.Verb = g.Say("going.let-go.do")
			item.Action = screen.Action{Verb: screen.DoLetGo, Seat: s}
		}
		b.items(item)
	}
	return screen.Sheet{Kind: "let-go", Title: g.Say("going.let-go.title"), Blocks: b.blocks}
}
