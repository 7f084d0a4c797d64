// Practice plays a game of bots to its verdict, and prints that.
package main

import (
	"fmt"
	"log"
	"runtime"

	"lupus/p2p"
)

func main() {
	d, err := p2p.Open(p2p.Config{})
	if err != nil {
		log.Fatal(err)
	}
	err = d.Host(p2p.Opening{Visitor: p2p.Visitor{Name: "Mina", Bot: true}, Settings: p2p.Settings{Pace: p2p.Instant}, Bots: 7, Practice: true})
	if err != nil {
		log.Fatal(err)
	}
	for range d.Changed() {
		if g := d.Snapshot().Table.Game; g != nil && g.Result != nil && g.Result.Report != nil {
			fmt.Println(runtime.GOARCH, g.Result.Outcome, g.Result.Report.Verdict)
			return
		}
	}
}
