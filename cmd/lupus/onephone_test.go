//go:build linux && !mobile

package main

import (
	"slices"
	"strings"
	"testing"
	"time"

	"lupus/game"
	"lupus/p2p/lantest"
	"lupus/ui/words"
)

// A circle is the people who pass one window round. They tell each other their cards.
type circle struct {
	desktop
	names []string
	cards map[string]string
}

// The village lynches its one wolf on the first day.
func TestSevenPlayInOneWindowWithNoNetwork(t *testing.T) {
	t.Parallel()
	host := lantest.New(t, 1).Host(1)
	host.Down()
	w := newWindow(t, host)
	defer func() { w.quit() }()
	c := circle{desktop{w, "circle"}, []string{"Abby", "Bo", "Cleo", "Dov", "Esi", "Finn", "Gita"}, map[string]string{}}

	c.clicks(says(english.Say("sharers.add.title")), english.Say("one-phone.play"))
	for _, name := range c.names {
		c.x("xdotool", "type", name) // the field has the keyboard by itself
		c.x("xdotool", "key", "Return")
		c.awaitName(name)
	}
	c.shoot("names")
	c.clicks(lacks(english.Say("sharers.add.title")), english.Say("app.done"))
	c.chooseAShortGame()
	c.shoot("lobby")
	c.accept()

	c.until(says(english.Say("story.night", words.Number("Night", 1))), c.move)
	nightfall := time.Now()
	c.until(offers(english.Say("app.debate.end")), c.move)
	t.Logf("the night took %v", time.Since(nightfall).Round(time.Second))
	c.shoot("debate")

	w.quit()
	w.launch(nil)
	c.until(says(english.Say("one-phone.waits")), waits)
	c.shoot("waiting")
	c.clicks(lacks(english.Say("one-phone.waits")), english.Say("app.home.resume"))
	c.until(says(english.Say("verdict.verified")), c.move)
	c.shoot("end")
	if s := c.look(); len(c.cards) != len(c.names) || !says("The village wins")(s) || !says(english.Say("one-phone.verdict"))(s) {
		t.Errorf("with the cards %v, the end says %q", c.cards, s.Lines)
	}
}

// chooseAShortGame sets a quick day, one wolf and the shortest night.
func (c circle) chooseAShortGame() {
	c.clicks(offers(english.Say("app.set-up.quick")), "7 cards")
	c.clicks(says(english.Say("app.set-up.quick-about")), english.Say("app.set-up.quick"))
	c.clicks(says(english.Say("app.settings.wolves")+" "), english.Say("app.settings.house"))
	for _, less := range []string{"Werewolves: less", "Night pick: less"} {
		c.clicks(func(s screen) bool { return !offers(less)(s) }, less)
		c.x("xdotool", "key", "Page_Down")
		time.Sleep(5 * glance)
	}
	c.clicks(lacks(english.Say("app.settings.house")), english.Say("app.done"))
}

// move does what the screen asks of whoever has the window.
func (c circle) move(s screen) {
	press := func(labels ...string) { presses(pointer{c.window}, labels...)(s) }
	i := slices.IndexFunc(c.names, func(name string) bool { return says(english.Say("turns.whose", words.Name(name)))(s) })
	if i < 0 {
		press("I am ", english.Say("turns.ready"), english.Say("app.debate.end"), english.Say("app.wait.resume"))
		return
	}
	me := c.names[i]
	switch others := slices.Delete(slices.Clone(c.names), i, i+1); {
	case c.cards[me] == "":
		c.cards[me] = c.readCard()
	case offers(english.Say("turns.code.erase"))(s):
		c.x("xdotool", "type", strings.Repeat("7", 4))
	case says(english.Say("app.night.picked"))(s):
	default:
		wolves := slices.DeleteFunc(slices.Clone(others), func(name string) bool { return c.cards[name] != english.Card(game.Werewolf) })
		press(slices.Concat([]string{english.Say("turns.code.open"), english.Say("app.evening.ready"), "Vote to lynch "}, wolves, others)...)
	}
}
