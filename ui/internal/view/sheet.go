package view

import (
	"lupus/ui/internal/screen"
)

// An OpenSheet is a sheet that the person has opened, as data. It is rendered anew
// for each screen. The model closes it when the person's [facts.Place] changes, so
// one that was opened in a lobby or a game can count on that.
type OpenSheet interface {
	render(*viewer) screen.Sheet
}

func (v *viewer) sheet() *screen.Sheet {
	open := v.state.topSheet()
	if open == nil {
		return nil
	}
	s := open.render(v)
	s.Back = only(len(v.state.Sheets) > 1, screen.Icon{Glyph: screen.BackGlyph, Label: v.Say("past.back"), Action: screen.DoGoBack.Action()})
	s.Close = screen.Icon{Glyph: screen.CloseGlyph, Label: v.Say("app.close"), Action: screen.DoDismiss.Action()}
	return &s
}

// question returns a sheet that its buttons answer. The detail may be empty.
func question(title, asked, detail string, answers ...screen.Button) screen.Sheet {
	var b body
	b.text(screen.BodyText, asked)
	b.text(screen.SmallText, detail)
	return screen.Sheet{Kind: "question", Title: title, Blocks: b.blocks, Buttons: answers}
}

func (v *viewer) cancel() screen.Button {
	return secondary(v.Say("app.cancel"), screen.DoDismiss.Action())
}
func (v *viewer) done() screen.Button { return primary(v.Say("app.done"), screen.DoDismiss.Action()) }
