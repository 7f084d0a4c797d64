package ui

import (
	"fmt"

	"lupus/game"
	"lupus/game/bot"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/words"
)

// Learn is a set of sheets, so that it opens over a game as well, and gets out
// of the way when the player's turn comes.

func (a *app) learnLink() kit.Node { return kit.Link(a.Say("learn.title"), a.opens(a.learn)) }

// learnItems returns the part of the menu that teaches.
func (a *app) learnItems() kit.Node {
	return kit.Column(kit.Item(a.Say("learn.title"), "", a.Say("learn.read"), a.opens(a.learn)), a.rehearseItem())
}

func (a *app) learn() sheet {
	return sheet{
		title: a.Say("learn.title"),
		body: kit.Column(
			faceUp(120, game.Seer, game.Werewolf, game.Villager),
			kit.Space(0),
			kit.Item(a.Say("learn.rules.title"), a.Say("learn.rules.about"), a.Say("learn.read"), a.opens(a.lesson(0))),
			kit.Item(a.Say("learn.cards.title"), a.Say("learn.cards.about"), a.Say("app.lobby.view"), a.opens(a.gallery)),
			a.legendItem(),
			kit.If(a.canRehearse(),
				kit.Item(a.Say("learn.rehearsal.alone"), a.Say("learn.rehearsal.about"), a.Say("learn.try"), a.changes(a.rehearse))),
			a.rehearseItem(),
		),
	}
}

// faceUp lays cards side by side.
func faceUp(height float32, cards ...game.Card) kit.Node {
	var faces []kit.Node
	for _, c := range cards {
		faces = append(faces, kit.Picture(look.Card(c), height))
	}
	return kit.Within(float32(len(cards))*height*0.8, height, kit.Row(faces...))
}

// lessons are the pages of the rules: the id of each one's words, and its picture.
var lessons = []struct {
	id      string
	picture func(*app) kit.Node
}{
	{"village", func(*app) kit.Node { return kit.Picture(look.Village, plateHeight) }},
	{"secret", func(a *app) kit.Node {
		return kit.Middle(kit.Spaced(14, kit.Picture(look.CardBack, 150), aside(a.Say("app.secret.hold-card"))))
	}},
	{"night", func(a *app) kit.Node {
		return a.sampleRing(game.FirstBeat, func(seats []kit.Seat) { seats[3].Chosen = true })
	}},
	{"day", func(a *app) kit.Node {
		return a.sampleRing(game.Nomination, func(seats []kit.Seat) {
			seats[2].Tokens, seats[6].Tokens, seats[7].Called = 3, 2, true
		})
	}},
	{"trial", func(a *app) kit.Node {
		return kit.Pad(20, 20, kit.Row(
			kit.Panel(kit.Grow(kit.Picture(look.Footprint, 80)), aside(a.Say("app.trial.footprint"))),
			kit.Panel(kit.Grow(kit.Picture(look.Fur, 80)), aside(a.Say("app.trial.fur"))),
		))
	}},
	{"ghosts", func(a *app) kit.Node {
		return a.sampleRing(game.Debate, func(seats []kit.Seat) {
			for _, s := range []int{2, 5} {
				seats[s].Ghost = true
				seats[s].Badge(look.Ghost, true)
			}
			seats[5].Badge(look.Welcome, true)
		})
	}},
	{"winning", func(*app) kit.Node { return faceUp(130, game.Villager, game.Werewolf, game.Werehamster) }},
}

// Every lesson is of one height, so that Next stays under the finger.
const (
	plateHeight  = 216
	lessonHeight = 460
)

func (a *app) sampleRing(phase game.Phase, dress func([]kit.Seat)) kit.Node {
	seats := []kit.Seat{{Name: a.Say("learn.you"), Mine: true}}
	for i := range game.MinPlayers - 1 {
		seats = append(seats, kit.Seat{Name: bot.Name(i)})
	}
	dress(seats)
	return kit.Ring{Seats: seats, Dial: kit.Dial{Caption: a.Phase(phase)}}
}

func (a *app) lesson(i int) func() sheet {
	return func() sheet {
		say := func(part string) string { return a.Say("learn.rules." + lessons[i].id + "." + part) }
		next := kit.Primary(a.Say("learn.cards.title"), a.opens(a.gallery))
		if i+1 < len(lessons) {
			next = kit.Primary(a.Say("learn.next"), a.opens(a.lesson(i+1)))
		}
		return sheet{
			title: say("title"),
			body: kit.Between(lessonHeight, pageHeight, kit.Spaced(12,
				kit.Between(plateHeight, plateHeight, lessons[i].picture(a)), kit.Body(say("first")).Sized(16), kit.Body(say("second")).Sized(16),
			)),
			actions: kit.Row(kit.Width(64, kit.Middle(aside(fmt.Sprintf("%d/%d", i+1, len(lessons))))), next),
		}
	}
}

// gallery is one list. If a card opened by itself, a neighbour would see which
// one a player had looked up.
func (a *app) gallery() sheet {
	var entries []kit.Node
	for _, c := range game.Cards() {
		entries = append(entries, a.entry(c))
	}
	return sheet{title: a.Say("learn.cards.title"), body: kit.Column(entries...)}
}

func (a *app) entry(c game.Card) kit.Node {
	side := a.Side(c.Side())
	if from := c.AdvisedFrom(); from > game.MinPlayers {
		side = a.Say("learn.cards.advised", words.Text("Side", side), words.Count(from))
	}
	return kit.Panel(kit.Row(
		kit.Width(76, kit.Middle(kit.Picture(look.Card(c), 106))),
		kit.Pad(2, 0, kit.Spaced(3,
			kit.Strong(a.Card(c)),
			kit.Small(side).In(look.Lantern),
			kit.Body(a.Summary(c)).Sized(14),
			kit.Small(a.Action(c, game.Rules{})),
		)),
	))
}
