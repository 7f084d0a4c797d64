package screen

import "lupus/game"

// lastShot is the Hunter's, while everyone watches.
func (p play) lastShot() Scene {
	hunter := p.board.Shooter()
	now := p.About("app.shot.aims", hunter)
	switch hunter {
	case game.NoSeat:
		now = p.Say("app.moment")
	case p.me:
		now = p.Say("app.shot.yours")
	}
	return Scene{
		Ring:         p.markable(p.ring(p.countdown(p.game.Clock), game.SeatsOf(hunter))),
		Announcement: announce(append([]string{now, p.markCounts("")}, p.LastBlow(p.board.Today())...)...),
		Buttons:      only(p.prompt() == Shoot, []Button{p.pass("app.shot.hold"), p.confirm("app.shot.confirm", p.Say("app.nominate.tap"))}),
	}
}
