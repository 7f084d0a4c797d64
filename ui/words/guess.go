package words

import "lupus/game"

// BestGuesser names the people who picked a Werewolf on the most nights. It is empty if nobody did.
func (n Narrator) BestGuesser(story *game.Story, bots game.Seats, ghosts []game.Guess) string {
	best, nights := story.BestGuessers(bots, ghosts)
	if best == 0 {
		return ""
	}
	return sentences(n.Say("story.best-guesser", Text("Names", n.Players(best)), Count(nights)), n.OnTheirWord(story, best, ghosts))
}

// OnTheirWord says that nothing proves a ghost's guesses, if those count for any of the best guessers.
func (c *Catalog) OnTheirWord(story *game.Story, best game.Seats, ghosts []game.Guess) string {
	proved, all := story.Guesses(), story.Guesses(ghosts...)
	for seat := range best.All() {
		if all[seat] > proved[seat] {
			return c.Say("story.ghosts-word")
		}
	}
	return ""
}

// ownGuesses tells the reader how they did as a ghost.
func (c *Catalog) ownGuesses(story *game.Story, guesses []game.Guess) string {
	right := 0
	for _, g := range guesses {
		if story.IsRight(g) {
			right++
		}
	}
	return c.Say("story.ghost-guesses", Number("Right", right), Number("Made", len(guesses)))
}
