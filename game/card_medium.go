package game

// The Medium learns at dusk whether the player last lynched was a wolf.
var medium = power{
	name: "medium", side: Village,
	copies: 1, advisedFrom: 9, suggestedFrom: 9,
	guesses: true,

	learnsAtDusk: (*Board).LastLynched,
}
