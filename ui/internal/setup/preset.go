package setup

import (
	"slices"

	"lupus/game"
)

// A Preset is a named deck and kind of day. Players call it a set-up.
type Preset string

// The presets.
const (
	Classic Preset = "classic"
	Quick   Preset = "quick"
	Party   Preset = "party"
)

// Presets returns them all, the default first.
func Presets() []Preset { return []Preset{Classic, Quick, Party} }

// Apply is the [Edit] to the preset. It leaves the size, the timers, the gentle
// night and the Wise Old Man alone.
func (p Preset) Apply(t *Table) {
	t.Settings = t.With(p.deck(), Wolves(0), QuickDay.Set(p == Quick), Reveal.Set(p != Classic))
}

func (p Preset) deck() Edit {
	if p == Party {
		return Deck(game.Hunter, game.Cupid, game.Witch)
	}
	return SuggestedDeck.Set(true)
}

// Describes reports whether applying the preset would change nothing that is played.
func (p Preset) Describes(t Table) bool {
	applied := Table{Settings: t.With(p.Apply), Size: t.Size}
	now, then := t.Settings, applied.Settings
	sameRules := now.Wolves == then.Wolves && now.QuickDay == then.QuickDay && now.Reveal == then.Reveal
	sameDeck := now.Custom == then.Custom && slices.Equal(t.sortedSpecials(), applied.sortedSpecials())
	return sameRules && sameDeck
}

func (t Table) sortedSpecials() []game.Card { return slices.Sorted(slices.Values(t.Specials())) }
