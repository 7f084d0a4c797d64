package ui

import (
	"fyne.io/fyne/v2"

	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// The keys under which released versions have stored the settings.
const (
	prefName     = "name"
	prefLanguage = "language"
	prefTimed    = "timed-reveal"
	prefLarge    = "large-card"
	prefMuted    = "muted"
	prefStill    = "reduce-motion"
	prefTable    = "table"
)

// preferences is a [model.Store] in Fyne's own file.
type preferences struct{ fyne.Preferences }

func (p preferences) Load() screen.Settings {
	return screen.Settings{
		Name: p.String(prefName), Language: words.Language(p.String(prefLanguage)),
		Timed: p.Bool(prefTimed), Large: p.Bool(prefLarge), Muted: p.Bool(prefMuted), Still: p.Bool(prefStill), Table: p.String(prefTable),
	}
}

func (p preferences) Save(s screen.Settings) {
	p.SetString(prefName, s.Name)
	p.SetString(prefLanguage, string(s.Language))
	p.SetBool(prefTimed, s.Timed)
	p.SetBool(prefLarge, s.Large)
	p.SetBool(prefMuted, s.Muted)
	p.SetBool(prefStill, s.Still)
	p.SetString(prefTable, s.Table)
}
