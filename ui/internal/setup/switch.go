package setup

import (
	"lupus/game"
)

// A Switch is a setting that is on or off.
type Switch struct {
	on  func(Table) bool
	set func(t *Table, on bool)
}

// On reports whether the setting is in force at a table, by choice or by default.
func (s Switch) On(t Table) bool { return s.on(t) }

// Set turns the setting on or off.
func (s Switch) Set(on bool) Edit { return func(t *Table) { s.set(t, on) } }

// Flip turns the setting the other way.
func (s Switch) Flip() Edit { return func(t *Table) { s.set(t, !s.on(*t)) } }

// GentleNight spares everyone on the first night. Small tables have it by default.
// Once set, it stays so at any size.
var GentleNight = Switch{
	on: func(t Table) bool {
		byDefault := t.Size < game.UsualPlayers && !t.Settings.NoGentle
		return t.Settings.Gentle || byDefault
	},
	set: func(t *Table, on bool) {
		t.Settings.Gentle = on
		t.Settings.NoGentle = !on
	},
}

// WiseOldMan has a player call the night. It matters only where [Table.CanHaveWiseOldMan].
var WiseOldMan = Switch{
	on:  func(t Table) bool { return !t.Settings.NoWiseOldMan },
	set: func(t *Table, on bool) { t.Settings.NoWiseOldMan = !on },
}

// CanHaveWiseOldMan reports whether the table is of the one size that plays the variant.
func (t Table) CanHaveWiseOldMan() bool { return t.Size == game.UsualPlayers }

// QuickDay has one vote in place of nominations and defences. Turning it on takes
// out of the deck any card that it does not [Table.Allows].
var QuickDay = Switch{
	on: func(t Table) bool { return t.Settings.QuickDay },
	set: func(t *Table, on bool) {
		t.Settings.QuickDay = on
		t.Settings.Specials = t.allowed(t.Settings.Specials)
	},
}

// Reveal shows a player's card at their death.
var Reveal = Switch{
	on:  func(t Table) bool { return t.Settings.Reveal },
	set: func(t *Table, on bool) { t.Settings.Reveal = on },
}

// TieLynches has tie order settle a tied vote. It matters only on a [QuickDay], since a full one always does.
var TieLynches = Switch{
	on:  func(t Table) bool { return t.Settings.TieLynches },
	set: func(t *Table, on bool) { t.Settings.TieLynches = on },
}

// GhostsSee tells the ghosts every card.
var GhostsSee = Switch{
	on:  func(t Table) bool { return t.Settings.GhostsSee },
	set: func(t *Table, on bool) { t.Settings.GhostsSee = on },
}

// ForFamily has large cards on every device, and says "banish" for "lynch".
var ForFamily = Switch{
	on:  func(t Table) bool { return t.Settings.Family },
	set: func(t *Table, on bool) { t.Settings.Family = on },
}
