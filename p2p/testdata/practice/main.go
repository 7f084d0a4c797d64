// Practice plays a game of bots to its verdict, and prints that.
package main

import (
	"context"
	"fmt"
	"log"
	"runtime"

	"lupus/p2p"
	"lupus/p2p/api"
)

func main() {
	d, err := p2p.Open(p2p.Config{})
	if err != nil {
		log.Fatal(err)
	}
	opening := api.Opening{Joiner: api.Joiner{Name: "Mina", Bot: true}, Settings: api.Settings{Pace: api.Instant}, Bots: 7, Practice: true}
	err = d.Do(context.Background(), api.Host{Opening: opening})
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
