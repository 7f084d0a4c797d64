package kit

import (
	"slices"
	"strings"
	"testing"

	"lupus/ui/words"
)

func TestPiecesAreDrawnFromLeftToRight(t *testing.T) {
	for line, want := range map[string][]string{
		"Mina and Joon": {"Mina and Joon"},
		"against " + words.Plain("שרה") + ": " + words.Plain("علي") + ".": {"against ", "שרה", ": ", "علي", "."},
		words.Plain("שרה 2") + " ×3":                                      {"2", " ", "שרה", " ×3"},
		"בן-דוד":                                                          {"דוד", "-", "בן"},
		"שרה (אמא)":                                                       {"(", "אמא", ")", " ", "שרה"},
		"علی\u200cرضا 👩\u200d🌾":                                           {"👩\u200d🌾", " ", "علی\u200cرضا"},
		"Sam שרה כהן":                                                     {"Sam ", "כהן", " ", "שרה"},
		"כהן\u2069: \u2068דוד":                                            {"כהן", ": ", "דוד"}, // a line may begin and end inside a name
	} {
		got := strings.Split(strings.TrimPrefix(inDrawingOrder(line), leftToRightMark), leftToRightMark)
		if !slices.Equal(got, want) {
			t.Errorf("%q is drawn as %q, want %q", line, got, want)
		}
	}
}
