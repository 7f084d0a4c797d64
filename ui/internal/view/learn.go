package view

import (
	"slices"

	"lupus/game"
	"lupus/game/bot"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// A LearnSheet is the contents of How to play. That is a set of sheets, so that it opens
// over a game as well, and gets out of the way when the player's turn comes.
type LearnSheet struct {
	ReadOnly bool // there is no engine yet to rehearse with
}

func (s LearnSheet) render(v *viewer) screen.Sheet {
	var b body
	b.add(screen.Block{Hand: []game.Card{game.Seer, game.Werewolf, game.Villager}})
	b.newSubject()
	b.items(
		screen.Item{
			Title:  v.Say("learn.rules.title"),
			Detail: v.Say("learn.rules.about"),
			Verb:   v.Say("learn.read"),
			Action: screen.OpenLesson.Action(),
		},
		v.viewItem(v.Say("learn.cards.title"), v.Say("learn.cards.about", words.Count(len(game.Cards()))), screen.OpenGallery.Action()),
		v.legendItem(),
	)
	if !s.ReadOnly && v.state.CanRehearse() {
		b.items(screen.Item{
			Title:  v.Say("learn.rehearsal.alone"),
			Detail: v.Say("learn.rehearsal.about"),
			Verb:   v.Say("learn.try"),
			Action: screen.DoRehearse.Action(),
		})
	}
	b.items(v.tableRehearsal()...)
	return screen.Sheet{Kind: "learn", Title: v.Say("learn.title"), Blocks: b.blocks}
}

// PretendVillage returns the names at a table that is only shown. They are not
// the real table's, so that nobody comes away suspecting a friend.
func PretendVillage(c *words.Catalog) []string {
	names := []string{c.Say("learn.you")}
	for i := range game.UsualPlayers - 1 {
		names = append(names, bot.Name(i))
	}
	return names
}

// summaries lists cards with a line on each.
func (v *viewer) summaries(rules game.Rules, cards ...game.Card) (entries []screen.Entry) {
	for _, c := range cards {
		entries = append(entries, screen.Entry{Card: c, Name: v.CardAndNickname(c), Summary: v.Summary(c, rules)})
	}
	return entries
}

// A GallerySheet has every card in one list, a table's own first, or else the basic ones, and the others
// by side. If a card opened by itself, a neighbour would see which one a player had looked up.
type GallerySheet struct{}

func (GallerySheet) render(v *viewer) screen.Sheet {
	t := v.teacher()
	title, comesFirst := "learn.cards.dealt", t.rules.Deck.Has
	if !t.atTable {
		title = "learn.cards.basic"
		comesFirst = func(c game.Card) bool { return !slices.Contains(game.Specials(), c) }
	}
	var first []screen.Entry
	others := map[words.Camp][]screen.Entry{}
	for _, e := range v.summaries(t.rules, game.Cards()...) {
		e.AtNight = v.Action(e.Card, t.rules)
		e.Side = v.Side(e.Card.Side())
		if comesFirst(e.Card) {
			first = append(first, e)
			continue
		}
		if from := e.Card.AdvisedFrom(); from > game.MinPlayers {
			e.Side = v.Say("learn.cards.advised", words.Text("Side", e.Side), words.Count(from))
		} else if e.Card.House() {
			e.Side = v.Say("learn.cards.house", words.Text("Side", e.Side))
		}
		camp := words.CampOf(e.Card)
		others[camp] = append(others[camp], e)
	}

	var b body
	b.text(screen.LabelText, v.Say(title))
	b.entries(first...)
	for _, camp := range words.Camps() {
		heading := camp.Heading(v.Catalog)
		if t.atTable {
			heading = v.Say("learn.cards.others", words.Text("Side", heading))
		}
		if others[camp] != nil {
			b.newSubject()
			b.text(screen.LabelText, heading)
			b.entries(others[camp]...)
		}
	}
	return screen.Sheet{Kind: "gallery", Title: v.Say("learn.cards.title"), Blocks: b.blocks}
}

func (v *viewer) legendItem() screen.Item {
	return v.viewItem(v.Say("learn.marks.title"), "", screen.OpenLegend.Action())
}

// A LegendSheet explains the marks that a seat can wear.
type LegendSheet struct{}

func (LegendSheet) render(v *viewer) screen.Sheet {
	var b body
	for _, m := range []screen.Mark{
		screen.WelcomeMark,
		screen.WiseMark,
		screen.GhostMark,
		screen.DoneMark,
		screen.AsleepMark,
		screen.LeftMark,
		screen.BotMark,
		screen.BrowserMark,
		screen.SharedMark,
	} {
		id := "learn.marks." + string(m)
		about := v.Say(id + ".about")
		if m == screen.GhostMark && !v.teacher().rules.GhostsNominate() {
			about = v.Say("learn.marks.ghost.quick")
		}
		b.entries(screen.Entry{Mark: m, Name: v.Say(id + ".name"), Summary: about})
	}
	return screen.Sheet{Kind: "legend", Title: v.Say("learn.marks.title"), Blocks: b.blocks}
}
