package view

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"isodrop/arcade/screen/locale"
	"isodrop/arcade/text"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

func inEveryLanguage(t *testing.T, run func(code string)) {
	if testing.Short() {
		t.Skip("it only draws, which is slow under the race detector")
	}
	defer text.Load(text.English).Use()
	for _, code := range slices.DeleteFunc(text.Codes(), func(code string) bool { return !locale.Drawable(code) }) {
		text.Load(code).Use()
		run(code)
	}
}

func TestAllTextIsLargeEnoughAndWholeAndStandsApart(t *testing.T) {
	type edition struct {
		language         *text.Language
		usual, longNamed []scene
	}
	var editions []edition
	inEveryLanguage(t, func(string) {
		editions = append(editions, edition{text.InUse(), scenes("Al"), scenes(strings.Repeat("Wolfgang 名前 ", 40))})
	})
	defer text.Load(text.English).Use()
	for _, size := range []image.Point{smallest, fullHD, {1280, 800}, {1680, 720}, portrait, {800, 800}} {
		v := New(size, defaultStyle())
		for i := range editions[0].usual { // scene by scene, so that its figures are built once
			for _, e := range editions {
				e.language.Use()
				proofreadScene(t, v, e.usual[i], e.longNamed[i])
			}
		}
	}
}

// proofreadScene reads it in both sizes of text. Only a long name may be cut short or shrink.
func proofreadScene(t *testing.T, v *View, usual, longNamed scene) {
	for _, large := range []bool{false, true} {
		style := defaultStyle()
		style.LargeText = large
		v.SetStyle(style)
		where := fmt.Sprintf("%s in %s at %v, large %v", usual.name, text.InUse().Code, v.size, large)
		proof := v.Proofread(time.Second, func() { usual.draw(v) })
		if len(proof.Lines) == 0 || len(proof.Clipped)+len(proof.Small)+len(proof.Faults) > 0 {
			t.Errorf("%s: clipped %q, small %q, faults %q", where, proof.Clipped, proof.Small, proof.Faults)
		} else if faults := v.Proofread(time.Second, func() { longNamed.draw(v) }).Faults; len(faults) > 0 {
			t.Errorf("%s, with a long name: %.200q", where, faults)
		}
	}
}

func TestAllTextStandsOutFromWhatIsBehindIt(t *testing.T) {
	inEveryLanguage(t, func(code string) {
		all := scenes("Al")
		for _, look := range allThemes {
			v := New(image.Pt(640, 360), styled(look, false))
			for _, s := range all {
				proof := v.Proofread(time.Second, func() { s.draw(v) })
				if faint := proof.Faint(); len(faint) > 0 {
					t.Errorf("%s in %s, %s: %s", s.name, code, look, slices.Compact(faint))
				}
			}
		}
	})
}

func TestTheProofFindsSmallAndFaintText(t *testing.T) {
	v := New(fullHD, defaultStyle())
	proof := v.Proofread(0, func() {
		v.screen.Text("Raised", 0, 20, paint.Body(8, v.theme.Ink))
		v.screen.Text("Squeezed", 0, 50, paint.Body(8, v.theme.Ink).Fit(40))
		v.screen.Text("Faint", 0, 80, paint.Body(20, v.theme.Edge))
	})
	if faint := proof.Faint(); !slices.Equal(proof.Small, []string{"Squeezed"}) || len(faint) != 1 || !strings.Contains(faint[0], "Faint") {
		t.Errorf("small %q, faint %q", proof.Small, faint)
	}
}

func TestLargeTextIsAQuarterLarger(t *testing.T) {
	page := &pages.Menu{List: labelled(0, "Row"), Help: "Help", Prompts: []pages.Prompt{{Text: "Prompt"}}}
	for large, want := range map[bool]int{false: 26, true: 32} {
		style := defaultStyle()
		style.LargeText = large
		v := New(fullHD, style)
		for _, line := range v.Proofread(0, func() { v.Menu(page) }).set {
			if line.Box.Dy() != want {
				t.Errorf("%q is %d pixels high, want %d", line.Text, line.Box.Dy(), want)
			}
		}
	}
}

// The longest code of a board has about so many characters.
var longCode = "v115@" + strings.Repeat("AtglWwQ?hHzB", 50)

func TestADialogShowsALongCodeWhole(t *testing.T) {
	for _, size := range []image.Point{smallest, fullHD, portrait} {
		for _, large := range []bool{false, true} {
			style := defaultStyle()
			style.LargeText = large
			v := New(size, style)
			proof := v.Proofread(0, func() { v.Dialog(&pages.Dialog{Message: longCode, List: labelled(0, "OK")}) })
			if got := strings.Join(proof.Lines, ""); got != longCode+"OK" || len(proof.Clipped)+len(proof.Small)+len(proof.Faults) > 0 {
				t.Errorf("at %v, large %v: clipped %q, small %q, faults %q in %s", size, large, proof.Clipped, proof.Small, proof.Faults, got)
			}
		}
	}
}

func TestAMenuKeepsItsFaceAsRowsComeAndGo(t *testing.T) {
	v, page := New(hd, defaultStyle()), &pages.Menu{List: labelled(0, "Add a guest")}
	before := v.Proofread(0, func() { v.Menu(page) }).set[0].Box
	page.Rows = append(page.Rows, pages.Row{Label: "Guest 1", Value: "Guest"})
	if after := v.Proofread(0, func() { v.Menu(page) }).set[0].Box; after.Size() != before.Size() || after.Min.X != before.Min.X {
		t.Errorf("a row went from %v to %v", before, after)
	}
}

func TestNewsThatIsHeardIsSaidEvenWithEffectsOff(t *testing.T) {
	style := defaultStyle()
	style.Effects = EffectsOff
	m := stillMatch(engine.Modern(), someStack...)
	for want, e := range map[string]engine.Event{
		"LEVEL 1": {Kind: engine.EventLevel}, "BLOCK 3": {Kind: engine.EventCancel, Count: 3},
		"QUAD": {Kind: engine.EventLock, Clear: engine.Clear{Lines: 4}}, "MINI SPIN": {Kind: engine.EventLock, Clear: engine.Clear{Spin: engine.MiniSpin}},
		"COMBO 2": {Kind: engine.EventLock, Clear: engine.Clear{Lines: 1, Combo: 2}}, "PERFECT": {Kind: engine.EventLock, Clear: engine.Clear{Lines: 1, Perfect: true}},
	} {
		v := New(hd, style)
		v.Observe(m, []engine.Event{e}, 0)
		if proof := v.Proofread(tick, func() { v.Play(playPage(m, twoSeats)) }); !slices.Contains(proof.Lines, want) {
			t.Errorf("no %q in %q", want, proof.Lines)
		}
	}
}
