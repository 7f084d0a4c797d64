package view

import (
	"errors"
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/setup"
	"lupus/ui/words"
)

// This file has what a lobby shows of people who share a device.

// AddingState is the typing of names on an [AddPlayerSheet]. The one being typed is [State.NewName].
type AddingState struct {
	Taken int // so far

	// OwnFirst means that the device's own person sits under a ready-made name, which the first name replaces.
	OwnFirst bool
}

// wearShared gives a seat the mark of its device, if that is among the shared.
func wearShared(s *screen.Seat, shared []game.Seats) {
	if i := slices.IndexFunc(shared, func(people game.Seats) bool { return people.Has(s.Number) }); i >= 0 {
		s.Marks = append(s.Marks, screen.MarkOfShared(i))
	}
}

// A sharers shows who shares a device in a lobby.
type sharers struct{ lobby }

// marked returns the devices whose people wear a mark. With everyone on one, it would tell nothing.
func (s sharers) marked() []game.Seats { return only(!s.OneDevice, facts.SharedDevices(s.Lobby)) }

func (s sharers) names(people game.Seats) words.Arg {
	var names []string
	for seat := range people.All() {
		names = append(names, s.Members[seat].Name)
	}
	return words.Text("Names", s.List(names))
}

func (s sharers) offered() bool { return s.Me >= 0 && !s.table.Practice }

func (s sharers) button() []screen.Button {
	return only(s.offered(), []screen.Button{secondary(s.Say("sharers.add.button"), screen.OpenAddPlayer.Action())})
}

func (s sharers) menuItem() []screen.Item {
	return only(s.offered(), []screen.Item{{Title: s.Say("sharers.add.title"), Verb: s.Say("sharers.add.add"), Action: screen.OpenAddPlayer.Action()}})
}

func takeOff(name string) screen.Action { return screen.Action{Verb: screen.DoTakeOff, Text: name} }

// notices are about this device's own people, and about a rule that one device cannot keep.
func (s sharers) notices() (all []screen.Notice) {
	if errors.Is(s.Problem, api.ErrGhostsAlone) {
		off := secondary(s.Say("sharers.turn-off"), s.editor().configure(setup.GhostsSee.Set(false)))
		all = append(all, screen.Notice{Text: s.Error(s.Problem), Offer: only(s.SetsRules(), &off)})
	}
	if len(s.Unseated) > 0 && s.Me >= 0 {
		all = append(all, screen.Notice{
			Text:  s.Say("sharers.unseated", words.Text("Names", s.List(s.Unseated)), words.Count(len(s.Unseated))),
			Offer: new(secondary(s.Say("app.lobby.view"), screen.OpenAddPlayer.Action())),
		})
	}
	if own := facts.OwnSharers(s.Lobby); facts.SitApart(s.Lobby, own) {
		all = append(all, screen.Notice{Text: s.Say("sharers.apart", s.names(own)), Advice: only(!s.display.Short, s.Say("sharers.apart-advice"))})
	}
	return all
}

// picks says how long sharing makes the night's picks, if longer than their timer.
func (s sharers) picks() string {
	usual, seconds := s.Settings.Lengths()[protocol.BeatTimer], int(s.Picks.Seconds())
	switch {
	case seconds <= usual:
		return ""
	case s.OneDevice:
		return s.Say("sharers.night-alone", words.Text("Time", words.Seconds(seconds)))
	}
	return s.Say("sharers.night", words.Text("Time", words.Seconds(seconds)), words.Text("Usual", words.Seconds(usual)))
}

// An AddPlayerSheet takes one name after another, and lists the people on this device.
type AddPlayerSheet struct{}

func (AddPlayerSheet) render(v *viewer) screen.Sheet {
	s := sharers{v.lobby()}
	var b, foot body
	b.items(s.people()...)
	if s.table.OnePhone {
		b.text(screen.SmallText, s.Say("sharers.add.about-alone"), s.picks())
	} else {
		b.text(screen.SmallText, s.Say("sharers.add.about"), s.picks())
	}
	sheet := screen.Sheet{Kind: "add-player", Title: s.Say("sharers.add.title"), Blocks: b.blocks, Buttons: []screen.Button{s.done()}}
	if s.Me < 0 || s.room() <= len(s.Unseated) {
		foot.text(screen.AsideText, s.Say("sharers.add.full"))
		sheet.Foot = foot.blocks
		return sheet
	}

	add := screen.DoAddPlayer.Action()
	foot.field(screen.Field{
		Name: "player", Label: s.asksFor(), Text: s.state.NewName, Edit: screen.SetNewName.Action(), Submit: add, Line: s.state.Adding.Taken + 1,
	})
	sheet.Foot = foot.blocks
	sheet.Buttons = []screen.Button{
		secondary(s.Say("app.done"), screen.DoFinishAdding.Action()),
		primary(s.Say("sharers.add.add"), add),
	}
	return sheet
}

func (s sharers) asksFor() string {
	switch {
	case s.state.Adding.OwnFirst:
		return s.Say("app.home.your-name")
	case s.table.OnePhone:
		return s.Say("sharers.add.nth", words.Count(len(s.Members)+len(s.Unseated)+1))
	}
	return s.Say("sharers.add.name")
}

// people lists those on this device, newest first, since a phone's keyboard leaves room for few.
func (s sharers) people() (items []screen.Item) {
	own := facts.OwnSharers(s.Lobby)
	if own == 0 && s.Me >= 0 && !s.state.Adding.OwnFirst {
		items = append(items, screen.Item{Title: s.me().Name})
	}
	for seat := range own.All() {
		name := s.Members[seat].Name
		items = append(items, screen.Item{Title: name, Verb: s.Say("sharers.take-off"), Action: takeOff(name)})
	}
	for _, name := range s.Unseated {
		items = append(items, screen.Item{Title: name, Detail: s.Say("sharers.add.waits"), Verb: s.Say("sharers.take-off"), Action: takeOff(name)})
	}
	slices.Reverse(items)
	return items
}
