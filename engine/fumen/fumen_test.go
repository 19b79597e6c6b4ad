package fumen

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"isodrop/engine"
	_ "isodrop/engine/testseed"
)

// turn is a page whose field is as the last one left it.
type turn struct {
	kind                engine.Kind
	facing, x, y, flags int
	comment             string
}

func codeOf(turns ...turn) string {
	code := appendNumber([]byte("v115@vh"), len(turns)-1, 1)
	for _, t := range turns {
		if t.comment != "" {
			t.flags |= commented
		}
		code = appendNumber(code, numberOf(t.kind)+t.facing*turnWeight+((Height-1-t.y)*Width+t.x)*placeWeight+t.flags*flagWeight, 3)
		if t.comment != "" {
			code = appendText(code, t.comment)
		}
	}
	return string(code)
}

func decoded(t *testing.T, code string) []Page {
	t.Helper()
	pages, err := Decode(code)
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

func TestPiecesLockClearAndMirror(t *testing.T) {
	pages := decoded(t, codeOf(
		turn{kind: engine.I, facing: north, x: 1},
		turn{kind: engine.I, facing: south, x: 5},
		turn{kind: engine.T, facing: north, x: 4, y: 9, flags: floats},
		turn{kind: engine.O, facing: north, x: 8, y: 1},
		turn{kind: engine.L, facing: east, x: 0, y: 1, flags: mirrors},
		turn{},
	))
	for i, want := range []string{"", "IIII......", "IIIIIIII..", "IIIIIIII..", "........OO", ".........L .........L OO......LL"} {
		if got := strings.Join(pages[i].Field.Rows(), " "); got != want {
			t.Errorf("page %d is %q, want %q", i+1, got, want)
		}
	}
}

func TestTheHiddenRowRises(t *testing.T) {
	code := appendNumber([]byte("v115@"), same*cells+Width*Height, 2) // all of the field, and a hole
	code = appendNumber(appendNumber(code, 2*same*cells+Width-2, 2), rises*flagWeight, 3)
	pages := decoded(t, string(code)+"vhAAAA")
	if got := pages[1].Field.Rows(); len(pages[0].Field.Rows()) > 0 || !slices.Equal(got, []string{".XXXXXXXXX"}) {
		t.Errorf("got %q", got)
	}
}

func TestCommentsStayAndQuizzesAreUsedUp(t *testing.T) {
	at := func(kind engine.Kind, y int) turn { return turn{kind: kind, facing: north, x: 4, y: y} }
	quiz := at(engine.S, 1)
	quiz.comment = "%23Q=[](T)SJO;done"
	pages := decoded(t, codeOf(turn{comment: "%u5C0F%20%E9%uD83D%uDE00 5%"}, turn{}, quiz, at(engine.T, 4), at(engine.Z, 7), at(engine.O, 10), at(engine.J, 13), turn{}))
	for i, want := range []string{"小 é😀 5%", "小 é😀 5%", "#Q=[](T)SJO;done", "#Q=[T](J)O;done", "#Q=[J](O);done", "#Q=[J](O);done", "#Q=[](J);done", "done"} {
		if pages[i].Comment != want {
			t.Errorf("page %d says %q, want %q", i+1, pages[i].Comment, want)
		}
	}
}

func TestACodeIsFoundAsPeoplePasteIt(t *testing.T) {
	field := Field{{engine.Garbage, engine.T}, {9: engine.I}}
	body := strings.TrimPrefix(Encode(&field, engine.Empty, nil), "v115@")
	for _, text := range []string{
		"https://fumen.example/?m115@" + body[:3] + "?" + body[3:] + "&lng=en",
		"https://fumen.example/?a=b&d=v115%40" + body + "#top",
		" <d115@" + body[:4] + "\r\n" + body[4:] + ">\n",
		`"V115@` + body + `"`,
		"try v115@" + body + " thanks",
		"v115@" + body + ".\nIs it solvable?!",
		"v115@" + body + "!",
		"[12:01] <ana> **v115@" + body + "** 100% doable :)",
		"看这个v115@" + body + "，能消吗？",
		"v115@" + body + "? or v115@vhAAgH",
		"v115@" + body[:4] + "\n" + body[4:] + " what now",
		"v115@" + body[:4] + "\u200b" + body[4:] + "…",
		"dev110@example.org and mod123@example.org sent [this](https://fumen.example/?v115@" + body + ");",
	} {
		if pages := decoded(t, text); len(pages) != 1 || pages[0].Field != field {
			t.Errorf("%q gave %q", text, pages[0].Field.Rows())
		}
	}
}

func TestVersion110HasALowerField(t *testing.T) {
	const oldCells = Width * 22
	code := appendNumber([]byte("v110@"), same*oldCells+20*Width-1, 2)
	code = appendNumber(appendNumber(code, 2*same*oldCells+1, 2), same*oldCells+2*Width-3, 2) // two cells of garbage
	code = appendNumber(code, numberOf(engine.T)+north*turnWeight+(20*Width+4)*placeWeight+mirrors*oldCells*placeWeight, 3)
	pages := decoded(t, string(code)+"7eAAAA")
	for i, want := range []string{"XX........", ".....T.... ....TTT.XX"} {
		if got := strings.Join(pages[i].Field.Rows(), " "); got != want {
			t.Errorf("page %d is %q, want %q", i+1, got, want)
		}
	}
}

func TestABadCodeIsRefusedWithTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"hello":         "starts with v115@",
		"v105@7eAA4G":   "version 105",
		"v115@":         "ends at its @",
		"v115@vhAAg":    "page 1 of the board code is cut short",
		"v115@vh!AgH":   "cut short",
		"v115@AAAAAA":   "cells that cannot be",
		"v115@AevhAAAA": "cells that cannot be",
		codeOf(turn{}, turn{kind: engine.I, facing: north}):           "page 2 of the board code has a piece outside",
		"v115@" + strings.Repeat("vh/"+strings.Repeat("AAA", 64), 32): "more than 2000 pages",
		"v115@" + strings.Repeat("A", MaxCodeBytes):                   "longer than",
	} {
		if _, err := Decode(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.20q gave %v, want %q", text, err, cause)
		}
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var field Field
		for y := range rapid.IntRange(0, Height).Draw(t, "rows") {
			field[y] = Row(rapid.SliceOfN(rapid.SampledFrom(kinds[:]), Width, Width).Draw(t, "row"))
		}
		hold, queue := rapid.SampledFrom(kinds[:8]).Draw(t, "hold"), rapid.SliceOfN(rapid.SampledFrom(kinds[1:8]), 1, 9).Draw(t, "queue")
		pages, err := Decode(Encode(&field, hold, queue))
		if err != nil || len(pages) != 1 || pages[0].Field != field {
			t.Fatalf("got %v, %v", pages, err)
		}
		if gotHold, gotQueue := pages[0].Pieces(); gotHold != hold || !slices.Equal(gotQueue, queue) {
			t.Fatalf("the comment is %q", pages[0].Comment)
		}
	})
}

func FuzzDecode(f *testing.F) {
	f.Add(codeOf(turn{kind: engine.S, x: 3, y: 2, flags: rises | mirrors, comment: "%23Q=[](S)T;%23Q=[](I)"}, turn{}))
	f.Add(Encode(&Field{{engine.J}}, engine.T, []engine.Kind{engine.O}))
	f.Fuzz(func(t *testing.T, text string) {
		pages, err := Decode(text)
		if (err == nil) != (len(pages) > 0) {
			t.Fatalf("%d pages, and %v", len(pages), err)
		}
		for _, page := range pages[:min(len(pages), 4)] {
			hold, queue := page.Pieces()
			if again := decoded(t, Encode(&page.Field, hold, queue)); again[0].Field != page.Field {
				t.Fatalf("%q does not read back", page.Field.Rows())
			}
		}
	})
}
