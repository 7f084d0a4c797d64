package term

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"lupus/ui/words"
)

// Speak switches a catalog to the language that was typed for a flag or a command.
func Speak(c *words.Catalog, name, typed string) error {
	language, ok := words.ParseLanguage(typed)
	if !ok {
		return notOneOf(c, name, typed, words.Languages())
	}
	c.SetLanguage(language)
	return nil
}

// OneOf returns the option that was typed for a flag or a command.
func OneOf[T ~string](c *words.Catalog, name, typed string, options []T) (T, error) {
	if option := T(fold(typed)); slices.Contains(options, option) {
		return option, nil
	}
	return "", notOneOf(c, name, typed, options)
}

func notOneOf[T ~string](c *words.Catalog, name, typed string, options []T) error {
	return Misuse(c.Say("cli.misuse.one-of", words.Text("What", name), words.Text("Value", typed), words.Text("Options", commas(options))))
}

func commas[T any](items []T) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = fmt.Sprint(item)
	}
	return strings.Join(texts, ", ")
}

// fold returns typed text as it is compared: letter case, spacing, full-width
// forms and the composition of Hangul make no difference.
func fold(typed string) string {
	typed = strings.ReplaceAll(typed, "\ufeff", "")
	return strings.ToLower(strings.Join(strings.Fields(norm.NFKC.String(typed)), " "))
}
