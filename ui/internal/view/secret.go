package view

import (
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/internal/facts"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// holdButtons returns none for a device with no hand. Which there are is public knowledge.
func (p play) holdButtons() (buttons []screen.HoldButton) {
	if p.state.Secret.Hand == nil || p.hasLeft() { // a leaver may have to leave the device on the table
		return nil
	}
	if p.hasNote() {
		buttons = append(buttons, p.holdButton(screen.NoteSecret))
	}
	return append(buttons, p.holdButton(screen.CardSecret))
}

// hasNote reports whether there is a note to read. All who were alive at dusk
// have one, from the first beat until the debate is over.
func (p play) hasNote() bool {
	if p.board.Night() == 0 {
		return false
	}
	today := p.board.Today()
	pastDusk := p.phase.AtNight() && p.phase != game.Dusk
	morningShot := p.phase == game.LastShot && !today.Voted
	aliveAtDusk := p.board.Alive | today.Deaths | game.Killed(today.AfterDawn)
	return (pastDusk || morningShot || p.phase == game.Debate) && aliveAtDusk.Has(p.me)
}

func (p play) holdButton(s screen.Secret) screen.HoldButton {
	id := "app.secret.hold-"
	if p.state.Settings.Timed {
		id = "app.secret.tap-"
	}
	what := string(s)
	if p.showsEveryone(s) {
		what = "everyone"
	}
	return screen.HoldButton{
		Secret:  s,
		Label:   p.Say(id + what),
		Press:   screen.Action{Verb: screen.DoPress, Text: string(s), Tenure: facts.Tenure(p.game)},
		Release: screen.DoRelease.Action(),
	}
}

// showsEveryone reports whether a ghost has every card in place of its own. Who has been told is public
// knowledge. A player whose death the room has yet to hear of is no ghost so far.
func (p play) showsEveryone(s screen.Secret) bool {
	return s == screen.CardSecret && p.ghost() && p.state.Secret.Hand.Everyone != nil
}

// uncovered returns the secret that is showing over a page, if any. One whose
// button has left the screen does not show, since nothing could let go of it.
func (v *viewer) uncovered(on screen.Page) *screen.SecretPanel {
	s := v.state.Secret
	itsButton := func(b screen.HoldButton) bool { return b.Secret == s.Shown }
	if v.state.Sheets != nil || on.Game == nil || !slices.ContainsFunc(on.Game.HoldButtons, itsButton) {
		return nil
	}
	until := s.Until
	if until.IsZero() && v.display.LosesFingers {
		until = s.Since.Add(longestHold)
	}
	if !until.IsZero() && !v.before(until) {
		return nil
	}
	return new(v.play().secretPanel())
}

// mostLearned is how many findings leave a card room for its tip.
const mostLearned = 4

func (p play) secretPanel() screen.SecretPanel {
	shown, withHand := p.state.Secret.Shown, p.game.View
	withHand.Hand = p.state.Secret.Hand
	withHand.Board.Alive |= only(!p.ghost(), game.SeatsOf(p.me)) // the scenes may not have told of it yet
	panel := readSecret(p.Narrator, &withHand, shown, toCome(p.game))
	panel.Tenure = facts.Tenure(p.game)
	panel.Dense = len(panel.Learned) > mostLearned
	if panel.Dense {
		panel.Tip = ""
	}
	if shown == screen.CardSecret && p.cardIsLarge() && !awaitsOrSees(&withHand) {
		p.enlarge(&panel, &withHand)
	}
	switch pick := (night{p}).pickLine(); {
	case pick == "":
	case shown == screen.NoteSecret:
		panel.Lines = append(panel.Lines, pick)
	case p.ghost():
		panel.Tip = pick // a ghost has no note, and no use for a tip
	}
	panel.Clock = p.countdown(p.game.Clock).Figure
	panel.Cover = screen.DoCover.Action()
	panel.Pretence = only(p.state.Rehearsal != nil, p.Say("learn.rehearsal.pretend"))
	return panel
}

func (p play) atDeal() bool { return p.board.Night() == 0 }

// cardIsLarge follows from public facts and the person's settings alone.
func (p play) cardIsLarge() bool {
	return p.atDeal() || p.state.Settings.Large || p.game.Telling.Family
}

// enlarge gives a card its picture, and leaves it the words that then have room.
func (p play) enlarge(card *screen.SecretPanel, v *game.View) {
	role, goal := v.Hand.Role, card.Lines[0]
	card.Portrait = &role
	card.Tip = ""
	switch {
	case p.atDeal():
		card.Lines = []string{goal, p.Gist(role, v.Board.Rules)}
	case card.Dense:
		card.Lines = []string{goal}
	}
}

// Uncover returns the words of a secret, from a game that has a hand.
func Uncover(n words.Narrator, g *api.Game, s screen.Secret) screen.SecretPanel {
	return readSecret(n, &asLived(g).View, s, toCome(g))
}

// toCome returns those who have yet to make any pick tonight, while the holder makes their final one.
func toCome(g *api.Game) game.Seats {
	if !facts.PicksFinal(g) {
		return 0
	}
	return g.Sharing.Queue.Without(g.Sharing.Holder)
}

func readSecret(n words.Narrator, v *game.View, s screen.Secret, toCome game.Seats) screen.SecretPanel {
	if s == screen.NoteSecret {
		return screen.SecretPanel{Secret: s, Lines: []string{n.NoteBefore(v, toCome)}}
	}
	h, rules := v.Hand, rulesAsKnown(v)
	card := screen.SecretPanel{
		Secret: s, Title: n.Role(h.Card, h.Role),
		Lines: []string{n.Goal(h.Role, rules), n.Action(h.Role, rules)}, Tip: n.Tip(h.Role), Learned: n.Secrets(h),
	}
	switch {
	case !awaitsOrSees(v):
		return card
	case h.Everyone == nil:
		card.Lines[1], card.Tip = n.Say("app.ghost.untold"), "" // a ghost has no use for its power
		return card
	}
	return screen.SecretPanel{Secret: s, Title: n.Say("app.ghost.everyone"), Everyone: everyone(n, h.Everyone)}
}

// awaitsOrSees reports whether a view is a ghost's, at a table whose ghosts are told every card.
func awaitsOrSees(v *game.View) bool { return v.Board.Rules.GhostsSee && !v.Board.Alive.Has(v.Seat) }

// everyone lists the pack, then the other cards, and then the Villagers.
func everyone(n words.Narrator, roles []game.Card) (all []screen.SeatCard) {
	pack, plain := game.HoldersWith(roles, game.Pack), game.Holders(roles, game.Villager)
	for _, group := range []game.Seats{pack, game.AllSeats(len(roles)) &^ pack &^ plain, plain} {
		for s := range group.All() {
			all = append(all, screen.SeatCard{Name: n.Player(s), Role: n.Card(roles[s])})
		}
	}
	return all
}

// rulesAsKnown returns the rules that a player's card speaks of. A lone wolf and
// one who has since become a wolf are a pack, and a gentle night is soon old news.
func rulesAsKnown(v *game.View) game.Rules {
	rules, h := v.Board.Rules, v.Hand
	if joined := h.Partners != 0 || h.Card != h.Role; joined && h.Role.Is(game.Pack) {
		rules.Deck[game.Werewolf]++
	}
	rules.Gentle = rules.Gentle && v.Board.Night() <= 1
	return rules
}
