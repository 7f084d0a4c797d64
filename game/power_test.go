package game

import "testing"

func TestEveryCardHasItsRule(t *testing.T) {
	base := Deck{Villager: 1, Werewolf: 1, Seer: 1}
	for _, c := range Cards() {
		p := c.power()
		if p.name == "" || p.side == "" {
			t.Errorf("card %d has no name or no side: give it a file card_NAME.go and a line in powers", c)
			continue
		}
		var named Card
		if err := named.UnmarshalText([]byte(p.name)); err != nil || named != c {
			t.Errorf("card %d shares the name %q with card %d", c, p.name, named)
		}
		if special := p.copies > 0; special == base.Has(c) {
			t.Errorf("%s must be either in the base deck or special", c)
		}
		if p.finds && p.acts == nil || p.confers && !p.meets || p.guesses && p.acts != nil {
			t.Errorf("the parts of the %s's power do not fit together", c)
		}
	}
}
