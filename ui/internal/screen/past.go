package screen

import (
	"strings"
	"time"

	"lupus/p2p/past"
	"lupus/ui/words"
)

// PastGames lists the games kept on this device, under the latest evening's tally.
type PastGames struct {
	Tally      Tally
	GamesLabel string
	Games      []Item
	None       Announcement // in their place
	Limit      string
}

func (f *frame) pastGames() Sheet {
	list := &PastGames{Tally: f.tally(), Limit: f.Say("past.limit", words.Count(past.MaxGames))}
	s := Sheet{Title: f.Say("past.title"), PastGames: list}
	for _, g := range f.snapshot.Past {
		list.Games = append(list.Games, f.pastItem(g))
	}
	if list.Games == nil {
		list.None = announce(f.Say("past.none"), f.Say("past.none-yet"))
	} else {
		list.GamesLabel, s.Buttons = f.Say("past.games"), []Button{danger(f.Say("past.delete-all"), openDeletionOfAll.action())}
	}
	s.Buttons = append(s.Buttons, secondary(f.Say("record.open"), doPickRecord.action()))
	return s
}

func (f *frame) pastItem(g past.Game) Item {
	title, facts := f.Say("past.unreadable"), []string{f.date(g.Ended)}
	if r := g.Report; r != nil {
		title = f.AccountTitle(r)
		facts = append(facts, f.Say("app.practice.players", words.Count(len(r.Names))), f.VerdictTitle(r.Verdict))
	}
	if g.Practice {
		facts = append(facts, f.Say("past.practice"))
	}
	return f.viewItem(title, strings.Join(facts, " · "), Action{Verb: openPastGame, Text: g.ID})
}

func (f *frame) date(t time.Time) string { return t.Local().Format(f.Say("past.date-layout")) }

func (f *frame) pastGame(g past.Game) Sheet {
	var record Record
	if g.Err != nil {
		record.Damage = f.Error(g.Err)
	} else {
		record.Recap = f.retell(g.Report)
	}
	return Sheet{Title: f.date(g.Ended), Record: &record, Buttons: []Button{
		danger(f.Say("past.delete"), Action{Verb: openDeletion, Text: g.ID}),
		f.shareButton(g.ID, g.Report),
		secondary(f.Say("app.end.save"), only(g.HasRecord(), Action{Verb: doSavePast, Text: g.ID})),
	}}
}

// deletion asks before games are deleted.
func (f *frame) deletion(question string, confirm Action) Sheet {
	return Sheet{
		Title:    question,
		Question: &Question{Text: f.Say("past.for-good")},
		Buttons:  []Button{danger(f.Say("past.delete"), confirm), primary(f.Say("app.cancel"), doGoBack.action())},
	}
}

// A Tally is the latest evening's wins, and its best guesser.
type Tally struct {
	Unkept *Announcement // why a game is missing from it
	Title  string
	About  string
	Scores []Score // none if there is no tally
	Praise string
}

// A Score is one name's wins.
type Score struct {
	Name  string
	Wins  string
	Leads bool
}

func (f *frame) tally() (t Tally) {
	if err := f.snapshot.Unkept; err != nil {
		t.Unkept = new(announce(f.Say("past.unkept"), f.NotKept(err)))
	}
	evening := past.Evening(f.snapshot.Past)
	if evening.Games == 0 {
		return t
	}
	t.Title, t.About = f.Say("past.tally"), f.Say("past.tally-about", words.Count(evening.Games))
	for _, s := range evening.Scores {
		wins := f.Say("past.wins", words.Number("Wins", s.Wins), words.Number("Played", s.Played))
		t.Scores = append(t.Scores, Score{words.Plain(s.Name), wins, s.Wins == evening.Scores[0].Wins})
	}
	if names, guesses := evening.BestGuessers(); names != nil {
		t.Praise = f.Say("story.best-guesser", words.Text("Names", f.List(names)), words.Count(guesses))
	}
	return t
}
