package game

import "testing"

// These numbers are signed or stored. A new value takes the next free one.
func TestNumbersNeverChange(t *testing.T) {
	wantCounting(t, Villager, Werewolf, Seer, Medium, Possessed, Bodyguard, Owl, Freemason, Werehamster, Mythomaniac, Hunter, Cupid, Witch,
		ShadowWolf, Lycan, Sorcerer, Elder, Cursed, Prince, Jester, Minion)
}

func wantCounting[T ~int | ~uint8](t *testing.T, values ...T) {
	t.Helper()
	for number, v := range values {
		if int(v) != number {
			t.Errorf("%T %d is now %d", v, number, v)
		}
	}
}
