package main

import (
	"os"
	"path/filepath"
	"testing"

	"lupus/p2p/awaketest"
	"lupus/p2p/lantest"
)

// A copy that runs as the program keeps the buses that its test gave it.
func init() {
	if filepath.Base(os.Args[0]) != "lupus-cli" {
		awaketest.NoBuses()
	}
}

func TestALaptopWithNoSeatStaysAwakeUntilItsProcessEnds(t *testing.T) {
	wifi, laptop := lantest.New(t, 3), awaketest.New(t)
	laptop.Enter()
	host := launch(t, wifi.Host(1), "host", "--no-seat", "--players", "5", "--pace", "instant", "--games", "2")
	code := host.await("table").Code
	stillAwake := laptop.AwaitAwake()

	awaketest.NoBuses()
	for range 5 {
		launch(t, wifi.Host(2), "join", code, "--bot")
	}
	host.await("dealt")
	stillAwake("at the deal")
	if end := host.await("end"); end.Verdict != "verified" {
		t.Errorf("the game ended with %+v", end)
	}
	stillAwake("at the verdict")

	if err := host.cmd.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	laptop.Await()
}

func TestPracticeLetsALaptopSleep(t *testing.T) {
	wifi, laptop := lantest.New(t, 1), awaketest.New(t)
	laptop.Enter()
	agree(t, "verified", launch(t, wifi.Host(1), "demo", "--players", "5"))
	if laptop.Asked() {
		t.Error("a table that nobody else can be at kept the laptop awake")
	}
}
