package game

// A Villager has no power.
var villager = power{name: "villager", side: Village, guesses: true}
