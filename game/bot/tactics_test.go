package bot

import (
	"testing"

	"lupus/game"
)

func TestEveryCardHasItsTactics(t *testing.T) {
	for _, role := range game.Cards() {
		if byNight, byDay := tactics(role); byNight == nil || byDay == nil {
			t.Errorf("a smart %s cannot play both night and day", role)
		}
	}
}
