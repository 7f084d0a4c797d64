package model

import (
	"slices"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/sample"
	"lupus/ui/words"
)

func TestTheLobbySaysWhatTheDevicesCanKnow(t *testing.T) {
	const runsBots = "Mina's device runs bots, and can read their cards."
	practice := sample.Eight.Lobby(sample.Hosting(7))
	practice.Table.Practice = true
	for name, c := range map[string]struct {
		snapshot        api.Snapshot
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
		"two guests": {sample.Eight.Lobby(sample.Guests(2)), nil, []string{
			"8 devices: at least 5 must stay awake.", "민수 and Theo: in a browser, via Mina.",
		}},
		"from a site": {sample.Eight.Lobby(sample.Guests(1), sample.FromSite), nil, []string{
			"8 devices: at least 5 must stay awake.", "Theo: in a browser, via Mina.", "Joon and Sora: in a browser, from a site.",
		}},
		"four guests": {sample.Eight.Lobby(sample.Guests(4)), []string{
			"Mina's device gave Lupus to so many browsers that, if modified, it could read every card.",
		}, []string{"8 devices: at least 5 must stay awake.", "4 players: in a browser, via Mina."}},
		"three bots' devices": {sample.Eight.Lobby(sample.Unattended(3)), nil, []string{
			"8 devices: at least 5 must stay awake.", "3 devices have only bots on them.",
		}},
		"four bots' devices": {sample.Eight.Lobby(sample.Unattended(4)), []string{
			"4 devices have only bots on them. Whoever runs those bots needs at most one more device to read every card.",
		}, []string{"8 devices: at least 5 must stay awake."}},
	} {
		t.Run(name, func(t *testing.T) {
			c.snapshot.Table.Lobby.Rules.WiseOldMan = false // which has a note of its own
			o := Of(words.New(words.English), c.snapshot, time.Time{}).Page.Lobby.Offer.SmallPrint
			if !slices.Equal(o.Warnings, c.warnings) || !slices.Equal(o.Notes, c.notes) {
				t.Errorf("it warns %q and notes %q", o.Warnings, o.Notes)
			}
		})
	}
}

func TestTheVerdictSaysWhoPlayedInABrowser(t *testing.T) {
	withRig(t, func(r *rig) {
		r.show(sample.Eight.At(game.Seer, sample.Ending, sample.WithGuests))
		r.sees("Joon and Luca: in a browser, via Sora.")
		r.sees("Ana: in a browser, via the host (not a player).")
		r.sees("민수: in a browser, from a site.")
	})
}
