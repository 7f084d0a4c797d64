package term

import (
	"slices"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// Every role's card and note stay up as long, and in as many rows, as any other's.
const (
	cardFor, cardRows = 20 * time.Second, 8
	noteFor, noteRows = 6 * time.Second, 3
)

func (s *session) showCard(g *api.Game, _ string) error {
	if g.View.Hand == nil {
		return failure(s.Say("cli.order.no-card"))
	}
	p := screen.Uncover(s.Narrator(g.Names), &g.View, screen.CardSecret)
	title := s.Say("cli.secret.card", words.Text("Card", p.Title))
	s.reveal(cardFor, cardRows, slices.Concat([]string{title}, p.Lines, []string{p.Tip}, p.Learned)...)
	return nil
}

func (s *session) showNote(g *api.Game, _ string) error {
	switch {
	case g.View.Hand == nil:
		return failure(s.Say("cli.order.no-card"))
	case !hasNote(s.page().Game):
		return failure(s.Say("cli.order.no-note"))
	}
	s.reveal(noteFor, noteRows, screen.Uncover(s.Narrator(g.Names), &g.View, screen.NoteSecret).Lines...)
	return nil
}

func hasNote(g *screen.Game) bool {
	return g != nil && slices.ContainsFunc(g.Grips, func(grip screen.Grip) bool { return grip.Secret == screen.NoteSecret })
}

// showPick lets the player check a night pick or a lynch vote, both of which are secret.
func (s *session) showPick(g *api.Game, target game.Seat) {
	s.reveal(2*time.Second, 1, s.Narrator(g.Names).About("cli.secret.pick", target))
}

func (s *session) reveal(while time.Duration, rows int, lines ...string) {
	s.coverAt = time.Now().Add(while)
	s.console.reveal(rows, lines...)
}
