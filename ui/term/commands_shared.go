package term

import (
	"strings"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/words"
)

// sharerCommands are those of a shared device. No other has them, so there they can still begin a name.
func (sh *shell) sharerCommands() []command {
	if sharingOf(sh.shown.Table.Game) == nil {
		return nil
	}
	return []command{
		inGame("me", "나", sh.takeTurn),
		inGame("look WHO", "보기", sh.look),
		inGame("cover", "가리기", func(*api.Game, string) error { return sh.do(api.PutDown{}) }),
		inGame("code", "비밀번호", sh.changeCode),
	}
}

// SharerName returns the name that was typed for one more person on a device.
func SharerName(c *words.Catalog, typed string) (string, error) {
	if strings.ContainsAny(fold(typed), ",;、") {
		return "", failure(c.Say("cli.shell.one-name"))
	}
	return game.CleanName(typed)
}

func (sh *shell) addPlayer(_ *api.Lobby, typed string) error {
	name, err := SharerName(sh.Catalog, typed)
	if err != nil {
		return err
	}
	return sh.do(api.AddPlayer{Name: name})
}

// followHolder clears up after one who has had a shared device, and shows the next what their turn is for.
// Either game may be nil.
func (sh *shell) followHolder(was, now *api.Game) {
	console := sh.streams.console
	before, after := holdOf(was), holdOf(now)
	justShared := sharingOf(now) != nil && sharingOf(was) == nil
	if justShared && !console.wipes() {
		sh.print("! " + sh.Say("cli.sharing.no-wiping"))
	}
	if justShared || before.seat != game.NoSeat && before.seat != after.seat {
		console.wipe()
	}
	sh.keypad.follow(now)
	if before == after || after.seat == game.NoSeat {
		return
	}
	sh.keypad.close()
	console.cover()
	turn := heldTurn(now)
	switch {
	case turn == nil || now.View.Hand == nil:
	case turn.For == api.ReadCard:
		sh.secrets.showCard(now)
		if !now.Sharing.Coded.Has(turn.Seat) {
			sh.askForNewCode(turn.Seat)
		}
	case turn.For != api.Vote:
		sh.secrets.showNote(now)
	}
}

// takeTurn takes a word, since an Enter or a name may be the last person's, typed late.
func (sh *shell) takeTurn(g *api.Game, _ string) error {
	switch s := g.Sharing; {
	case s.Turn != nil:
		return sh.do(api.TakeTurn{Step: g.Step, Seat: s.Turn.Seat})
	case s.Queue != 0:
		return failure(sh.Narrator(g.Names).About("cli.sharing.next", s.Queue.Lowest()))
	}
	return failure(sh.Say("cli.shell.no-turn"))
}

// skip passes over the person whom a cover asks for, or else skips to the end of a practice game.
func (sh *shell) skip(g *api.Game, _ string) error {
	if turn := turnOf(g); turn != nil {
		return sh.do(api.SkipTurn{Step: g.Step, Seat: turn.Seat})
	}
	return sh.do(api.Skip{})
}

func (sh *shell) look(g *api.Game, arg string) error {
	seat, err := sh.sharer(g, arg)
	switch s := g.Sharing; {
	case err != nil:
		return err
	case !s.Seats.Has(seat):
		return failure(sh.Narrator(g.Names).About("cli.shell.not-here", seat))
	case !s.Coded.Has(seat):
		return api.ErrNoCode
	case !s.Unlockable.Has(seat):
		return failure(sh.Say("cli.shell.turns-first"))
	}
	sh.keypad.ask(codeQuestion{
		seat:   seat,
		stands: func(g *api.Game) bool { return sharingOf(g) != nil && g.Sharing.Unlockable.Has(seat) },
		then:   func(code string) error { return sh.do(api.Unlock{Seat: seat, Code: code}) },
	})
	return nil
}

// sharer is [shell.who], but a name that fits one person on this device means that person.
func (sh *shell) sharer(g *api.Game, typed string) (game.Seat, error) {
	here := make([]string, len(g.Names))
	for seat := range g.Sharing.Seats.All() {
		here[seat] = g.Names[seat]
	}
	if found := matches(here, typed); typed != "" && len(found) == 1 {
		return game.Seat(found[0]), nil
	}
	i, err := sh.who(g.Names, typed)
	return game.Seat(i), err
}

func (sh *shell) changeCode(g *api.Game, _ string) error {
	holder := g.Sharing.Holder
	if holder == game.NoSeat || g.Sharing.Coded.Has(holder) && heldTurn(g) != nil {
		return failure(sh.Say("cli.shell.look-first"))
	}
	sh.askForNewCode(holder)
	return nil
}

func (sh *shell) askForNewCode(holder game.Seat) {
	sh.keypad.ask(codeQuestion{
		seat: holder, isNew: true,
		stands: func(g *api.Game) bool { return holdOf(g).seat == holder },
		then:   func(code string) error { return sh.do(api.SetCode{Seat: holder, Code: code}) },
	})
}

// covered says how to uncover a shared device.
func (sh *shell) covered(g *api.Game) error {
	if s := g.Sharing; s.Queue != 0 {
		return failure(sh.Narrator(g.Names).About("cli.shell.covered", s.Queue.Lowest()))
	}
	return failure(sh.Say("cli.shell.look-first"))
}
