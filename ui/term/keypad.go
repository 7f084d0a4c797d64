package term

import (
	"lupus/game"
	"lupus/p2p/api"
	"lupus/ui/words"
)

// A keypad takes a sharer's code. A code is a line of its own, which the console does not
// echo, and goes nowhere but to the device.
type keypad struct {
	console *console
	asking  *codeQuestion // nil unless the next line is a code
	first   string        // of a new code, until it has been typed again
}

// A codeQuestion asks one person for a code.
type codeQuestion struct {
	seat   game.Seat
	isNew  bool                 // so it is typed twice, since nobody can see a slip
	stands func(*api.Game) bool // whether it is still worth answering
	then   func(code string) error
}

func (k *keypad) ask(q codeQuestion) {
	k.asking = &q
	k.first = ""
	k.console.mask(true)
}

func (k *keypad) close() {
	k.asking = nil
	k.first = ""
	k.console.mask(false)
}

// follow drops a question that the table has overtaken. The game may be nil.
func (k *keypad) follow(g *api.Game) {
	if k.asking != nil && (g == nil || !k.asking.stands(g)) {
		k.console.wipe()
		k.close()
	}
}

// answer takes the line that was asked for. An empty one withdraws the question.
func (k *keypad) answer(c *words.Catalog, line string) error {
	if fold(line) == "" {
		k.close()
		return nil
	}
	code, err := api.CleanCode(fold(line))
	q, first := k.asking, k.first
	switch {
	case err != nil:
		return err
	case q.isNew && first == "":
		k.first = code
		return nil
	case q.isNew && first != code:
		k.first = ""
		return failure(c.Say("cli.code.differs"))
	}
	k.close()
	return q.then(code)
}

// question returns the panel's lines for what is being asked, if anything is.
func (k *keypad) question(n words.Narrator) []string {
	switch q := k.asking; {
	case q == nil:
		return nil
	case !q.isNew:
		return []string{n.About("cli.code.give", q.seat)}
	case k.first == "":
		return []string{n.About("cli.code.choose", q.seat, words.Number("Digits", api.CodeDigits))}
	}
	return []string{n.About("cli.code.again", k.asking.seat)}
}
