package browsertest

import (
	"testing"
	"time"

	"lupus/game"
)

// A Guest is a person with a browser.
type Guest struct {
	Name    string
	Browser Browser
	Tab     Tab // the one that they are looking at

	// Cards has what each person on a shared browser has read in their first turn, by seat.
	Cards map[game.Seat]string

	t testing.TB
}

// NewGuest returns a guest who has yet to open a tab.
func NewGuest(t testing.TB, name string, browser Browser) *Guest {
	return &Guest{Name: name, Browser: browser, Cards: map[game.Seat]string{}, t: t}
}

// Open goes to an address in a new tab, and leaves any older one as it is.
func (g *Guest) Open(url string) {
	g.Tab = g.Browser.NewTab()
	g.Tab.Visit(url)
}

// Sit opens an address, types the guest's name, and waits for the lobby.
func (g *Guest) Sit(url string) {
	g.t.Helper()
	g.Open(url)
	g.TakeSeat()
}

// TakeSeat is the rest of [Guest.Sit], on a page that is open. It asks again if the table does not answer, as it may not on a loaded machine.
func (g *Guest) TakeSeat() {
	g.t.Helper()
	Party{g}.Until(func(s Sight) bool { return s.Typing }, func(g *Guest, _ Sight) { g.Tap("input[name=name]") })
	g.Tab.Enter(g.Name)
	Party{g}.Until(On("lobby"), func(g *Guest, s Sight) {
		if s.Complaint != "" {
			g.t.Logf("%s was told: %s", g.Name, s.Complaint)
			g.Tap(".toast")
			g.Tap(Verb("sit"))
		}
	})
}

// Look returns what the guest sees now.
func (g *Guest) Look() (s Sight) {
	g.Tab.Run(look, game.NoSeat, &s)
	return s
}

// Await keeps the guest's hands still until they see what is wanted.
func (g *Guest) Await(wanted func(Sight) bool) (seen Sight) {
	g.t.Helper()
	Party{g}.Await(func(s Sight) bool { seen = s; return wanted(s) })
	return seen
}

// Tap touches what the first of the selectors matches that matches anything in reach.
func (g *Guest) Tap(selectors ...string) {
	for _, selector := range selectors {
		if at := g.find(selector); at != nil {
			g.Tab.Tap(*at)
			return
		}
	}
}

func (g *Guest) find(selector string) (at *Point) {
	g.Tab.Run(locate, selector, &at)
	return at
}

// Read holds a secret's button until it has read it, and lets go.
func (g *Guest) Read(secret string) string {
	g.t.Helper()
	return g.While(secret, func() {})
}

// While is [Guest.Read], with something to do before letting go.
func (g *Guest) While(secret string, meanwhile func()) string {
	g.t.Helper()
	var text string
	g.Await(func(Sight) bool {
		text = g.hold(secret).Uncovered
		return text != ""
	})
	meanwhile()
	g.Tab.LetGo()
	g.Await(func(s Sight) bool { return s.Uncovered == "" })
	return text
}

// hold returns what shows under a finger on a secret's button. A press may be lost, as the second
// of a double tap is. If nothing is uncovered, it lets go.
func (g *Guest) hold(secret string) Sight {
	const longestHold = 3 * time.Second
	button := g.find("[data-grip=" + secret + "]")
	if button == nil {
		return Sight{}
	}
	g.Tab.Hold(*button)
	giveUp := time.Now().Add(longestHold)
	s := g.Await(func(s Sight) bool { return s.Uncovered != "" || time.Now().After(giveUp) })
	if s.Uncovered == "" {
		g.Tab.LetGo()
	}
	return s
}

// Move makes the first move that is offered, or a step towards it. A tap may
// land after the page has moved on; the next call makes up for that. On a shared browser
// it takes each person's turn, reads their card and chooses their code.
func (g *Guest) Move(s Sight) {
	switch {
	case s.Sharing == "turn" && s.Sheet == "code":
		g.typeCode(s.Seat)
	case s.Sheet != "":
		g.Tap(Verb("dismiss"))
	case s.Sharing == "passing":
		g.Tap(Verb("take-turn"))
	case s.Sharing == "turn" && s.Prompt == "get-ready" && g.Cards[s.Seat] == "":
		g.readInTurn(s.Seat)
	case s.Sharing == "turn" && s.Prompt == "get-ready":
		g.Tap(Verb("open-new-code"), Verb("ready"))
	case s.Holdup == "" || s.Holdup == "slow" || s.Page == "lobby": // these are only notices
		if verbs, ok := moves[s.Prompt]; ok {
			g.Tap(verbs...)
		}
	}
}

// moves has what to tap at each prompt. By day a name is marked, and then chosen.
var moves = map[string][]string{
	"accept":     {Verb("accept")},
	"get-ready":  {Verb("ready")},
	"first-pick": {Verb("choose")},
	"final-pick": {Verb("choose")},
	"third-pick": {Verb("choose")},
	"quick-vote": {".primary" + Verb("choose"), Verb("mark")},
	"shoot":      {".primary" + Verb("choose"), Verb("mark")},
	"debate":     {Verb("hurry")},
	"nominate":   {".primary" + Verb("choose"), Verb("mark")},
	"defend":     {Verb("done")},
	"vote":       {".primary" + Verb("choose"), Verb("mark")},
}

// Verb returns the selector of the buttons that offer an action.
func Verb(verb string) string { return "[data-verb=" + verb + "]" }
