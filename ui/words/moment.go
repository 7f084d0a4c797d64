package words

import "lupus/game"

// Announce words a moment of a board for someone who is following the game. The
// beginning of an evening, a night or a debate needs no words.
func (n Narrator) Announce(b *game.Board, m game.Moment) []string {
	switch m.Kind {
	case game.DawnBroke:
		return n.Dawn(m.Round)
	case game.DeathFollowedUp:
		return []string{n.Aftermath(m.Aftermath)}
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
