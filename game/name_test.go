package game

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

const minsuDecomposed = "\u1106\u1175\u11ab\u1109\u116e" // 민수, as five letters

const (
	family   = "👨\u200d👩\u200d👧\u200d👦"
	scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
	tamil    = "வெங்கடசுப்பிரமணியன் ஐயர்" // 24 code points
)

var nameTests = []struct {
	typed, want string
	err         error
}{
	{typed: "Mina", want: "Mina"},
	{typed: minsuDecomposed, want: "민수"},
	{typed: "  민수\u3000\r\n", want: "민수"},
	{typed: "\ufeff " + minsuDecomposed + " ", want: "민수"},
	{typed: "Anna \u00a0 Maria", want: "Anna Maria"},
	{typed: "Zoe\u0308", want: "Zoë"},
	{typed: "علی\u200cرضا", want: "علی\u200cرضا"},
	{typed: "👩\u200d🌾", want: "👩\u200d🌾"},
	{typed: strings.Repeat(minsuDecomposed, MaxName/2), want: strings.Repeat("민수", MaxName/2)},
	{typed: "\u200f שרה\u200e", want: "שרה"},  // direction marks
	{typed: "\u061cعلي", want: "علي"},         // the Arabic one
	{typed: "\u202bدانا\u202c", want: "دانا"}, // from an address book
	{typed: "\u2068שרה\u2069", want: "שרה"},   // copied from a sentence
	{typed: "សុខ\u200bសាន", want: "សុខសាន"},   // a Khmer keyboard's space bar
	{typed: "Zoe\u200e\u0308", want: "Zoë"},   // composed once the mark is gone
	{typed: "ශ්\u200dරී", want: "ශ්\u200dරී"}, // Sinhala
	{typed: "ᠰᠠᠷ\u180eᠠ", want: "ᠰᠠᠷ\u180eᠠ"}, // Mongolian
	{typed: "\u070fܡܪܝ", want: "\u070fܡܪܝ"},   // a Syriac abbreviation
	{typed: tamil, want: tamil},
	{typed: "Isla " + scotland, want: "Isla " + scotland},
	{typed: "The Kims " + family + family, want: "The Kims " + family + family},
	{typed: strings.Repeat("👍🏽", MaxName), want: strings.Repeat("👍🏽", MaxName)},

	{typed: strings.Repeat("a", MaxName+1), err: ErrNameLong},
	{typed: "", err: ErrNameEmpty},
	{typed: " \t\u3000", err: ErrNameEmpty},
	{typed: "\u200d \u0301", err: ErrNameEmpty},
	{typed: "Mi\nna", err: ErrNameOdd},
	{typed: "Mi\x00na", err: ErrNameOdd},
	{typed: "\x1b[31mMina", err: ErrNameOdd},
	{typed: "Mi\u2028na", err: ErrNameOdd},
	{typed: "\u202eaniM", err: ErrNameOdd},               // right-to-left override
	{typed: "Mina\U000e0068\U000e0069", err: ErrNameOdd}, // tags outside a flag
	{typed: "a" + strings.Repeat("\u0301", 40), err: ErrNameOdd},
	{typed: "\u200f\u200b", err: ErrNameEmpty},
	{typed: strings.Repeat(family, 9), err: ErrNameLong},
	{typed: strings.Repeat("a\u200d", MaxName+1), err: ErrNameLong},
	{typed: "\u3164", err: ErrNameOdd}, // Hangul filler
	{typed: "\u2800", err: ErrNameOdd}, // blank Braille cell
	{typed: "Mi\xffna", err: ErrNameOdd},
}

func TestCleanName(t *testing.T) {
	for _, tt := range nameTests {
		if got, err := CleanName(tt.typed); got != tt.want || !errors.Is(err, tt.err) {
			t.Errorf("CleanName(%+q) = %+q, %v; want %+q, %v", tt.typed, got, err, tt.want, tt.err)
		}
	}
}

func TestDistinguish(t *testing.T) {
	for _, tt := range []struct{ typed, want []string }{
		{[]string{"Mina", "Joon"}, []string{"Mina", "Joon"}},
		{[]string{"민수", minsuDecomposed, " 민수 "}, []string{"민수", "민수 2", "민수 3"}},
		{[]string{"Mina", "MINA", "Ｍｉｎａ"}, []string{"Mina", "MINA 2", "Ｍｉｎａ 3"}},
		{[]string{"Mina", "Mina", "Mina 2"}, []string{"Mina", "Mina 3", "Mina 2"}},
		{[]string{"Mina", "Mi\u200dna"}, []string{"Mina", "Mi\u200dna 2"}},
		{[]string{"Mina", "Mina \u200d"}, []string{"Mina", "Mina \u200d 2"}},
	} {
		var names []string
		for _, typed := range tt.typed {
			name, err := CleanName(typed)
			if err != nil {
				t.Fatalf("CleanName(%+q): %v", typed, err)
			}
			names = append(names, name)
		}
		got := Distinguish(names)
		if !slices.Equal(got, tt.want) {
			t.Errorf("Distinguish(%+q) = %+q, want %+q", names, got, tt.want)
		}
		if again := Distinguish(got); !slices.Equal(again, got) {
			t.Errorf("Distinguish changed its own %+q to %+q", got, again)
		}
	}
}

// Devices check each other's names by cleaning them again, so a clean name must
// come through unchanged.
func FuzzCleanName(f *testing.F) {
	for _, tt := range nameTests {
		f.Add(tt.typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		name, err := CleanName(typed)
		if err != nil {
			return
		}
		if again, err := CleanName(name); again != name {
			t.Errorf("%+q cleans to %+q, and that to %+q, %v", typed, name, again, err)
		}
		unsafe := func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }
		if !utf8.ValidString(name) || strings.ContainsFunc(name, unsafe) {
			t.Errorf("%+q is not safe to print", name)
		}
		if shown := Distinguish([]string{name, name}); shown[0] != name || lookalikeKey(shown[1]) == lookalikeKey(name) {
			t.Errorf("two players called %+q are shown as %+q", name, shown)
		}
	})
}
