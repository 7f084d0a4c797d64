package view

import (
	"slices"
	"strconv"

	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/screen"
	"lupus/ui/internal/setup"
	"lupus/ui/words"
)

// An editor shows a lobby's settings. Only one who sets the rules can press anything in it.
type editor struct {
	lobby
	setup setup.Table
}

func (v *viewer) editor() editor {
	l := v.lobby()
	return editor{l, setup.Of(l.Lobby)}
}

// A DeckEditorSheet has the settings that most tables look at.
type DeckEditorSheet struct{}

func (DeckEditorSheet) render(v *viewer) screen.Sheet {
	e := v.editor()
	var b body
	b.text(screen.SmallText, only(!e.SetsRules(), e.Error(api.ErrNotKeeper)))
	presets, chosen := e.presets()
	for row := range slices.Chunk(presets, 3) { // four are too wide for a phone
		b.options(row...)
	}
	b.text(screen.SmallText, chosen, e.lean())
	b.items(screen.Item{
		Title:  e.Say("app.settings.deck"),
		Detail: only(!e.crowded(), e.Deck(e.Rules.Deck)),
		Verb:   e.changeOrView(),
		Action: screen.OpenCardPicker.Action(),
	})

	b.text(screen.LabelText, e.Say("app.settings.pace"))
	b.options(e.paces()...)
	b.text(screen.SmallText, e.allTimers())
	b.items(screen.Item{
		Title:  e.Say("app.settings.house"),
		Detail: e.Say("app.settings.house-about"),
		Verb:   e.changeOrView(),
		Action: screen.OpenHouseRules.Action(),
	})
	b.toggles(e.rule("app.settings.gentle", setup.GentleNight))
	if e.setup.CanHaveWiseOldMan() && !e.OneDevice {
		b.toggles(e.rule("app.settings.wise", setup.WiseOldMan))
	}

	b.text(screen.LabelText, e.Say("app.settings.voice"))
	b.options(e.voices()...)
	b.text(screen.SmallText, e.Say("app.settings.voice-about"))
	return screen.Sheet{
		Kind:    "deck-editor",
		Title:   e.Say("app.settings.title"),
		Blocks:  b.blocks,
		Foot:    e.refusal(),
		Buttons: append(e.nearest(), e.done()),
	}
}

// A HouseRulesSheet has the settings that few tables change.
type HouseRulesSheet struct{}

func (HouseRulesSheet) render(v *viewer) screen.Sheet {
	e := v.editor()
	t := e.setup
	var b body
	b.stepper(e.stepper(e.Say("app.settings.wolves"), strconv.Itoa(t.Wolves()), t.FewerWolves(), t.MoreWolves()))
	b.text(screen.SmallText, e.lean())
	b.toggles(e.rule("app.settings.quick", setup.QuickDay))
	if setup.QuickDay.On(t) {
		b.toggles(e.rule("app.settings.tie", setup.TieLynches))
	}
	b.toggles(e.rule("app.settings.reveal", setup.Reveal), e.ghostsSee(), e.rule("app.settings.family", setup.ForFamily))

	b.text(screen.LabelText, e.Say("app.settings.timers"))
	for i, seconds := range t.Settings.Lengths() {
		if timer := protocol.Timer(i); t.Uses(timer) {
			b.stepper(e.stepper(e.Timer(timer), words.Seconds(seconds), t.Shorter(timer), t.Longer(timer)))
		}
	}
	usual := secondary(e.Say("app.settings.usual"), e.configure(t.UsualNumbers()))
	return screen.Sheet{
		Kind:    "house-rules",
		Title:   e.Say("app.settings.house"),
		Blocks:  b.blocks,
		Foot:    e.refusal(),
		Buttons: []screen.Button{usual, e.done()},
	}
}

// configure offers an edit to one who sets the rules, unless it is nil.
func (e editor) configure(edit setup.Edit) screen.Action {
	if edit == nil || !e.SetsRules() {
		return screen.Action{}
	}
	return screen.Action{Verb: screen.DoConfigure, Settings: new(e.setup.With(edit))}
}

// presets returns them all, and what the chosen one is, if any.
func (e editor) presets() (all []screen.Option, chosen string) {
	for _, preset := range setup.Presets() {
		id, inForce := "app.set-up."+string(preset), preset.Describes(e.setup)
		all = append(all, screen.Option{Label: e.Say(id), Chosen: inForce, Action: e.configure(preset.Apply)})
		if inForce {
			chosen = e.Say(id + "-about")
		}
	}
	return all, chosen
}

func (e editor) paces() (all []screen.Option) {
	for _, pace := range []api.Pace{api.Relaxed, api.Normal, api.Brisk} {
		all = append(all, screen.Option{Label: e.Pace(pace), Chosen: pace == e.setup.Pace(), Action: e.configure(setup.Pace(pace))})
	}
	return all
}

func (l lobby) voiceName(v protocol.Voice) string {
	labels := map[protocol.Voice]string{
		protocol.OwnVoice: l.Say("app.settings.voice-own"), protocol.BothVoices: l.Say("app.settings.voice-both"),
		protocol.EnglishVoice: words.English.Name(), protocol.KoreanVoice: words.Korean.Name(),
	}
	return labels[v]
}

func (e editor) voices() (all []screen.Option) {
	for _, v := range protocol.Voices() {
		all = append(all, screen.Option{Label: e.voiceName(v), Chosen: v == e.setup.Settings.Voice, Action: e.configure(setup.Voice(v))})
	}
	return all
}

func (e editor) rule(id string, s setup.Switch) screen.Toggle {
	return screen.Toggle{Label: e.Say(id), About: e.Say(id + "-about"), On: s.On(e.setup), Action: e.configure(s.Flip())}
}

// ghostsSee says why it cannot be turned on, where everyone plays on one device.
func (e editor) ghostsSee() screen.Toggle {
	t := e.rule("app.settings.ghosts", setup.GhostsSee)
	if e.OneDevice || e.table.OnePhone {
		t.About = e.Error(api.ErrGhostsAlone)
		t.Action = only(t.On, t.Action)
	}
	return t
}

func (e editor) stepper(label, value string, less, more setup.Edit) screen.Stepper {
	what := words.Text("What", label)
	return screen.Stepper{
		Label: label, Value: value,
		Less: screen.Icon{Glyph: screen.MinusGlyph, Label: e.Say("app.settings.less", what), Action: e.configure(less)},
		More: screen.Icon{Glyph: screen.PlusGlyph, Label: e.Say("app.settings.more", what), Action: e.configure(more)},
	}
}

// refusal says why the settings make no game, if they make none.
func (e editor) refusal() []screen.Block {
	var b body
	if err := e.setup.Check(); err != nil {
		b.text(screen.WarningText, e.Error(err))
	}
	return b.blocks
}
