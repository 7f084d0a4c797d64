package screen

import (
	"slices"
	"testing"
	"time"

	"lupus/p2p"
	"lupus/ui/internal/sample"
	"lupus/ui/words"
)

func TestTheLobbySaysWhatTheDevicesCanKnow(t *testing.T) {
	const runsBots = "Mina's device runs bots, and can read their cards."
	practice := sample.Eight.Lobby(sample.Hosting(7))
	practice.Table.Practice = true
	for name, c := range map[string]struct {
		snapshot        p2p.Snapshot
		warnings, notes []string
	}{
		"people":   {sample.Eight.Lobby(sample.Hosting(0)), nil, []string{"8 devices: at least 5 must stay awake."}},
		"practice": {practice, nil, nil},
		"alone":    {sample.Eight.Lobby(sample.Hosting(7)), nil, []string{runsBots}},
		"two bots": {sample.Eight.Lobby(sample.Hosting(2)), nil, []string{"6 devices: at least 4 must stay awake.", runsBots}},
		"half the deck": {sample.Eight.Lobby(sample.Hosting(3)), nil, []string{
			"5 devices: at least 3 must stay awake.", runsBots, "By elimination it can narrow down the other 4 cards.",
		}},
		"two people": {sample.Eight.Lobby(sample.Hosting(6)), nil, []string{
			"2 devices: both must stay awake.", runsBots, "By elimination it knows the other player's card too.",
		}},
		"three bots' devices": {sample.Eight.Lobby(sample.Unattended(3)), nil, []string{
			"8 devices: at least 5 must stay awake.", "3 devices have only bots on them.",
		}},
		"four bots' devices": {sample.Eight.Lobby(sample.Unattended(4)), []string{
			"4 devices have only bots on them. Whoever runs those bots needs at most one more device to read every card.",
		}, []string{"8 devices: at least 5 must stay awake."}},
	} {
		t.Run(name, func(t *testing.T) {
			c.snapshot.Table.Lobby.Rules.WiseOldMan = false // which has a note of its own
			o := Of(words.New(words.English), c.snapshot, time.Time{}).Page.Lobby.Offer
			if !slices.Equal(o.Warnings, c.warnings) || !slices.Equal(o.Notes, c.notes) {
				t.Errorf("it warns %q and notes %q", o.Warnings, o.Notes)
			}
		})
	}
}
