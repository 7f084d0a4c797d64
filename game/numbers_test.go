package game

import "testing"

// These numbers are signed, stored, or known to programs built on this package.
// A new value takes the next free one.
func TestNumbersNeverChange(t *testing.T) {
	wantCounting(t, Villager, Werewolf, Seer, Medium, Possessed, Bodyguard, Owl, Freemason, Werehamster, Mythomaniac, Hunter, Cupid, Witch)
	wantCounting(t, AtDusk, AtFirst, AtFinal, AtAim, AtStrike, AtScent, AtThird, AtBrew)
	wantCounting(t, Dealing, Evening, Dusk, FirstBeat, SecondBeat, DeadOfNight, Debate,
		Nomination, Accusation, FirstDefence, SecondDefence, LynchVote, Counting, Over, ThirdBeat, SmallHours, LastShot)
}

func wantCounting[T ~int | ~uint8](t *testing.T, values ...T) {
	t.Helper()
	for number, v := range values {
		if int(v) != number {
			t.Errorf("%T %d is now %d", v, number, v)
		}
	}
}
