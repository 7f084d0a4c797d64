package words

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func page(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("../../" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// The README's last section lists the pages in English, and the Korean one points there.
func TestTheKoreanPagesKeepUpWithTheEnglish(t *testing.T) {
	outline := func(text string) []string {
		text = text[:strings.LastIndex(text, "\n## ")]
		return regexp.MustCompile("(?m)^ *(#+|[-|!]|\\d\\.|```)").FindAllString(text, -1)
	}
	for _, name := range []string{"README", "docs/hosting"} {
		if english, korean := outline(page(t, name+".md")), outline(page(t, name+".ko.md")); !slices.Equal(english, korean) {
			t.Errorf("%s has the headings, items and rows\n%q\nand in Korean\n%q", name, english, korean)
		}
	}
}

func TestTheKoreanHostingGuideNamesRealButtons(t *testing.T) {
	var all []string
	for _, m := range messages(t, Korean) {
		all = append(all, m.Other)
	}
	for _, bold := range regexp.MustCompile(`\*\*([^*\n]+)\*\*`).FindAllStringSubmatch(page(t, "docs/hosting.ko.md"), -1) {
		if isSentence := strings.HasSuffix(bold[1], "."); !isSentence && !slices.Contains(all, bold[1]) {
			t.Errorf("no screen says %q", bold[1])
		}
	}
}
