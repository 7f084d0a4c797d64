package term

import (
	"fmt"
	"slices"

	"lupus/game"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
)

// seating lists a lobby's members by number, and ticks those who have accepted.
func (p panel) seating(seats []screen.Seat) []string {
	var cells []string
	for _, seat := range seats {
		switch {
		case seat.Accepted:
			cells = append(cells, "[x]"+p.cell(seat))
		case !seat.Empty:
			cells = append(cells, "[ ]"+p.cell(seat))
		}
	}
	return columns(cells, p.width)
}

// roster lists a game's seats by number.
func (p panel) roster(seats []screen.Seat) []string {
	var cells []string
	for _, seat := range seats {
		cells = append(cells, p.cell(seat))
	}
	return columns(cells, p.width)
}

// choices lists those whom the person may choose.
func (p panel) choices(g *screen.Game) []string {
	return p.roster(slices.DeleteFunc(slices.Clone(g.Seats), func(seat screen.Seat) bool { return !g.Choices.Has(seat.Number) }))
}

// sharers returns the people on this device, if it is shared.
func (p panel) sharers() game.Seats {
	switch g := p.table.Game; {
	case g == nil:
		return facts.OwnSharers(p.table.Lobby)
	case g.Sharing != nil:
		return g.Sharing.Seats
	}
	return 0
}

// cell writes a seat as in " 3  Mina ×2 (you, ghost)".
func (p panel) cell(seat screen.Seat) string {
	cell := numbered(seat.Number, seat.Name)
	if seat.Tokens > 0 {
		cell += fmt.Sprintf(" ×%d", seat.Tokens)
	}
	var marks []string
	mark := func(word string, applies bool) {
		if applies {
			marks = append(marks, p.Say("cli.mark."+word))
		}
	}
	mark("you", seat.Mine && p.sharers() == 0)
	mark("here", p.sharers().Has(seat.Number))
	mark("keeper", seat.Keeper)
	mark("bot", seat.Wears(screen.BotMark))
	mark("browser", seat.Wears(screen.BrowserMark))
	mark("ghost", seat.Wears(screen.GhostMark))
	mark("left", p.table.Game != nil && p.table.Game.Departures.Gone().Has(seat.Number))
	mark("welcome", seat.Wears(screen.WelcomeMark))
	mark("unreachable", seat.Wears(screen.AsleepMark))
	if seat.Card != nil && !seat.Wears(screen.GhostMark) { // a ghost's would crowd the columns, and is in the history
		marks = append(marks, seat.Card.Name)
	}
	if marks == nil {
		return cell
	}
	return cell + " (" + commas(marks) + ")"
}
