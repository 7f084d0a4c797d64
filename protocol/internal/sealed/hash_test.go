package sealed

import (
	"bytes"
	"crypto/sha512"
	"slices"
	"testing"

	"github.com/gtank/ristretto255"
)

func TestHashIsUnambiguous(t *testing.T) {
	a, b := []byte("a"), []byte("b")
	digests := []digest{
		hash("x"), hash("x", nil), hash("x", nil, nil), hash("xa"), hash("x", a), hash("y", a),
		hash("x", a, b), hash("x", b, a), hash("x", []byte("ab")), hash("xa", b),
	}
	for i, d := range digests {
		if j := slices.Index(digests, d); j != i {
			t.Errorf("calls %d and %d hash alike", j, i)
		}
	}
}

// A changed statement would make an honest proof fail even if it were not
// hashed, so this test looks at the challenges themselves.
func TestChallengeBindsContextAndWholeStatement(t *testing.T) {
	tab, other := newTable(t, 3), newTable(t, 4)
	v := tab.seal(1, 2, 3, 4)
	seen := map[string]string{}
	add := func(name string, statement digest, post ...byte) {
		t.Helper()
		x := string((&transcript{statement, post}).challenge().bytes())
		if earlier, ok := seen[x]; ok {
			t.Errorf("%q has the same challenge as %q", name, earlier)
		}
		seen[x] = name
	}

	deck, batch := [][]Value{v[:2], v[2:]}, NewBatch(v)
	for _, ctx := range append(elsewhere(), at(1)) {
		add("deal", dealStatement(ctx, 2))
		add("veil, which differs from deal in its label alone", startVeil(ctx, 2).statement)
		add("shuffle", tab.newShuffle(deck).statement(ctx))
		add("choose", tab.chooseStatement(ctx, smallMenu(tab)))
		add("open", tab.openStatement(ctx, batch))
		add("blind", blindStatement(ctx, batch))
	}

	ctx := at(1)
	add("post", dealStatement(ctx, 2), 0)
	add("threshold", dealStatement(ctx, 3))
	add("veil index", startVeil(ctx, 3).statement)
	add("shuffle key", other.newShuffle(deck).statement(ctx))
	add("choose key", other.chooseStatement(ctx, smallMenu(tab)))
	add("open key", other.openStatement(ctx, batch))
	add("deck shape", tab.newShuffle([][]Value{v}).statement(ctx))
	for _, nudge := range nudges {
		for i := range v {
			w := slices.Clone(v)
			w[i] = w[i].Add(nudge)
			menu := smallMenu(tab)
			menu.Inputs = NewInputs(w)
			add("deck value", tab.newShuffle([][]Value{w[:2], w[2:]}).statement(ctx))
			add("menu input", tab.chooseStatement(ctx, menu))
			add("opened value", tab.openStatement(ctx, NewBatch(w)))
			add("blinded value", blindStatement(ctx, NewBatch(w)))
		}
	}
	for name, change := range map[string]func(m *Menu){
		"slot count":   func(m *Menu) { m.Slots++ },
		"extra row":    func(m *Menu) { m.Rows = append(m.Rows, nil) },
		"row order":    func(m *Menu) { slices.Reverse(m.Rows) },
		"row boundary": func(m *Menu) { m.Rows[0], m.Rows[1] = append(m.Rows[0], m.Rows[1][0]), m.Rows[1][1:] },
		"cell slot":    func(m *Menu) { m.Rows[1][0].Slot++ },
		"constant":     func(m *Menu) { m.Rows[1][0].Expr.Const++ },
		"term input":   func(m *Menu) { m.Rows[1][0].Expr.Terms[0].Input++ },
		"term times":   func(m *Menu) { m.Rows[1][0].Expr.Terms[0].Times++ },
	} {
		menu := smallMenu(tab)
		change(&menu)
		add(name, tab.chooseStatement(ctx, menu))
	}
}

func TestGeneratorsAndLotsAreHashedToTheGroup(t *testing.T) {
	game := [32]byte{9}
	const zeros = "\x00\x00\x00\x00\x00\x00\x00"
	for input, got := range map[string]*point{
		"\x12" + zeros + "lupus/v1/generator" + "\x08" + zeros + "\x00" + zeros:                     generators(1)[0],
		"\x12" + zeros + "lupus/v1/generator" + "\x08" + zeros + "\x18" + zeros:                     generators(25)[24],
		"\x0c" + zeros + "lupus/v1/lot" + "\x20" + zeros + string(game[:]) + "\x03" + zeros + "tie": Lot(game, "tie").a,
	} {
		d := sha512.Sum512([]byte(input))
		want, err := ristretto255.NewIdentityElement().SetUniformBytes(d[:])
		if err != nil {
			t.Fatal(err)
		}
		if got.equal(generator.mul(reduce(d[:]))) {
			t.Errorf("%q: everyone knows the logarithm", input)
		}
		if !bytes.Equal(got.bytes(), want.Bytes()) {
			t.Errorf("%q: not the point it hashes to", input)
		}
	}
}

func TestNoncesFollowSeedStatementAndWitness(t *testing.T) {
	// p = w₀·G + w₁·G has many witnesses, and the post opens with (n₀ + n₁)·G.
	rel := new(relation)
	rel.require(just(generator.times(3)), product{rel.declare(1), just(generator)}, product{rel.declare(1), just(generator)})
	commitment := func(statement string, post []byte, seed Seed, w0, w1 uint64) string {
		proof := rel.prove(&transcript{hash(statement), post}, seed, natural(w0), natural(w1))
		return string(word(proof[len(post):], 0))
	}
	first := commitment("s", nil, seedOf(0), 1, 2)
	if commitment("s", nil, seedOf(0), 1, 2) != first {
		t.Error("a retry of the very same proof differs")
	}
	for name, second := range map[string]string{
		"seed":      commitment("s", nil, seedOf(1), 1, 2),
		"statement": commitment("t", nil, seedOf(0), 1, 2),
		"post":      commitment("s", []byte{1}, seedOf(0), 1, 2),
		"witness":   commitment("s", nil, seedOf(0), 2, 1),
	} {
		if second == first {
			t.Errorf("nonces ignore the %s", name)
		}
	}

	// Choose draws its own. Equal rows leave only the witness to differ.
	tab := newTable(t, 3)
	twins, wider := Menu{Slots: 1, Rows: make([][]Cell, 2)}, Menu{Slots: 1, Rows: make([][]Cell, 3)}
	seen := map[string]bool{}
	for i, post := range [][]byte{
		tab.Choose(at(0), seedOf(0), twins, 0),
		tab.Choose(at(0), seedOf(0), twins, 1),
		tab.Choose(at(0), seedOf(1), twins, 0),
		tab.Choose(at(1), seedOf(0), twins, 0),
		tab.Choose(at(0), seedOf(0), wider, 0),
	} {
		for w := range slices.Chunk(post, wordSize) {
			if seen[string(w)] {
				t.Errorf("choice %d repeats the word %x", i, w)
			}
			seen[string(w)] = true
		}
	}
}
