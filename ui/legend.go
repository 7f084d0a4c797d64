package ui

import (
	"fyne.io/fyne/v2"

	"lupus/game"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
)

// badges are the marks that a seat can wear, with the id of each one's words.
var badges = []struct {
	id  string
	art fyne.Resource
}{
	{"welcome", look.Welcome},
	{"wise", look.WiseOldMan},
	{"ghost", look.Ghost},
	{"done", look.Done},
	{"asleep", look.Asleep},
	{"bot", look.Bot},
}

func (a *app) legendItem() kit.Node {
	return kit.Item(a.Say("learn.marks.title"), "", a.Say("app.lobby.view"), a.opens(a.legend))
}

func (a *app) legend() sheet {
	var entries []kit.Node
	for _, b := range badges {
		id := "learn.marks." + b.id
		entries = append(entries, kit.Panel(pictured(b.art, kit.Spaced(2, kit.Strong(a.Say(id+".name")), kit.Small(a.Say(id+".about"))))))
	}
	return sheet{title: a.Say("learn.marks.title"), body: kit.Column(entries...)}
}

// newBadges explains, under the ring, the badges that an evening hands out.
func (p play) newBadges() kit.Node {
	return kit.Spaced(2,
		kit.If(p.board.Night() == 0 && !p.cramped(), kit.Key(look.Welcome, p.Say("learn.marks.welcome.key"))),
		kit.If(p.board.WiseOldMan != game.NoSeat, kit.Key(look.WiseOldMan, p.WiseOldMan(p.board))),
	)
}

// pictured sets a badge, enlarged, before some words.
func pictured(art fyne.Resource, words kit.Node) kit.Node {
	return kit.Row(kit.Width(28, kit.Middle(kit.Picture(art, 28))), kit.Middle(words))
}
