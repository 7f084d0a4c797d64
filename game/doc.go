// Package game holds the rules of Lupus in Tabula as pure, deterministic code.
//
// A [Board] is everything the whole table knows, and plays the day. A
// [Referee] adds what a moderator would know, and plays the night. A [View] is
// what one seat may see; screens and bots get nothing else. A [Story] is a
// finished game with nothing hidden.
//
// A card's rule starts in its own file, card_NAME.go. The Hunter, Cupid and the
// Witch are also named in the Board and the Referee.
//
// A networked game has no Referee: package protocol drives the same Board from
// sealed values, and calls in a Referee only afterwards, to audit the result.
package game
