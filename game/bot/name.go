package bot

import (
	"fmt"

	"lupus/game"
)

var names = [game.MaxPlayers]string{
	"Mina", "Joon", "Ada", "Bruno", "Chiara", "Dev", "Elif", "Femi",
	"Greta", "Hana", "Ivo", "Kenji", "Lucia", "Noor", "Omar", "Pia",
	"Quinn", "Rosa", "Sven", "Tariq", "Uma", "Vera", "Wen", "Yuri",
}

// Name returns the i-th sample player name, counting from 0. No two are alike:
// past a full table the names come round again with a number.
func Name(i int) string {
	name, lap := names[i%len(names)], i/len(names)
	if lap == 0 {
		return name
	}
	return fmt.Sprintf("%s %d", name, lap+1)
}
