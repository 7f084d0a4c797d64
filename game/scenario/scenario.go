// Package scenario plays the short games in game/testdata, whose README explains the notation.
// The tests of the plain referee and of the sealed machine both play them, from one text.
package scenario

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"lupus/game"
)

// A Scenario is one game, with questions and the answers expected.
type Scenario struct {
	Name  string // its file and title
	file  string
	first int // the number of lines[0] in the file
	lines []string
}

// Read returns the scenarios of a folder.
func Read(t *testing.T, folder fs.FS) (all []Scenario) {
	files, err := fs.Glob(folder, "*.txt")
	if err != nil || len(files) == 0 {
		t.Fatalf("no scenarios: %v", err)
	}
	for _, file := range files {
		text, err := fs.ReadFile(folder, file)
		if err != nil {
			t.Fatal(err)
		}
		parts := strings.Split(string(text), "\n== ")
		above := strings.Count(parts[0], "\n") + 1
		for _, part := range parts[1:] {
			lines := strings.Split(part, "\n")
			all = append(all, Scenario{Name: file + "/" + lines[0], file: file, first: above + 2, lines: lines[1:]})
			above += len(lines)
		}
	}
	return all
}

// A Table plays a game. Its methods are those of a [game.Referee], but for Night.
type Table interface {
	// Night plays a whole night, given what the table brings to each stage.
	Night(input func(game.Stage) game.Input)
	Nominate(target game.Seat)
	Lynch(away game.Seats, votes []game.Vote)
	Shoot(target game.Seat)
	// Leave may also be called from the input of a night. The table takes no more moves from those seats.
	Leave(gone game.Seats)

	Board() *game.Board
	View(game.Seat, game.Phase) game.View
	Story(names []string) game.Story
}

// A Start begins a game on a new board, with cards[i] dealt to seat i.
type Start func(board game.Board, cards []game.Card) (Table, error)

// Play fails the test at each wrong answer, and returns the table as the scenario leaves it.
func (sc Scenario) Play(t *testing.T, start Start) Table {
	s := NewScript(t, start)
	for i, line := range sc.lines {
		s.at = fmt.Sprintf("%s:%d", sc.file, sc.first+i)
		s.run(line)
	}
	return s.Table
}

// Plain is the [Start] of a game before the referee.
func Plain(board game.Board, cards []game.Card) (Table, error) {
	referee, err := game.NewReferee(board, cards)
	return Refereed{referee}, err
}

// Refereed is the [Table] that [Plain] returns.
type Refereed struct{ *game.Referee }

// Night plays by the plan of the newest game format.
func (r Refereed) Night(input func(game.Stage) game.Input) {
	r.Nightfall(true).Play(func(step game.Step) game.Input {
		in := input(step.Stage)
		in.Present &^= r.Leavers()
		return in
	})
}

// Nominate has one who has left abstain.
func (r Refereed) Nominate(target game.Seat) {
	if r.Leavers().Has(r.Board().Nominator()) {
		target = game.NoSeat
	}
	r.Referee.Nominate(target)
}

// Lynch takes those who have left for away.
func (r Refereed) Lynch(away game.Seats, votes []game.Vote) {
	hasLeft := func(v game.Vote) bool { return r.Leavers().Has(v.Voter) }
	r.Referee.Lynch(away|r.Leavers(), slices.DeleteFunc(slices.Clone(votes), hasLeft))
}

// Leave has one whose shot is due hold it.
func (r Refereed) Leave(gone game.Seats) {
	r.Referee.Leave(gone)
	if gone.Has(r.Board().Shooter()) {
		r.Shoot(game.NoSeat)
	}
}
