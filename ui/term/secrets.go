package term

import (
	"math"
	"slices"
	"strings"
	"time"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/model"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// Every role's secrets take as many rows as any other's.
const (
	cardRows = 8
	noteRows = 3
	pickRows = 1

	// On a shared device the next person can see how far the screen has scrolled. So a card takes
	// all of it, and a note has room to spare for the longest, with its heading and the pick.
	wholeScreen     = math.MaxInt
	sharedNoteCells = 320
)

// Secrets shows a player's card, note or pick in the console's footer, and wipes it again.
type secrets struct {
	*words.Catalog
	console *console
	hideAt  time.Time // when the secret on show, if any, has been up long enough
}

// showCard needs a game in which the player has a hand.
func (s *secrets) showCard(g *api.Game) {
	p := model.Uncover(s.Catalog, g, screen.CardSecret)
	if p.Everyone != nil {
		s.showEveryone(g, p)
		return
	}
	title := s.Say("cli.secret.card", words.Text("Card", p.Title))
	s.show(g, showCardFor, s.cardHeight(g), slices.Concat([]string{title}, p.Lines, []string{p.Tip}, p.Learned)...)
}

// showEveryone puts several players on a row, so that the largest table fits a small terminal.
func (s *secrets) showEveryone(g *api.Game, p screen.SecretPanel) {
	const perRow = 3
	lines := []string{p.Title}
	for row := range slices.Chunk(p.Everyone, perRow) {
		var cells []string
		for _, u := range row {
			cells = append(cells, u.Name+": "+u.Role)
		}
		lines = append(lines, strings.Join(cells, " · "))
	}
	s.show(g, showCardFor, s.cardHeight(g), lines...)
}

// showNote needs a game in which the player has a hand.
func (s *secrets) showNote(g *api.Game) {
	turn, read := heldTurn(g), *g
	if turn != nil && turn.Final {
		read.View.Phase = game.SecondBeat
	}
	lines := model.Uncover(s.Catalog, &read, screen.NoteSecret).Lines
	if turn != nil && turn.For == api.Pick && g.Choice != game.NoSeat {
		lines = append(lines, s.Narrator(g.Names).About("cli.secret.pick", g.Choice))
	}
	s.show(g, showNoteFor, s.noteHeight(g), lines...)
}

// showPick lets the player check a night pick or a lynch vote, both of which are secret.
func (s *secrets) showPick(g *api.Game, target game.Seat) {
	s.show(g, showPickFor, pickRows, s.Narrator(g.Names).About("cli.secret.pick", target))
}

// showRefusal keeps a refusal out of a shared device's scrollback, where it could hint at what was typed.
func (s *secrets) showRefusal(line string) {
	s.hideAt = time.Now().Add(showNoteFor)
	s.console.reveal(1, line)
}

// show names a sharer's secret as theirs.
func (s *secrets) show(g *api.Game, while time.Duration, rows int, lines ...string) {
	if g.Sharing != nil {
		lines = append([]string{s.Narrator(g.Names).About("cli.secret.for", g.View.Seat)}, lines...)
	}
	s.hideAt = time.Now().Add(while)
	s.console.reveal(rows, lines...)
}

func (s *secrets) cardHeight(g *api.Game) int {
	if g.Sharing != nil {
		return wholeScreen
	}
	return cardRows
}

func (s *secrets) noteHeight(g *api.Game) int {
	if g.Sharing != nil {
		return noteRows + sharedNoteCells/s.console.width()
	}
	return noteRows
}

// expire wipes a secret that has been on show long enough.
func (s *secrets) expire(now time.Time) {
	if now.After(s.hideAt) {
		s.console.cover()
	}
}

// follow wipes the secret on show when a phase begins that has a new note to ask for.
func (s *secrets) follow(was, now *api.Table) {
	if was == nil || was.Game == nil || now.Game == nil {
		return
	}
	phase := now.Game.View.Phase
	bringsNote := phase == game.SecondBeat || phase == game.ThirdBeat || phase == game.Debate
	if bringsNote && phase != was.Game.View.Phase {
		s.console.cover()
	}
}

func hasNote(g *screen.Game) bool {
	return g != nil && slices.ContainsFunc(g.HoldButtons, func(grip screen.HoldButton) bool { return grip.Secret == screen.NoteSecret })
}
