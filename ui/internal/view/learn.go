package view

import (
	"fmt"

	"lupus/game"
	"lupus/game/bot"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// A LearnSheet is the contents of How to play. That is a set of sheets, so that it opens
// over a game as well, and gets out of the way when the player's turn comes.
type LearnSheet struct{}

func (LearnSheet) render(v *viewer) screen.Sheet {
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
		v.viewItem(v.Say("learn.cards.title"), v.Say("learn.cards.about"), screen.OpenGallery.Action()),
		v.legendItem(),
	)
	if v.state.CanRehearse() {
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

// lessons are the pages of the rules: the id of each one's words, and its picture.
var lessons = []struct {
	id    string
	plate func(*viewer) screen.Plate
}{
	{"village", func(*viewer) screen.Plate { return screen.Plate{Village: true} }},
	{"secret", func(v *viewer) screen.Plate { return screen.Plate{FaceDown: v.Say("app.secret.hold-card")} }},
	{"night", func(v *viewer) screen.Plate {
		return v.sampleRing(game.FirstBeat, func(seats []screen.Seat) { seats[3].Chosen = true })
	}},
	{"day", func(v *viewer) screen.Plate {
		return v.sampleRing(game.Nomination, func(seats []screen.Seat) {
			seats[2].Tokens = 3
			seats[6].Tokens = 2
			seats[7].Called = true
		})
	}},
	{"trial", func(v *viewer) screen.Plate {
		return screen.Plate{Evidence: []screen.Key{
			{Mark: screen.FootprintMark, Meaning: v.evidenceName(screen.FootprintMark)},
			{Mark: screen.FurMark, Meaning: v.evidenceName(screen.FurMark)},
		}}
	}},
	{"ghosts", func(v *viewer) screen.Plate {
		return v.sampleRing(game.Debate, func(seats []screen.Seat) {
			seats[2].Marks = []screen.Mark{screen.GhostMark}
			seats[5].Marks = []screen.Mark{screen.GhostMark, screen.WelcomeMark}
		})
	}},
	{"winning", func(*viewer) screen.Plate {
		return screen.Plate{Cards: []game.Card{game.Villager, game.Werewolf, game.Werehamster}}
	}},
	{"house", func(*viewer) screen.Plate {
		return screen.Plate{Cards: []game.Card{game.Hunter, game.Cupid, game.Witch}}
	}},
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

func (v *viewer) sampleRing(phase game.Phase, dress func([]screen.Seat)) screen.Plate {
	var seats []screen.Seat
	for i, name := range PretendVillage(v.Catalog) {
		seats = append(seats, screen.Seat{Number: game.Seat(i), Name: name, Mine: i == 0})
	}
	dress(seats)
	return screen.Plate{Ring: &screen.Ring{Seats: seats, Dial: screen.Dial{Caption: v.Phase(phase)}}}
}

// A LessonSheet is a page of the rules.
type LessonSheet struct{ Number int } // from 0

// Exists reports whether the rules have such a page.
func (s LessonSheet) Exists() bool { return 0 <= s.Number && s.Number < len(lessons) }

func (s LessonSheet) render(v *viewer) screen.Sheet {
	lesson := lessons[s.Number]
	part := func(name string) string { return v.Say("learn.rules." + lesson.id + "." + name) }
	next := primary(v.Say("learn.cards.title"), screen.OpenGallery.Action())
	if following := (LessonSheet{s.Number + 1}); following.Exists() {
		next = primary(v.Say("learn.next"), screen.Action{Verb: screen.OpenLesson, Number: following.Number})
	}
	return screen.Sheet{
		Kind: "lesson", Title: part("title"),
		Blocks:  []screen.Block{{Lesson: &screen.Lesson{Plate: lesson.plate(v), Paragraphs: []string{part("first"), part("second")}}}},
		Place:   fmt.Sprintf("%d/%d", s.Number+1, len(lessons)),
		Buttons: []screen.Button{next},
	}
}

// summaries lists cards with a line on each.
func (v *viewer) summaries(cards ...game.Card) (entries []screen.Entry) {
	for _, c := range cards {
		entries = append(entries, screen.Entry{Card: c, Name: v.CardAndNickname(c), Summary: v.Summary(c)})
	}
	return entries
}

// A GallerySheet has every card in one list. If a card opened by itself, a neighbour
// would see which one a player had looked up.
type GallerySheet struct{}

func (GallerySheet) render(v *viewer) screen.Sheet {
	var b body
	for _, e := range v.summaries(game.Cards()...) {
		e.AtNight = v.Action(e.Card, game.Rules{})
		e.Side = v.Side(e.Card.Side())
		if from := e.Card.AdvisedFrom(); from > game.MinPlayers {
			e.Side = v.Say("learn.cards.advised", words.Text("Side", e.Side), words.Count(from))
		} else if e.Card.House() {
			e.Side = v.Say("learn.cards.house", words.Text("Side", e.Side))
		}
		b.entries(e)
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
		screen.BotMark,
		screen.BrowserMark,
	} {
		id := "learn.marks." + string(m)
		b.entries(screen.Entry{Mark: m, Name: v.Say(id + ".name"), Summary: v.Say(id + ".about")})
	}
	return screen.Sheet{Kind: "legend", Title: v.Say("learn.marks.title"), Blocks: b.blocks}
}
