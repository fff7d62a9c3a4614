// Package player identifies the people who play.
package player

// ID is a player's number in the club, from 1. It outlives any change of name.
type ID int

// MaxName is the longest name, in characters.
const MaxName = 40
