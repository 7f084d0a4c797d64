package words

import (
	"cmp"
	"os"
	"strings"
)

// A Language is one that the catalogs are written in, by its ISO 639-1 code.
type Language string

// The languages.
const (
	English Language = "en"
	Korean  Language = "ko"
)

// Languages returns every language.
func Languages() []Language { return []Language{English, Korean} }

// Name returns what the language calls itself.
func (l Language) Name() string {
	if l == Korean {
		return "한국어"
	}
	return "English"
}

// ParseLanguage reads a code, a locale such as "ko_KR.UTF-8" or a language's name.
func ParseLanguage(s string) (l Language, ok bool) {
	s = strings.ToLower(strings.TrimSpace(s))
	if end := strings.IndexAny(s, "_-.@"); end >= 0 {
		s = s[:end]
	}
	switch s {
	case "en", "english", "영어":
		return English, true
	case "ko", "kr", "korean", "한국어":
		return Korean, true
	}
	return English, false
}

// detect returns the language that the environment asks for, or failing that
// the system's settings. It falls back on English.
func detect() Language {
	var wanted []string
	if posix := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")); posix != "" {
		wanted = append(strings.Split(os.Getenv("LANGUAGE"), ":"), posix)
	} else {
		wanted = systemLocales()
	}
	for _, s := range wanted {
		if l, ok := ParseLanguage(s); ok {
			return l
		}
	}
	return English
}
