package protocol

import (
	"bytes"
	"slices"
	"testing"

	"lupus/game"
)

func TestJunkChangesNothing(t *testing.T) {
	tb := eight(t).until(game.Evening)
	p := tb.at(2)
	altered := func(alter func(*message)) []byte {
		slot, _ := p.slot(Ready)
		msg := parsed(p.sign(slot, nil))
		alter(&msg)
		return signed(p.signer, "message", tb.step.openedAt, msg)
	}
	call := func(k Kind, body []byte) []byte {
		return altered(func(m *message) { m.Slot.Kind, m.Body = k, body })
	}
	good := altered(func(*message) {})
	padded := slices.Concat(good[:1], []byte{0x18}, good[1:len(good)-len(Signature{})]) // the version in two bytes
	signature := Sign(p.signer, Digest("message", tb.step.openedAt[:], padded))
	head := tb.Head()
	for name, raw := range map[string][]byte{
		"nothing":                  nil,
		"cut short":                good[:len(good)-1],
		"not canonical":            append(padded, signature[:]...),
		"too large":                altered(func(m *message) { m.Body = make([]byte, MaxMessage) }),
		"another format":           altered(func(m *message) { m.Format++ }),
		"another state":            signed(p.signer, "message", tb.charterHash, parsed(good)),
		"another step":             altered(func(m *message) { m.Slot.Step++ }),
		"another round":            altered(func(m *message) { m.Slot.Round++ }),
		"another's seat":           altered(func(m *message) { m.Slot.Seat++ }),
		"another label":            signed(p.signer, "reveal", tb.step.openedAt, parsed(good)),
		"call from no seat":        altered(func(m *message) { m.Slot.Seat, m.Slot.Kind = 8, Pause }),
		"call of another round":    altered(func(m *message) { m.Slot.Round, m.Slot.Kind = 1, Pause }),
		"another kind of move":     call(Vote, nil),
		"unknown kind":             call(99, nil),
		"pause with a body":        call(Pause, []byte{0}),
		"resume with no pause":     call(Resume, nil),
		"back without being away":  call(Back, nil),
		"hurry outside the debate": call(Hurry, nil),
		"time-up without a list":   call(TimeUp, nil),
		"time-up about no seat":    call(TimeUp, encode(game.SeatsOf(8))),
		"approval for no seat":     call(Approve, encode(Application{Seat: 8, Key: p.self.Key, Recipient: p.self.Recipient})),
		"approval of no recipient": call(Approve, encode(Application{Key: p.self.Key})),
	} {
		if _, admitted := tb.Admits(raw); admitted || tb.Apply(raw) || tb.Head() != head {
			t.Fatalf("%s: it counted", name)
		}
	}
	slot, admitted := tb.Admits(good)
	want(t, "the good message is admitted", admitted && slot == parsed(good).Slot && tb.Head() == head, true)
	want(t, "it counts", tb.Apply(good) && tb.Head() != head, true)
	want(t, "it counts twice", tb.Apply(good), false)
	tb.wantFaults(Undecided)
}

func TestAMessageThatWasAdmittedVouchesForNoOther(t *testing.T) {
	tb := eight(t).until(game.Evening)
	p := tb.at(2)
	slot, _ := p.slot(Ready)
	good := p.sign(slot, nil)
	if _, ok := tb.Admits(good); !ok {
		t.Fatal("a good message is not admitted")
	}
	end := len(good) - len(Signature{})
	other := p.sign(slot, []byte{0})
	otherEnd := len(other) - len(Signature{})
	for name, raw := range map[string][]byte{
		"another signature": slices.Concat(good[:end], other[otherEnd:]),
		"another body":      slices.Concat(other[:otherEnd], good[end:]),
	} {
		for range 2 {
			if _, flaw := tb.admit(raw); flaw != WrongSigner {
				t.Errorf("with %s, its flaw is %v", name, flaw)
			}
		}
	}
}

func TestNothingCountsAfterTheOutcome(t *testing.T) {
	tb := eight(t).until(game.Evening).giveUp()
	for _, k := range []Kind{Ready, Pause, Abandon} {
		want(t, k.String()+" counts", tb.post(tb.at(7), k, nil), false)
	}
	want(t, "phase", tb.View().Phase, game.Over)
}

func TestCharterIsChecked(t *testing.T) {
	tb := eight(t)
	for name, alter := range map[string]func(*Charter){
		"a later format":       func(c *Charter) { c.Format = NewestFormat + 1 },
		"guests out of order":  func(c *Charter) { c.Guests = []Guest{{Seat: 2}, {Seat: 2}} },
		"a guest with no seat": func(c *Charter) { c.Guests = []Guest{{Seat: 8}} },
		"guests in format 1":   func(c *Charter) { c.Format, c.Guests = 1, []Guest{{}} },
		"too many nonces":      func(c *Charter) { c.Nonces = make([][16]byte, 9) },
		"nonces in format 1":   func(c *Charter) { c.Format, c.Nonces = 1, make([][16]byte, 1) },
		"a second Seer":        func(c *Charter) { c.Deck[game.Seer]++; c.Deck[game.Villager]-- },
		"a seat too few":       func(c *Charter) { c.Members = c.Members[:7] },
		"negative redeals":     func(c *Charter) { c.Redeals = -1 },
		"a long pace":          func(c *Charter) { c.Pace = string(bytes.Repeat([]byte("x"), maxPace+1)) },
		"a pace not UTF-8":     func(c *Charter) { c.Pace = "\xff" },
		"an untidy name":       func(c *Charter) { c.Members[3].Name = " Ann" },
		"an empty name":        func(c *Charter) { c.Members[3].Name = "" },
		"a key with no say":    func(c *Charter) { c.Members[3].Key = c.Members[4].Key },
	} {
		_, err := NewMachine(tb.signedCharter(alter))
		want(t, "error for "+name, err != nil, true)
	}
	want(t, "error for a signature too few", tb.charter.Check(tb.signatures[:7]) != nil, true)
	want(t, "seats of a device", tb.Charter().SeatsOf(tb.Holder(3)), game.SeatsOf(3))
}

func TestTwoPlayersNamedMinsu(t *testing.T) {
	decomposed, spaced := must(game.CleanName("\u1106\u1175\u11ab\u1109\u116e")), must(game.CleanName("  민수 "))
	tb := newTable(t, 1, rulesFor(8), decomposed, spaced)
	report := tb.night(nil).lynch(1).giveUp().reveals().Audit()
	want(t, "the first", report.Names[0], "민수")
	want(t, "the lynched", report.Story.Seats[report.Story.Rounds[0].Day.Lynched].Name, "민수 2")
	want(t, "the living", tb.board.Alive, tb.all.Without(1))
}

func TestEnvelopeOpensOnlyWithItsAddressAndSize(t *testing.T) {
	p, to := eight(t).at(0), address{1}
	envelope := seal(to, []byte("abc"), p.identity.Recipient())
	want(t, "size", len(envelope), envelopeSize(1, 3))
	opens := func(envelope []byte, to address, size int) bool {
		_, ok := unseal(envelope, p.identity, to, size)
		return ok
	}
	want(t, "it opens", opens(envelope, to, 3), true)
	want(t, "with another size", opens(envelope, to, 2), false)
	want(t, "with its address read as contents", opens(envelope, address{2}, len(to)+3), false)
	want(t, "with a byte added", opens(append(envelope, 0), to, 3), false)
}
