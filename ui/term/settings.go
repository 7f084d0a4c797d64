package term

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"lupus/game"
	"lupus/p2p/api"
	"lupus/protocol"
	"lupus/ui/internal/setup"
	"lupus/ui/words"
)

// A settingReader reads what was typed for one of a table's settings, after a flag or
// a command. Its errors call that by the name given.
type settingReader func(c *words.Catalog, name, typed string) (setup.Edit, error)

// Usual is what to type for a number of wolves or a timer that is left to the table.
const Usual = "usual"

func isUsual(typed string) bool { return fold(typed) == Usual || fold(typed) == "기본" }

// SettingFlags are the flags that describe a table, as typed.
type SettingFlags struct {
	Given func(name string) bool // whether a flag is on the command line; the others hold their defaults

	Players                        int // 0 for any
	Setup, Pace, Day, Deck, Wolves string
	Tie, Ghosts                    string
	Timers                         [len(protocol.Timers{})]string

	Gentle, NoGentle, NoWiseOldMan, Reveal bool
}

// Settings reads the flags, and refuses them if they make no game.
func (c *Client) Settings(f SettingFlags) (api.Settings, error) {
	if f.Gentle && f.NoGentle {
		return api.Settings{}, Misuse(c.Say("cli.misuse.gentle"))
	}
	// A set-up comes after the defaults, and before what was given beside it.
	var defaults, preset, given []setup.Edit
	add := func(name string, edit setup.Edit) {
		if f.Given(name) {
			given = append(given, edit)
		} else {
			defaults = append(defaults, edit)
		}
	}
	add("players", setup.Players(f.Players))
	add("no-wise-old-man", setup.WiseOldMan.Set(!f.NoWiseOldMan))
	add("reveal", setup.Reveal.Set(f.Reveal))
	if f.Gentle || f.NoGentle {
		given = append(given, setup.GentleNight.Set(f.Gentle))
	}
	if f.Given("setup") {
		edit, err := readPreset(c.Catalog, "--setup", f.Setup)
		if err != nil {
			return api.Settings{}, err
		}
		preset = append(preset, edit)
	}

	type flag struct {
		name, typed string
		read        settingReader
	}
	flags := []flag{
		{"pace", f.Pace, readPace},
		{"day", f.Day, readDay}, // before the deck, so that a card that a quick day forbids is refused, and not dropped
		{"deck", f.Deck, readDeck},
		{"wolves", f.Wolves, readWolves},
		{"tie", f.Tie, readTie},
		{"ghosts", f.Ghosts, readGhosts},
	}
	for i, typed := range f.Timers {
		timer := protocol.Timer(i)
		flags = append(flags, flag{timer.String(), typed, timerReader(timer)})
	}
	for _, flag := range flags {
		edit, err := flag.read(c.Catalog, "--"+flag.name, flag.typed)
		if err != nil {
			return api.Settings{}, err
		}
		add(flag.name, edit)
	}

	table := setup.Table{Size: cmp.Or(f.Players, game.MaxPlayers)}
	table.Settings = table.With(slices.Concat(defaults, preset, given)...)
	if err := table.Check(); err != nil {
		return api.Settings{}, Misuse(flagAtFault(err) + ": " + c.Error(err))
	}
	return table.Settings, nil
}

func flagAtFault(err error) string {
	if _, ok := errors.AsType[*game.WolvesError](err); ok {
		return "--wolves"
	}
	return "--deck"
}

// switchReader reads "on" or "off". With neither, it flips the switch.
func switchReader(s setup.Switch) settingReader {
	return func(c *words.Catalog, name, typed string) (setup.Edit, error) {
		if typed == "" {
			return s.Flip(), nil
		}
		state, err := OneOf(c, name, typed, []string{"on", "off"})
		return s.Set(state == "on"), err
	}
}

// readPlayers reads a head count, or "any".
func readPlayers(_ *words.Catalog, _, typed string) (setup.Edit, error) {
	if fold(typed) == "any" {
		return setup.Players(0), nil
	}
	n, err := strconv.Atoi(fold(typed))
	if err != nil || n < game.MinPlayers || n > game.MaxPlayers {
		return nil, game.ErrPlayers
	}
	return setup.Players(n), nil
}

func readPace(c *words.Catalog, name, typed string) (setup.Edit, error) {
	pace, err := OneOf(c, name, typed, api.Paces())
	return setup.Pace(pace), err
}

func readPreset(c *words.Catalog, name, typed string) (setup.Edit, error) {
	preset, err := OneOf(c, name, typed, setup.Presets())
	return preset.Apply, err
}

