package term

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

func (sh *shell) showCard(g *api.Game, _ string) error {
	switch {
	case isCovered(g):
		return sh.covered(g)
	case g.View.Hand == nil:
		return failure(sh.Say("cli.shell.no-card"))
	}
	sh.secrets.showCard(g)
	return nil
}

func (sh *shell) showNote(g *api.Game, _ string) error {
	switch {
	case isCovered(g):
		return sh.covered(g)
	case g.View.Hand == nil:
		return failure(sh.Say("cli.shell.no-card"))
	case !hasNote(sh.page().Game):
		return failure(sh.Say("cli.shell.no-note"))
	}
	sh.secrets.showNote(g)
	return nil
}

// pick makes a night pick, a nomination, a lynch vote or a shot, whichever is due.
func (sh *shell) pick(g *api.Game, arg string) error {
	i, err := sh.who(g.Names, arg)
	switch {
	case err == nil:
		return sh.choose(g, game.Seat(i))
	case isNobody(arg):
		return sh.pass(g, "")
	}
	return err
}

func isNobody(typed string) bool {
	return slices.Contains([]string{"nobody", "none", "no one", "0", "없음", "기권"}, fold(typed))
}

func (sh *shell) pass(g *api.Game, _ string) error { return sh.choose(g, game.NoSeat) }

func (sh *shell) choose(g *api.Game, target game.Seat) error {
	page := sh.page().Game
	switch {
	case isCovered(g) && !isOnStage(g):
		return sh.covered(g)
	case page != nil && page.Prompt == screen.Voted:
		return api.ErrNotNow
	case page == nil || page.Choices == 0:
		return failure(sh.Say("cli.shell.no-choice"))
	case target == game.NoSeat && !g.View.MayPass():
		return failure(sh.Say("cli.shell.no-pass"))
	case target != game.NoSeat && !page.Choices.Has(target):
		return api.ErrBadTarget
	}
	if err := sh.do(api.Choose{Step: g.Step, Target: target}); err != nil {
		return err
	}
	if page.Turn == game.NoSeat { // nominations and shots are open
		sh.secrets.showPick(g, target)
	}
	return nil
}

// approve needs no argument for the only request. Among several it takes the
// seat or, if two devices have asked for the same one, the number on the right screen.
func (sh *shell) approve(g *api.Game, arg string) error {
	byNumber := func(r api.SeatRequest) bool { return withoutSpaces(arg) == withoutSpaces(sh.Phrase(r.ID)) }
	meant := slices.DeleteFunc(slices.Clone(g.Requests), func(r api.SeatRequest) bool {
		bySeat := slices.Equal(matches(g.Names, arg), []int{int(r.Seat)})
		return arg != "" && !byNumber(r) && !bySeat
	})
	if len(meant) == 0 {
		return failure(sh.Say("cli.shell.no-request"))
	}
	r := meant[0]
	unmistakable := byNumber(r) || sh.requests.onlyForItsSeat(r)
	if arg == "" {
		unmistakable = sh.requests.onlyOfAll(r)
	}
	switch {
	case r.Alike:
		return failure(sh.Say("app.spare.alike"))
	case len(meant) > 1 || !unmistakable:
		return failure(sh.Say("cli.shell.which-request"))
	}
	return sh.do(api.Approve{Request: r.ID})
}

func (sh *shell) saveRecord(_ *api.Game, path string) error {
	record := recordOf(sh.shown.Table)
	if record == nil {
		return failure(sh.Say("cli.shell.no-record"))
	}
	return sh.saver.saveRecord(cmp.Or(path, "game.lupus"), record)
}

func (sh *shell) saveStory(g *api.Game, path string) error {
	if g.Result == nil || g.Result.Report == nil {
		return failure(sh.Say("cli.shell.no-record"))
	}
	path = cmp.Or(path, "game.txt")
	text := sh.AccountText(sh.Account(g.Result.Report, g.Result.Guesses...))
	return sh.saver.save(path, []byte(text), sh.Say("cli.shell.shared", words.Text("Path", path)))
}

func withoutSpaces(typed string) string { return strings.ReplaceAll(fold(typed), " ", "") }

func (sh *shell) showHistory(g *api.Game, arg string) error {
	n, v := sh.Narrator(g.Names), &g.View
	chapters := n.HistoryByDay(&v.Board, v.Phase)
	if arg != "" {
		chapters = n.HistoryByPlayer(&v.Board, v.Phase)
	}
	if chapters == nil {
		return failure(sh.Say("history.nothing"))
	}
	sh.print(chapterLines(chapters)...)
	return nil
}

// moveOn makes a command that leaves a finished game. That waits for the audit, which
// the reporter has yet to tell. A split has none.
func (sh *shell) moveOn(c api.Command) func(*api.Game, string) error {
	return func(g *api.Game, _ string) error {
		if !sh.reporter.game.ended() && !cheated(g) {
			return api.ErrNotNow
		}
		if err := sh.saver.keepRecord(sh.shown.Table); err != nil {
			return err
		}
		return sh.do(c)
	}
}

func (sh *shell) giveUp(g *api.Game, _ string) error {
	switch p := g.Presence; {
	case p.CanGiveUp:
		return sh.do(api.GiveUp{})
	case p.GiveUpIn.Length > 0:
		return failure(sh.Say("cli.shell.give-up-early", words.Text("Time", words.Countdown(p.GiveUpIn.Left(time.Now())))))
	case g.Result != nil || g.Split != nil:
		return api.ErrNotNow
	}
	return failure(sh.Say("cli.shell.give-up-needless"))
}

// abandon refuses a vote that could not be carried, which the device would take in silence.
func (sh *shell) abandon(g *api.Game, _ string) error {
	if page := sh.page().Game; page != nil && facts.LacksMajority(sh.shown.Table) {
		return failure(strings.TrimSpace(sh.Say("app.abandon.too-few", words.Count(g.Quorum)) + " " + giveUpHint(sh.Catalog, page)))
	}
	return sh.do(api.Abandon{})
}
