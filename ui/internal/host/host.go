// Package host speaks for a table. It follows the game's script, says each cue's line as
// its time comes, and never falls behind: a line that is overtaken is dropped, or if it tells of a
// death, a verdict or the winner, shortened.
//
// It has no clock and no loudspeaker. The window, the page and the terminal supply those.
package host

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/p2p/script"
	"lupus/protocol"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// A Line is what the voice says for one cue, in one language.
type Line struct {
	Text     string
	Language words.Language

	topic topic
	short string // what is said instead if it is overtaken; empty if it is then dropped
}

// A topic tells one cue from every other of its game.
type topic struct {
	told     int // the length of the script up to and including it, or up to it if it is in none
	kind     script.Kind
	seat     game.Seat
	sleepers game.Seats
}

func topicOf(c *script.Cue, told int) topic {
	if c == nil {
		return topic{}
	}
	return topic{told, c.Kind, c.Seat, c.Sleepers}
}

// A Host follows one game after another. Its zero value is ready to use.
type Host struct {
	game    protocol.Hash
	told    int   // how many of the script's cues have had their turn
	present topic // what the room is being told
	away    bool  // the device has not been following the game

	queue  []Line // the first is being said
	number int    // of that one
}

// Follow brings the host up to a table at a time. Call it for each snapshot, and again after the wait that
// it returns, unless that is zero. It also returns the lines that have become due, in each language, all of
// them in full: those too that were over before they could be said.
func (h *Host) Follow(t *api.Table, languages []words.Language, now time.Time) (due []Line, wait time.Duration) {
	if t == nil || t.Game == nil {
		h.overtake(topic{})
		return nil, 0
	}
	if t.Game.ID != h.game {
		h.Hush()
		*h = Host{game: t.Game.ID, number: h.number, away: true}
	}
	if !facts.SeesOthers(t) {
		h.away = true
		h.overtake(topic{})
		return nil, 0
	}

	place := script.At(t, now)
	due = h.dueLines(t.Game, place, languages)
	present := topicOf(place.Present, len(place.Told))
	h.overtake(present)
	for _, line := range due {
		h.enqueue(line)
	}
	h.away = false
	return due, place.Lasts
}

// dueLines returns the lines of the cues that have begun since the last call.
func (h *Host) dueLines(g *api.Game, p script.Place, languages []words.Language) (due []Line) {
	present := topicOf(p.Present, len(p.Told))
	from := h.told
	if present.kind == script.End && h.present.kind != script.End {
		from = min(from, len(p.Told)-1) // a game that is broken off has a shorter script than it had
	}
	for i := from; i < len(p.Told); i++ {
		due = append(due, lines(g, p.Told[i], p.Told[:i], topicOf(&p.Told[i], i+1), languages)...)
	}
	h.told = max(h.told, len(p.Told))

	if p.Interrupted() && present != h.present {
		due = append(due, lines(g, *p.Present, p.Told, present, languages)...)
	}
	return due
}

func lines(g *api.Game, c script.Cue, before script.Script, about topic, languages []words.Language) (all []Line) {
	for _, l := range languages {
		n := words.New(l).Told(g.Telling).Narrator(g.Names)
		line := Line{Text: n.Line(g, c, before), Language: l, topic: about}
		if c.Lasts() {
			line.short = n.ShortLine(g, c)
		}
		if line.Text != "" {
			all = append(all, line)
		}
	}
	return all
}

// overtake moves on to another topic. A line that lasts is finished if it has been begun.
func (h *Host) overtake(present topic) {
	if present == h.present {
		return
	}
	h.present = present
	waiting := h.queue
	if len(waiting) > 0 && waiting[0].short != "" {
		h.queue, waiting = slices.Clip(waiting[:1]), waiting[1:]
	} else {
		h.Hush()
	}
	for _, line := range waiting {
		if line.short != "" {
			line.Text = line.short
			h.queue = append(h.queue, line)
		}
	}
}

// enqueue leaves out what is already overtaken, unless it lasts. A device that has been away leaves that out too.
func (h *Host) enqueue(line Line) {
	switch {
	case line.topic == h.present:
		h.queue = append(h.queue, line)
	case line.short != "" && !h.away:
		line.Text = line.short
		h.queue = append(h.queue, line)
	}
}

// Speech returns what to be saying, or nil.
func (h *Host) Speech() *screen.Speech {
	if len(h.queue) == 0 {
		return nil
	}
	line := h.queue[0]
	return &screen.Speech{Number: h.number, Text: line.Text, Language: line.Language, Done: screen.Action{Verb: screen.DoFinishLine, Number: h.number}}
}

// Done says that a speech has been said, or has failed. It does nothing if that was stopped meanwhile.
func (h *Host) Done(number int) {
	if number == h.number && len(h.queue) > 0 {
		h.queue = h.queue[1:]
		h.number++
	}
}

// Hush drops all that is still to be said, as a device must that is not the table's speaker.
func (h *Host) Hush() {
	if len(h.queue) > 0 {
		h.queue = nil
		h.number++
	}
}

// AtOnce returns a copy of a table with no scene playing, for a front end that waits for none.
func AtOnce(t *api.Table) *api.Table {
	if t == nil || t.Game == nil {
		return t
	}
	table, g := *t, *t.Game
	g.Scenes = api.Clock{}
	table.Game = &g
	return &table
}
