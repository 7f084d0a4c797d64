package view

import (
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/setup"
	"lupus/ui/words"
)

// A CardPickerSheet has every special card, by side. Touching one says what it does, and
// for one who sets the rules puts it in the deck or takes it out.
type CardPickerSheet struct {
	Touched game.Card // last; a Villager until then
}

func (s CardPickerSheet) render(v *viewer) screen.Sheet {
	e := v.editor()
	var b body
	surprise := e.mix("app.settings.surprise", api.SurpriseMix)
	if surprise.Chosen && e.SetsRules() {
		surprise.Label = e.Say("app.settings.draw")
	}
	b.options(e.mix("app.settings.suggested", api.SuggestedMix), surprise)
	b.text(screen.LabelText, e.Side(game.Wolves))
	b.add(e.tiles(func(side game.Side) bool { return side == game.Wolves }))
	b.text(screen.LabelText, e.Side(game.Village))
	b.add(e.tiles(func(side game.Side) bool { return side == game.Village }))
	b.text(screen.LabelText, e.Say("app.settings.loners"))
	b.add(e.tiles(func(side game.Side) bool { return side != game.Village && side != game.Wolves }))
	b.text(screen.SmallText, e.lean())
	b.text(screen.LabelText, e.Say("app.settings.always"))
	b.entries(e.summaries(e.Rules, game.Villager, game.Werewolf, game.Seer)...)

	var foot body
	foot.text(screen.CaptionText, e.caption(s.Touched))
	return screen.Sheet{
		Kind:    "card-picker",
		Title:   e.Say("app.settings.deck"),
		Blocks:  b.blocks,
		Foot:    append(foot.blocks, e.refusal()...),
		Buttons: append(e.nearest(), e.done()),
	}
}

func (e editor) mix(id string, m api.Mix) screen.Option {
	return screen.Option{Label: e.Say(id), Chosen: e.setup.Follows(m), Action: e.configure(setup.Mix(m))}
}

// tiles returns the special cards of some sides.
func (e editor) tiles(of func(game.Side) bool) (b screen.Block) {
	for _, card := range game.Specials() {
		if !of(card.Side()) {
			continue
		}
		t := screen.Tile{Card: card, Label: e.Card(card), On: e.setup.Has(card)}
		if t.On || e.setup.Allows(card) {
			t.Action = e.configure(setup.Card(card, !t.On))
		}
		t.Action.Verb, t.Action.Text = screen.DoTouchCard, card.String()
		b.Tiles = append(b.Tiles, t)
	}
	return b
}

// caption says what a special card does, and anything that speaks against it at this table.
func (e editor) caption(card game.Card) string {
	name := e.CardAndNickname(card) + ": "
	switch {
	case card == game.Villager && e.setup.Follows(api.SurpriseMix):
		return e.Say("app.settings.surprise-about")
	case card == game.Villager && e.SetsRules():
		return e.Say("app.settings.touch-to-choose")
	case card == game.Villager:
		return e.Say("app.settings.touch")
	case !e.setup.Allows(card):
		return name + e.Say("app.settings.no-owl")
	case slices.Contains(e.Rules.Deck.Unadvised(), card):
		return name + e.Summary(card, e.Rules) + " " + e.Say("app.settings.advised", words.Count(card.AdvisedFrom()))
	}
	return name + e.Summary(card, e.Rules)
}

// nearest offers the deck that a refusal names, if there is one.
func (e editor) nearest() []screen.Button {
	use := e.configure(e.setup.Nearest())
	return only(use.Offered(), []screen.Button{secondary(e.Say("app.settings.nearest"), use)})
}
