package menu

import (
	"errors"
	"fmt"
	"slices"

	"lupus/game"
)

// Compiles reports why some roles cannot be played together under seal, if they cannot. A row is a secret
// choice times a sum of sealed values. So most of what is refused here would take a product of two of those.
func Compiles(roles []game.Card) error {
	for _, role := range roles {
		if err := compilesAlone(role, roles); err != nil {
			return fmt.Errorf("the %s %w", role, err)
		}
	}
	kills := func(cause game.Causes) func(game.Card) bool {
		return func(role game.Card) bool { return causeOf(role.Power(game.OnPick)) == cause }
	}
	for _, one := range []struct {
		what string
		has  func(game.Card) bool
	}{
		{"bite", kills(game.Bite)}, {"mark", kills(game.Mark)}, {"gaze", kills(game.Gaze)},
		{"shield", game.Can[game.Shield]}, {"accusation", game.Can[game.Accuse]}, {"pair of lovers", game.Can[game.Link]},
		{"third pick", game.Can[game.LearnTarget]}, {"shot", game.Can[game.Shoot]},
	} {
		var leaders []game.Card
		for _, role := range roles {
			if one.has(role) && !slices.Contains(leaders, role.Leader()) {
				leaders = append(leaders, role.Leader())
			}
		}
		if len(leaders) > 1 {
			return fmt.Errorf("a night has one %s, and %v each have their own", one.what, leaders)
		}
	}
	return nil
}

func causeOf(p game.Power) game.Causes {
	kill, _ := game.EffectOf[game.Kill](p)
	return kill.Cause
}

func compilesAlone(role game.Card, roles []game.Card) error {
	def, pick := role.Def(), role.Power(game.OnPick)
	meet, _ := game.EffectOf[game.Meet](role.Power(game.Nightly))
	for _, p := range def.Powers {
		if err := powerCompiles(p, roles); err != nil {
			return err
		}
	}
	becomesIt := func(other game.Card) bool { return slices.Contains(other.Becomes(), role) }
	several := def.Deck.Copies != 1 || slices.ContainsFunc(roles, becomesIt)
	notNightly := func(p game.Power) bool { return p.When != game.Nightly && (p.When != game.OnPick || !role.Confers()) }
	strays := func(other game.Card) bool { return other.Is(def.Group) && other.Def().Group != def.Group }

	switch {
	case several && slices.ContainsFunc(def.Powers, notNightly):
		return errors.New("may have several holders, who can act only as a group")
	case role.Confers() && (!role.Is(def.Group) || meet.Of != def.Group || slices.ContainsFunc(roles, strays)):
		return errors.New("decides with others whom it does not meet, or who do not decide with it")
	case role.Becomes() != nil && (def.Traits != 0 || len(def.Powers) > 1 || role.Confers()):
		return errors.New("becomes another card, and would bring its partners or its other powers along")
	case role.Power(game.IfBitten).Do != nil && !role.Dies(game.Bite):
		return errors.New("has a power that no bite can set off")
	case pick.Do != nil && role.Power(game.OnBothPicks).Do != nil:
		return errors.New("has two uses for one pick")
	}
	return nil
}

func powerCompiles(p game.Power, roles []game.Card) error {
	for _, e := range p.Do {
		if !belongs(e, p) {
			return fmt.Errorf("cannot have %T there", e)
		}
	}
	learn, learns := game.EffectOf[game.Learn](p)
	fitsBoth := func(role game.Card) bool { return role.Is(learn.Answers[0].If) && role.Is(learn.Answers[1].If) }
	late := causeOf(p)&(game.Bite|game.Mark) != 0
	shields := game.Does[game.Shield](p)
	switch {
	case p.When == game.OnThirdPick && !game.Does[game.LearnTarget](p):
		return errors.New("must know the wolves' target to use a potion")
	case p.When != game.OnPick && p.When != game.OnThirdPick && len(p.Do) > 1:
		return errors.New("has two effects where one belongs")
	case p.When != game.OnPick && p.When != game.OnBothPicks && p.From+p.Until > 0:
		return errors.New("can limit only a pick to some nights")
	case len(learn.Answers) > noteBits || len(learn.Answers) == noteBits && slices.ContainsFunc(roles, fitsBoth):
		return errors.New("would learn more than one answer")
	case late && (learns || shields), shields && game.Does[game.Become](p):
		return errors.New("has effects that belong to different turns")
	}
	return nil
}

// belongs reports whether an effect can be part of a power.
func belongs(e game.Effect, p game.Power) bool {
	switch e := e.(type) {
	case game.Meet:
		return p.When == game.Nightly
	case game.Learn:
		return p.When == game.Nightly || p.When == game.OnPick
	case game.Kill:
		return p.When == game.OnPick && e.Cause != game.Poison || p.When == game.OnThirdPick && e == game.Kill{Cause: game.Poison}
	case game.Shield, game.Accuse:
		return p.When == game.OnPick
	case game.Become:
		learn, _ := game.EffectOf[game.Learn](p)
		answered := slices.ContainsFunc(learn.Answers, func(a game.Answer) bool { return a.Is == e.On })
		return e.Card.Becomes() == nil && (p.When == game.IfBitten || p.When == game.OnPick && answered)
	case game.Link:
		return p.When == game.OnBothPicks && p.From <= 1 && p.Until == 1
	case game.LearnTarget, game.Undo:
		return p.When == game.OnThirdPick
	case game.Withstand:
		return p.When == game.IfBitten
	case game.Escape:
		return p.When == game.IfLynched
	case game.Shoot:
		return p.When == game.IfDead
	case game.Win:
		return p.When == game.IfLynched || p.When == game.IfAliveAtEnd
	}
	return false
}
