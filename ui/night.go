package ui

import (
	"lupus/game"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
)

// night is the same for every living player: read a note, pick a name, and
// again. What the pick is for is only in the note.
func (p play) night() page {
	choices := p.choices()
	dial := p.countdown(p.game.Clock, "")
	if !dial.Gauged {
		dial = p.working()
	}
	return page{
		scene: p.ring(dial, func(s game.Seat, seat *kit.Seat) {
			seat.Chosen, seat.OnTap = s == p.game.Choice, when(choices.Has(s), p.choose(s))
		}),
		notes: kit.Column(p.wiseCall(), p.nightPrompt()),
	}
}

func (p play) nightPrompt() kit.Node {
	hint := p.Say("app.night.cover")
	if p.board.Rules.WiseOldMan {
		hint = p.Say("call.ceremony")
	}
	switch {
	case p.ghost():
		return announcement(p.Say("app.night.asleep"), p.Say("app.ghost.night"))
	case p.game.SatOut:
		return announcement(p.Say("app.night.asleep"), p.Say("app.night.sat-out"))
	case p.choices() == 0:
		return announcement(p.Say("app.night.asleep"))
	case p.phase == game.FirstBeat:
		return announcement(p.Say("app.night.first"), hint)
	}
	return announcement(p.Say("app.night.second"), hint)
}

// wiseCall prompts the Wise Old Man, on his device alone.
func (p play) wiseCall() kit.Node {
	if !p.seated() || p.board.WiseOldMan != p.me {
		return nil
	}
	return kit.Panel(pictured(look.WiseOldMan,
		kit.Spaced(2, kit.Label(p.Say("app.night.say")), kit.Between(38, 80, kit.Body(p.Call(p.phase)).Sized(14))),
	))
}
