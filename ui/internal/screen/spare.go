package screen

import (
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/words"
)

// A Watcher is the foot of the page for someone without a seat, whose device
// may be the spare that a player needs. It has one of its two parts.
type Watcher struct {
	Status   string
	TakeSeat *Button
}

func (p play) watcher() *Watcher {
	asked := slices.ContainsFunc(p.game.Requests, func(r api.SeatRequest) bool { return r.Mine })
	switch {
	case p.seated():
		return nil
	case p.game.Presence.Unreachable != 0 && seesOthers(p.table) && p.phase != game.Dealing && !asked:
		return &Watcher{TakeSeat: new(secondary(p.Say("app.spare.title"), openSpareSeats.action()))}
	case p.table.Watching:
		return &Watcher{Status: p.Say("app.watch.watching")}
	}
	return &Watcher{Status: p.Say("app.watch.next-game")}
}

// SpareSeats lists the seats that a spare device can ask for.
type SpareSeats struct {
	About string
	Seats []Item
}

func (p play) spareSeats() Sheet {
	list := &SpareSeats{About: p.Say("app.spare.about")}
	for s := range p.game.Presence.Unreachable.All() {
		list.Seats = append(list.Seats, Item{Title: p.Player(s), Verb: p.Say("app.spare.ask"), Action: Action{Verb: DoAskForSeat, Seat: s}})
	}
	return Sheet{Title: p.Say("app.spare.title"), SpareSeats: list}
}

// A Request is a spare device's wish for a seat, as far as it concerns this device.
type Request struct {
	Phrase string   // to show to the table, if the request is this device's own
	Status []string // if there is nothing to press
	Review *Item    // if this seat has yet to approve
}

func (p play) requests() (all []Request) {
	for _, r := range p.game.Requests {
		title, progress := p.About("app.spare.asks", r.Seat), p.tallied(p.Say("app.spare.approved"), r.Approvals)
		if r.Approvals.Len() >= p.game.Quorum {
			progress = p.Say("app.spare.at-dawn")
		}
		switch {
		case r.Mine && r.ID == protocol.Hash{}:
			all = append(all, Request{Status: []string{p.Say("app.spare.drawing")}})
		case r.Mine:
			all = append(all, Request{Phrase: p.Phrase(r.ID), Status: []string{p.Say("app.spare.show"), progress}})
		case r.Approvals.Has(p.me):
			all = append(all, Request{Status: []string{title + " " + progress}})
		case p.hasVoice() && !r.Alike:
			all = append(all, Request{Review: new(p.viewItem(title, progress, Action{Verb: openApproval, ID: r.ID}))})
		}
	}
	if p.hasVoice() && slices.ContainsFunc(p.game.Requests, func(r api.SeatRequest) bool { return r.Alike }) {
		all = append(all, Request{Status: []string{p.Say("app.spare.alike")}})
	}
	return all
}

func (f *frame) approval(r api.SeatRequest) Sheet {
	text := f.About("app.spare.compare", r.Seat)
	rival := func(other api.SeatRequest) bool { return other.Seat == r.Seat && other.ID != r.ID }
	if slices.ContainsFunc(gameOf(f.snapshot).Requests, rival) {
		text = f.Say("app.spare.rival") + " " + text
	}
	return Sheet{
		Title:    f.About("app.spare.asks", r.Seat),
		Question: &Question{Phrase: f.Phrase(r.ID), Asker: words.Plain(r.Name), Text: text},
		Buttons:  []Button{f.cancel(), primary(f.Say("app.spare.approve"), Action{Verb: DoApprove, ID: r.ID})},
	}
}
