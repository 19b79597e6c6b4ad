package fumen

import "isodrop/engine"

// Encode writes a code of one page. If there is a queue, the page's comment is a quiz with it and the held piece.
func Encode(field *Field, hold engine.Kind, queue []engine.Kind) string {
	var b board
	copy(b[1:], field[:])
	kindAt := func(at int) int { return numberOf(b[cellAt(at).Y][cellAt(at).X]) }
	code := []byte("v115@")
	for at, end := 0, 1; at < cells; end++ {
		if end == cells || kindAt(end) != kindAt(at) {
			code, at = appendNumber(code, (same+kindAt(at))*cells+end-at-1, 2), end
		}
	}
	if *field == (Field{}) {
		code = appendNumber(code, 0, 1) // no further page repeats it
	}
	if len(queue) == 0 {
		return string(appendNumber(code, coloured*flagWeight, 3))
	}
	return string(appendText(appendNumber(code, (coloured|commented)*flagWeight, 3), escapedQuiz(hold, queue)))
}

func escapedQuiz(hold engine.Kind, queue []engine.Kind) string {
	comment := "%23Q%3D%5B"
	if hold != engine.Empty {
		comment += hold.String()
	}
	comment += "%5D%28" + queue[0].String() + "%29"
	for _, kind := range queue[1:] {
		comment += kind.String()
	}
	return comment[:min(len(comment), maxCommentLength)]
}

func appendNumber(code []byte, n, length int) []byte {
	for range length {
		code, n = append(code, digits[n%len(digits)]), n/len(digits)
	}
	return code
}

func appendText(code []byte, text string) []byte {
	code = appendNumber(code, len(text), 2)
	for at := 0; at < len(text); at += commentGroup {
		group := 0
		for i := min(at+commentGroup, len(text)) - 1; i >= at; i-- {
			group = group*commentBase + int(text[i]-' ')
		}
		code = appendNumber(code, group, 5)
	}
	return code
}
