// Lupus-site writes the page into a folder, as a static site. `make site` runs it.
package main

import (
	"log"
	"os"

	"lupus/ui/web"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: lupus-site FOLDER")
	}
	err := web.WriteSite(os.Args[1])
	if err != nil {
		log.Fatal("lupus-site: ", err)
	}
}
