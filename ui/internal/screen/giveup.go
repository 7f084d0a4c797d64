package screen

import (
	"lupus/p2p/api"
	"lupus/ui/words"
)

// LacksMajority reports whether too few devices are in reach for any vote to be carried.
func LacksMajority(t *api.Table) bool {
	h := holdupOf(t)
	return h == MustWake || h == CutOff
}

// offerToGiveUp returns the button that leads to giving up, or counts down to that.
func (p play) offerToGiveUp() []Button {
	switch presence := p.game.Presence; {
	case presence.CanGiveUp:
		return []Button{danger(p.Say("app.give-up.do"), openGiveUp.action())}
	case presence.GiveUpIn.Length > 0:
		return []Button{danger(p.Say("app.give-up.soon", words.Text("Time", p.countdown(presence.GiveUpIn).Figure)), Action{})}
	}
	return nil
}

// othersMayGiveUp tells the room, from a device with no seat, what its players are now offered.
func (p play) othersMayGiveUp() string {
	return only(p.table.Watching && p.game.Presence.CanGiveUp, p.Say("app.give-up.anyone"))
}

func (p play) giveUp() Sheet {
	return Sheet{
		Title:    p.Say("app.give-up.title"),
		Question: &Question{Text: p.Say("app.give-up.about"), Detail: p.Say("app.give-up.each")},
		Buttons: []Button{
			danger(p.Say("app.give-up.do"), only(p.game.Presence.CanGiveUp, DoGiveUp.action())),
			primary(p.Say("app.wait.keep"), doDismiss.action()),
		},
	}
}
