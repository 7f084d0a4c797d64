package kit

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/bidi"

	"lupus/ui/words"
)

// leftToRightMark ends a right-to-left run, and is not drawn.
const leftToRightMark = "\u200e"

// inDrawingOrder readies a line for Fyne. That draws each run of one direction and
// font the right way round, but sets the runs from left to right as they come. So
// the pieces of a right-to-left name are put in that order here, and kept apart.
func inDrawingOrder(line string) string {
	if !words.RightToLeft(line) && !strings.ContainsFunc(line, words.IsIsolate) {
		return line
	}
	var pieces []string
	for part := range strings.FieldsFuncSeq(line, words.IsIsolate) {
		pieces = append(pieces, piecesOf(part)...)
	}
	return leftToRightMark + strings.Join(pieces, leftToRightMark)
}

// piece matches what one font draws: a word, a space, a punctuation mark, or emoji.
var piece = regexp.MustCompile(`\pL[\pL\pM\p{Cf}]*|[\pP ]|[^\pL\pP ]+`)

// piecesOf returns the pieces of a name, or of the words between names, from left to right.
func piecesOf(part string) (pieces []string) {
	var paragraph bidi.Paragraph
	_, _ = paragraph.SetString(part) // it never fails
	order, err := paragraph.Order()
	if err != nil || !words.RightToLeft(part) {
		return []string{part}
	}
	var runs [][]string
	for i := range order.NumRuns() {
		runs = append(runs, piecesOfRun(order.Run(i)))
	}
	if startsRightToLeft(part) {
		slices.Reverse(runs)
	}
	return slices.Concat(runs...)
}

func piecesOfRun(run bidi.Run) []string {
	if run.Direction() != bidi.RightToLeft {
		return []string{run.String()}
	}
	pieces := piece.FindAllString(run.String(), -1)
	for i, p := range pieces {
		if properties, _ := bidi.LookupString(p); properties.IsBracket() {
			pieces[i] = bidi.ReverseString(p) // which mirrors it
		}
	}
	slices.Reverse(pieces)
	return pieces
}

// startsRightToLeft reports the direction of the first letter that has one.
func startsRightToLeft(s string) bool {
	for _, r := range s {
		switch properties, _ := bidi.LookupRune(r); properties.Class() {
		case bidi.R, bidi.AL:
			return true
		case bidi.L:
			return false
		}
	}
	return false
}
