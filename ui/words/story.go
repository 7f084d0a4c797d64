package words

import (
	"slices"

	"lupus/game"
)

// A Chapter is one night or one day of a story.
type Chapter struct {
	Title string
	Lines []string
}

// Story tells a finished game with nothing hidden, night by night and day by day.
func (c *Catalog) Story(story *game.Story) []Chapter {
	t := teller{story: story}
	var names []string
	for _, s := range story.Seats {
		names = append(names, s.Name)
		t.roles = append(t.roles, s.Card)
	}
	t.Narrator = c.Narrator(names)

	var chapters []Chapter
	for i, r := range story.Rounds {
		night := t.night(&r.Night, i == 0)
		night = append(night, t.aftermath(r.Night.After)...)
		chapters = append(chapters, Chapter{c.Say("story.night", Number("Night", i+1)), night})
		if r.Day != nil {
			day := t.day(r.Day, r.Night.Welcome, story.ForNobody(i+1))
			day = append(day, t.aftermath(r.Day.After)...)
			chapters = append(chapters, Chapter{c.Say("story.daytime", Number("Day", i+1)), day})
		}
	}
	return chapters
}

// A teller follows the roles through a story, since some may change.
type teller struct {
	Narrator
	story *game.Story
	roles []game.Card
}

// unmasked names a seat with its role, as in "Mina (Seer)".
func (t *teller) unmasked(s game.Seat) string {
	return t.Say("story.unmasked", Name(t.Player(s)), Text("Card", t.Card(t.roles[s])))
}

func (t *teller) night(night *game.NightStory, first bool) []string {
	var lines []string
	if len(night.Absent) > 0 {
		lines = append(lines, t.AboutAll("story.absent", game.SeatsOf(night.Absent...)))
	}
	if first && t.story.Gentle {
		lines = append(lines, t.Say("story.gentle"))
	}
	lines = append(lines, t.acts(night)...)
	lines = append(lines, t.twists(night)...)
	lines = append(lines, t.findings(night)...)
	t.roles = night.RolesAtDawn(t.roles) // so far, all was told by the roles at dusk
	if len(night.Deaths) == 0 {
		return append(lines, t.Say("dawn.quiet"))
	}
	return append(lines, t.AboutAll("dawn.deaths", game.SeatsOf(night.Deaths...)))
}

// acts tells whom each power was used on.
func (t *teller) acts(night *game.NightStory) (lines []string) {
	for _, role := range game.Cards() {
		if target, ok := night.Acts[role]; ok {
			lines = append(lines, t.Say(cardID(role, "act"), Text("Target", t.unmasked(target))))
		}
	}
	if l := night.Lovers; len(l) == 2 {
		lines = append(lines, t.Say("card.cupid.act", Name(t.unmasked(l[0])), Text("Target", t.unmasked(l[1]))))
	}
	if s := night.Healed; s != nil {
		lines = append(lines, t.Say("card.witch.healed", Text("Target", t.unmasked(*s))))
	}
	if s := night.Poisoned; s != nil {
		lines = append(lines, t.Say("card.witch.poisoned", Text("Target", t.unmasked(*s))))
	}
	return lines
}

// twists explains a bite that did not kill, and a look that did.
func (t *teller) twists(night *game.NightStory) (lines []string) {
	if bitten, ok := night.Acts[game.Werewolf]; ok && !slices.Contains(night.Deaths, bitten) {
		lines = append(lines, t.whyAlive(night, bitten)...)
	}
	for _, role := range game.Cards() {
		kill, _ := game.EffectOf[game.Kill](role.Power(game.OnPick))
		if target, ok := night.Acts[role]; ok && kill.Cause == game.Gaze && t.roles[target].Dies(game.Gaze) {
			lines = append(lines, t.Say(cardID(t.roles[target], "probed")))
		}
	}
	return lines
}

// whyAlive says how a seat has outlived the bite. A potion needs no more words than its act's.
func (t *teller) whyAlive(night *game.NightStory, bitten game.Seat) []string {
	switch role := t.roles[bitten]; {
	case night.Withstood != nil:
		return []string{t.Say("story.withstood", Name(t.unmasked(bitten)))}
	case night.Turned != nil:
		return []string{t.Say("story.turned", Name(t.unmasked(bitten)), Text("Card", t.Card(night.RolesAtDawn(t.roles)[bitten])))}
	case !role.Dies(game.Bite) && !role.Is(game.Pack):
		return []string{t.Say(cardID(role, "bitten"))}
	}
	for _, role := range game.Cards() {
		if game.Can[game.Shield](role) && night.Acts.Target(role) == bitten {
			return []string{t.Say(cardID(role, "held"))}
		}
	}
	return nil
}

// findings tells what each player learned, and any role that this gave them.
func (t *teller) findings(night *game.NightStory) (lines []string) {
	for _, f := range night.Learned {
		lines = append(lines, t.Say("story.learned", Name(t.unmasked(f.Seat)), Text("Finding", t.finding(f))))
		if role := t.roles[f.Seat].After(f.Is); role != t.roles[f.Seat] {
			lines = append(lines, t.About("story.copied", f.Seat, Text("Card", t.Card(role))))
		}
	}
	return lines
}

func (t *teller) day(day *game.DayStory, welcome game.Seat, forNobody game.Seats) []string {
	var lines []string
	if !t.story.QuickDay {
		lines = append(lines, t.Say("story.nominations", Text("Tally", t.Tally(day.Nominations))))
	}
	if day.Marked != nil {
		lines = append(lines, t.About("story.owl", *day.Marked))
	}
	round := game.Round{
		Voted: true, Welcome: welcome, Suspects: day.Suspects, Lynched: day.Lynched,
		Votes: day.Votes, ForNobody: forNobody, Away: game.SeatsOf(day.Away...),
	}
	if s := day.Pardoned; s != nil {
		round.AfterLynch = []game.Aftermath{{Kind: game.Pardoned, Seat: *s, By: game.NoSeat, Card: t.roles[*s]}}
	}
	lines = append(lines, t.Votes(&round)...)
	if day.Pardoned != nil {
		return append(lines, t.LastBlow(&round)...)
	}
	lines = append(lines, t.Lynch(&round)[1:]...)
	if day.Lynched == game.NoSeat {
		return append(lines, t.Say("day.spared"))
	}
	return append(lines, t.Say("day.lynched", Name(t.unmasked(day.Lynched))))
}

func (t *teller) aftermath(deaths []game.Death) (lines []string) {
	for _, d := range deaths {
		lines = append(lines, t.Say("aftermath."+string(d.Cause), Name(t.unmasked(d.Seat)), Text("By", t.Player(d.By))))
	}
	return lines
}
