package words

import "lupus/game"

// Announce words a moment of a board for someone who is following the game. The
// beginning of an evening, a night or a debate needs no words.
func (n Narrator) Announce(b *game.Board, m game.Moment) []string {
	switch m.Kind {
	case game.DawnBroke:
		return n.Dawn(m.Round)
	case game.DeathFollowedUp:
		return []string{n.followUp(b, m.Aftermath)}
	case game.Nominated:
		return []string{n.Nomination(m.Nomination)}
	case game.SuspectsNamed:
		return n.Suspects(b, m.Day)
	case game.VotesCounted:
		return append(n.Votes(m.Round), n.Lynch(m.Round)...)
	case game.EveningBegan, game.NightFell, game.DebateBegan:
	}
	return nil
}

// followUp is [Narrator.Aftermath], and says why a card that is shown for its shot brings none.
func (n Narrator) followUp(b *game.Board, a game.Aftermath) string {
	if a.Kind == game.Shown && leftUnfired(b, a.Seat, a.Card) {
		return sentences(n.Aftermath(a), n.Say("aftermath.no-shot"))
	}
	return n.Aftermath(a)
}

// leftUnfired reports whether a seat would have had a shot, had it not left the village.
func leftUnfired(b *game.Board, s game.Seat, c game.Card) bool {
	return b.Gone.Has(s) && game.Can[game.Shoot](c)
}
