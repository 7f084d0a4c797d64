package view

import (
	"lupus/game"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
)

// A night shows the beats, from dusk to dawn.
type night struct{ play }

// hasPicked reports whether the player has answered this beat, if only with nobody.
// A first pick that merely stands in the second beat is no answer: it would make
// Cupid a lover.
func (n night) hasPicked() bool {
	pick := n.state.Pick
	tappedInThisStep := !pick.Until.IsZero() && pick.Step == n.game.Step && pick.Final == facts.PicksFinal(n.game)
	return tappedInThisStep || n.game.Choice != game.NoSeat && n.prompt() != screen.FinalPick
}

// pickLine says whom this seat has picked or guessed at, while that can change. It is a secret.
func (n night) pickLine() string {
	switch named := n.game.Choice != game.NoSeat; {
	case !n.phase.AtNight() || n.choices() == 0:
		return ""
	case named && n.hasPicked():
		return n.About("app.night.your-pick", n.game.Choice)
	case named:
		return n.About("app.night.pick-so-far", n.game.Choice)
	case n.hasPicked() && n.prompt() == screen.ThirdPick:
		return n.Say("app.night.picked-nobody")
	}
	return n.Say("app.night.no-pick")
}

// content is the same for every living player: read a note, pick a name, and
// again. What the pick is for is only in the note.
func (n night) content() screen.Content {
	choices := n.choices()
	dial, fresh := n.countdown(n.game.Clock), n.before(n.state.Pick.Until)
	if !dial.Gauged {
		dial = n.working()
	}
	return screen.Content{
		Ring: &screen.Ring{Dial: dial, Seats: n.seats(func(s game.Seat, seat *screen.Seat) {
			seat.Touched = fresh && s == n.game.Choice
			seat.Tap = only(choices.Has(s), n.choose(s))
		})},
		Narration:    n.narration(),
		Announcement: n.announcement(),
		Buttons:      only(n.prompt() == screen.ThirdPick, []screen.Button{n.pass("app.nobody")}),
	}
}

func (n night) announcement() screen.Announcement {
	hint := n.Say("app.night.cover")
	if n.board.Rules.WiseOldMan {
		hint = n.Say("call.ceremony")
	}
	if n.hasPicked() && !n.ghost() && n.choices() != 0 {
		return announce(n.Say("app.night.picked"))
	}
	switch n.prompt() {
	case screen.FirstPick:
		return announce(n.Say("app.night.first"), hint)
	case screen.FinalPick:
		if n.game.Choice != game.NoSeat {
			hint = n.Say("app.night.stands")
		}
		return announce(n.Say("app.night.second"), hint)
	case screen.ThirdPick:
		return announce(n.Say("app.night.third"), n.hint(hint))
	case screen.Haunt:
		if n.board.Rules.GhostsSee || !n.personal() {
			return announce(n.Say("app.night.asleep"), n.Say("app.ghost.watch"))
		}
		if n.hasPicked() {
			return announce(n.Say("app.ghost.guess"), n.Say("app.ghost.guessed"))
		}
		return announce(n.Say("app.ghost.guess"), n.Say("app.ghost.night"))
	case screen.SatOut:
		return announce(n.Say("app.night.asleep"), n.Say("app.night.sat-out"))
	default:
		return announce(n.Say("app.night.asleep"))
	}
}

// call returns what the Wise Old Man is to say now, if there is one.
func (p play) call() string {
	if cue := p.place.Scene(); cue != nil {
		return p.Call(p.board, *cue)
	}
	return only(p.board.Rules.WiseOldMan, p.WiseOldManCall(p.phase))
}

// narrates returns that call, if this seat is to make it.
func (p play) narrates() string { return only(p.here().Has(p.board.WiseOldMan), p.call()) }

// narration shows the call to him, and to the room.
func (p play) narration() *screen.Narration {
	switch {
	case p.narrates() != "" && p.shared():
		return &screen.Narration{Label: p.About("turns.say", p.board.WiseOldMan), Words: p.narrates()}
	case p.narrates() != "" && p.ghost():
		return &screen.Narration{Label: p.Say("app.night.say-ghost"), Words: p.narrates()}
	case p.narrates() != "":
		return &screen.Narration{Label: p.Say("app.night.say"), Words: p.narrates()}
	case p.call() != "" && p.state.OnTableScreen(p.display):
		return &screen.Narration{Label: p.About("call.says", p.board.WiseOldMan), Words: p.call()}
	}
	return nil
}
