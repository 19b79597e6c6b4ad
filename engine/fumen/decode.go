package fumen

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"
)

// heights are the rows of a field, by version.
var heights = map[string]int{"115": Height, "110": 21}

// Decode reads the first code in a text, such as a link or a chat message. It returns at least one page, or an error.
func Decode(text string) ([]Page, error) {
	if len(text) > MaxCodeBytes {
		return nil, ErrTooLong
	}
	text = linkEscapes.Replace(text)
	var damaged, unknown error
	for _, at := range start.FindAllStringSubmatchIndex(text, -1) { // an e-mail address can look like the start of one
		version := text[at[2]:at[3]]
		if heights[version] == 0 {
			unknown = cmp.Or(unknown, error(&VersionError{version}))
			continue
		}
		pages, err := readPages(wordsOf(text[at[1]:]), heights[version])
		if err == nil {
			return pages, nil
		}
		damaged = cmp.Or(damaged, err)
	}
	return nil, cmp.Or(damaged, unknown, ErrNoCode)
}

// readPages reads as many of the words as make a whole code.
func readPages(words []string, height int) ([]Page, error) {
	if len(words) == 0 {
		return nil, ErrEmpty
	}
	r := reader{rest: strings.Join(words, ""), cells: Width * (height + 1)}
	wordEnds, left := map[int]bool{}, len(r.rest) // by the digits that are left after them
	for _, word := range words {
		left -= len(word)
		wordEnds[left] = true
	}
	var pages, whole []Page
	for r.rest != "" {
		if len(pages) == MaxPages {
			return nil, ErrTooManyPages
		}
		pages = append(pages, r.page())
		switch {
		case r.fault != "" && whole != nil:
			return whole, nil
		case r.fault != "":
			return nil, &PageError{len(pages), r.fault}
		case r.repeats == 0 && wordEnds[len(r.rest)]:
			whole = pages
		}
	}
	return pages, nil
}

// reader holds what one page hands on to the next.
type reader struct {
	rest    string
	cells   int // of this version's field, with the hidden row
	fault   Fault
	board   board
	repeats int // pages to come whose field is not written
	comment string
	quiz    *quiz
}

func (r *reader) fail(why Fault) { r.rest, r.fault = "", cmp.Or(r.fault, why) }

// place converts this version's count of cells to that of version 115, whose field is the highest.
func (r *reader) place(at int) int { return at + cells - r.cells }

func (r *reader) number(length int) (n int) {
	if len(r.rest) < length {
		r.fail(CutShort)
		return 0
	}
	for i := length - 1; i >= 0; i-- {
		n = n*len(digits) + strings.IndexByte(digits, r.rest[i])
	}
	r.rest = r.rest[length:]
	return n
}

func (r *reader) page() Page {
	if r.repeats > 0 {
		r.repeats--
	} else {
		r.field()
	}
	action := r.number(3)
	kind, flags := kinds[action%turnWeight], action/placeWeight/r.cells
	if flags&commented != 0 {
		r.comment = r.text()
		r.quiz = parseQuiz(r.comment)
	} else if r.quiz != nil {
		r.comment = r.quiz.String()
	}
	page := Page{Field: r.board.field(), Comment: r.comment}
	if flags&floats == 0 {
		if !r.board.lock(kind, action%placeWeight/turnWeight, r.place(action/placeWeight%r.cells), flags) {
			r.fail(PieceOutside)
		}
		if r.quiz != nil {
			r.quiz = r.quiz.after(kind)
		}
	}
	return page
}

func (r *reader) field() {
	for at := 0; at < r.cells && r.fault == ""; {
		run := r.number(2)
		change, length := run/r.cells-same, run%r.cells+1
		if change == 0 && length == r.cells {
			r.repeats = r.number(1)
		}
		for range length {
			if at == r.cells || !r.board.change(r.place(at), change) {
				r.fail(BadCells)
				return
			}
			at++
		}
	}
}

var escaped = regexp.MustCompile(`(?:%u[[:xdigit:]]{4}|%[[:xdigit:]]{2})+`)

func (r *reader) text() string {
	length := r.number(2)
	var packed []byte
	for len(packed) < length && r.fault == "" {
		for group, i := r.number(5), 0; i < commentGroup; group, i = group/commentBase, i+1 {
			packed = append(packed, byte(' '+group%commentBase))
		}
	}
	return escaped.ReplaceAllStringFunc(string(packed[:min(length, len(packed))]), func(run string) string {
		var units []uint16
		for _, hex := range strings.Split(run, "%")[1:] {
			unit, _ := strconv.ParseUint(strings.TrimPrefix(hex, "u"), 16, 16) // the pattern has checked it
			units = append(units, uint16(unit))
		}
		return string(utf16.Decode(units))
	})
}
