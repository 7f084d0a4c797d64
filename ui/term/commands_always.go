package term

import (
	"cmp"
	"context"
	"slices"

	"github.com/mattn/go-runewidth"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/invite"
	"lupus/ui/words"
)

func (sh *shell) help(commands []command) error {
	lines := []string{"", sh.Say("cli.help.intro")}
	for _, cmd := range commands {
		applies := cmd.lobby != nil
		if sh.shown.Table.Game != nil {
			applies = cmd.game != nil
		}
		if !applies {
			continue
		}
		usage := runewidth.FillRight(cmd.usage, 18)
		if sh.Language() == words.Korean {
			usage += runewidth.FillRight(cmd.korean, 10)
		}
		lines = append(lines, "  "+usage+sh.Say("cli.help."+cmd.name()))
	}
	sh.print(lines...)
	return nil
}

// showTable prints the seating, which a small terminal's panel may not hold.
func (sh *shell) showTable(string) error {
	lines := []string{""}
	table := sh.shown.Table
	p := newPanel(sh.Catalog, sh.shown, sh.streams.console)
	switch page := p.page; {
	case page.Lobby != nil:
		lines = append(lines, p.lobby(page.Lobby)...)
	case page.End != nil:
		lines = slices.Concat(lines, p.roster(page.End.Seats), termsLines(sh.Catalog, page.End.Recap.Account.Terms))
	default:
		lines = slices.Concat(lines, p.roster(page.Game.Seats), termsLines(sh.Catalog, sh.Terms(table.Game.View.Board.Rules)))
	}
	if table.Code != "" {
		lines = append(lines, sh.Say("cli.table.code", words.Text("Code", table.Code)))
	}
	if len(sh.shown.Others) > 0 {
		lines = append(lines, invite.Elsewhere(sh.Catalog, sh.shown.Others))
	}
	sh.print(lines...)
	return nil
}

func (sh *shell) showCards(string) error {
	rules, _ := facts.Rules(sh.shown.Table)
	listed := map[words.Camp][]string{}
	for _, card := range game.Cards() {
		if camp := words.CampOf(card); sh.shown.Table.Game == nil || rules.Deck.Has(card) {
			listed[camp] = append(listed[camp], sh.CardAndNickname(card)+": "+sh.Summary(card, rules))
		}
	}
	var lines []string
	for _, camp := range words.Camps() {
		if listed[camp] != nil {
			lines = slices.Concat(lines, []string{"", camp.Heading(sh.Catalog)}, listed[camp])
		}
	}
	sh.print(lines...)
	return nil
}

// askToLeave leaves at once, unless that would cost the table a player mid-game, or
// its browsers their way to each other. A script that has no seat to lose is only told of those.
func (sh *shell) askToLeave(string) error {
	var warning []string
	g := sh.page().Game
	losesSeat := g != nil && g.Parting != "" && sh.shown.Table.Game.View.Seat != game.NoSeat
	switch stranded := sh.shown.Table.Stranded; {
	case stranded > 0 && !sh.streams.typedByHand && !losesSeat:
		sh.print(sh.StrandedWarning(stranded))
	case stranded > 0:
		warning = []string{sh.StrandedWarning(stranded), sh.Say("cli.shell.leave-anyway")}
	case losesSeat:
		warning = []string{g.Parting, sh.Say("cli.shell.leave-again")}
	}
	if playing := sh.shown.Table.Game; g != nil {
		warning = sh.amendParting(playing, warning)
	}
	if warning == nil || sh.confirmed("leave") {
		return sh.leave()
	}
	sh.warn("leave", warning...)
	return nil
}

// amendParting adds to the warning against leaving a game, which may be nil so far.
func (sh *shell) amendParting(g *api.Game, warning []string) []string {
	var cost string
	switch here := seatsHere(g); {
	case g.Departing != 0:
		cost = sh.Say("cli.going.unheard")
	case here.Len() > 1 && sharingOf(g) != nil:
		cost = sh.Narrator(g.Names).AboutAll("cli.going.all-leave", here)
	default:
		return warning
	}
	if warning == nil {
		warning = []string{sh.Say("cli.shell.leave-anyway")}
	}
	return append([]string{cost}, warning...)
}

// leave gives up the table, but not a record that was asked for.
func (sh *shell) leave() error {
	if err := sh.saver.keepRecord(sh.shown.Table); err != nil {
		return err
	}
	if err := sh.do(api.Leave{}); err != nil {
		return err
	}
	return errLeft
}

func (sh *shell) reconnect(ctx context.Context, code string) error {
	return sh.device.Do(ctx, api.JoinCode{Code: code, Joiner: sh.joiner})
}

func (sh *shell) saveLog(path string) error {
	log, err := sh.device.Log()
	if err != nil {
		return err
	}
	path = cmp.Or(path, "lupus.log")
	return sh.saver.save(path, log, sh.Say("cli.log.saved", words.Text("Path", path)))
}
