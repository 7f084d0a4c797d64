package sample

import (
	"slices"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
)

// House is a set of house rules.
type House int

// The house rules.
const (
	HouseCards House = 1 << iota // beside the suggested ones
	Quick
	Shown
	Chain // the first night kills the Hunter and a lover

	AllHouse = HouseCards | Quick | Shown
)

// houseCards are those of [HouseCards]: the ones that add a phase or a death to a round.
var houseCards = slices.DeleteFunc(game.Cards(), func(c game.Card) bool {
	return !game.Can[game.Shoot](c) && !game.Can[game.Link](c) && !game.Can[game.LearnTarget](c)
})

func (h House) settings(players int) api.Settings {
	s := api.Settings{QuickDay: h&Quick != 0, Reveal: h&Shown != 0}
	if h&HouseCards != 0 {
		suggested := slices.DeleteFunc(game.Suggested(players), func(c game.Card) bool { return c == game.Owl && s.QuickDay })
		s.Custom = true
		s.Specials = append(suggested, houseCards...)
	}
	return s
}

func (h House) rules(players int) game.Rules {
	rules, err := h.settings(players).Rules(players)
	if err != nil {
		panic(err)
	}
	return rules
}

// dealing returns the rules with a house card in the deck, if the card is one.
func (h House) dealing(card game.Card, players int) game.Rules {
	if slices.Contains(houseCards, card) {
		h |= HouseCards
	}
	rules := h.rules(players)
	if !card.House() || rules.Deck.Has(card) {
		return rules
	}
	deck, err := game.NewDeck(players, 0, append(rules.Deck.Specials(), card)...)
	if err != nil {
		panic(err)
	}
	rules.Deck = deck
	return rules
}

// InLobby is a change for [Cast.Lobby].
func (h House) InLobby(l *api.Lobby) {
	l.Settings = h.settings(len(l.Members))
	l.Rules = h.rules(len(l.Members))
	l.Settings.Timers[protocol.DebateTimer] = 240
}

// Moments of the first round under every house rule.
var (
	ThirdBeat  = Moment{Night: 1, Phase: game.ThirdBeat, House: AllHouse}
	LastShot   = Moment{Night: 1, Phase: game.LastShot, House: AllHouse | Chain}
	ChainDawn  = Moment{Night: 1, Phase: game.Debate, House: AllHouse | Chain}
	QuickVote  = Moment{Night: 1, Phase: game.LynchVote, House: AllHouse}
	Spared     = Moment{Night: 1, Phase: game.Evening, House: AllHouse | Chain}
	QuickLynch = Moment{Night: 1, Phase: game.Evening, House: AllHouse}
	HouseEnd   = Moment{Phase: game.Over, House: AllHouse | Chain}
)

// HouseMoments returns every phase of two rounds with the house cards, under each other option.
func HouseMoments() (all []Moment) {
	for _, h := range []House{HouseCards, HouseCards | Quick, AllHouse} {
		for night := 1; night <= 2; night++ {
			for _, p := range []game.Phase{game.FirstBeat, game.SecondBeat, game.ThirdBeat, game.SmallHours, game.Debate, game.LynchVote, game.Counting, game.Evening} {
				all = append(all, Moment{Night: night, Phase: p, House: h})
			}
		}
		all = append(all, Moment{Night: 1, Phase: game.LastShot, House: h | Chain}, Moment{Night: 1, Phase: game.Debate, House: h | Chain})
	}
	return all
}

// Overdealt is a change for [Cast.Lobby]: every card has been chosen, which a small table has no room for.
func Overdealt(l *api.Lobby) {
	l.Settings = api.Settings{Custom: true, Specials: game.Specials()}
	l.Rules, l.Problem = l.Settings.Rules(len(l.Members))
}
