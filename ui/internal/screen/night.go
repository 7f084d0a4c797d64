package screen

import (
	"time"

	"lupus/game"
)

// picked is the person's latest tap on a name at night. A neighbour's glance must
// not find it, so it is confirmed for a moment, and then shows only with the note.
type picked struct {
	step  int
	until time.Time // zero if there has been none
}

func pickedNow(step int) picked { return picked{step, time.Now().Add(600 * time.Millisecond)} }

func (p play) hasPicked() bool {
	return p.game.Choice != game.NoSeat || !p.picked.until.IsZero() && p.picked.step == p.game.Step
}

// pickLine says whom this seat has picked or guessed at, while that can change.
func (p play) pickLine() string {
	return only(p.phase.AtNight() && p.choices() != 0, p.About("app.night.your-pick", p.game.Choice))
}

// A Call is what the Wise Old Man is to say aloud. It shows on his device alone.
type Call struct {
	Label string
	Words string
}

// night is the same for every living player: read a note, pick a name, and
// again. What the pick is for is only in the note.
func (p play) night() Scene {
	choices := p.choices()
	dial, fresh := p.countdown(p.game.Clock), p.before(p.picked.until)
	if !dial.Gauged {
		dial = p.working()
	}
	return Scene{
		Ring: &Ring{Dial: dial, Seats: p.seats(func(s game.Seat, seat *Seat) {
			seat.Touched, seat.Tap = fresh && s == p.game.Choice, only(choices.Has(s), p.choose(s))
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
	if p.hasPicked() {
		hint = p.Say("app.night.picked")
	}
	switch p.prompt() {
	case FirstPick:
		return announce(p.Say("app.night.first"), hint)
	case FinalPick:
		return announce(p.Say("app.night.second"), hint)
	case ThirdPick:
		return announce(p.Say("app.night.third"), p.hint(hint))
	case Haunt:
		if p.hasPicked() {
			return announce(p.Say("app.ghost.guess"), p.Say("app.ghost.guessed"))
		}
		return announce(p.Say("app.ghost.guess"), p.Say("app.ghost.night"))
	case SatOut:
		return announce(p.Say("app.night.asleep"), p.Say("app.night.sat-out"))
	default:
		return announce(p.Say("app.night.asleep"))
	}
}

func (p play) call() string {
	return only(p.seated() && p.board.WiseOldMan == p.me, p.WiseOldManCall(p.phase))
}

func (p play) wiseCall() *Call { return only(p.call() != "", &Call{p.Say("app.night.say"), p.call()}) }
