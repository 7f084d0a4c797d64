package view

import (
	"runtime"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// A PracticeSheet sets the size of a game against bots.
type PracticeSheet struct{}

// SeatsTable reports whether a table can be of a size.
func SeatsTable(players int) bool { return game.MinPlayers <= players && players <= game.MaxPlayers }

func (PracticeSheet) render(v *viewer) screen.Sheet {
	n := v.state.Entrance.Players
	rules, _ := api.Settings{}.Rules(n) // there is a suggested deck for every size
	resize := func(to int) screen.Action {
		return only(SeatsTable(to), screen.Action{Verb: screen.SetPlayers, Number: to})
	}

	var b body
	b.text(screen.SmallText, v.Say("app.practice.about"))
	b.stepper(screen.Stepper{
		Value: v.Say("app.practice.players", words.Count(n)),
		Less:  screen.Icon{Glyph: screen.MinusGlyph, Label: v.Say("app.practice.fewer"), Action: resize(n - 1)},
		More:  screen.Icon{Glyph: screen.PlusGlyph, Label: v.Say("app.practice.more"), Action: resize(n + 1)},
	})
	b.text(screen.CaptionText, v.Deck(rules.Deck))
	start := primary(v.Say("app.practice.start"), screen.DoPractise.Action())
	return screen.Sheet{Kind: "practice", Title: v.Say("app.home.practise"), Blocks: b.blocks, Buttons: []screen.Button{start}}
}

// A ByCodeSheet asks for a join code: to join a table, or to find one's own again.
type ByCodeSheet struct{}

func (ByCodeSheet) render(v *viewer) screen.Sheet {
	e := entrance{v}
	return e.askForCode(v.Say("app.home.by-code"), e.siteCauses())
}

// A NoTableSheet says why no table may have been found, and asks for a code.
type NoTableSheet struct{}

func (NoTableSheet) render(v *viewer) screen.Sheet {
	return entrance{v}.askForCode(v.Say("app.join.none"), v.NoTableCauses(runtime.GOOS))
}

func (e entrance) askForCode(title string, causes []string) screen.Sheet {
	var b, foot body
	for _, cause := range causes {
		b.panel(styled(screen.DetailText, cause))
	}
	foot.field(screen.Field{
		Name: "code", Label: e.Say("app.join.where"), Text: e.state.Entrance.Code, Hint: e.Say("app.code"),
		Edit: screen.SetCode.Action(), Submit: screen.DoJoinByCode.Action(),
	})
	s := screen.Sheet{Kind: "by-code", Title: title, Blocks: b.blocks, Foot: foot.blocks}
	if e.snapshot.Table == nil {
		s.Buttons = []screen.Button{secondary(e.Say("app.join.watch"), screen.Action{Verb: screen.DoJoinByCode, Watch: true})}
	}
	s.Buttons = append(s.Buttons, primary(e.Say("app.join.join"), screen.DoJoinByCode.Action()))
	return s
}

// A JoiningSheet shows while a table is being asked for a place.
type JoiningSheet struct{}

func (JoiningSheet) render(v *viewer) screen.Sheet {
	var b body
	b.text(screen.SmallText, v.Say("app.join.knocking"))
	b.add(screen.Block{Progress: &screen.Progress{Dial: v.working()}})
	return screen.Sheet{Kind: "joining", Title: v.Say("app.join.joining"), Blocks: b.blocks, Buttons: []screen.Button{v.cancel()}}
}
