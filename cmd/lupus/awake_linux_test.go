package main

import (
	"os"
	"testing"

	"lupus/game/bot"
	"lupus/p2p/awaketest"
	"lupus/p2p/lantest"
)

// A copy that runs as the app keeps the buses that its test gave it.
func init() {
	if os.Getenv(windowEnv) == "" && os.Getenv(mainEnv) == "" {
		awaketest.NoBuses()
	}
}

func TestTheLaptopStaysAwakeFromTheLobbyUntilItLeaves(t *testing.T) {
	wifi, laptop := lantest.New(t, 2), awaketest.New(t)
	keeper := wifi.Host(1).Command(buildCLI(t), "host", "--bot", "--name", bot.Name(0), "--players", "5", "--bots", "3", "--pace", "instant")
	must(t, keeper.Start())
	w := newDisplay(t, wifi.Host(2))
	w.env = append(w.env, laptop.Env()...)
	w.launch(nil)
	defer w.quit()
	h := pointer{w}

	table := bot.Name(0) + "'s table"
	w.until(says(table), waits)
	if laptop.Asked() {
		t.Error("the laptop is kept awake at no table")
	}
	w.until(says(english.Say("app.lobby.arrange")), presses(h, table))
	stillAwake := laptop.AwaitAwake()
	w.play(h)
	must(t, keeper.Wait())
	stillAwake("at the verdict")

	w.until(says(english.Say("app.home.start")), presses(h, "Leave", english.Say("app.menu.title")))
	laptop.Await()
}
