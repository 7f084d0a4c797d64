package view

import (
	"cmp"

	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

func (v *viewer) leaveIcon() screen.Icon {
	return screen.Icon{Glyph: screen.BackGlyph, Label: v.Say("app.leave.title"), Action: v.leaving()}
}

// leaving asks first, unless there is nobody to leave and nothing to lose.
func (v *viewer) leaving() screen.Action {
	t := v.snapshot.Table
	practiceIsOver := t.Practice && t.Game != nil && facts.HasEnding(t.Game)
	if t.Stranded == 0 && (aloneIn(t.Lobby) || practiceIsOver) {
		return screen.DoLeave.Action()
	}
	return screen.OpenLeave.Action()
}

func aloneIn(l *api.Lobby) bool {
	if l == nil {
		return false
	}
	onlyDevice := l.Me >= 0 && l.Devices == 1 && !l.OneDevice
	return onlyDevice || len(l.Members) == 0
}

// A LeaveSheet says what leaving the table would cost.
type LeaveSheet struct{}

func (LeaveSheet) render(v *viewer) screen.Sheet {
	cost := v.Say("app.leave.freely")
	switch t := v.snapshot.Table; {
	case t.Stranded > 0:
		cost = v.StrandedWarning(t.Stranded)
	case t.OnePhone && (t.Game == nil || facts.Over(t.Game)):
		cost = v.Say("one-phone.leave-names")
	case t.Lobby != nil && facts.OwnSharers(t.Lobby) != 0:
		cost = v.Say("sharers.go-together", sharers{v.lobby()}.names(facts.OwnSharers(t.Lobby)))
	case t.Game == nil || facts.Cheated(t.Game):
	case t.Game.Result != nil:
		if !t.Game.Result.Settled {
			cost = v.Say("app.leave.unsettled")
		}
	case t.Practice:
		cost = v.Say("app.leave.practice")
	default:
		cost = cmp.Or(v.play().parting(), cost)
	}
	var b body
	b.text(screen.BodyText, cost)
	leave := screen.DoLeave.Action()
	if facts.Game(v.snapshot) != nil {
		switch g := (going{v.play()}); {
		case g.game.Departing != 0 && g.underWay():
			b.text(screen.SmallText, v.Say("going.gone.unheard"))
			leave = only(facts.LacksMajority(g.table), leave) // without one it may never be logged
		case g.item() != nil:
			b.text(screen.SmallText, only(!g.game.OneDevice, v.Say("going.first")))
			b.items(g.item()...)
		}
	}
	return screen.Sheet{Kind: "question", Title: v.Say("app.leave.title"), Blocks: b.blocks, Buttons: []screen.Button{
		danger(v.Say("app.leave.leave"), leave),
		primary(v.Say("app.leave.stay"), screen.DoDismiss.Action()),
	}}
}

// An AbandonSheet asks for a vote to end the game, or says why none can be carried.
type AbandonSheet struct{}

func (AbandonSheet) render(v *viewer) screen.Sheet {
	p := v.play()
	title, votes, quorum := p.Say("app.abandon.title"), p.game.Abandoning, words.Count(p.game.Quorum)
	if facts.LacksMajority(p.table) {
		answers := append(halt{p}.offerToGiveUp(), primary(p.Say("app.wait.keep"), screen.DoDismiss.Action()))
		return question(title, p.Say("app.abandon.too-few", quorum), p.Say("app.give-up.instead"), answers...)
	}
	return question(title, p.Say("app.abandon.about", quorum), only(votes != 0, p.AboutAll("app.abandon.in-favour", votes)),
		danger(p.Say("app.abandon.vote"), only(!p.isAmong(votes), screen.DoAbandon.Action())),
		primary(p.Say("app.abandon.play-on"), screen.DoDismiss.Action()),
	)
}

// A GiveUpSheet asks before this device leaves a game that cannot go on.
type GiveUpSheet struct{}

func (GiveUpSheet) render(v *viewer) screen.Sheet {
	allowed := v.play().game.Presence.CanGiveUp
	return question(v.Say("app.give-up.title"), v.Say("app.give-up.about"), v.Say("app.give-up.each"),
		danger(v.Say("app.give-up.do"), only(allowed, screen.DoGiveUp.Action())),
		primary(v.Say("app.wait.keep"), screen.DoDismiss.Action()),
	)
}
