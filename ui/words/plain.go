package words

import (
	"regexp"
	"strings"
	"unicode"
)

// Text between these two finds its own direction, and stays where it is in the
// line. They are Unicode's first strong isolate and pop directional isolate.
const (
	Isolate    = '\u2068'
	EndIsolate = '\u2069'
)

var isolated = regexp.MustCompile("\u2068[^\u2068\u2069]*\u2069")

// Plain returns s fit to stand in a sentence: on one line, and without the control
// and direction characters by which a peer or a file could drive a terminal or
// reorder the words around it. If it has right-to-left letters it is isolated, since
// two such names would otherwise change places. A text made of plain parts is plain.
func Plain(s string) string {
	s = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control) && !IsIsolate(r):
			return -1
		}
		return r
	}, s)
	if !RightToLeft(s) {
		return withoutIsolates(s)
	}
	rest := isolated.ReplaceAllString(s, "")
	alreadyIsolated := !RightToLeft(rest) && !strings.ContainsFunc(rest, IsIsolate)
	if alreadyIsolated {
		return s
	}
	return string(Isolate) + withoutIsolates(s) + string(EndIsolate)
}

// IsIsolate reports whether r begins or ends an isolate.
func IsIsolate(r rune) bool { return r == Isolate || r == EndIsolate }

func withoutIsolates(s string) string { return strings.Join(strings.FieldsFunc(s, IsIsolate), "") }

// rightToLeft is the blocks that Unicode keeps for such scripts, present and future.
var rightToLeft = &unicode.RangeTable{
	R16: []unicode.Range16{{Lo: 0x0590, Hi: 0x08ff, Stride: 1}, {Lo: 0xfb1d, Hi: 0xfdff, Stride: 1}, {Lo: 0xfe70, Hi: 0xfefc, Stride: 1}},
	R32: []unicode.Range32{{Lo: 0x10800, Hi: 0x10fff, Stride: 1}, {Lo: 0x1e800, Hi: 0x1efff, Stride: 1}},
}

// RightToLeft reports whether s has anything of a script that is written that way.
func RightToLeft(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return unicode.Is(rightToLeft, r) })
}
