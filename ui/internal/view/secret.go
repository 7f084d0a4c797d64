package view

import (
	"slices"

	"lupus/game"
	"lupus/ui/internal/screen"
	"lupus/ui/words"
)

// holdButtons returns none for a device with no hand. Which there are is public knowledge.
func (p play) holdButtons() (buttons []screen.HoldButton) {
	if p.state.Secret.Hand == nil {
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
	return screen.HoldButton{
		Secret:  s,
		Label:   p.Say(id + string(s)),
		Press:   screen.Action{Verb: screen.DoPress, Text: string(s)},
		Release: screen.DoRelease.Action(),
	}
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
	panel := ReadSecret(p.Narrator, &withHand, shown)
	panel.Dense = len(panel.Learned) > mostLearned
	if panel.Dense {
		panel.Tip = ""
	}
	switch pick := p.pickLine(); {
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

// pickLine says whom this seat has picked or guessed at, while that can change.
func (p play) pickLine() string {
	return only(p.phase.AtNight() && p.choices() != 0, p.About("app.night.your-pick", p.game.Choice))
}

// ReadSecret returns the words of a secret, from a player's view that has a hand.
func ReadSecret(n words.Narrator, v *game.View, s screen.Secret) screen.SecretPanel {
	if s == screen.NoteSecret {
		return screen.SecretPanel{Secret: s, Lines: []string{n.Note(v)}}
	}
	h := v.Hand
	return screen.SecretPanel{
		Secret: s, Title: n.Role(h.Card, h.Role),
		Lines: []string{n.Goal(h.Role), n.Action(h.Role, v.Board.Rules)}, Tip: n.Tip(h.Role), Learned: n.Secrets(h),
	}
}
