package game

// The two Freemasons know each other.
var freemason = power{
	name: "freemason", side: Village,
	copies: 2, advisedFrom: 13, suggestedFrom: 14, // at 13 there is room for only one
	meets: true, guesses: true,
}
