package words

import (
	"fmt"
	"testing"

	"lupus/game"
	"lupus/protocol"
)

func TestADamagedRecordIsNotBlamedOnThePlayer(t *testing.T) {
	c := New(English)
	for _, broken := range []error{game.ErrPlayers, game.ErrNameOdd, &game.CrowdedError{Players: 8, Needs: 9}} {
		if got := c.Error(fmt.Errorf("%w: %w", protocol.ErrDamaged, broken)); got != c.Say("error.damaged-record") {
			t.Errorf("%v is told as %q", broken, got)
		}
	}
}
