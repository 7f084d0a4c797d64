package term

import (
	"cmp"
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/mattn/go-runewidth"

	"lupus/game"
	"lupus/game/bot"
	"lupus/protocol"
	"lupus/ui/words"
)

// A Simulation is a run of games between bots.
type Simulation struct {
	Rules    game.Rules
	Strategy bot.Strategy
	Games    int
	Seed     uint64 // the same one plays the same games
	Sealed   bool   // through the whole protocol, with an audit of each game
}

// nobody wins a game that runs out of rounds.
const nobody game.Side = "none"

// Simulate plays the games, and prints how often each side won or, for a
// script, each game's story.
func (c *Client) Simulate(s Simulation) error {
	play := playPlain
	if s.Sealed {
		play = c.playSealed
	}
	progress := c.progress(c.Say("cli.sim.progress"))
	defer progress.clear()
	stories, wins := json.NewEncoder(c.Stdout), make(map[game.Side]int)
	for i := range s.Games {
		story, err := play(s.Rules, s.Strategy, gameSource(s.Seed, i))
		if err != nil {
			return err
		}
		wins[*cmp.Or(story.Winner, new(nobody))]++
		if c.JSON {
			if isTerminal(c.Stdout) { // which the progress line is on too
				progress.clear()
			}
			if err := stories.Encode(story); err != nil {
				return err
			}
		}
		progress.report(i+1, s.Games)
	}
	progress.clear()
	if !c.JSON {
		newConsole(c.Stdout).print(c.winRates(s, wins)...)
	}
	return nil
}

// gameSource gives each game randomness of its own, so that a longer run with
// the same seed begins with the same games.
func gameSource(seed uint64, game int) *rand.ChaCha8 {
	var key [32]byte
	binary.BigEndian.PutUint64(key[:], seed)
	binary.BigEndian.PutUint64(key[8:], uint64(game))
	return rand.NewChaCha8(key)
}

func playPlain(rules game.Rules, s bot.Strategy, source *rand.ChaCha8) (*game.Story, error) {
	story := bot.Play(rules, s, rand.New(source))
	return &story, nil
}

// playSealed plays through the whole protocol, and takes the story from the audit.
func (c *Client) playSealed(rules game.Rules, s bot.Strategy, source *rand.ChaCha8) (*game.Story, error) {
	var names []string
	var players []game.Player
	for i := range rules.Players() {
		names = append(names, bot.Name(i))
		players = append(players, bot.New(s, rand.New(rand.NewPCG(source.Uint64(), source.Uint64()))))
	}
	record, err := protocol.Simulate(rules, names, players, source)
	if err != nil {
		return nil, err
	}
	report, err := protocol.Verify(context.Background(), record, nil)
	if err != nil {
		return nil, err
	}
	if report.Verdict != protocol.Verified {
		return nil, failure(c.Say("cli.sim.unverified", words.Text("Faults", commas(report.Faults))))
	}
	return report.Story, nil
}

func (c *Client) winRates(s Simulation, wins map[game.Side]int) []string {
	rules, games := s.Rules, s.Games
	lines := []string{c.Say("cli.sim.title", words.Count(games), words.Number("Players", rules.Players()),
		words.Text("Strategy", string(s.Strategy)), words.Text("Seed", fmt.Sprint(s.Seed)))}
	rules.WiseOldMan = false // ceremony, which changes no game between bots
	lines = append(lines, termsLines(c.Catalog, c.Terms(rules))...)
	lines = append(lines, "")
	sides := []game.Side{game.Village, game.Wolves}
	for _, card := range rules.Deck.Specials() {
		if game.Can[game.Win](card) {
			sides = append(sides, card.Side())
		}
	}
	if game.AnyCan[game.Link](rules.Deck) {
		sides = append(sides, game.Lovers)
	}
	if wins[nobody] > 0 {
		sides = append(sides, nobody)
	}
	for _, side := range sides {
		low, high := wilson(wins[side], games)
		lines = append(lines, fmt.Sprintf("%s %*d  %6.2f%%  (%.2f–%.2f%%)", runewidth.FillRight(c.Side(side), 12),
			len(fmt.Sprint(games)), wins[side], 100*float64(wins[side])/float64(games), 100*low, 100*high))
	}
	return append(lines, "", c.Say("cli.sim.interval"))
}

// wilson returns the 95% score interval for a rate. Unlike rate ± error, it
// holds for few games and for a side that never wins.
func wilson(wins, games int) (low, high float64) {
	const z = 1.96
	w, n := float64(wins), float64(games)
	centre := (w + z*z/2) / (n + z*z)
	spread := z * math.Sqrt(w*(n-w)/n+z*z/4) / (n + z*z)
	return max(centre-spread, 0), min(centre+spread, 1)
}
