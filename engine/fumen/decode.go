package fumen

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
)

// Limits of a code.
const (
	maxCodeBytes = 100_000
	maxPages     = 2000
)

var (
	start     = regexp.MustCompile(`(?i)[vmd](\d{3})(@|%40)`)
	firstWord = regexp.MustCompile(start.String() + `\S*`)
)

// Decode reads a code, bare or inside a link. It returns at least one page, or an error that says what is wrong.
func Decode(text string) ([]Page, error) {
	pages, err := decode(text)
	// What follows a space is more of the code if a mail program broke the line, and otherwise the rest of a message.
	if word := firstWord.FindString(text); err != nil && len(text) <= maxCodeBytes {
		if pages, wordErr := decode(word); wordErr == nil {
			return pages, nil
		}
	}
	return pages, err
}

func decode(text string) ([]Page, error) {
	body, err := bodyOf(text)
	if err != nil {
		return nil, err
	}
	r := reader{rest: body}
	var pages []Page
	for r.rest != "" {
		if len(pages) == maxPages {
			return nil, fmt.Errorf("the board code has more than %d pages; share fewer", maxPages)
		}
		if pages = append(pages, r.page()); r.err != nil {
			return nil, fmt.Errorf("page %d of the board code %w; copy the whole code again", len(pages), r.err)
		}
	}
	return pages, nil
}

// bodyOf finds the digits, among what links, chat programs and line breaks put round them.
func bodyOf(text string) (string, error) {
	if len(text) > maxCodeBytes {
		return "", fmt.Errorf("the board code is longer than %d characters; share fewer pages", maxCodeBytes)
	}
	found := start.FindStringSubmatchIndex(text)
	if found == nil {
		return "", errors.New("that is not a board code; a fumen code starts with v115@")
	}
	if version := text[found[2]:found[3]]; version != "115" {
		return "", fmt.Errorf("the board code is of version %s; open it in a fumen editor and copy it as version 115", version)
	}
	body := text[found[1]:]
	if end := strings.IndexAny(body, "&#"); end >= 0 {
		body = body[:end]
	}
	if plain, err := url.PathUnescape(body); err == nil {
		body = plain
	}
	body = strings.TrimRight(strings.Map(func(r rune) rune {
		if r == '?' || unicode.IsSpace(r) {
			return -1
		}
		return r
	}, body), "\"'`>).,")
	for _, r := range body {
		if !strings.ContainsRune(digits, r) {
			return "", fmt.Errorf("the board code cannot hold %q; copy only the code or its link", r)
		}
	}
	if body == "" {
		return "", errors.New("the board code ends at its @; copy the whole code")
	}
	return body, nil
}

// reader holds what one page hands on to the next.
type reader struct {
	rest    string
	err     error
	board   board
	repeats int // pages to come whose field is not written
	comment string
	quiz    *quiz
}

func (r *reader) fail(why string) {
	if r.rest = ""; r.err == nil {
		r.err = errors.New(why)
	}
}

func (r *reader) number(length int) (n int) {
	if len(r.rest) < length {
		r.fail("is cut short")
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
	kind, flags := kinds[action%turnWeight], action/flagWeight
	if flags&commented != 0 {
		r.comment = r.text()
		r.quiz = parseQuiz(r.comment)
	} else if r.quiz != nil {
		r.comment = r.quiz.String()
	}
	page := Page{Field: r.board.field(), Comment: r.comment}
	if flags&floats == 0 {
		if !r.board.lock(kind, action%placeWeight/turnWeight, action%flagWeight/placeWeight, flags) {
			r.fail("has a piece outside the board")
		}
		if r.quiz != nil {
			r.quiz = r.quiz.after(kind)
		}
	}
	return page
}

func (r *reader) field() {
	for at := 0; at < cells && r.err == nil; {
		run := r.number(2)
		change, length := run/cells-same, run%cells+1
		if change == 0 && length == cells {
			r.repeats = r.number(1)
		}
		for range length {
			if at == cells || !r.board.change(at, change) {
				r.fail("has cells that cannot be")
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
	for len(packed) < length && r.err == nil {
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
