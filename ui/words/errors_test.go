package words

import (
	"fmt"
	"strings"
	"testing"

	"lupus/game"
	"lupus/protocol"
	"lupus/ui/internal/declared"
)

func TestADamagedRecordIsNotBlamedOnThePlayer(t *testing.T) {
	c := New(English)
	for _, broken := range []error{game.ErrPlayers, game.ErrNameOdd, &game.CrowdedError{Players: 8, Needs: 9}} {
		got := c.Error(&protocol.DamageError{Part: protocol.InFile, Flaw: protocol.BadCharter, Err: broken})
		if !strings.HasPrefix(got, c.Say("damage.record")) || !strings.Contains(got, broken.Error()) {
			t.Errorf("%v is told as %q", broken, got)
		}
	}
}

func TestDamageIsPinnedOnItsMessage(t *testing.T) {
	err := fmt.Errorf("wrapped: %w", &protocol.DamageError{Part: protocol.InMessage, Index: 41, Flaw: protocol.WrongStep})
	for l, want := range map[Language]string{English: "Message 41 is for another step.", Korean: "41번째 메시지는 다른 단계의 것입니다."} {
		if got := New(l).Error(err); !strings.Contains(got, want) {
			t.Errorf("got %q, want it to say %q", got, want)
		}
	}
}

func TestEveryDamageHasItsWords(t *testing.T) {
	parts, flaws := declared.Constants[protocol.Part](t), declared.Constants[protocol.Flaw](t)
	for _, l := range Languages() {
		for _, part := range parts {
			for _, flaw := range flaws {
				whole(t, New(l).Error(&protocol.DamageError{Part: part, Index: 1, Flaw: flaw}))
			}
		}
	}
}
