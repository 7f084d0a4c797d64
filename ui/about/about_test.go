package about

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

// Packaging makes the build number from the three parts, with two digits for each.
func TestTheReleaseFitsEveryPlatformsVersionField(t *testing.T) {
	if !regexp.MustCompile(`^(0|[1-9]\d?)(\.(0|[1-9]\d?)){2}$`).MatchString(Release()) {
		t.Errorf("the release is %q, want three numbers below 100", Release())
	}
}

func TestEachWorkHasItsOwnNotice(t *testing.T) {
	all := Notices()
	for work, want := range map[string]string{
		"Lupus":                      "The Lupus authors",
		"Pretendard, Nanum Myeongjo": "SIL OPEN FONT LICENSE",
		"Go":                         "The Go Authors",
		"fyne.io/fyne/v2":            "EmojiOne",
		"go.etcd.io/raft/v3":         "Apache License",
	} {
		i := slices.IndexFunc(all, func(n Notice) bool { return n.Work == work })
		if i < 0 || !strings.Contains(all[i].Text, want) {
			t.Errorf("no notice of %s says %q", work, want)
		}
	}
}
