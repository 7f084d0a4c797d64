package game

// The Hunter is shown when he dies, and shoots one player: see [Board.Unmask].
var hunter = power{name: "hunter", side: Village, copies: 1, house: true, guesses: true}
