package ui

import (
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/internal/screen"
)

// posters sets an invitation's QR codes side by side, in the order of scanning.
func posters(inv screen.Invite, side float32) kit.Node {
	draw := func(p screen.Poster) kit.Node {
		return kit.Spaced(4, aside(p.Label).Lines(1), kit.QR(p.Code, side), headline(p.Text).In(look.Lantern).Lines(1))
	}
	return kit.Row(maybe(inv.WiFi, draw), maybe(inv.Table, draw))
}

func (r *renderer) inviteNotes(inv screen.Invite) kit.Node {
	return kit.Spaced(4, alert(inv.Warning), aside(inv.Advice), aside(inv.Elsewhere), maybe(inv.Site, r.slim))
}

func (r *renderer) slim(b screen.Button) kit.Node { return kit.SlimButton(b.Label, r.tap(b.Action)) }

// inviteHub fills the middle of a lobby's ring. Pressing it shows the invitation
// at full size, which is all that it offers where a QR code would be too small.
func (r *renderer) inviteHub(l *screen.Lobby) kit.Node {
	if l.Invite == nil || l.Invite.Table == nil {
		return nil
	}
	table, show := l.Invite.Table, r.tap(l.ShowInvite.Action)
	poster := func(typeSize float32) kit.Node {
		code := func(c screen.Code) kit.Node { return aside(c.Label + " " + c.Text).Sized(0.8 * typeSize).Lines(1) }
		return kit.Pressable(l.ShowInvite.Label, show, kit.Spaced(1,
			kit.Grow(kit.QR(table.Code, 0)),
			headline(table.Text).Sized(typeSize).In(look.Lantern).Lines(1),
			maybe(l.Code, code),
		))
	}
	button, count := kit.SlimButton(l.ShowInvite.Label, show), l.Ring.Dial
	strip := kit.Row(kit.Middle(dial(count)), kit.Width(104, button))
	stacked := kit.Middle(kit.Spaced(4, aside(count.Figure+" "+count.Caption).Lines(1), button))
	return kit.Fitting(280, poster(22), kit.Fitting(128, poster(14), kit.Fitting(kit.Touch, stacked, strip)))
}

func joinCode(c screen.Code) kit.Node {
	return kit.Panel(kit.Row(kit.Middle(kit.Small(c.Label)), headline(c.Text).In(look.Lantern).Lines(1)))
}

// invite shows an invitation at full size.
func (r *renderer) invite(inv screen.Invite) kit.Node {
	const largest, aroundIt = 264, 220 // a QR code that has to be scrolled does not scan
	return kit.Column(posters(inv, min(largest, r.size.Height-aroundIt)), r.inviteNotes(inv))
}
