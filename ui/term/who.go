package term

import (
	"slices"
	"strconv"
	"strings"

	"lupus/ui/words"
)

// matches returns the players whom a number, a name or its beginning could mean.
// After # a number is a seat's, whatever anyone is called.
func matches(names []string, typed string) (found []int) {
	typed = fold(typed)
	digits, marked := strings.CutPrefix(typed, "#")
	if n, err := strconv.Atoi(digits); err == nil && 1 <= n && n <= len(names) {
		found = []int{n - 1}
	}
	onlySeat := marked && found != nil
	if i := named(names, typed); i >= 0 && !onlySeat && !slices.Contains(found, i) {
		found = append(found, i)
	}
	if found != nil || typed == "" {
		return found
	}
	for i, name := range names {
		if strings.HasPrefix(fold(name), typed) {
			found = append(found, i)
		}
	}
	return found
}

// named returns the player whose whole name was typed, or -1.
func named(names []string, typed string) int {
	return slices.IndexFunc(names, func(name string) bool { return fold(name) == fold(typed) })
}

// who returns the one player that was typed.
func (sh *shell) who(names []string, typed string) (int, error) {
	switch found := matches(names, typed); len(found) {
	case 0:
		return 0, failure(sh.Say("cli.shell.nobody", words.Count(len(names))))
	case 1:
		return found[0], nil
	}
	return 0, failure(sh.Say("cli.shell.ambiguous"))
}
