package view

import (
	"slices"

	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// watcher returns nil for someone with a seat.
func (g going) watcher() *screen.Watcher {
	seatIsFree := g.game.Askable != 0 && facts.SeesOthers(g.table)
	switch {
	case g.seated():
		return nil
	case seatIsFree && !g.hasAsked():
		return &screen.Watcher{TakeSeat: new(secondary(g.Say("app.spare.title"), screen.OpenSpareSeats.Action()))}
	case g.table.Watching || g.seatHasMoved():
		return &screen.Watcher{Status: g.Say("app.watch.watching")}
	}
	return &screen.Watcher{Status: g.Say("app.watch.next-game")}
}

func (g going) hasAsked() bool {
	return slices.ContainsFunc(g.game.Requests, func(r api.SeatRequest) bool { return r.Mine })
}

// A SpareSeatsSheet lists the seats that a spare or a neighbour's device can ask for.
type SpareSeatsSheet struct{}

func (SpareSeatsSheet) render(v *viewer) screen.Sheet {
	var b body
	g := v.play().game
	switch {
	case v.play().seated():
		b.text(screen.SmallText, v.Say("going.lend.about"), v.Say("going.lend.who"))
	case g.Askable&g.Offered != 0:
		b.text(screen.SmallText, v.Say("going.lend.who"))
	default:
		b.text(screen.SmallText, v.Say("app.spare.about"))
	}
	if g.Askable&g.Barred != 0 {
		b.text(screen.BodyText, v.Error(api.ErrGhostSaw))
	}
	for s := range (g.Askable &^ g.Barred).All() {
		b.items(screen.Item{Title: v.Player(s), Verb: v.Say("app.spare.ask"), Action: screen.Action{Verb: screen.DoAskForSeat, Seat: s}})
	}
	return screen.Sheet{Kind: "spare-seats", Title: v.Say("app.spare.title"), Blocks: b.blocks}
}

func (g going) requests() (all []screen.Request) {
	for _, r := range g.game.Requests {
		title, progress := g.About("app.spare.asks", r.Seat), g.tallied(g.Say("app.spare.approved"), r.Approvals)
		cancel := new(secondary(g.Say("going.lend.cancel"), screen.DoCancelRequest.Action()))
		if r.Approvals.Len() >= g.game.Quorum {
			progress = g.Say("app.spare.at-dawn")
			cancel = nil
		}
		switch {
		case r.Mine && r.ID == protocol.Hash{}:
			all = append(all, screen.Request{Status: []string{g.Say("app.spare.drawing")}, Cancel: cancel})
		case r.Mine:
			all = append(all, screen.Request{Phrase: g.Phrase(r.ID), Status: []string{g.Say("app.spare.show"), progress}, Cancel: cancel})
		case g.isAmong(r.Approvals):
			all = append(all, screen.Request{Status: []string{title + " " + progress}})
		case g.hasVoice() && !r.Alike:
			all = append(all, screen.Request{Review: new(g.viewItem(title, progress, screen.Action{Verb: screen.OpenApproval, ID: r.ID}))})
		}
	}
	if g.hasVoice() && slices.ContainsFunc(g.game.Requests, func(r api.SeatRequest) bool { return r.Alike }) {
		all = append(all, screen.Request{Status: []string{g.Say("app.spare.alike")}})
	}
	return all
}

// An ApprovalSheet goes on showing a request as it was when the sheet was opened, so
// that what is approved is what was compared.
type ApprovalSheet struct{ Request api.SeatRequest }

func (s ApprovalSheet) render(v *viewer) screen.Sheet {
	r := s.Request
	advice := v.About("app.spare.compare", r.Seat)
	if r.Beside != 0 || facts.Game(v.snapshot).Offered.Has(r.Seat) {
		advice = v.About("going.lend.compare", r.Seat)
	}
	rival := func(other api.SeatRequest) bool { return other.Seat == r.Seat && other.ID != r.ID }
	if slices.ContainsFunc(facts.Game(v.snapshot).Requests, rival) {
		advice = v.Say("app.spare.rival") + " " + advice
	}

	var b body
	b.panel(styled(screen.PhraseText, v.Phrase(r.ID)), styled(screen.AsideText, words.Plain(r.Name)))
	b.text(screen.StrongText, only(r.Beside != 0, v.AboutAll("going.lend.beside", r.Beside)))
	b.text(screen.BodyText, advice)
	approve := primary(v.Say("app.spare.approve"), screen.Action{Verb: screen.DoApprove, ID: r.ID})
	return screen.Sheet{Kind: "question", Title: v.About("app.spare.asks", r.Seat), Blocks: b.blocks, Buttons: []screen.Button{v.cancel(), approve}}
}
