// Package words holds what the app and the terminal client say, in English and
// Korean. All it returns is plain text.
//
// The messages are go-i18n templates in locales/AREA.LANGUAGE.toml. A Korean
// message pipes a name through its particle, as in {{.Name | 이가}}; there are
// 이가, 은는, 을를, 과와 and 으로.
package words

import (
	"embed"
	"io/fs"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"

	"lupus/protocol"
)

//go:embed locales/*.toml
var locales embed.FS

var localizers = sync.OnceValue(func() map[Language]*i18n.Localizer {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	files, _ := fs.Glob(locales, "locales/*.toml") // fails only on a bad pattern
	for _, file := range files {
		if _, err := bundle.LoadMessageFileFS(locales, file); err != nil {
			panic(file + ": " + err.Error())
		}
	}
	all := make(map[Language]*i18n.Localizer)
	for _, l := range Languages() {
		all[l] = i18n.NewLocalizer(bundle, string(l))
	}
	return all
})

// A parser lets go-i18n keep the templates it has parsed. It would not keep
// any that has functions, in case they change; the particles never do.
type parser struct{ template.TextParser }

func (*parser) Cacheable() bool { return true }

var templates = &parser{template.TextParser{Funcs: particles, Option: "missingkey=error"}}

// A Catalog speaks one language at a time. It is safe for concurrent use.
type Catalog struct {
	language *atomic.Pointer[Language] // shared with each catalog that [Catalog.Told] makes of it
	prefixes []string                  // tried in turn before a message's id: see [NewInBrowser]
	family   bool                      // see [Catalog.Told]
}

// New returns a catalog in l, or in the user's language if l is empty or unknown.
func New(l Language) *Catalog {
	c := &Catalog{language: new(atomic.Pointer[Language])}
	c.SetLanguage(l)
	return c
}

// NewInBrowser is [New] for a page, which has no folder to move and nothing to
// update. Where there is a message "browser.ID", it says that in place of ID.
func NewInBrowser(l Language) *Catalog {
	c := New(l)
	c.prefixes = []string{"browser."}
	return c
}

// NewOnSite is [NewInBrowser] for a page that no device served. A message "site.ID" comes first.
func NewOnSite(l Language) *Catalog {
	c := New(l)
	c.prefixes = []string{"site.", "browser."}
	return c
}

// Told returns c as it speaks of a table. At a family's, where there is a message
// "family.ID", it says that in place of ID. Setting either's language sets both.
func (c *Catalog) Told(t protocol.Telling) *Catalog {
	told := *c
	told.family = t.Family
	return &told
}

// In returns a catalog like c that stays in one language.
func (c *Catalog) In(l Language) *Catalog {
	in := *c
	in.language = New(l).language
	return &in
}

// Language returns the language in use.
func (c *Catalog) Language() Language { return *c.language.Load() }

// SetLanguage switches to l, or to the user's language if l is empty or unknown.
func (c *Catalog) SetLanguage(l Language) {
	if localizers()[l] == nil {
		l = detect()
	}
	c.language.Store(&l)
}

// An Arg fills one named place in a message.
type Arg struct {
	name, value string
}

const countArg = "Count"

// Text fills {{.name}} with s, made [Plain].
func Text(name, s string) Arg { return Arg{name, Plain(s)} }

// Name fills {{.Name}}, the player whom a message is about.
func Name(s string) Arg { return Text("Name", s) }

// Number fills {{.name}} with n.
func Number(name string, n int) Arg { return Arg{name, strconv.Itoa(n)} }

// Count fills {{.Count}} with n, and chooses between a message's plural forms.
func Count(n int) Arg { return Number(countArg, n) }

// Say returns a message. If there is no such message, or it needs an argument
// that is missing, it returns the id in ⟦brackets⟧.
func (c *Catalog) Say(id string, args ...Arg) string {
	for _, prefix := range c.prefixes {
		if text, ok := c.lookUp(prefix+id, args...); ok {
			return text
		}
	}
	if text, ok := c.lookUp(id, args...); ok {
		return text
	}
	return "⟦" + id + "⟧"
}

const familyPrefix = "family."

func (c *Catalog) lookUp(id string, args ...Arg) (text string, ok bool) {
	if c.family {
		if text, ok := localize(c.Language(), familyPrefix+id, args...); ok {
			return text, true
		}
	}
	return localize(c.Language(), id, args...)
}

func localize(l Language, id string, args ...Arg) (text string, ok bool) {
	data := make(map[string]string, len(args))
	for _, a := range args {
		data[a.name] = a.value
	}
	config := i18n.LocalizeConfig{MessageID: id, TemplateData: data, TemplateParser: templates}
	if n, ok := data[countArg]; ok {
		config.PluralCount = n
	}
	// An error that comes with a text only says which fallback was taken.
	text, _ = localizers()[l].Localize(&config)
	return text, text != ""
}

// List joins items as a sentence would: "Mina, Joon and Sora". With none it
// returns "nobody".
func (c *Catalog) List(items []string) string {
	switch last := len(items) - 1; last {
	case -1:
		return c.Say("list.nobody")
	case 0:
		return Plain(items[0])
	case 1:
		return c.Say("list.pair", Text("First", items[0]), Text("Last", items[1]))
	default:
		var first []string
		for _, item := range items[:last] {
			first = append(first, Plain(item))
		}
		return c.Say("list.series", Text("First", strings.Join(first, ", ")), Text("Last", items[last]))
	}
}

// sentences joins the parts that are not empty.
func sentences(parts ...string) string {
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}
