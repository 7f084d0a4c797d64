package words

import (
	"regexp"
	"strings"
	"testing"

	"lupus/game"
	"lupus/protocol"
)

var family = protocol.Telling{Family: true}

func TestAFamilyHearsOfNoLynch(t *testing.T) {
	harsh := regexp.MustCompile(`(?i)lynch|gallows|처형|린치|교수형|교수대|얼빠진`)
	for _, l := range Languages() {
		all := messages(t, l)
		for id, m := range all {
			usual, forFamily := strings.CutPrefix(id, familyPrefix)
			beforeAnyTable := strings.HasPrefix(id, "cli.flag.")
			isHarsh := harsh.MatchString(m.One + m.Other)
			switch {
			case forFamily && all[usual] == nil:
				t.Errorf("%s in %s stands for no message", id, l)
			case forFamily && isHarsh:
				t.Errorf("%s in %s is no gentler: %q", id, l, m.Other)
			case isHarsh && !beforeAnyTable && all[familyPrefix+id] == nil:
				t.Errorf("%s in %s needs a %s%s: %q", id, l, familyPrefix, id, m.Other)
			}
		}
	}
}

func TestTold(t *testing.T) {
	c := NewInBrowser(English)
	told := c.Told(family)
	expect := func(got, want string) {
		t.Helper()
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	expect(told.Say("day.lynched", Name("Mina")), "Mina is banished.")
	expect(c.Say("day.lynched", Name("Mina")), "Mina is lynched.")
	expect(told.Told(protocol.Telling{}).Say("day.spared"), "Nobody is lynched.")
	expect(told.Say("error.disk-full"), c.Say("error.disk-full"))
	c.SetLanguage(Korean)
	expect(told.CardAndNickname(game.Possessed), "홀린 사람")
	expect(c.CardAndNickname(game.Possessed), "얼빠진 놈(홀린 사람)")
}
