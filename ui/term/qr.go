package term

import (
	"strings"

	"lupus/ui/internal/qr"
)

// cells draw two modules, one above the other: light on light, dark on light,
// light on dark and dark on dark. They set both of their colours, to black and
// white of the fixed palette, so that no theme can invert or tint a code. Where
// they can they use the ground alone, which leaves no gap between rows.
var cells = [4]string{
	"\x1b[48;5;231m ",
	"\x1b[38;5;16;48;5;231m▀",
	"\x1b[38;5;16;48;5;231m▄",
	"\x1b[48;5;16m ",
}

const plainColours = "\x1b[m"

// blocks draws a QR code for a terminal, in one column and half a row to a module.
func blocks(code qr.Code) (rows []string) {
	for y := 0; y < code.Size(); y += 2 {
		var row strings.Builder
		for x := range code.Size() {
			cell := 0
			if code.Dark(x, y) {
				cell++
			}
			if code.Dark(x, y+1) {
				cell += 2
			}
			row.WriteString(cells[cell])
		}
		rows = append(rows, row.String()+plainColours)
	}
	return rows
}

// A QR code stands to the left of the panel, if it leaves the panel this much.
const leastPanel, qrGap = 30, 2

// beside sets a QR code to the left of some rows. They end level, since a footer
// that is too tall loses its top.
func beside(code qr.Code, text []string) []string {
	left := blocks(code)
	rows := make([]string, max(len(left), len(text)))
	blank := strings.Repeat(" ", code.Size())
	for i := range rows {
		rows[i] = blank
		if j := i - (len(rows) - len(left)); j >= 0 {
			rows[i] = left[j]
		}
		if j := i - (len(rows) - len(text)); j >= 0 {
			rows[i] += strings.Repeat(" ", qrGap) + text[j]
		}
	}
	return rows
}
