package game

// The Possessed is a human who wins with the wolves, and does not know them.
var possessed = power{
	name: "possessed", side: Wolves,
	copies: 1, advisedFrom: 10, suggestedFrom: 10,
}
