package term

import (
	"time"

	"lupus/game"
	"lupus/p2p"
	"lupus/ui/words"
)

// Every role's card and note stay up as long, and in as many rows, as any other's.
const (
	cardFor, cardRows = 20 * time.Second, 8
	noteFor, noteRows = 6 * time.Second, 3
)

func (s *session) showCard(g *p2p.Game) error {
	h := g.View.Hand
	if h == nil {
		return failure(s.Say("cli.order.no-card"))
	}
	lines := []string{
		s.Say("cli.secret.card", words.Text("Card", s.Role(h.Card, h.Role))),
		s.Goal(h.Role), s.Action(h.Role, g.View.Board.Rules), s.Tip(h.Role),
	}
	s.reveal(cardFor, cardRows, append(lines, s.Narrator(g.Names).Secrets(h)...)...)
	return nil
}

func (s *session) showNote(g *p2p.Game) error {
	v := &g.View
	switch {
	case v.Hand == nil:
		return failure(s.Say("cli.order.no-card"))
	case v.Board.Night() == 0 || v.Phase == game.Dusk || v.Phase.AtNight() && !v.Board.Alive.Has(v.Seat):
		return failure(s.Say("cli.order.no-note"))
	}
	s.reveal(noteFor, noteRows, s.Narrator(g.Names).Note(v))
	return nil
}

// showPick lets the player check a night pick or a lynch vote, both of which are secret.
func (s *session) showPick(g *p2p.Game, target game.Seat) {
	s.reveal(2*time.Second, 1, s.Narrator(g.Names).About("cli.secret.pick", target))
}

func (s *session) reveal(while time.Duration, rows int, lines ...string) {
	s.coverAt = time.Now().Add(while)
	s.console.reveal(rows, lines...)
}
