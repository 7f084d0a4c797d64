package protocol

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/fxamacker/cbor/v2"

	"lupus/game"
)

// trialFormat exists only in tests, and mixes the rows of the real formats.
const trialFormat = 1000

func init() {
	formats[trialFormat] = format{cards: firstCards, maxMessage: MaxMessage, file: 1, deck: cardList{}, escrows: true}
}

func TestOneMachinePlaysEveryFormat(t *testing.T) {
	for number, f := range formats {
		t.Run(fmt.Sprint(number), func(t *testing.T) {
			tb := eight(t).inFormat(number).finish()
			file := tb.reveals().Record()
			wantVerdict(t, verify(t, file), Verified)

			r := must(parseRecord(file))
			want(t, "the first line", bytes.HasPrefix(file, fmt.Appendf(nil, "lupus-record/v%d\n", f.file)), true)
			want(t, "the charter's format", r.Charter.Format, number)
			want(t, "a reveal's format", must(f.parseReveal(r.Reveals[0])).Format, number)
			for _, raw := range r.Messages {
				msg := parsed(raw)
				want(t, "a message's format", msg.Format, number)
				if msg.Slot.Kind == Whisper && (!f.pads || len(msg.Body) > 1) {
					want(t, "stanzas", bytes.Count(msg.Body, []byte("\n-> X25519 ")), 4)
				}
			}
		})
	}
}

// Whatever this package writes may be stored, so none of it may use the wire's number.
func TestNothingHereDependsOnTheWire(t *testing.T) {
	files := token.NewFileSet()
	for _, name := range must(filepath.Glob("*.go")) {
		if name == "version.go" || strings.HasSuffix(name, "_test.go") {
			continue
		}
		fields := map[ast.Node]bool{} // the names of fields, which Charter.Format is
		ast.Inspect(must(parser.ParseFile(files, name, nil, parser.SkipObjectResolution)), func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.SelectorExpr:
				fields[n.Sel] = true
			case *ast.KeyValueExpr:
				fields[n.Key] = true
			case *ast.Field:
				for _, id := range n.Names {
					fields[id] = true
				}
			case *ast.Ident:
				if n.Name == "Version" && !fields[n] {
					t.Errorf("%s uses the wire's version", files.Position(n.Pos()))
				}
			}
			return true
		})
	}
}

func TestDeckForms(t *testing.T) {
	deck := rulesFor(11, game.Owl, game.Freemason).Deck
	for form, written := range map[deckForm]string{
		tenCounts{}: "4a" + "05020100000001020000",
		cardList{}:  "85" + "820005" + "820102" + "820201" + "820601" + "820702",
	} {
		want(t, fmt.Sprintf("%T", form), hex.EncodeToString(form.write(deck)), written)
		want(t, "the deck read back", must(form.read(form.write(deck))), deck)
	}
	for name, c := range map[string]struct {
		form    deckForm
		written string
	}{
		"nine counts":          {tenCounts{}, "49050201000000000000"},
		"eleven counts":        {tenCounts{}, "4b0502010000000000000000"},
		"a list for counts":    {tenCounts{}, "81820005"},
		"counts for a list":    {cardList{}, "4a05020100000000000000"},
		"cards out of order":   {cardList{}, "82820102820005"},
		"a card named twice":   {cardList{}, "82820005820005"},
		"a card counted as no": {cardList{}, "82820005820100"},
	} {
		_, err := c.form.read(must(hex.DecodeString(c.written)))
		want(t, "error for "+name, err != nil, true)
	}
}

func TestVersion1HoldsOnlyTheFirstTenCards(t *testing.T) {
	hashes := map[Hash]bool{}
	for _, card := range game.Cards() {
		c := Charter{Format: 1}
		c.Deck[card] = 1
		want(t, fmt.Sprint("it holds ", card), formats[1].deck.check(c.Deck) == nil, card <= game.Mythomaniac)
		hashes[c.Hash()] = true
	}
	want(t, "different hashes", len(hashes), len(game.Cards()))
}

func TestRecordFromALaterLupusSaysWhatIsNew(t *testing.T) {
	refusal := func(charter []byte) error {
		none := encode([]int{})
		_, err := Verify(t.Context(), append([]byte(formats[1].header()), encode([]cbor.RawMessage{charter, none, none, none})...), nil)
		want(t, fmt.Sprintf("%q asks for an update", err), errors.Is(err, ErrNewerRecord), true)
		return err
	}

	later, ok := errors.AsType[*FormatError](refusal(encode([]int{NewestFormat + 1, 0, 0})))
	want(t, "the format is named", ok && later.Format == NewestFormat+1, true)

	deck := encode([]cardCount{{Card: game.Villager, Count: 7}, {Card: 200, Count: 1}})
	unknown, ok := errors.AsType[*game.UnknownCardError](refusal(encode(writtenCharter{Format: trialFormat, Deck: deck})))
	want(t, "the card is named", ok && unknown.Card == 200, true)
}

func TestCharterIsTheSameUnderAnyEncoder(t *testing.T) {
	file := must(os.ReadFile("testdata/v1.record"))
	charter := must(parseRecord(file)).Charter
	written := must(cbor.Marshal(charter))
	want(t, "it is in the sample", bytes.Contains(file, written), true)

	var read Charter
	want(t, "error", cbor.Unmarshal(written, &read), nil)
	want(t, "hash", read.Hash(), charter.Hash())
}

func TestNoncesAreInTheCharterAndItsHash(t *testing.T) {
	hashes := map[Hash]bool{}
	for _, nonces := range [][][16]byte{nil, {{}}, {{1}}, {{1}, {2}}, {{2}, {1}}} {
		c := eight(t).charter
		c.Nonces = nonces
		want(t, "it is read back", reflect.DeepEqual(must(decode[Charter](encode(c))), c), true)
		hashes[c.Hash()] = true
		c.Format = 1
		hashes[c.Hash()] = true
	}
	want(t, "different hashes", len(hashes), 10)
}

func TestKindsKeepTheirNumbers(t *testing.T) {
	kinds := []Kind{
		Commit, Share, Shuffle, Open, Blind, Ready, Choose, Whisper, Nominate, Defend, Vote, Greet,
		Shoot, Listen, TimeUp, Pause, Resume, Back, Hurry, Abandon, Approve, Prolong, Depart, LetGo,
	}
	want(t, "numbers", fmt.Sprintf("%d", kinds), "[1 2 3 4 5 6 7 8 9 10 11 12 13 14 32 33 34 35 36 37 38 39 40 41]")
}

func TestEachFormatKeepsItsRuleForNames(t *testing.T) {
	const never = NewestFormat + 1
	for name, from := range map[string]int{
		"علی\u200cرضا": 1,
		"🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f": 3,
		"ᠰᠠᠷ\u180eᠠ":             3,
		strings.Repeat("👍🏽", 11): 3,
		"\u200fשרה":              never,
	} {
		for format := 1; format <= NewestFormat; format++ {
			c, signatures := eight(t).inFormat(format).signedCharter(func(c *Charter) { c.Members[0].Name = name })
			want(t, fmt.Sprintf("format %d allows %+q", format, name), c.Check(signatures) == nil, format >= from)
		}
	}
}
