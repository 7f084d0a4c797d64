package setup

import "lupus/p2p/api"

// A Preset is a named deck and kind of day. Players call it a set-up.
type Preset string

// The presets.
const (
	Classic Preset = "classic"
	Quick   Preset = "quick"
	Party   Preset = "party"
	Twists  Preset = "twists"
	Family  Preset = "family"
)

// Presets returns them all, the default first.
func Presets() []Preset { return []Preset{Classic, Quick, Party, Twists, Family} }

// Apply is the [Edit] to the preset. It leaves the size, the timers and the Wise Old
// Man alone. The pace and the gentle night come and go only with [Family].
func (p Preset) Apply(t *Table) {
	if p == Family {
		t.Settings = t.With(Pace(api.Relaxed), GentleNight.Set(true))
	} else if t.Settings.Family && Family.Describes(*t) {
		t.Settings = t.With(Pace(api.Normal))
		t.Settings.Gentle = false
	}
	t.Settings = t.With(Mix(p.mix()), Wolves(0), QuickDay.Set(p == Quick), Reveal.Set(p == Quick || p == Party || p == Twists), ForFamily.Set(p == Family))
	t.Settings = t.With(TieLynches.Set(false), GhostsSee.Set(false))
}

func (p Preset) mix() api.Mix {
	switch p {
	case Party:
		return api.PartyMix
	case Twists:
		return api.TwistsMix
	default:
		return api.SuggestedMix
	}
}

// Describes reports whether applying the preset would change nothing that is played.
func (p Preset) Describes(t Table) bool {
	applied := Table{Settings: t.With(p.Apply), Size: t.Size}
	now, then := t.Settings, applied.Settings
	sameRules := now.Wolves == then.Wolves && now.QuickDay == then.QuickDay && now.Reveal == then.Reveal
	sameOptions := now.GhostsSee == then.GhostsSee && (now.TieLynches == then.TieLynches || !now.QuickDay)
	sameDeck := t.Follows(p.mix())
	sameManner := now.Family == then.Family && t.Pace() == applied.Pace() && GentleNight.On(t) == GentleNight.On(applied)
	return sameRules && sameOptions && sameDeck && sameManner
}
