package screen

import "lupus/game"

// A Call is what the Wise Old Man is to say aloud. It shows on his device alone.
type Call struct {
	Label string
	Words string
}

// night is the same for every living player: read a note, pick a name, and
// again. What the pick is for is only in the note.
func (p play) night() Scene {
	choices := p.choices()
	dial := p.countdown(p.game.Clock)
	if !dial.Gauged {
		dial = p.working()
	}
	return Scene{
		Ring: &Ring{Dial: dial, Seats: p.seats(func(s game.Seat, seat *Seat) {
			seat.Chosen, seat.Tap = s == p.game.Choice, only(choices.Has(s), p.choose(s))
		})},
		Call:         p.wiseCall(),
		Announcement: p.nightAnnouncement(),
		Buttons:      only(p.prompt() == ThirdPick, []Button{p.pass("app.nobody")}),
	}
}

func (p play) nightAnnouncement() Announcement {
	hint := p.Say("app.night.cover")
	if p.board.Rules.WiseOldMan {
		hint = p.Say("call.ceremony")
	}
	switch p.prompt() {
	case FirstPick:
		return announce(p.Say("app.night.first"), hint)
	case FinalPick:
		return announce(p.Say("app.night.second"), hint)
	case ThirdPick:
		return announce(p.Say("app.night.third"), p.hint(p.Say("app.night.cover")))
	case Haunt:
		return announce(p.Say("app.night.asleep"), p.Say("app.ghost.night"))
	case SatOut:
		return announce(p.Say("app.night.asleep"), p.Say("app.night.sat-out"))
	default:
		return announce(p.Say("app.night.asleep"))
	}
}

func (p play) call() string { return only(p.seated() && p.board.WiseOldMan == p.me, p.Call(p.phase)) }

func (p play) wiseCall() *Call { return only(p.call() != "", &Call{p.Say("app.night.say"), p.call()}) }
