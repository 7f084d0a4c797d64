package view

import (
	"strings"
	"time"

	"lupus/p2p/past"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// A PastGamesSheet lists the games kept on this device, under the latest evening's tally.
type PastGamesSheet struct{}

func (PastGamesSheet) render(v *viewer) screen.Sheet {
	var b body
	var buttons []screen.Button
	if t := v.tally(); t.Unkept != nil || t.Scores != nil {
		b.add(screen.Block{Tally: &t})
	}
	b.newSubject()
	if len(v.snapshot.Past) == 0 {
		b.panel(styled(screen.StrongText, v.Say("past.none")), styled(screen.SmallText, v.Say("past.none-yet")))
	} else {
		b.text(screen.LabelText, v.Say("past.games"))
		buttons = append(buttons, danger(v.Say("past.delete-all"), screen.OpenDeletionOfAll.Action()))
	}
	for _, g := range v.snapshot.Past {
		b.items(v.pastItem(g))
	}
	b.newSubject()
	b.text(screen.SmallText, v.Say("past.limit", words.Count(past.MaxGames)))
	buttons = append(buttons, secondary(v.Say("record.open"), screen.DoPickRecord.Action()))
	return screen.Sheet{Kind: "past-games", Title: v.Say("past.title"), Blocks: b.blocks, Buttons: buttons}
}

func (v *viewer) pastItem(g past.Game) screen.Item {
	title, details := v.Say("past.unreadable"), []string{v.date(g.Ended)}
	if r := g.Report; r != nil {
		title = v.AccountTitle(r)
		details = append(details, v.Say("app.practice.players", words.Count(len(r.Names))), v.VerdictTitle(r.Verdict))
	}
	if g.Practice {
		details = append(details, v.Say("past.practice"))
	}
	return v.viewItem(title, strings.Join(details, " · "), screen.Action{Verb: screen.OpenPastGame, Text: g.ID})
}

func (v *viewer) date(t time.Time) string { return t.Local().Format(v.Say("past.date-layout")) }

// A PastGameSheet goes on showing a game as it was when the sheet was opened.
type PastGameSheet struct{ Game past.Game }

func (s PastGameSheet) render(v *viewer) screen.Sheet {
	g := s.Game
	var b body
	if g.Err != nil {
		b.failure(styled(screen.BodyText, v.Error(g.Err)))
	} else {
		b.add(screen.Block{Recap: new(Retell(v.Catalog, g.Report, g.Guesses...))})
	}
	return screen.Sheet{Kind: "record", Title: v.date(g.Ended), Blocks: b.blocks, Buttons: []screen.Button{
		danger(v.Say("past.delete"), screen.Action{Verb: screen.OpenDeletion, Text: g.ID}),
		v.shareButton(g.ID, g.Report),
		secondary(v.Say("app.end.save"), only(g.HasRecord(), screen.Action{Verb: screen.DoSavePast, Text: g.ID})),
	}}
}

// A DeletionSheet asks before a past game is deleted.
type DeletionSheet struct{ PastID string }

func (s DeletionSheet) render(v *viewer) screen.Sheet {
	return v.deletion(v.Say("past.ask"), screen.Action{Verb: screen.DoDelete, Text: s.PastID})
}

// A DeletionOfAllSheet asks before they all are.
type DeletionOfAllSheet struct{}

func (DeletionOfAllSheet) render(v *viewer) screen.Sheet {
	return v.deletion(v.Say("past.ask-all"), screen.DoDeleteAll.Action())
}

func (v *viewer) deletion(title string, confirm screen.Action) screen.Sheet {
	return question(title, v.Say("past.for-good"), "", danger(v.Say("past.delete"), confirm), primary(v.Say("app.cancel"), screen.DoGoBack.Action()))
}

func (v *viewer) tally() (t screen.Tally) {
	if err := v.snapshot.Unkept; err != nil {
		t.Unkept = new(announce(v.Say("past.unkept"), v.NotKept(err)))
	}
	evening := past.Evening(v.snapshot.Past)
	if evening.Games == 0 {
		return t
	}
	t.Title = v.Say("past.tally")
	t.About = v.Say("past.tally-about", words.Count(evening.Games))
	for _, s := range evening.Scores {
		wins := v.Say("past.wins", words.Number("Wins", s.Wins), words.Number("Played", s.Played))
		t.Scores = append(t.Scores, screen.Score{Name: words.Plain(s.Name), Wins: wins, Leads: s.Wins == evening.Scores[0].Wins})
	}
	if names, guesses := evening.BestGuessers(); names != nil {
		t.Praise = v.Say("story.best-guesser", words.Text("Names", v.List(names)), words.Count(guesses))
	}
	return t
}
