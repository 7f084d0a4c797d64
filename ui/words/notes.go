package words

import "lupus/game"

// A player reads three notes a night, or four. Whatever the role, each is something to
// know and then something to do, so that no one is seen to read for longer. Where
// there is nothing to know it names nobody, so that it cannot be taken for a clue.

// Note returns the note that belongs to the view's phase: one from dusk through
// the first beat, one from each later beat, and one by day.
func (n Narrator) Note(v *game.View) string { return n.NoteBefore(v, 0) }

// NoteBefore is [Narrator.Note] at a table of one device, where some players' turns are still to come.
func (n Narrator) NoteBefore(v *game.View, toCome game.Seats) string {
	switch v.Phase {
	case game.Dusk, game.FirstBeat:
		return n.duskNote(v)
	case game.SecondBeat, game.DeadOfNight:
		return n.beatNote(v, toCome)
	case game.ThirdBeat, game.SmallHours:
		return n.thirdNote(v)
	}
	return n.dawnNote(v)
}

// duskNote names the player's partners or gives a finding about the lynched, and says
// what tonight's pick is for. It is empty for a view without a hand.
func (n Narrator) duskNote(v *game.View) string {
	if v.Hand == nil {
		return ""
	}
	role, fact := v.Hand.Role, n.Say("note.dusk")
	switch f, found := tonightsFinding(v); {
	case justTurned(v) && v.Hand.Partners != 0: // he was away at dawn
		fact = n.AboutAll("note.turned-with", v.Hand.Partners)
	case justTurned(v):
		fact = n.turning(role)
	case found && game.Does[game.Learn](role.Power(game.Nightly)):
		fact = n.finding(f)
	case v.Hand.Partners != 0:
		fact = n.partners(v.Hand)
	}
	task := "note.task.suspect"
	if v.Board.UsesPick(role) || choosesLovers(v) {
		task = groupID(role, "task")
	} else if bites(role, v.Board.Rules) {
		task = "note.task.gentle"
	}
	return sentences(fact, n.Say(task))
}

// justTurned reports whether the player has been told tonight that a bite changed their role.
func justTurned(v *game.View) bool { return v.Hand.Turned != 0 && v.Hand.Turned == v.Board.Night() }

func (n Narrator) turning(role game.Card) string {
	return n.Say("note.turned", Text("Card", n.Card(role)))
}

// beatNote gives the first picks of the partners with whom the player decides.
// It is empty for a view without a hand.
func (n Narrator) beatNote(v *game.View, toCome game.Seats) string {
	if v.Hand == nil {
		return ""
	}
	var facts []string
	for _, p := range v.Hand.FirstPicks {
		facts = append(facts, n.About("note.picked", p.Voter, n.target(p.Target)))
	}
	switch {
	case facts != nil:
	case v.Hand.Role.Confers() && v.Hand.Partners&toCome != 0:
		facts = append(facts, n.Say("turns.partners-later"))
	case v.Hand.Role.Confers() && v.Hand.Partners&v.Board.Alive != 0:
		facts = append(facts, n.Say("note.no-picks"))
	default:
		facts = append(facts, n.Say("note.midnight"))
	}
	task := "note.again"
	if choosesLovers(v) {
		task = cardID(v.Hand.Role, "again")
	} else if v.Hand.FirstPicks != nil {
		task = "note.together"
	}
	return sentences(append(facts, n.Say(task))...)
}

// choosesLovers reports whether the player makes lovers tonight.
func choosesLovers(v *game.View) bool { return v.Hand.Role.Power(game.OnBothPicks).On(v.Board.Night()) }

// thirdNote names the wolves' target to the Witch, and says what her potions can
// do. It is empty for a view without a hand.
func (n Narrator) thirdNote(v *game.View) string {
	if v.Hand == nil {
		return ""
	}
	c := v.Hand.Cauldron
	if c.Night != v.Board.Night() {
		return sentences(n.Say("note.brewing"), n.Say("note.task.third"))
	}
	fact, task := n.Say("card.witch.unbitten"), "none"
	if c.Bitten != 0 {
		fact = n.About("card.witch.bitten", c.Bitten.Lowest())
	}
	switch heals := c.Bitten != 0 && !c.Healed; {
	case heals && !c.Poisoned:
		task = "both"
	case heals:
		task = "heal"
	case !c.Poisoned:
		task = "poison"
	}
	return sentences(fact, n.Say("card.witch.may-"+task))
}

// dawnNote gives what the player learned in the latest night. It is empty for
// a view without a hand.
func (n Narrator) dawnNote(v *game.View) string {
	if v.Hand == nil {
		return ""
	}
	f, ok := tonightsFinding(v)
	switch justInLove := v.Board.MakesLovers() && v.Hand.Beloved != 0; {
	case justInLove && justTurned(v):
		return sentences(n.turning(v.Hand.Role), n.AboutAll("card.cupid.beloved", v.Hand.Beloved))
	case justTurned(v):
		return sentences(n.turning(v.Hand.Role), n.Say("note.new-side"))
	case justInLove && ok:
		return sentences(n.finding(f), n.AboutAll("card.cupid.beloved", v.Hand.Beloved))
	case justInLove:
		return sentences(n.AboutAll("card.cupid.beloved", v.Hand.Beloved), n.Say("card.cupid.bond"))
	case v.Board.MakesLovers() && v.Hand.Matched != 0:
		return sentences(n.AboutAll("card.cupid.matched", v.Hand.Matched), n.Say("card.cupid.their-bond"))
	case !ok:
		return sentences(n.Say("note.nothing"), n.Say("note.listen"))
	case game.Does[game.Become](v.Hand.Card.Power(game.OnPick)) && f == v.Hand.Findings[0]:
		return sentences(n.finding(f), n.Say(cardID(v.Hand.Role, "become")))
	}
	return sentences(n.finding(f), n.Say("note.remember"))
}

// partners names those met at dusk so far, if any.
func (n Narrator) partners(h *game.Hand) string {
	if h.Partners == 0 {
		return ""
	}
	return n.AboutAll(groupID(h.Role, "partners"), h.Partners)
}

// finding says what was learned about a player.
func (n Narrator) finding(f game.Finding) string { return n.About("finding."+string(f.Is), f.About) }

// Secrets lists all that a hand has learned since the deal: partners, a lover or Cupid's
// pair, then findings night by night.
func (n Narrator) Secrets(h *game.Hand) []string {
	var lines []string
	if h.Partners != 0 {
		lines = append(lines, n.partners(h))
	}
	if h.Beloved != 0 {
		lines = append(lines, n.AboutAll("card.cupid.beloved", h.Beloved))
	} else if h.Matched != 0 {
		lines = append(lines, n.AboutAll("card.cupid.matched", h.Matched))
	}
	for _, f := range h.Findings {
		lines = append(lines, n.Say("finding.dated", Number("Night", f.Night), Text("Finding", n.finding(f))))
	}
	return lines
}

// Role names a role, with the card it was dealt as if that was another.
func (c *Catalog) Role(dealt, role game.Card) string {
	if dealt == role {
		return c.Card(role)
	}
	return c.Say("card.copied", Text("Role", c.Card(role)), Text("Card", c.Card(dealt)))
}

func tonightsFinding(v *game.View) (f game.Finding, ok bool) {
	if all := v.Hand.Findings; len(all) > 0 {
		f = all[len(all)-1]
		return f, f.Night == v.Board.Night()
	}
	return f, false
}
