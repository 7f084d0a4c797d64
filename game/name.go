package game

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// MaxName is the length of the longest name, in Unicode code points.
const MaxName = 20

// The reasons for which [CleanName] refuses a name.
var (
	ErrNameEmpty = errors.New("the name is empty: type one")
	ErrNameLong  = fmt.Errorf("the name is too long: use at most %d characters", MaxName)
	ErrNameOdd   = errors.New("the name has a control, direction or invisible character: type it again")
)

// CleanName returns a typed name as the table keeps it: composed (NFC), with no
// space around it and single spaces inside.
func CleanName(typed string) (string, error) {
	typed = strings.TrimSpace(strings.TrimPrefix(typed, "\ufeff"))
	if !utf8.ValidString(typed) || strings.ContainsFunc(typed, odd) {
		return "", ErrNameOdd
	}
	name := norm.NFC.String(squeeze(typed))
	switch {
	case !strings.ContainsFunc(name, visible):
		return "", ErrNameEmpty
	case utf8.RuneCountInString(name) > MaxName:
		return "", ErrNameLong
	}
	return name, nil
}

// joiner reports whether r only changes how its neighbours are drawn. Persian,
// Indic scripts and emoji need these.
func joiner(r rune) bool {
	return r == '\u200c' || r == '\u200d' || unicode.Is(unicode.Variation_Selector, r)
}

func odd(r rune) bool {
	const blankBraille = '\u2800' // a symbol to Unicode, but drawn as nothing
	return r == blankBraille || !joiner(r) && unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co,
		unicode.Zl, unicode.Zp, unicode.Other_Default_Ignorable_Code_Point)
}

func visible(r rune) bool { return !joiner(r) && !unicode.In(r, unicode.M, unicode.Z) }

// Distinguish returns clean names as they are to be shown: where several look
// alike, the later ones get a number, as in "Mina" and "Mina 2".
func Distinguish(names []string) []string {
	taken := make(map[string]bool, len(names))
	shown := make([]string, len(names))
	for i, name := range names {
		if shape := looks(name); !taken[shape] {
			taken[shape], shown[i] = true, name
		}
	}
	for i, name := range names {
		for n := 2; shown[i] == ""; n++ {
			if numbered := fmt.Sprintf("%s %d", name, n); !taken[looks(numbered)] {
				taken[looks(numbered)], shown[i] = true, numbered
			}
		}
	}
	return shown
}

// looks returns a key that is equal for names a table would confuse.
func looks(name string) string {
	name = strings.Map(func(r rune) rune {
		if joiner(r) {
			return -1
		}
		return r
	}, name)
	return cases.Fold().String(squeeze(norm.NFKC.String(name)))
}

// squeeze leaves no space around s, and single spaces inside.
func squeeze(s string) string { return strings.Join(strings.Fields(s), " ") }
