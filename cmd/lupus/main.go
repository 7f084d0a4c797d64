// Lupus plays Lupus in Tabula on one Wi-Fi, with no moderator and no server.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/storage"

	"lupus/p2p"
	"lupus/p2p/api"
	"lupus/ui"
	"lupus/ui/about"
	"lupus/ui/web"
	"lupus/ui/words"
)

// appID is the ID in FyneApp.toml, which only a packaged build reads.
const appID = "app.lupus.table"

func main() {
	dir := flag.String("data", "", "")
	adapter := flag.String("adapter", "", "")
	typedSite := flag.String("site", p2p.BuiltSite, "")
	version := flag.Bool("version", false, "")
	flag.Usage = func() { fmt.Fprintln(os.Stderr, words.New("").Say("app.usage")) }
	flag.Parse()
	if flag.NArg() > 1 {
		flag.Usage()
		os.Exit(2)
	}
	if *version {
		fmt.Println("lupus version", about.Version())
		return
	}
	site, err := p2p.ParseSite(*typedSite)
	if err != nil {
		fmt.Fprintln(os.Stderr, "--site:", words.New("").Error(err))
		os.Exit(2)
	}
	if !hasDisplay() {
		fmt.Fprintln(os.Stderr, words.New("").Say("app.no-display"))
		os.Exit(1)
	}
	run(app.NewWithID(appID), *dir, *adapter, site, flag.Arg(0))
}

func run(host fyne.App, dir, adapter string, site p2p.Site, file string) {
	var record fyne.URI
	if path, err := filepath.Abs(file); file != "" && err == nil {
		record = storage.NewFileURI(path)
	}
	ui.Run(adapt(host), func() (_ api.Device, err error) {
		config := p2p.Config{Dir: dir}
		if dir == "" {
			config, err = prepare(host)
			if err != nil {
				return nil, err
			}
		}
		config.Adapter = adapter
		config.Site = site
		config.StayAwake = true
		if web.Built() {
			config.Page = web.Page()
		}
		return p2p.Open(config)
	}, record)
}
