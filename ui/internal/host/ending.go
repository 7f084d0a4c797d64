package host

import (
	"slices"
	"time"

	"lupus/p2p/api"
	"lupus/p2p/script"
	"lupus/ui/internal/facts"
	"lupus/ui/words"
)

// TimeEnding times the scenes of an ending, which no countdown follows and so no device times. It returns
// a table with those in its game's Scenes, given what it returned last. One that has not seen the game end plays none.
func TimeEnding(last, t *api.Table, now time.Time) *api.Table {
	if t == nil || t.Game == nil || t.Game.Result == nil {
		return t
	}
	table := AtOnce(t)
	g := table.Game
	g.Scenes = api.Clock{Length: script.TempoOf(g).LeadIn(&g.View.Board, g.View.Phase), Deadline: now}
	switch {
	case last == nil || last.Game == nil || last.Game.ID != g.ID:
	case last.Game.Result != nil:
		g.Scenes.Deadline = last.Game.Scenes.Deadline
	case facts.SeesOthers(last) && script.LeadsUpTo(&last.Game.View, &g.View):
		g.Scenes.Deadline = now.Add(g.Scenes.Length)
	}
	return table
}

// Conclude is for a device that leaves a finished game before its scenes are over. It leaves
// nothing to be said but who has won, and not that if it has been.
func (h *Host) Conclude(t *api.Table, languages []words.Language, now time.Time) {
	h.Follow(AtOnce(t), languages, now)
	isOther := func(l Line) bool { return l.topic.kind != script.Victory }
	if len(h.queue) > 0 && isOther(h.queue[0]) {
		h.number++
	}
	h.queue = slices.DeleteFunc(h.queue, isOther)
}
