//go:build cgo || !(android || ios)

package words

import "github.com/jeandeaual/go-locale"

func systemLocales() []string {
	locales, _ := locale.GetLocales() // a system that will not say gets English
	return locales
}
