package view

import (
	"fmt"
	"slices"
	"strings"

	"lupus/game"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// A teacher teaches the game that the device's table plays. Away from any table,
// it teaches the rulebook's, and says what a table may add.
type teacher struct {
	*viewer
	rules   game.Rules // zero unless atTable
	atTable bool
}

func (v *viewer) teacher() teacher {
	if v.state.Entrance.Parked {
		return teacher{viewer: v}
	}
	rules, known := facts.Rules(v.snapshot.Table)
	return teacher{v, rules, known}
}

// lessons are the pages of the rules. Each returns the id of its title, and what is under it.
var lessons = []func(teacher) (title string, page screen.Lesson){
	teacher.village, teacher.secret, teacher.night, teacher.day, teacher.trial, teacher.ghosts, teacher.winning, teacher.house,
}

// A LessonSheet is a page of the rules.
type LessonSheet struct{ Number int } // from 0

// Exists reports whether the rules have such a page.
func (s LessonSheet) Exists() bool { return 0 <= s.Number && s.Number < len(lessons) }

func (s LessonSheet) render(v *viewer) screen.Sheet {
	t := v.teacher()
	title, lesson := lessons[s.Number](t)
	next := primary(v.Say("learn.cards.title"), screen.OpenGallery.Action())
	if following := (LessonSheet{s.Number + 1}); following.Exists() {
		next = primary(v.Say("learn.next"), screen.Action{Verb: screen.OpenLesson, Number: following.Number})
	}
	return screen.Sheet{
		Kind: "lesson", Title: t.paragraph(title),
		Blocks:  []screen.Block{{Lesson: &lesson}},
		Place:   fmt.Sprintf("%d/%d", s.Number+1, len(lessons)),
		Buttons: []screen.Button{next},
	}
}

// paragraph joins some of the rules' messages. It skips an empty id.
func (t teacher) paragraph(ids ...string) string {
	var said []string
	for _, id := range nonEmpty(ids) {
		said = append(said, t.Say("learn.rules."+id))
	}
	return strings.Join(said, " ")
}

func lessonOf(plate screen.Plate, paragraphs ...string) screen.Lesson {
	return screen.Lesson{Plate: plate, Paragraphs: nonEmpty(paragraphs)}
}

// dealt returns the table's cards that fit, each once.
func (t teacher) dealt(fits func(game.Card) bool) []game.Card {
	return slices.DeleteFunc(game.Cards(), func(c game.Card) bool { return !t.rules.Deck.Has(c) || !fits(c) })
}

// ofCards says one of the rules' messages about some cards, or nothing if there are none.
func (t teacher) ofCards(id string, cards []game.Card) string {
	return only(len(cards) > 0, t.Say("learn.rules."+id, words.Cards(t.Catalog, cards), words.Count(len(cards))))
}

func (t teacher) village() (string, screen.Lesson) {
	wolves, allies := "village.pack", "village.allies"
	if t.rules.Deck.Wolves() == 1 {
		wolves, allies = "village.lone", "village.no-allies"
	}
	kills := "village.kills"
	if t.rules.Gentle {
		kills = "village.gentle"
	}
	return "village.title", lessonOf(screen.Plate{Village: true}, t.paragraph(wolves, kills, "village.day"), t.paragraph(allies, "village.app"))
}

func (t teacher) secret() (string, screen.Lesson) {
	turned := t.paragraph("secret.kept")
	shown := t.dealt(func(c game.Card) bool { return game.Can[game.Shoot](c) || game.Can[game.Escape](c) })
	if t.rules.Reveal {
		turned = t.paragraph("secret.shown")
	} else if len(shown) > 0 {
		turned = t.ofCards("secret.some", shown)
	}
	plate := screen.Plate{FaceDown: t.Say("app.secret.hold-card")}
	return "secret.title", lessonOf(plate, t.paragraph("secret.first"), t.paragraph("secret.second")+" "+turned)
}

func (t teacher) night() (string, screen.Lesson) {
	plate := t.sampleRing(game.FirstBeat, func(seats []screen.Seat) { seats[3].Chosen = true })
	picks := t.paragraph("night.first", only(t.rules.HasThirdBeat(), "night.third"), "night.dawn")
	return "night.title", lessonOf(plate, picks, t.paragraph("night.second"))
}

func (t teacher) day() (string, screen.Lesson) {
	if t.rules.QuickDay {
		return "day.title", lessonOf(t.sampleRing(game.Debate, func([]screen.Seat) {}), t.paragraph("day.first"), t.paragraph("day.quick"))
	}
	plate := t.sampleRing(game.Nomination, func(seats []screen.Seat) {
		seats[2].Tokens = 3
		seats[6].Tokens = 2
		seats[7].Called = true
	})
	nominations := "day.second"
	if t.rules.GhostsSee {
		nominations = "day.living"
	}
	return "day.title", lessonOf(plate, t.paragraph("day.first"), t.paragraph(nominations))
}

func (t teacher) trial() (string, screen.Lesson) {
	if t.rules.QuickDay {
		plate := t.sampleRing(game.LynchVote, func(seats []screen.Seat) {
			seats[2].Tokens = 4
			seats[6].Tokens = 2
		})
		count := "trial.quick-count"
		if t.rules.TieLynches {
			count = "trial.quick-count-ties"
		}
		return "trial.title", lessonOf(plate, t.paragraph("trial.quick"), t.paragraph(count))
	}
	plate := screen.Plate{Evidence: []screen.Key{
		{Mark: screen.FootprintMark, Meaning: t.evidenceName(screen.FootprintMark)},
		{Mark: screen.FurMark, Meaning: t.evidenceName(screen.FurMark)},
	}}
	return "trial.title", lessonOf(plate, t.paragraph("trial.first"), t.paragraph("trial.second"))
}

func (t teacher) ghosts() (string, screen.Lesson) {
	plate := t.sampleRing(game.Debate, func(seats []screen.Seat) {
		seats[2].Marks = []screen.Mark{screen.GhostMark}
		seats[5].Marks = []screen.Mark{screen.GhostMark, screen.WelcomeMark}
	})
	ghosts, ties := "ghosts.first", "ghosts.second"
	if !t.rules.GhostsNominate() {
		ghosts = "ghosts.quick"
	}
	if t.rules.QuickDay && !t.rules.TieLynches {
		ties = "ghosts.quick-ties"
	}
	return "ghosts.title", lessonOf(plate, t.paragraph(ghosts, only(t.rules.GhostsSee, "ghosts.see")), t.paragraph(ties))
}

// bringsAWin reports whether a card adds a way to win. The rules have a sentence on each such card.
func bringsAWin(c game.Card) bool { return game.Can[game.Win](c) || game.Can[game.Link](c) }

func (t teacher) winning() (string, screen.Lesson) {
	cards := []game.Card{game.Villager, game.Werewolf}
	if !t.atTable {
		loners := slices.DeleteFunc(game.Cards(), func(c game.Card) bool { return !bringsAWin(c) })
		return "winning.title", lessonOf(plateOf(append(cards, loners...)), t.paragraph("winning.first"), t.paragraph("winning.second"))
	}
	allies := t.dealt(func(c game.Card) bool { return c.Side() == game.Wolves && !c.Is(game.Pack) })
	loners := t.dealt(bringsAWin)
	twists := []string{t.ofCards("winning.allies", allies)}
	for _, c := range loners {
		twists = append(twists, t.Say("card."+c.String()+".wins"))
	}
	plate := plateOf(slices.Concat(cards, allies, loners))
	return "winning.title", lessonOf(plate, t.paragraph("winning.first"), strings.Join(nonEmpty(twists), " "))
}

func (t teacher) house() (string, screen.Lesson) {
	if !t.atTable {
		plate := plateOf(slices.DeleteFunc(game.Cards(), func(c game.Card) bool { return !c.House() }))
		return "house.title", lessonOf(plate, t.paragraph("house.first"), t.paragraph("house.second"))
	}
	cards := slices.Compact(t.rules.Deck.Cards())
	slices.Reverse(cards) // the rarest first
	return "house.here", lessonOf(plateOf(cards), append([]string{t.Deck(t.rules.Deck)}, t.Variants(t.rules)...)...)
}

// plateOf shows the first of some cards, as many as a phone has room for.
func plateOf(cards []game.Card) screen.Plate {
	const most = 3
	return screen.Plate{Cards: cards[:min(len(cards), most)]}
}

func (v *viewer) sampleRing(phase game.Phase, dress func([]screen.Seat)) screen.Plate {
	var seats []screen.Seat
	for i, name := range PretendVillage(v.Catalog) {
		seats = append(seats, screen.Seat{Number: game.Seat(i), Name: name, Mine: i == 0})
	}
	dress(seats)
	return screen.Plate{Ring: &screen.Ring{Seats: seats, Dial: screen.Dial{Caption: v.Phase(phase)}}}
}
