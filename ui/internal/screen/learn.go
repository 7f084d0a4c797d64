package screen

import (
	"fmt"

	"lupus/game"
	"lupus/game/bot"
	"lupus/ui/words"
)

// Learn is the contents of How to play. That is a set of sheets, so that it opens
// over a game as well, and gets out of the way when the player's turn comes.
type Learn struct {
	Cards []game.Card // for its cover
	Items []Item
}

func (f *frame) learn() Sheet {
	items := []Item{
		{f.Say("learn.rules.title"), f.Say("learn.rules.about"), f.Say("learn.read"), openLesson.action()},
		f.viewItem(f.Say("learn.cards.title"), f.Say("learn.cards.about"), openGallery.action()),
		f.legendItem(),
	}
	if f.canRehearse() {
		items = append(items, Item{f.Say("learn.rehearsal.alone"), f.Say("learn.rehearsal.about"), f.Say("learn.try"), doRehearse.action()})
	}
	cover := []game.Card{game.Seer, game.Werewolf, game.Villager}
	return Sheet{Title: f.Say("learn.title"), Learn: &Learn{cover, append(items, f.tableRehearsal()...)}}
}

// A Lesson is a page of the rules.
type Lesson struct {
	Plate      Plate
	Paragraphs []string
	Place      string // such as "3/7"
}

// A Plate is a lesson's picture. It is of one kind.
type Plate struct {
	Village  bool
	FaceDown string // a card's back, over these words
	Ring     *Ring
	Evidence []Key
	Cards    []game.Card
}

// lessons are the pages of the rules: the id of each one's words, and its picture.
var lessons = []struct {
	id    string
	plate func(*frame) Plate
}{
	{"village", func(*frame) Plate { return Plate{Village: true} }},
	{"secret", func(f *frame) Plate { return Plate{FaceDown: f.Say("app.secret.hold-card")} }},
	{"night", func(f *frame) Plate {
		return f.sampleRing(game.FirstBeat, func(seats []Seat) { seats[3].Chosen = true })
	}},
	{"day", func(f *frame) Plate {
		return f.sampleRing(game.Nomination, func(seats []Seat) { seats[2].Tokens, seats[6].Tokens, seats[7].Called = 3, 2, true })
	}},
	{"trial", func(f *frame) Plate {
		return Plate{Evidence: []Key{{FootprintMark, f.evidenceName(FootprintMark)}, {FurMark, f.evidenceName(FurMark)}}}
	}},
	{"ghosts", func(f *frame) Plate {
		return f.sampleRing(game.Debate, func(seats []Seat) {
			seats[2].Marks, seats[5].Marks = []Mark{GhostMark}, []Mark{GhostMark, WelcomeMark}
		})
	}},
	{"winning", func(*frame) Plate { return Plate{Cards: []game.Card{game.Villager, game.Werewolf, game.Werehamster}} }},
	{"house", func(*frame) Plate { return Plate{Cards: []game.Card{game.Hunter, game.Cupid, game.Witch}} }},
}

// pretendVillage returns the names at a table that is only shown. They are not
// the real table's, so that nobody comes away suspecting a friend.
func pretendVillage(c *words.Catalog) []string {
	names := []string{c.Say("learn.you")}
	for i := range game.UsualPlayers - 1 {
		names = append(names, bot.Name(i))
	}
	return names
}

func (f *frame) sampleRing(phase game.Phase, dress func([]Seat)) Plate {
	var seats []Seat
	for i, name := range pretendVillage(f.catalog) {
		seats = append(seats, Seat{Number: game.Seat(i), Name: name, Mine: i == 0})
	}
	dress(seats)
	return Plate{Ring: &Ring{Seats: seats, Dial: Dial{Caption: f.Phase(phase)}}}
}

func (f *frame) lesson(i int) Sheet {
	part := func(name string) string { return f.Say("learn.rules." + lessons[i].id + "." + name) }
	next := primary(f.Say("learn.cards.title"), openGallery.action())
	if i+1 < len(lessons) {
		next = primary(f.Say("learn.next"), Action{Verb: openLesson, Number: i + 1})
	}
	return Sheet{
		Title:   part("title"),
		Lesson:  &Lesson{lessons[i].plate(f), []string{part("first"), part("second")}, fmt.Sprintf("%d/%d", i+1, len(lessons))},
		Buttons: []Button{next},
	}
}

// A CardEntry describes a card in a list. A short list leaves out the last two fields.
type CardEntry struct {
	Card    game.Card
	Name    string
	Summary string
	Side    string
	AtNight string
}

// gallery is one list. If a card opened by itself, a neighbour would see which
// one a player had looked up.
func (f *frame) gallery() Sheet {
	entries := f.summaries(game.Cards()...)
	for i := range entries {
		e := &entries[i]
		e.Side, e.AtNight = f.Side(e.Card.Side()), f.Action(e.Card, game.Rules{})
		if from := e.Card.AdvisedFrom(); from > game.MinPlayers {
			e.Side = f.Say("learn.cards.advised", words.Text("Side", e.Side), words.Count(from))
		} else if e.Card.House() {
			e.Side = f.Say("learn.cards.house", words.Text("Side", e.Side))
		}
	}
	return Sheet{Title: f.Say("learn.cards.title"), Gallery: entries}
}

// A MarkEntry explains a mark in the legend.
type MarkEntry struct {
	Mark  Mark
	Name  string
	About string
}

func (f *frame) legendItem() Item {
	return f.viewItem(f.Say("learn.marks.title"), "", openLegend.action())
}

func (f *frame) legend() Sheet {
	s := Sheet{Title: f.Say("learn.marks.title")}
	for _, m := range []Mark{WelcomeMark, WiseMark, GhostMark, DoneMark, AsleepMark, BotMark, BrowserMark} {
		id := "learn.marks." + string(m)
		s.Legend = append(s.Legend, MarkEntry{m, f.Say(id + ".name"), f.Say(id + ".about")})
	}
	return s
}
