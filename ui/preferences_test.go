package ui

import (
	"testing"

	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

func TestSettingsKeepTheirReleasedKeys(t *testing.T) {
	stored := preferences{host.Preferences()}
	for key, want := range map[string]screen.Settings{
		"timed-reveal": {Timed: true}, "large-card": {Large: true}, "muted": {Muted: true}, "reduce-motion": {Still: true},
	} {
		stored.Save(screen.Settings{})
		stored.SetString("name", "민수")
		stored.SetString("language", "ko")
		stored.SetString("table", "{}")
		stored.SetBool(key, true)
		want.Name, want.Language, want.Table = "민수", words.Korean, "{}"
		if stored.Load() != want {
			t.Errorf("with %s set, the settings are %+v", key, stored.Load())
		}
		stored.Save(screen.Settings{})
		stored.Save(want)
		if stored.Load() != want {
			t.Errorf("%+v came back as %+v", want, stored.Load())
		}
	}
}
