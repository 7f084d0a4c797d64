//go:build !js

package lan

import (
	"strings"
	"testing"
)

func TestTXT(t *testing.T) {
	id, advert := ID{1, 0xff}, Advert{3, [16]byte{15: 0xfe}}
	txt := formatTXT(id, advert)
	if gotID, got, ok := parseTXT(append([]string{"later=1"}, txt...)); !ok || gotID != id || got != advert {
		t.Errorf("%q parses as %v, %v, %v", txt, gotID, got, ok)
	}
	for _, bad := range [][]string{nil, txt[1:], txt[:2], {"v=x", txt[1], txt[2]}, {txt[0], txt[1] + "AAAA", txt[2]}, {txt[0], txt[1], "table=AAAA"}} {
		if _, _, ok := parseTXT(bad); ok {
			t.Errorf("%q is accepted", bad)
		}
	}
}

func FuzzTXT(f *testing.F) {
	f.Add(strings.Join(formatTXT(ID{1}, Advert{Version: 1}), " "))
	f.Fuzz(func(t *testing.T, text string) {
		id, advert, ok := parseTXT(strings.Split(text, " "))
		if !ok {
			return
		}
		if againID, again, ok := parseTXT(formatTXT(id, advert)); !ok || againID != id || again != advert {
			t.Fatalf("%q does not survive a round trip", text)
		}
	})
}
