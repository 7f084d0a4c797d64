package words

import (
	"regexp"
	"strings"
	"text/template"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A coda is how a word's last syllable ends when read in Korean, which decides
// the form of the particle after it.
type coda int

const (
	vowel     coda = iota
	rieul          // ㄹ, a consonant to every particle but 으로
	consonant      // any other
	unknown        // takes both forms, as in 이(가)
	numCodas
)

var particles = template.FuncMap{
	"이가": particle{"가", "이", "이", "이(가)"}.after,
	"은는": particle{"는", "은", "은", "은(는)"}.after,
	"을를": particle{"를", "을", "을", "을(를)"}.after,
	"과와": particle{"와", "과", "과", "과(와)"}.after,
	"으로": particle{"로", "로", "으로", "(으)로"}.after,
}

type particle [numCodas]string

func (p particle) after(word string) string { return word + p[codaOf(word)] }

// 영 일 이 삼 사 오 육 칠 팔 구. A round number ends like 영: 십, 백, 천, 만.
var digitCodas = [10]coda{consonant, rieul, vowel, consonant, vowel, vowel, consonant, rieul, rieul, vowel}

// Spelling only hints at how a Latin name is read; these cover the usual ones.
var (
	latinRieul     = regexp.MustCompile(`(l|[^e]le|\br)$`)                                    // Paul, Nicole, R
	latinConsonant = regexp.MustCompile(`([mn]|ng|([aiouy]|n)[mn]e|[aeiou](c?k|c|p|b|tt?))$`) // Tom, Jane, Jack
)

func codaOf(word string) coda {
	// Decomposing splits a final consonant off its syllable, and an accent off its letter.
	word = strings.TrimRightFunc(norm.NFKD.String(strings.ToLower(word)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	switch last, _ := utf8.DecodeLastRuneInString(word); {
	case '0' <= last && last <= '9':
		return digitCodas[last-'0']
	case '\u1160' <= last && last <= '\u11a7': // Hangul vowels
		return vowel
	case last == '\u11af' || last == '\u1105' || latinRieul.MatchString(word):
		return rieul
	case unicode.Is(unicode.Hangul, last) || last == 'ん' || last == 'ン' || latinConsonant.MatchString(word):
		return consonant
	case unicode.In(last, unicode.Latin, unicode.Hiragana, unicode.Katakana):
		return vowel
	}
	return unknown
}
