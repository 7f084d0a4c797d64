package game

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// MaxName is the length of the longest name, in characters as people count them:
// an accent, a vowel sign or a part of an emoji adds nothing.
const MaxName = 20

// maxCodePoints bounds a name's size, whatever it looks like.
const maxCodePoints = 3 * MaxName

// The reasons for which [CleanName] refuses a name.
var (
	ErrNameEmpty = errors.New("the name is empty: type one")
	ErrNameLong  = fmt.Errorf("the name is too long: use at most %d characters", MaxName)
	ErrNameOdd   = errors.New("the name has a control or invisible character: type it again")
)

// CleanName returns a typed name as the table keeps it: composed (NFC), with no
// space around it, single spaces inside, and no hints for laying out text.
func CleanName(typed string) (string, error) {
	if !utf8.ValidString(typed) {
		return "", ErrNameOdd
	}
	typed = strings.TrimSpace(without(isLayoutHint, typed))
	name := norm.NFC.String(squeeze(typed))
	switch {
	case hasOdd(typed) || hasOdd(name): // NFC puts a grapheme joiner into a long run of accents
		return "", ErrNameOdd
	case !strings.ContainsFunc(name, isVisible):
		return "", ErrNameEmpty
	case characters(name) > MaxName || utf8.RuneCountInString(name) > maxCodePoints:
		return "", ErrNameLong
	}
	return name, nil
}

// NarrowName reports whether a clean name also keeps to the rule of game formats 1
// and 2, which counted code points and knew no format character but the joiners.
func NarrowName(name string) bool {
	format := func(r rune) bool { return unicode.Is(unicode.Cf, r) && r != nonJoiner && r != zeroWidthJoiner }
	return utf8.RuneCountInString(name) <= MaxName && !strings.ContainsFunc(name, format)
}

const nonJoiner, zeroWidthJoiner = '\u200c', '\u200d'

// isLayoutHint reports whether r only says which way text runs, or where a line may break.
// Keyboards and address books add these unseen. The overrides are no hints: without
// them the letters would be in another order than the typist saw.
func isLayoutHint(r rune) bool {
	const (
		overrides = "\u202d\u202e"
		breaks    = "\u00ad\u034f\u200b\u2060\ufeff" // soft hyphen, grapheme joiner, zero-width space, word joiner, byte order mark
	)
	direction := unicode.Is(unicode.Bidi_Control, r) && !strings.ContainsRune(overrides, r)
	return direction || strings.ContainsRune(breaks, r)
}

// isJoiner reports whether r only changes how its neighbours are drawn. Persian,
// Indic scripts, Mongolian and emoji need these.
func isJoiner(r rune) bool {
	const mongolianVowelSeparator = '\u180e'
	return r == nonJoiner || r == zeroWidthJoiner || r == mongolianVowelSeparator || unicode.Is(unicode.Variation_Selector, r)
}

// regionFlag matches a flag such as Scotland's: a black flag, and a code in tag
// characters. Anywhere else those would be hidden text.
var regionFlag = regexp.MustCompile(`\x{1f3f4}[\x{e0030}-\x{e0039}\x{e0061}-\x{e007a}]{3,7}\x{e007f}`)

func hasOdd(s string) bool {
	return strings.ContainsFunc(regionFlag.ReplaceAllString(s, "🏴"), isOdd)
}

// isOdd reports whether r is a control or invisible character that no script needs.
func isOdd(r rune) bool {
	const blankBraille = '\u2800' // a symbol to Unicode, but drawn as nothing
	if isJoiner(r) || unicode.Is(unicode.Prepended_Concatenation_Mark, r) {
		return false
	}
	return r == blankBraille || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co,
		unicode.Zl, unicode.Zp, unicode.Other_Default_Ignorable_Code_Point)
}

func isVisible(r rune) bool { return !unicode.In(r, unicode.Cf, unicode.M, unicode.Z) }

// characters counts what a reader sees. It is simpler than Unicode's count of graphemes,
// which changes from one version to the next, because every verifier must get the same answer.
func characters(name string) (count int) {
	var previous rune
	for _, r := range name {
		skinTone := '\U0001f3fb' <= r && r <= '\U0001f3ff'
		joinedEmoji := previous == zeroWidthJoiner && unicode.Is(unicode.So, r)
		if !unicode.In(r, unicode.Cf, unicode.M) && !skinTone && !joinedEmoji {
			count++
		}
		previous = r
	}
	return count
}

// Distinguish returns clean names as they are to be shown: where several look
// alike, the later ones get a number, as in "Mina" and "Mina 2".
func Distinguish(names []string) []string {
	taken := make(map[string]bool, len(names))
	shown := make([]string, len(names))
	for i, name := range names {
		if shape := lookalikeKey(name); !taken[shape] {
			taken[shape] = true
			shown[i] = name
		}
	}
	for i, name := range names {
		for n := 2; shown[i] == ""; n++ {
			if numbered := fmt.Sprintf("%s %d", name, n); !taken[lookalikeKey(numbered)] {
				taken[lookalikeKey(numbered)] = true
				shown[i] = numbered
			}
		}
	}
	return shown
}

// lookalikeKey returns a key that is equal for names a table would confuse.
func lookalikeKey(name string) string {
	return cases.Fold().String(squeeze(norm.NFKC.String(without(isJoiner, name))))
}

func without(unwanted func(rune) bool, s string) string {
	return string(slices.DeleteFunc([]rune(s), unwanted))
}

// squeeze leaves no space around s, and single spaces inside.
func squeeze(s string) string { return strings.Join(strings.Fields(s), " ") }
