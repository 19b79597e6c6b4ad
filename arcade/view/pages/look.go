package pages

// Look is a saved player's colour and emblem, by their stored names. A name that is empty or unknown is left out.
type Look struct {
	Colour, Emblem string
	Character      int // a computer's level, which brings its face and its stage; 0 is none
}
