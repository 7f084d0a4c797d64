package term

import (
	"fmt"

	"lupus/ui/internal/screen"
)

// seating lists a lobby's members by number, and ticks those who have accepted.
func (s *session) seating(seats []screen.Seat) []string {
	var cells []string
	for _, seat := range seats {
		switch {
		case seat.Accepted:
			cells = append(cells, "[x]"+s.cell(seat))
		case !seat.Empty:
			cells = append(cells, "[ ]"+s.cell(seat))
		}
	}
	return columns(cells, s.console.panelWidth())
}

// roster lists a game's seats by number.
func (s *session) roster(seats []screen.Seat) []string {
	var cells []string
	for _, seat := range seats {
		cells = append(cells, s.cell(seat))
	}
	return columns(cells, s.console.panelWidth())
}

// cell writes a seat as in " 3  Mina ×2 (you, ghost)".
func (s *session) cell(seat screen.Seat) string {
	cell := numbered(seat.Number, seat.Name)
	if seat.Tokens > 0 {
		cell += fmt.Sprintf(" ×%d", seat.Tokens)
	}
	var marks []string
	mark := func(word string, applies bool) {
		if applies {
			marks = append(marks, s.Say("cli.mark."+word))
		}
	}
	mark("you", seat.Mine)
	mark("keeper", seat.Keeper)
	mark("bot", seat.Wears(screen.BotMark))
	mark("browser", seat.Wears(screen.BrowserMark))
	mark("ghost", seat.Wears(screen.GhostMark))
	mark("welcome", seat.Wears(screen.WelcomeMark))
	mark("unreachable", seat.Wears(screen.AsleepMark))
	if marks == nil {
		return cell
	}
	return cell + " (" + commas(marks) + ")"
}
