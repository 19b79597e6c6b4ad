package fumen

import (
	"errors"
	"fmt"
)

// Limits of a code.
const (
	MaxCodeBytes = 100_000
	MaxPages     = 2000
)

// Why a text is refused.
var (
	ErrNoCode       = errors.New("that is not a board code; a fumen code starts with v115@")
	ErrEmpty        = errors.New("the board code ends at its @; copy the whole code")
	ErrTooLong      = fmt.Errorf("the board code is longer than %d characters; share fewer pages", MaxCodeBytes)
	ErrTooManyPages = fmt.Errorf("the board code has more than %d pages; share fewer", MaxPages)
)

// VersionError is the refusal of a version that is not read.
type VersionError struct{ Version string }

func (e *VersionError) Error() string {
	return fmt.Sprintf("the board code is of version %s; open it in a fumen editor and copy it as version 115", e.Version)
}

// Fault is what is wrong with a page.
type Fault string

// The faults.
const (
	CutShort     Fault = "is cut short"
	BadCells     Fault = "has cells that cannot be"
	PieceOutside Fault = "has a piece outside the board"
)

// PageError is the refusal of a code for one of its pages, which count from 1.
type PageError struct {
	Page  int
	Fault Fault
}

func (e *PageError) Error() string {
	return fmt.Sprintf("page %d of the board code %s; copy the whole code again", e.Page, e.Fault)
}
