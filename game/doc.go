// Package game holds the rules of Lupus in Tabula as pure, deterministic code.
//
// A [Board] is everything the whole table knows, and plays the day. A
// [Referee] adds what a moderator would know, and plays the night. A [View] is
// what one seat may see; screens and bots get nothing else. A [Story] is a
// finished game with nothing hidden.
//
// Each card is a [Def] in cards.go, and a night's [Plan] follows from the deck.
//
// A networked game has no Referee: package protocol drives the same Board from
// sealed values, and calls in a Referee only afterwards, to audit the result.
package game
