package screen

import (
	"slices"

	"lupus/game"
	"lupus/ui/words"
)

// A Recap tells of a finished game, on its end page or from its record.
type Recap struct {
	Account words.Account
	Camps   []Camp    // the account's cast, winners first
	Mine    game.Seat // NoSeat if the reader had none
}

// A Camp is the winners, the others, or everyone if no side won.
type Camp struct {
	Title string
	Won   bool
	Parts []words.CastMember
}

func (f *frame) recap(a words.Account, mine game.Seat) Recap {
	camp := func(title string, won bool) Camp {
		return Camp{title, won, slices.DeleteFunc(slices.Clone(a.Cast), func(p words.CastMember) bool { return p.Won != won })}
	}
	r := Recap{Account: a, Mine: mine}
	if a.Won {
		r.Camps = []Camp{camp(f.Say("app.end.winners"), true), camp(f.Say("app.end.others"), false)}
	} else if a.Cast != nil {
		r.Camps = []Camp{camp("", false)}
	}
	return r
}
