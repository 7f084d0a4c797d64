package words

import (
	"go/ast"
	goparser "go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"text/template"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// messages returns every message of a language by its id.
func messages(t *testing.T, l Language) map[string]*i18n.Message {
	t.Helper()
	all := make(map[string]*i18n.Message)
	files, _ := fs.Glob(locales, "locales/*."+string(l)+".toml")
	for _, name := range files {
		data, _ := locales.ReadFile(name)
		file, err := i18n.ParseMessageFileBytes(data, name, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for _, m := range file.Messages {
			if all[m.ID] != nil {
				t.Errorf("%s defines %s again", name, m.ID)
			}
			all[m.ID] = m
		}
	}
	return all
}

func TestLanguagesHaveTheSameMessages(t *testing.T) {
	field := regexp.MustCompile(`\{\{\s*\.(\w+)`)
	fields := func(m *i18n.Message) []string {
		names := make(map[string]bool)
		for _, match := range field.FindAllStringSubmatch(m.One+m.Other, -1) {
			names[match[1]] = true
		}
		delete(names, countArg) // may serve only to choose a plural
		return slices.Sorted(maps.Keys(names))
	}
	english, korean := messages(t, English), messages(t, Korean)
	for id, m := range english {
		if k := korean[id]; k == nil {
			t.Errorf("%s is missing in Korean", id)
		} else if !slices.Equal(fields(m), fields(k)) {
			t.Errorf("%s takes %v in English and %v in Korean", id, fields(m), fields(k))
		}
	}
	for id := range korean {
		if english[id] == nil && !strings.HasSuffix(id, ".nickname") {
			t.Errorf("%s is missing in English", id)
		}
	}
}

// The glossary says what screens call each of these.
func TestNoMessageUsesTheCodesOwnWords(t *testing.T) {
	jargon := regexp.MustCompile(`(?i)\bkeeper|\bredeal|device with no seat|keeps? the lobby`)
	field := regexp.MustCompile(`\{\{.*?\}\}`)
	for id, m := range messages(t, English) {
		if word := jargon.FindString(field.ReplaceAllString(m.One+" "+m.Other, "")); word != "" {
			t.Errorf("%s says %q, which a guest would not", id, word)
		}
	}
}

func TestMessagesAreTemplates(t *testing.T) {
	fixedParticle := regexp.MustCompile(`\{\{\.\w+\}\}(이|가|은|는|을|를|과|와|로|으로)[ .,]`)
	for _, l := range Languages() {
		for id, m := range messages(t, l) {
			if _, err := template.New(id).Funcs(particles).Parse(m.One + m.Other); err != nil || m.Other == "" {
				t.Errorf("%s in %s is empty or malformed: %v", id, l, err)
			}
			if fixed := fixedParticle.FindString(m.Other); fixed != "" {
				t.Errorf("%s: the particle in %q cannot agree with the word before it", id, fixed)
			}
		}
	}
}

func TestSourceUsesOnlyDefinedMessages(t *testing.T) {
	defined := messages(t, English)
	speaks := regexp.MustCompile(`^([Ss]ay|About|AboutAll|tell|problem)$`)
	isID := regexp.MustCompile(`^[a-z]+(\.[\w-]+)+$`)
	files := token.NewFileSet()
	used := 0
	check := func(n ast.Node) bool {
		call, ok := n.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 {
			return true
		}
		name, _ := call.Fun.(*ast.Ident)
		if method, ok := call.Fun.(*ast.SelectorExpr); ok {
			name = method.Sel
		}
		if literal, ok := call.Args[0].(*ast.BasicLit); ok && name != nil && speaks.MatchString(name.Name) {
			used++
			if id, _ := strconv.Unquote(literal.Value); isID.MatchString(id) && defined[id] == nil {
				t.Errorf("%s: no catalog defines %s", files.Position(literal.Pos()), id)
			}
		}
		return true
	}
	visit := func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := goparser.ParseFile(files, path, nil, goparser.SkipObjectResolution)
		if err == nil {
			ast.Inspect(file, check)
		}
		return err
	}
	for _, root := range []string{"../../ui", "../../cmd"} {
		if err := filepath.WalkDir(root, visit); err != nil {
			t.Fatal(err)
		}
	}
	if used == 0 {
		t.Error("found no source that says anything")
	}
}

func TestSay(t *testing.T) {
	c := New(English)
	expect := func(got, want string) {
		t.Helper()
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	expect(c.Redeals(1), "The cards had to be dealt again once.")
	expect(c.Redeals(2), "The cards had to be dealt again 2 times.")
	expect(c.Say("dawn.deaths", Text("Names", "Mina"), Count(1)), "Mina died in the night.")
	expect(c.Say("day.lynched", Name("{{.Count}} <b>\x1b[2J\u202e\u009b\n")), "{{.Count}} <b>[2J  is lynched.")
	expect(c.Say("day.lynched"), "⟦day.lynched⟧")
	expect(c.Say("no.such"), "⟦no.such⟧")
	expect(c.List([]string{"A", "B", "C"}), "A, B and C")
	c.SetLanguage(Korean)
	expect(c.Say("day.lynched", Name("지민")), "지민이 처형되었습니다.")
	expect(c.List([]string{"민수", "지민"}), "민수와 지민")
}

func TestDetect(t *testing.T) {
	for _, c := range []struct {
		language, all, lang string
		want                Language
	}{
		{"", "", "ko_KR.UTF-8", Korean},
		{"", "C", "ko_KR.UTF-8", English},
		{"fr:ko", "", "en_US.UTF-8", Korean},
		{"", "", "kok_IN", English},
	} {
		t.Setenv("LANGUAGE", c.language)
		t.Setenv("LC_ALL", c.all)
		t.Setenv("LC_MESSAGES", "")
		t.Setenv("LANG", c.lang)
		if got := New("").Language(); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestParticlesAgree(t *testing.T) {
	subject := particles["이가"].(func(string) string)
	for _, want := range []string{
		"민수가", "지민이", "하늘이", "민수 2가", "민수 3이", "봇 10이", "Mina가", "Joon이", "Paul이", "Nicole이", "Jane이",
		"Jack이", "Mark가", "Chris가", "Peter가", "Young이", "Zoé가", "Bob이", "R이", "K가", "ㅋㅋ이", "지민!이", "さくら가", "けん이",
	} {
		if got := subject(want[:len(want)-len("이")]); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got := subject("🐺"); got != "🐺이(가)" {
		t.Errorf("got %s for a name that cannot be read", got)
	}
	toward := particles["으로"].(func(string) string)
	if got := toward("하늘") + toward("지민") + toward("민수") + toward("7"); got != "하늘로지민으로민수로7로" {
		t.Errorf("got %s", got)
	}
}
