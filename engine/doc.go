// Package engine holds the rules of Isodrop.
//
// A [Match] is a plain value of integers and arrays: assignment takes a snapshot
// and == compares two states. It changes only through [Match.Apply], which takes
// one press or release at once, and [Match.Advance], which runs one 60 Hz tick.
// Both append what happened to the caller's buffer of events.
//
// x grows right and y grows up from the bottom-left cell.
package engine
