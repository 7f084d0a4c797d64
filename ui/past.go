package ui

import (
	"strings"
	"time"

	"lupus/p2p/past"
	"lupus/protocol"
	"lupus/ui/internal/kit"
	"lupus/ui/internal/look"
	"lupus/ui/words"
)

func (a *app) pastLink() kit.Node { return kit.Link(a.Say("past.title"), a.opens(a.pastGames)) }

// pastGames lists the games kept on this device, under the latest evening's tally.
func (a *app) pastGames() sheet {
	var items []kit.Node
	var ids []string
	for _, g := range a.snapshot.Past {
		items, ids = append(items, a.pastItem(g)), append(ids, g.ID)
	}
	list := kit.Panel(kit.Strong(a.Say("past.none")), kit.Small(a.Say("past.none-yet")))
	if items != nil {
		list = kit.Column(kit.Label(a.Say("past.games")), kit.Column(items...))
	}
	return sheet{
		title: a.Say("past.title"),
		body:  kit.Spaced(16, a.tally(), list, kit.Small(a.Say("past.limit", words.Count(past.MaxGames)))),
		actions: kit.Row(
			kit.If(ids != nil, kit.Danger(a.Say("past.delete-all"), a.opens(a.deletion(a.Say("past.ask-all"), ids...)))),
			kit.Secondary(a.Say("record.open"), a.pickRecord),
		),
	}
}

func (a *app) pastItem(g past.Game) kit.Node {
	title, facts := a.Say("past.unreadable"), []string{a.date(g.Ended)}
	if r := g.Report; r != nil {
		title = a.upshot(r)
		facts = append(facts, a.Say("app.practice.players", words.Count(len(r.Names))), a.VerdictTitle(r.Verdict))
	}
	if g.Practice {
		facts = append(facts, a.Say("past.practice"))
	}
	return kit.Item(title, strings.Join(facts, " · "), a.Say("app.lobby.view"), a.opens(func() sheet { return a.pastGame(g) }))
}

func (a *app) pastGame(g past.Game) sheet {
	s := sheet{title: a.date(g.Ended)}
	var save func()
	if g.Err != nil {
		s.body = kit.Framed(look.Ember, kit.Body(a.Error(g.Err)))
	} else {
		s.body, save = a.retell(g.Report), func() { a.savePast(g) }
	}
	ask := a.deletion(a.Say("past.ask"), g.ID)
	s.actions = kit.Row(kit.Danger(a.Say("past.delete"), a.opens(ask)), kit.Secondary(a.Say("app.end.save"), save))
	return s
}

func (a *app) savePast(g past.Game) {
	var record []byte
	a.call(func(d Device) (err error) {
		record, err = d.PastRecord(g.ID)
		return err
	}, func(err error) {
		if a.complain(err); err == nil {
			a.save(record, g.Ended)
		}
	})
}

// deletion returns the sheet that asks before games are deleted.
func (a *app) deletion(question string, ids ...string) func() sheet {
	return func() sheet {
		return sheet{
			title: question,
			body:  kit.Body(a.Say("past.for-good")),
			actions: kit.Row(
				kit.Danger(a.Say("past.delete"), func() {
					a.sheet = a.pastGames
					a.send(func(d Device) error { return d.DeletePast(ids...) })
				}),
				kit.Primary(a.Say("app.cancel"), a.goBack),
			),
		}
	}
}

// tally shows the latest evening's wins and its best guesser, and says so if a
// game is missing from it.
func (a *app) tally() kit.Node {
	var unkept kit.Node
	if err := a.snapshot.Unkept; err != nil {
		unkept = kit.Framed(look.Ember, kit.Strong(a.Say("past.unkept")), kit.Small(a.Unkept(err)))
	}
	t := past.Evening(a.snapshot.Past)
	if t.Games == 0 {
		return unkept
	}
	var scores []kit.Node
	for _, s := range t.Scores {
		ink := look.Mist
		if s.Wins == t.Scores[0].Wins {
			ink = look.Lantern
		}
		wins := a.Say("past.wins", words.Number("Wins", s.Wins), words.Number("Played", s.Played))
		scores = append(scores, kit.Row(
			kit.Width(36, kit.Strong(wins).Sized(14).In(ink).Lines(1)),
			kit.Middle(kit.Body(words.Plain(s.Name)).Sized(14).Lines(1)),
		))
	}
	var guesser kit.Node
	if names, guesses := t.BestGuessers(); names != nil {
		guesser = kit.Small(a.Say("story.best-guesser", words.Text("Names", a.List(names)), words.Count(guesses)))
	}
	return kit.Column(unkept, kit.Panel(kit.Spaced(10,
		kit.Spaced(2, kit.Strong(a.Say("past.tally")), kit.Small(a.Say("past.tally-about", words.Count(t.Games)))),
		kit.Tiles(124, scores...),
		guesser,
	)))
}

func (a *app) date(t time.Time) string { return t.Local().Format(a.Say("past.date-layout")) }

// upshot says in a few words how a game ended.
func (a *app) upshot(r *protocol.Report) string {
	if r.Story != nil && r.Story.Winner != nil {
		return a.victory(*r.Story.Winner)
	}
	return a.Say("past.no-winner")
}
