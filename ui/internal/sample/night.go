package sample

import "lupus/game"

// A plot is what the cards do in a sample night.
type plot struct {
	prey, probed, poisoned game.Seat
	lovers                 [2]game.Seat
}

// plotOf has the wolves bite the last living seat, and the Seer probe the one before. For a
// chain of deaths on the first night, they bite one who shoots, and a lover is poisoned.
func plotOf(ref *game.Referee, chain bool) plot {
	b := ref.Board()
	living := b.Alive.List()
	last, before := living[len(living)-1], living[len(living)-2]
	p := plot{prey: last, probed: before, poisoned: game.NoSeat, lovers: [2]game.Seat{0, 1}}
	if shooter, ok := game.WhoCan[game.Shoot](b.Rules.Deck); ok && chain && b.MakesLovers() {
		p.prey = ref.Group(shooter).Lowest()
		p.poisoned = last
		p.lovers = [2]game.Seat{last, before}
	}
	return p
}

// in returns the acts of one turn.
func (p plot) in(plan game.Plan, at game.Stage) game.Acts {
	acts := game.Acts{}
	for _, role := range plan.Rules.Deck.Roles() {
		switch {
		case !plan.Acts(role, at):
		case role.Is(game.Pack):
			acts[role.Leader()] = p.prey
		case game.Does[game.Learn](role.Power(game.OnPick)) && !game.Can[game.Become](role):
			acts[role] = p.probed
		case game.Can[game.Link](role):
			acts[role] = p.lovers[at-game.AtAim]
		case at == game.AtBrew && p.poisoned != game.NoSeat:
			acts[role] = p.poisoned
		}
	}
	return acts
}
