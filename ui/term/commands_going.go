package term

import (
	"fmt"

	"lupus/game"
	"lupus/p2p/api"
)

// leaver returns the seat that the person at the keyboard may give up. On a shared device they must have given their code.
func (sh *shell) leaver(g *api.Game) (game.Seat, error) {
	seat := g.View.Seat
	switch {
	case seat == game.NoSeat || g.Result != nil || g.Split != nil || hasDeparted(g):
		return seat, api.ErrNotNow
	case isCovered(g) || heldTurn(g) != nil:
		return seat, failure(sh.Say("cli.shell.look-first"))
	}
	return seat, nil
}

// hasDeparted reports whether the person whom the screen addresses has left the village.
func hasDeparted(g *api.Game) bool { return (g.Departures.Departed | g.Departing).Has(g.View.Seat) }

func (sh *shell) depart(g *api.Game, _ string) error {
	seat, err := sh.leaver(g)
	typed := fmt.Sprint("depart ", seat)
	switch {
	case err != nil:
		return err
	case !g.MayDepart:
		return api.ErrOldGame
	case sh.confirmed(typed):
		return sh.do(api.Depart{Seat: seat})
	}
	n := sh.Narrator(g.Names)
	warning := []string{n.About("cli.going.warning-ghost", seat)}
	if g.View.Board.Alive.Has(seat) {
		warning = []string{n.About("cli.going.warning", seat)}
	}
	if !g.OneDevice {
		warning = append(warning, sh.Say("cli.going.or-offer"))
	}
	sh.warn(typed, append(warning, sh.Say("cli.going.again"))...)
	return nil
}

func (sh *shell) offerSeat(g *api.Game, arg string) error {
	seat, err := sh.leaver(g)
	if err != nil {
		return err
	}
	state := "on"
	if arg != "" {
		state, err = OneOf(sh.Catalog, "offer", arg, []string{"on", "off"})
	}
	if err != nil {
		return err
	}
	return sh.do(api.OfferSeat{Seat: seat, On: state == "on"})
}

func (sh *shell) letGo(g *api.Game, arg string) error {
	i, err := sh.who(g.Names, arg)
	switch seat := game.Seat(i); {
	case err != nil:
		return err
	case !g.Departures.LongAway.Has(seat):
		return failure(sh.Say("cli.shell.not-long-away"))
	}
	return sh.do(api.LetGo{Seat: game.Seat(i)})
}

// askForSeat first has the codes chosen, if the seat would join someone who plays here.
func (sh *shell) askForSeat(g *api.Game, arg string) error {
	i, err := sh.who(g.Names, arg)
	switch {
	case err != nil && isNobody(arg):
		return sh.do(api.AskForSeat{Seat: game.NoSeat})
	case err != nil:
		return err
	}
	seat, owner := game.Seat(i), g.View.Seat
	isFree := func(g *api.Game) bool { return (g.Askable &^ g.Barred).Has(seat) }
	if owner == game.NoSeat || !isFree(g) {
		return sh.do(api.AskForSeat{Seat: seat}) // if it is not free, the device says why
	}
	newcomer := codeQuestion{
		seat: seat, isNew: true, stands: isFree,
		then: func(code string) error { return sh.do(api.AskForSeat{Seat: seat, Code: code}) },
	}
	sh.print(sh.Narrator(g.Names).About("cli.going.beside", seat))
	if g.Sharing != nil {
		sh.keypad.ask(newcomer)
		return nil
	}
	sh.keypad.ask(codeQuestion{seat: owner, isNew: true, stands: isFree, then: func(code string) error {
		err := sh.do(api.SetCode{Seat: owner, Code: code})
		if err == nil {
			sh.keypad.ask(newcomer)
		}
		return err
	}})
	return nil
}
