package web

import (
	"encoding/json"
	"fmt"
	"image/color"
	"maps"
	"slices"

	"lupus/game"
	"lupus/ui/internal/art"
	"lupus/ui/internal/model"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// marshal returns JSON that is safe inside a script element, since it escapes every <.
func marshal(value any) []byte { return must(json.Marshal(value)) }

func palette() []byte {
	colours := map[string]color.NRGBA{
		"night": art.Night, "panel": art.Panel, "edge": art.Edge,
		"moon": art.Moon, "mist": art.Mist, "lantern": art.Lantern, "moss": art.Moss, "ember": art.Ember,
		"parchment": art.Parchment, "glass": art.Glass, "sheen": art.Sheen, "shade": art.Shade,
	}
	css := rule(":root", colours)
	sceneries := art.Sceneries()
	for _, sky := range slices.Sorted(maps.Keys(sceneries)) {
		s := sceneries[sky]
		colours = map[string]color.NRGBA{"zenith": s.Zenith, "middle": s.Middle, "horizon": s.Horizon, "ground": s.Ground}
		css = append(css, rule(fmt.Sprintf("[data-sky=%q]", sky), colours)...)
	}
	return css
}

// rule returns CSS that names some colours.
func rule(selector string, colours map[string]color.NRGBA) []byte {
	css := []byte(selector + " {\n")
	for _, name := range slices.Sorted(maps.Keys(colours)) {
		c := colours[name]
		css = fmt.Appendf(css, "  --%s: #%02x%02x%02x%02x;\n", name, c.R, c.G, c.B, c.A)
	}
	return append(css, "}\n"...)
}

// drawings come all at once. The device that served them may be gone by the
// time one is needed, and must not learn which that is.
func drawings() map[string]string {
	all := map[string]string{}
	for _, name := range art.Drawings() {
		all[name] = string(art.Drawing(name))
	}
	for _, c := range game.Cards() {
		all["emblem-"+c.String()] = string(art.Emblem(c))
		all["portrait-"+c.String()] = string(art.Portrait(c))
		all["face-"+c.String()] = string(art.Face(c))
	}
	for _, evidence := range []string{"footprint", "fur"} {
		all["vote-"+evidence] = string(art.Vote(art.Drawing(evidence)))
	}
	for sky, s := range art.Sceneries() {
		all["heavens-"+string(sky)] = string(s.Heavens)
		all["village-"+string(sky)] = string(s.Village)
	}
	for kind, picture := range art.Medallions() {
		all["scene-"+string(kind)] = string(picture)
	}
	return all
}

// phraseIDs are what the page says by itself: without an engine, or to a screen reader.
var phraseIDs = []string{
	"app.name", "app.home.tagline", "app.trouble.retry", "app.moment",
	"learn.marks.welcome.name", "learn.marks.wise.name", "learn.marks.ghost.name",
	"learn.marks.done.name", "learn.marks.asleep.name", "learn.marks.left.name", "learn.marks.bot.name", "learn.marks.browser.name",
	"learn.marks.shared.name", "learn.marks.shared-1.name", "learn.marks.shared-2.name", "learn.marks.shared-3.name", "learn.marks.shared-4.name",
	"app.trial.footprint", "app.trial.fur",
	"page.loading", "page.reload", "page.stay",
	"page.no-wasm.title", "page.no-wasm.advice", "page.throwaway.title", "page.throwaway.advice",
	"page.gone.title", "page.gone.advice", "page.crashed.title", "page.crashed.advice",
	"page.too-old.title", "page.too-old.advice", "page.no-memory.title", "page.no-memory.advice",
	"page.stopped.title", "page.stopped.advice", "page.blocked.title", "page.blocked.advice",
	"page.outdated.title", "page.outdated.advice", "page.offline.title", "page.offline.advice",
	"page.aloud.card", "page.aloud.note",
	"page.seat.mine", "page.seat.empty", "page.seat.called", "page.seat.tokens", "page.seat.vote", "page.seat.deck",
}

func phrases() map[words.Language]map[string]string {
	all := map[words.Language]map[string]string{}
	for _, l := range words.Languages() {
		all[l] = map[string]string{}
		for _, id := range phraseIDs {
			all[l][id] = words.New(l).Say(id)
		}
	}
	return all
}

func foyers() map[words.Language]screen.Foyer {
	all := map[words.Language]screen.Foyer{}
	for _, l := range words.Languages() {
		all[l] = model.Foyer(l)
	}
	return all
}
