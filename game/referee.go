package game

import (
	"errors"
	"slices"
)

// A Referee is the moderator of a game played in the clear. It sees every card.
//
// Each round its driver plays the night from [Referee.Nightfall], calls [Referee.Nominate]
// while the board has a nominator, and then [Referee.Lynch], until the board has an ending.
// It calls [Referee.Shoot] whenever the board has a shooter, and after that [Referee.TellGhosts].
type Referee struct {
	board   Board
	welcome Seat         // the first holder of the Welcome card
	dealt   []Card       // by seat; never changes
	roles   []Card       // by seat, as of the last dawn
	hands   []Hand       // by seat
	nights  []NightStory // one for each of the board's rounds
	lovers  Seats
	leaving Seats // have left the village
}

// NewReferee starts a game on a new board, with cards[i] dealt to seat i.
func NewReferee(board Board, cards []Card) (*Referee, error) {
	if err := board.Rules.Check(); err != nil {
		return nil, err
	}
	if !slices.Equal(slices.Sorted(slices.Values(cards)), board.Rules.Deck.Cards()) {
		return nil, errors.New("the cards dealt are not the agreed deck")
	}
	r := &Referee{board: board, welcome: board.Welcome, dealt: slices.Clone(cards), roles: slices.Clone(cards)}
	for _, c := range cards {
		r.hands = append(r.hands, NewHand(c))
	}
	return r, nil
}

// Board returns the public side of the game, to be read and not changed.
func (r *Referee) Board() *Board { return &r.board }

// View returns what a seat sees in a phase. It is good until the next move.
func (r *Referee) View(s Seat, p Phase) View {
	return View{Board: r.board, Phase: p, Seat: s, Hand: &r.hands[s]}
}

// Role returns a seat's role, which it may not have been told yet.
func (r *Referee) Role(s Seat) Card { return r.roles[s] }

// With returns the living players whose role has any of some traits.
func (r *Referee) With(t Traits) Seats { return HoldersWith(r.roles, t) & r.board.Alive }

// Group returns the living players who have a role, and those who decide with them.
func (r *Referee) Group(role Card) Seats {
	return Holders(r.roles, role)&r.board.Alive | r.With(role.Def().Group)
}

func (r *Referee) tonight() *NightStory { return &r.nights[len(r.nights)-1] }

// Nominate takes the nominator's turn, and names the suspects after the last.
func (r *Referee) Nominate(target Seat) {
	r.board.Nominate(target)
	if r.board.Nominator() == NoSeat && !r.board.Rules.QuickDay {
		mark := NoSeat
		if accuser, ok := WhoCan[Accuse](r.board.Rules.Deck); ok {
			mark = r.tonight().Acts.Target(accuser)
		}
		r.board.NameSuspects(mark)
	}
}

// Lynch ends the day, as [Board.Lynch] does.
func (r *Referee) Lynch(away Seats, votes []Vote) {
	endsGame := r.board.Lynch(away, votes, r.Role)
	if endsGame {
		r.board.End(r.dealt, r.roles, r.lovers)
		return
	}
	r.board.Leave(r.leaving)
	r.followUpDeaths()
}

// Shoot takes the last shot, as [Board.Shoot] does.
func (r *Referee) Shoot(target Seat) {
	r.board.Shoot(target)
	r.followUpDeaths()
}

// followUpDeaths announces the aftermath of the latest deaths and, unless a shot is due, ends a decided game.
func (r *Referee) followUpDeaths() {
	b := &r.board
	b.Grieve(r.lovers)
	b.Unmask(r.Role)
	if b.Shooter() == NoSeat && b.Decisive(r.With(Pack).Len()) {
		b.End(r.dealt, r.roles, r.lovers)
	}
}
