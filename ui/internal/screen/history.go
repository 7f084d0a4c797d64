package screen

import "lupus/ui/words"

// A History is the public side of the game so far.
type History struct {
	Views    []Option // by day, or by player
	Chapters []words.Chapter
}

const setByPlayer Verb = "set-by-player"

// historyButton is on every screen from the first dawn, but for the night's.
func (p play) historyButton() *Button {
	return only(p.board.Night() > 0 && !p.phase.AtNight(), new(secondary(p.Say("app.history.open"), openHistory.action())))
}

func (p play) history() Sheet {
	view := func(id string, byPlayer bool) Option {
		return Option{p.Say(id), p.byPlayer == byPlayer, Action{Verb: setByPlayer, On: byPlayer}}
	}
	h := &History{Views: []Option{view("app.history.by-day", false), view("app.history.by-player", true)}}
	h.Chapters = p.HistoryByDay(p.board, p.phase)
	if p.byPlayer {
		h.Chapters = p.HistoryByPlayer(p.board, p.phase)
	}
	return Sheet{Title: p.Say("app.history.title"), History: h}
}
