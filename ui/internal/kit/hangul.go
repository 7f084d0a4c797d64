package kit

import (
	"slices"
	"strings"
)

// The letters of a Hangul syllable as a keyboard has them, in Unicode's order.
var (
	initials = []rune("ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ")
	vowels   = []rune("ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ")
	finals   = []rune("\x00ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ")

	// Each is two keys, and then the letter that they make.
	compounds = strings.Fields("ㅗㅏㅘ ㅗㅐㅙ ㅗㅣㅚ ㅜㅓㅝ ㅜㅔㅞ ㅜㅣㅟ ㅡㅣㅢ ㄱㅅㄳ ㄴㅈㄵ ㄴㅎㄶ ㄹㄱㄺ ㄹㅁㄻ ㄹㅂㄼ ㄹㅅㄽ ㄹㅌㄾ ㄹㅍㄿ ㄹㅎㅀ ㅂㅅㅄ")
)

const firstSyllable, lastSyllable = '가', '힣'

// compose joins a letter that ends some text to the syllable before it, as an input
// method would. Fyne's iOS driver passes on the bare keys.
func compose(text string) string {
	runes := []rune(text)
	if len(runes) < 2 {
		return text
	}
	before, last, key := string(runes[:len(runes)-2]), runes[len(runes)-2], runes[len(runes)-1]
	isVowel := slices.Contains(vowels, key)
	if last < firstSyllable || last > lastSyllable {
		if isVowel && slices.Contains(initials, last) {
			return before + syllable(last, key, 0)
		}
		return text
	}
	n := int(last - firstSyllable)
	initial, vowel, final := initials[n/len(finals)/len(vowels)], vowels[n/len(finals)%len(vowels)], finals[n%len(finals)]
	switch {
	case isVowel && final != 0: // the last consonant moves on to it
		stays, moves := split(final)
		return before + syllable(initial, vowel, stays) + syllable(moves, key, 0)
	case isVowel && join(vowel, key) != 0:
		return before + syllable(initial, join(vowel, key), 0)
	case final == 0 && slices.Contains(finals, key):
		return before + syllable(initial, vowel, key)
	case join(final, key) != 0:
		return before + syllable(initial, vowel, join(final, key))
	}
	return text
}

func syllable(initial, vowel, final rune) string {
	n := (slices.Index(initials, initial)*len(vowels)+slices.Index(vowels, vowel))*len(finals) + slices.Index(finals, final)
	return string(firstSyllable + rune(n))
}

// join returns the letter that two make, or zero.
func join(a, b rune) rune {
	for _, c := range compounds {
		if r := []rune(c); r[0] == a && r[1] == b {
			return r[2]
		}
	}
	return 0
}

// split returns the two keys of a letter. The first is zero if it takes only one.
func split(letter rune) (a, b rune) {
	for _, c := range compounds {
		if r := []rune(c); r[2] == letter {
			return r[0], r[1]
		}
	}
	return 0, letter
}
