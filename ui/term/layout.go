package term

import (
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"lupus/ui/words"
)

// withMarks puts left-to-right marks in the place of the isolates around a name. A
// terminal drops either at the start of a row, and only a mark then still keeps the
// name in its place. Marks are also measured as taking no room.
func withMarks(s string) string {
	return strings.Map(func(r rune) rune {
		if words.IsIsolate(r) {
			return '\u200e'
		}
		return r
	}, s)
}

// wrap breaks lines into rows of at most the given width, between words where it can.
func wrap(lines []string, width int) []string {
	var rows []string
	for _, line := range lines {
		line = withMarks(line)
		for runewidth.StringWidth(line) > width {
			row := runewidth.Truncate(line, width, "")
			if space := strings.LastIndexByte(row, ' '); space > len(row)/2 {
				row = row[:space]
			}
			rows = append(rows, row)
			line = strings.TrimLeft(line[len(row):], " ")
		}
		rows = append(rows, line)
	}
	return rows
}

// columns lays cells out left to right. A column fits most cells and a wider
// one takes two, so that one long name does not push a table off the screen.
func columns(cells []string, width int) []string {
	const gap = 2
	if len(cells) == 0 {
		return nil
	}
	cells = slices.Clone(cells)
	widths := make([]int, len(cells))
	for i := range cells {
		cells[i] = withMarks(cells[i])
		widths[i] = runewidth.StringWidth(cells[i]) + gap
	}
	column := slices.Max(widths)
	if column > width/3 {
		column = slices.Sorted(slices.Values(widths))[len(widths)*3/4]
	}
	var rows []string
	var row string
	for i, cell := range cells {
		if row != "" && runewidth.StringWidth(row+cell) > width {
			rows = append(rows, strings.TrimRight(row, " "))
			row = ""
		}
		row += runewidth.FillRight(cell, (widths[i]+column-1)/column*column)
	}
	return append(rows, strings.TrimRight(row, " "))
}
