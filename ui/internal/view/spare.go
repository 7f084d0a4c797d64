package view

import (
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// watcher returns nil for someone with a seat.
func (p play) watcher() *screen.Watcher {
	asked := slices.ContainsFunc(p.game.Requests, func(r api.SeatRequest) bool { return r.Mine })
	seatIsFree := p.game.Presence.Unreachable != 0 && facts.SeesOthers(p.table) && p.phase != game.Dealing
	switch {
	case p.seated():
		return nil
	case seatIsFree && !asked:
		return &screen.Watcher{TakeSeat: new(secondary(p.Say("app.spare.title"), screen.OpenSpareSeats.Action()))}
	case p.table.Watching:
		return &screen.Watcher{Status: p.Say("app.watch.watching")}
	}
	return &screen.Watcher{Status: p.Say("app.watch.next-game")}
}

// A SpareSeatsSheet lists the seats that a spare device can ask for.
type SpareSeatsSheet struct{}

func (SpareSeatsSheet) render(v *viewer) screen.Sheet {
	var b body
	b.text(screen.SmallText, v.Say("app.spare.about"))
	g := v.play().game
	if g.Presence.Unreachable&g.Barred != 0 {
		b.text(screen.BodyText, v.Error(api.ErrGhostSaw))
	}
	for s := range (g.Presence.Unreachable &^ g.Barred).All() {
		b.items(screen.Item{Title: v.Player(s), Verb: v.Say("app.spare.ask"), Action: screen.Action{Verb: screen.DoAskForSeat, Seat: s}})
	}
	return screen.Sheet{Kind: "spare-seats", Title: v.Say("app.spare.title"), Blocks: b.blocks}
}

func (p play) requests() (all []screen.Request) {
	for _, r := range p.game.Requests {
		title, progress := p.About("app.spare.asks", r.Seat), p.tallied(p.Say("app.spare.approved"), r.Approvals)
		if r.Approvals.Len() >= p.game.Quorum {
			progress = p.Say("app.spare.at-dawn")
		}
		switch {
		case r.Mine && r.ID == protocol.Hash{}:
			all = append(all, screen.Request{Status: []string{p.Say("app.spare.drawing")}})
		case r.Mine:
			all = append(all, screen.Request{Phrase: p.Phrase(r.ID), Status: []string{p.Say("app.spare.show"), progress}})
		case p.isAmong(r.Approvals):
			all = append(all, screen.Request{Status: []string{title + " " + progress}})
		case p.hasVoice() && !r.Alike:
			all = append(all, screen.Request{Review: new(p.viewItem(title, progress, screen.Action{Verb: screen.OpenApproval, ID: r.ID}))})
		}
	}
	if p.hasVoice() && slices.ContainsFunc(p.game.Requests, func(r api.SeatRequest) bool { return r.Alike }) {
		all = append(all, screen.Request{Status: []string{p.Say("app.spare.alike")}})
	}
	return all
}

// An ApprovalSheet goes on showing a request as it was when the sheet was opened, so
// that what is approved is what was compared.
type ApprovalSheet struct{ Request api.SeatRequest }

func (s ApprovalSheet) render(v *viewer) screen.Sheet {
	r := s.Request
	advice := v.About("app.spare.compare", r.Seat)
	rival := func(other api.SeatRequest) bool { return other.Seat == r.Seat && other.ID != r.ID }
	if slices.ContainsFunc(facts.Game(v.snapshot).Requests, rival) {
		advice = v.Say("app.spare.rival") + " " + advice
	}

	var b body
	b.panel(styled(screen.PhraseText, v.Phrase(r.ID)), styled(screen.AsideText, words.Plain(r.Name)))
	b.text(screen.BodyText, advice)
	approve := primary(v.Say("app.spare.approve"), screen.Action{Verb: screen.DoApprove, ID: r.ID})
	return screen.Sheet{Kind: "question", Title: v.About("app.spare.asks", r.Seat), Blocks: b.blocks, Buttons: []screen.Button{v.cancel(), approve}}
}