func readDay(c *words.Catalog, name, typed string) (setup.Edit, error) {
	day, err := OneOf(c, name, typed, []string{"full", "quick"})
	return setup.QuickDay.Set(day == "quick"), err
}

func readTie(c *words.Catalog, name, typed string) (setup.Edit, error) {
	tie, err := OneOf(c, name, typed, []string{"spare", "lynch"})
	return setup.TieLynches.Set(tie == "lynch"), err
}

func readGhosts(c *words.Catalog, name, typed string) (setup.Edit, error) {
	ghosts, err := OneOf(c, name, typed, []string{"blind", "see"})
	return setup.GhostsSee.Set(ghosts == "see"), err
}

// readVoice reads a table's voice, or "auto" for each device's own.
func readVoice(c *words.Catalog, name, typed string) (setup.Edit, error) {
	if isUsual(typed) || slices.Contains([]string{"auto", "자동"}, fold(typed)) {
		return setup.Voice(protocol.OwnVoice), nil
	}
	voice, err := ParseVoice(c, name, typed)
	if err != nil {
		return nil, notOneOf(c, name, typed, []string{"en", "ko", "both", "auto"})
	}
	return setup.Voice(voice), nil
}

// ParseVoice reads a language, or "both".
func ParseVoice(c *words.Catalog, name, typed string) (protocol.Voice, error) {
	if slices.Contains([]string{"both", "둘 다", "둘다", "모두"}, fold(typed)) {
		return protocol.BothVoices, nil
	}
	if language, ok := words.ParseLanguage(fold(typed)); ok {
		return protocol.Voice(language), nil
	}
	return "", notOneOf(c, name, typed, []string{"en", "ko", "both"})
}

// readWolves reads a number of Werewolves, or [Usual].
func readWolves(c *words.Catalog, _, typed string) (setup.Edit, error) {
	if isUsual(typed) {
		return setup.Wolves(0), nil
	}
	n, err := strconv.Atoi(fold(typed))
	if err != nil || n < 1 {
		return nil, Misuse(c.Say("cli.misuse.wolves", words.Text("Value", typed), words.Count(game.MaxWolves)))
	}
	return setup.Wolves(n), nil
}

// readDeck reads "suggested", "surprise", "plain" or a list of special cards.
func readDeck(c *words.Catalog, _, typed string) (setup.Edit, error) {
	switch fold(typed) {
	case "suggested", "추천":
		return setup.Mix(api.SuggestedMix), nil
	case "surprise", "깜짝", "깜짝 덱":
		return setup.Mix(api.SurpriseMix), nil
	case "plain", "기본":
		return setup.Deck(), nil
	}
	var specials []game.Card
	cards := cardsByName()
	for _, name := range splitCardNames(typed, cards) {
		card, known := cards[runTogether(name)]
		switch {
		case !known:
			return nil, Misuse(c.Say("cli.misuse.card", words.Text("Card", name), words.Text("Options", commas(game.Specials()))))
		case !slices.Contains(game.Specials(), card):
			return nil, Misuse(c.Say("cli.misuse.base-card", words.Text("Card", c.Card(card))))
		case slices.Contains(specials, card):
			return nil, Misuse(c.Say("cli.misuse.card-twice", words.Text("Card", name)))
		}
		specials = append(specials, card)
	}
	return setup.Deck(specials...), nil
}

// splitCardNames splits a list at spaces and punctuation, but not inside a card's
// name. It returns at least one name, if only for an error to quote.
func splitCardNames(typed string, cards map[string]game.Card) (names []string) {
	for item := range strings.FieldsFuncSeq(fold(typed), func(r rune) bool { return strings.ContainsRune(",;+、", r) }) {
		for rest := strings.Fields(item); len(rest) > 0; {
			n := wordsInName(rest, cards)
			names = append(names, strings.Join(rest[:n], " "))
			rest = rest[n:]
		}
	}
	if len(names) == 0 {
		return []string{typed}
	}
	return names
}

// wordsInName returns the most words at the start of a list that name a card, or else 1.
func wordsInName(list []string, cards map[string]game.Card) int {
	const longest = 4
	for n := min(len(list), longest); n > 1; n-- {
		if _, known := cards[runTogether(strings.Join(list[:n], ""))]; known {
			return n
		}
	}
	return 1
}

// runTogether drops what may stand between the words of a name.
func runTogether(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.In(r, unicode.Dash, unicode.Pc) {
			return -1
		}
		return r
	}, name)
}

// cardsByName knows the cards by their names in every language, [runTogether].
func cardsByName() map[string]game.Card {
	cards := make(map[string]game.Card)
	for _, card := range game.Cards() {
		for _, name := range append(words.CardNames(card), card.String()) {
			cards[runTogether(fold(name))] = card
		}
	}
	return cards
}
