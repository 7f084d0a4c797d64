package view

import (
	"slices"

	"lupus/game"
	"lupus/protocol"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// Retell returns a game as it is told to someone who had no seat in it.
func Retell(c *words.Catalog, r *protocol.Report, ghosts ...game.Guess) screen.Recap {
	return recap(c, c.Account(r, ghosts...), game.NoSeat)
}

func recap(c *words.Catalog, a words.Account, mine game.Seat) screen.Recap {
	camp := func(title string, won bool) screen.Camp {
		return screen.Camp{Title: title, Won: won, Parts: slices.DeleteFunc(slices.Clone(a.Cast), func(m words.CastMember) bool {
			return m.Won != won
		})}
	}
	r := screen.Recap{Account: a, Mine: mine}
	if a.Won {
		r.Camps = []screen.Camp{camp(c.Say("app.end.winners"), true), camp(c.Say("app.end.others"), false)}
	} else if a.Cast != nil {
		r.Camps = []screen.Camp{camp("", false)}
	}
	return r
}

func (v *viewer) shareButton(pastID string, r *protocol.Report) screen.Button {
	return secondary(v.Say("app.share.open"), only(r != nil, screen.Action{Verb: screen.OpenShare, Text: pastID}))
}

// A ShareSheet shows a finished game as it would be pasted into a chat.
type ShareSheet struct{ PastID string } // empty for the table's game

func (s ShareSheet) render(v *viewer) screen.Sheet {
	var b body
	if report := facts.Report(v.snapshot, s.PastID); report != nil {
		b.text(screen.TranscriptText, v.AccountText(v.Account(report, facts.Guesses(v.snapshot, s.PastID)...)))
	}
	return screen.Sheet{Kind: "share", Title: v.Say("app.share.title"), Blocks: b.blocks, Buttons: []screen.Button{
		secondary(v.Say("app.share.picture"), screen.Action{Verb: screen.DoDrawStory, Text: s.PastID}),
		primary(v.Say("app.share.copy"), screen.Action{Verb: screen.DoCopyStory, Text: s.PastID}),
	}}
}
