package term

import (
	"cmp"
	"slices"
	"strings"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/screen"
)

// pick makes a night pick, a nomination, a lynch vote or a shot, whichever is due.
func (s *session) pick(g *api.Game, arg string) error {
	i, err := s.who(g.Names, arg)
	switch {
	case err == nil:
		return s.choose(g, game.Seat(i))
	case isNobody(arg):
		return s.pass(g, "")
	}
	return err
}

func isNobody(typed string) bool {
	return slices.Contains([]string{"nobody", "none", "no one", "0", "없음", "기권"}, fold(typed))
}

func (s *session) pass(g *api.Game, _ string) error { return s.choose(g, game.NoSeat) }

func (s *session) choose(g *api.Game, target game.Seat) error {
	page := s.page().Game
	switch {
	case page != nil && page.Prompt == screen.Voted:
		return api.ErrNotNow
	case page == nil || page.Choices == 0:
		return failure(s.Say("cli.order.no-choice"))
	case target == game.NoSeat && !g.View.MayPass():
		return failure(s.Say("cli.order.no-pass"))
	case target != game.NoSeat && !page.Choices.Has(target):
		return api.ErrBadTarget
	}
	if err := s.do(api.Choose{Step: g.Step, Target: target}); err != nil {
		return err
	}
	if page.Turn == game.NoSeat { // nominations and shots are open
		s.showPick(g, target)
	}
	return nil
}

func (s *session) askForSeat(g *api.Game, arg string) error {
	seat, err := s.who(g.Names, arg)
	if err != nil {
		return err
	}
	return s.do(api.AskForSeat{Seat: game.Seat(seat)})
}

// approve needs no argument for the only request. Among several it takes the
// seat or, if two devices have asked for the same one, the phrase on the right screen.
func (s *session) approve(g *api.Game, arg string) error {
	byNumber := func(r api.SeatRequest) bool { return squeezed(arg) == squeezed(s.Phrase(r.ID)) }
	meant := slices.DeleteFunc(slices.Clone(g.Requests), func(r api.SeatRequest) bool {
		return arg != "" && !byNumber(r) && !slices.Equal(matches(g.Names, arg), []int{int(r.Seat)})
	})
	if len(meant) == 0 {
		return failure(s.Say("cli.order.no-request"))
	}
	r := meant[0]
	unrivalled := s.askers[r.Seat] == r.ID && (arg != "" || len(s.askers) == 1)
	switch {
	case r.Alike:
		return failure(s.Say("app.spare.alike"))
	case len(meant) > 1 || !byNumber(r) && !unrivalled:
		return failure(s.Say("cli.order.which-request"))
	}
	return s.do(api.Approve{Request: r.ID})
}

func (s *session) saveAs(_ *api.Game, path string) error {
	record := s.record()
	if record == nil {
		return failure(s.Say("cli.order.no-record"))
	}
	return s.saveRecord(cmp.Or(path, "game.lupus"), record)
}

func squeezed(typed string) string { return strings.ReplaceAll(fold(typed), " ", "") }

func (s *session) showHistory(g *api.Game, arg string) error {
	n, v := s.Narrator(g.Names), &g.View
	chapters := n.HistoryByDay(&v.Board, v.Phase)
	if arg != "" {
		chapters = n.HistoryByPlayer(&v.Board, v.Phase)
	}
	if chapters == nil {
		return failure(s.Say("history.nothing"))
	}
	s.console.print(chapterLines(chapters)...)
	return nil
}

// moveOn makes an order that leaves a finished game. That waits for the audit, which
// the chronicle has yet to tell. A split has none.
func (s *session) moveOn(c api.Command) func(*api.Game, string) error {
	return func(g *api.Game, _ string) error {
		if s.chronicle.tale.verdict == "" && !cheated(g) {
			return api.ErrNotNow
		}
		if err := s.keepRecord(); err != nil {
			return err
		}
		return s.do(c)
	}
}
