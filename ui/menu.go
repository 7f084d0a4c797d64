package ui

import (
	"slices"

	"lupus/game"
	"lupus/ui/about"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/words"
)

func (a *app) menuIcon() kit.Node {
	return kit.Icon(look.Menu, a.Say("app.menu.title"), a.opens(a.menu))
}

// menu holds what is seldom needed: this device's preferences, and the ways out.
func (a *app) menu() sheet {
	var languages []kit.Node
	for _, l := range words.Languages() {
		languages = append(languages, kit.Option(l.Name(), l == a.Language(), a.speaks(l)))
	}

	var atTable, abandon, leave kit.Node
	if t := a.snapshot.Table; t != nil && !a.door.shut {
		leave = kit.Danger(a.Say("app.leave.title"), a.opens(a.leave))
		if t.Game != nil {
			p := a.play()
			atTable = p.menuItems()
			if ask := p.asksToAbandon(); ask != nil && p.phase != game.Dealing {
				abandon = kit.Secondary(a.Say("app.abandon.title"), ask)
			}
		}
	}
	return sheet{
		title: a.Say("app.menu.title"),
		body: kit.Column(
			atTable,
			a.learnItems(),
			kit.Item(a.Say("past.title"), "", a.Say("app.lobby.view"), a.opens(a.pastGames)),
			a.soundItems(),
			kit.Row(languages...),
			a.preference(prefTimed, a.Say("app.menu.timed"), a.Say("app.menu.timed-about")),
			a.preference(prefStill, a.Say("app.menu.still"), a.Say("app.menu.still-about")),
			a.screenItems(),
			kit.Link(a.Say("app.about.title"), a.opens(a.about)),
		),
		actions: kit.Row(abandon, leave),
	}
}

// preference is a switch that the device remembers.
func (a *app) preference(key, title, about string) kit.Node {
	on := a.host.Preferences().Bool(key)
	return kit.Toggle(title, on, a.changes(func() { a.host.Preferences().SetBool(key, !on) }), kit.Small(about))
}

func (a *app) speaks(l words.Language) func() {
	return a.changes(func() {
		a.SetLanguage(l)
		a.host.Preferences().SetString(prefLanguage, string(l))
	})
}

// languageSwitch offers the next language by its own name, for someone who
// cannot read this one.
func (a *app) languageSwitch() kit.Node {
	all := words.Languages()
	next := all[(slices.Index(all, a.Language())+1)%len(all)]
	return kit.Link(next.Name(), a.speaks(next))
}

func (a *app) about() sheet {
	body := []kit.Node{
		kit.Strong("Lupus " + about.Release()),
		kit.Body(a.Say("app.about.unofficial")),
		kit.Label(a.Say("app.about.licences")),
	}
	for _, n := range about.Notices() {
		body = append(body, kit.Link(n.Work, a.opens(func() sheet {
			return sheet{title: n.Work, body: kit.Small(n.Text).Sized(11)}
		})))
	}
	return sheet{title: a.Say("app.about.title"), body: kit.Column(body...)}
}

func (a *app) leave() sheet {
	consequence := a.Say("app.leave.freely")
	switch t := a.snapshot.Table; {
	case t.Game == nil:
	case t.Game.Result != nil:
		if !t.Game.Result.Settled {
			consequence = a.Say("app.leave.unsettled")
		}
	case t.Practice:
		consequence = a.Say("app.leave.practice")
	case a.play().seated():
		consequence = a.LeaveWarning(t.Game.Presence.Spare)
	}
	return sheet{
		title: a.Say("app.leave.title"),
		body:  kit.Body(consequence),
		actions: kit.Row(
			kit.Danger(a.Say("app.leave.leave"), a.confirms(Device.Leave)),
			kit.Primary(a.Say("app.leave.stay"), a.dismiss),
		),
	}
}
