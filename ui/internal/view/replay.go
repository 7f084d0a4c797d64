package view

import (
	"slices"

	"lupus/game"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// deedsAbreast is how many deeds a room can read side by side.
const deedsAbreast = 6

// A deed is one thing that a story's replay shows. Its name is that of its words.
type deed struct {
	name   string
	actor  *game.Card       // the power that was used, or nil
	by     game.Seats       // who used it, or who was grieved for
	when   screen.SceneKind // if no power was
	target game.Seat        // or NoSeat
	role   game.Card        // the target's, at the time
	fatal  bool
}

// A slide is a night and its day, or as much of them as can be shown at once.
type slide struct {
	night int
	deeds []deed
}

// slidesOf returns the replay of a story, which may be nil.
func slidesOf(story *game.Story) (slides []slide) {
	if story == nil {
		return nil
	}
	for i := range story.Rounds {
		deeds := deedsOf(story, i)
		for some := range slices.Chunk(deeds, evenShare(len(deeds), deedsAbreast)) {
			slides = append(slides, slide{i + 1, some})
		}
	}
	return slides
}

// evenShare returns how many of some things go in each of the fewest groups that hold at most so many.
func evenShare(things, most int) int {
	groups := (things + most - 1) / most
	return (things + groups - 1) / groups
}

// A deedList gathers a round's deeds.
type deedList struct {
	roles []game.Card
	alive game.Seats
	deeds []deed
}

// deedsOf returns all that happened in one of a story's rounds, counted from 0.
func deedsOf(story *game.Story, i int) []deed {
	after := func(rounds int) (roles []game.Card, alive game.Seats) {
		ending, alive := (&game.Story{Seats: story.Seats, Rounds: story.Rounds[:rounds]}).Ending()
		return ending.Roles, alive
	}
	var l deedList
	night, day := &story.Rounds[i].Night, story.Rounds[i].Day
	l.roles, l.alive = after(i)
	l.addPowers(night)

	l.roles, _ = after(i + 1) // a new role counts from dawn
	if s := night.Withstood; s != nil {
		l.add(deed{name: "withstood", when: screen.QuietScene, target: *s})
	}
	if s := night.Turned; s != nil {
		l.add(deed{name: "turned", when: screen.NightfallScene, target: *s})
	}
	for _, s := range night.Deaths {
		l.add(deed{name: "died", when: screen.DawnScene, target: s, fatal: true})
	}
	if len(night.Deaths) == 0 {
		l.add(deed{name: "died", when: screen.DawnScene, target: game.NoSeat})
	}
	l.addAftermath(night.After)
	switch {
	case day == nil:
	case day.Pardoned != nil:
		l.add(deed{name: "pardoned", when: screen.SparedScene, target: *day.Pardoned})
	default:
		l.add(deed{name: "lynched", when: screen.LynchScene, target: day.Lynched, fatal: day.Lynched != game.NoSeat})
		l.addAftermath(day.After)
	}
	return l.deeds
}

func (l *deedList) add(d deed) {
	if d.target != game.NoSeat {
		d.role = l.roles[d.target]
	}
	l.deeds = append(l.deeds, d)
}

func (l *deedList) addPowers(night *game.NightStory) {
	use := func(name string, able func(game.Card) bool, target game.Seat) {
		d := deed{name: name, actor: &game.Cards()[slices.IndexFunc(game.Cards(), able)], target: target}
		for s := range l.alive.All() {
			if able(l.roles[s]) {
				d.by = d.by.With(s)
			}
		}
		if d.by.Len() == 1 {
			d.actor = &l.roles[d.by.Lowest()] // a pack of one may have no plain Werewolf
		}
		l.add(d)
	}
	for _, s := range night.Lovers {
		use("cupid", game.Can[game.Link], s)
	}
	for _, power := range game.Cards() {
		if target, used := night.Acts[power]; used {
			use(power.String(), func(c game.Card) bool { return c.Leader() == power }, target)
		}
	}
	if night.Healed != nil {
		use("healed", game.Can[game.Undo], *night.Healed)
	}
	if night.Poisoned != nil {
		use("poisoned", game.Can[game.LearnTarget], *night.Poisoned)
	}
}

func (l *deedList) addAftermath(deaths []game.Death) {
	for _, d := range deaths {
		switch d.Cause {
		case game.Left:
			l.add(deed{name: "left", when: screen.LeftScene, target: d.Seat, fatal: true})
		case game.Shot:
			l.add(deed{name: "shot", actor: &l.roles[d.By], by: game.SeatsOf(d.By), target: d.Seat, fatal: true})
		case game.Grief:
			l.add(deed{name: "grief", when: screen.GriefScene, by: game.SeatsOf(d.By), target: d.Seat, fatal: true})
		case game.Held, game.Together, game.Shown, game.Pardoned: // no deaths
		}
	}
}

// show puts a deed into words.
func (d deed) show(n words.Narrator) screen.Deed {
	shown := screen.Deed{Actor: d.actor, Occasion: d.when, What: n.Say("finale.did." + d.name), Fatal: d.fatal}
	switch {
	case d.actor == nil:
		shown.Who = n.AboutAll("finale.who."+d.name, d.by)
	case d.by.Len() > 2 && d.actor.Is(game.Pack):
		shown.Who = n.Say("finale.who.pack")
	default:
		shown.Who = n.Players(d.by)
	}
	if d.target != game.NoSeat {
		shown.Target = screen.Unmasked{Name: n.Player(d.target), Card: d.role, CardName: n.Card(d.role)}
		return shown
	}
	shown.Target.Name = n.Say("finale.nobody")
	shown.Instead = screen.QuietScene
	if d.when == screen.LynchScene {
		shown.Instead = screen.SparedScene
	}
	return shown
}
