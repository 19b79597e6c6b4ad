package view

import (
	"image"
	"slices"
	"testing"

	"isodrop/arcade/screen/locale"
	"isodrop/arcade/text"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/pages"
	"isodrop/arcade/view/typeface"
	"isodrop/engine"
)

func useChinese(t *testing.T) {
	if !locale.Drawable("zh") {
		t.Skip("it needs", text.Load("zh").FontPackage)
	}
	text.Load("zh").Use()
	t.Cleanup(text.Load(text.English).Use)
}

func TestASteadyFrameInChineseAllocatesNothingAndKeepsItsGlyphs(t *testing.T) {
	useChinese(t)
	v := New(smallest, defaultStyle())
	for _, s := range scenes("小明 José שרה") {
		v.dropCaches()
		v.characters.DropFigures()
		if n := testing.AllocsPerRun(1, func() { frame(v, v.clock.Now+tick, s.draw) }); n > 0 {
			t.Errorf("%s allocates %v times", s.name, n)
		}
	}
}

func TestChineseIsNotSetTooSmallToRead(t *testing.T) {
	useChinese(t)
	var glyphs typeface.Cache
	for _, family := range []typeface.Family{typeface.Arcade, typeface.Body} {
		if g := glyphs.Face(family, 7).Glyph('暂'); g.Advance < 12 {
			t.Errorf("beside capitals of 7 pixels a character has %v", g.Advance)
		}
	}
}

func TestChineseBreaksAtAClauseAndKeepsAFigureWithItsUnit(t *testing.T) {
	useChinese(t)
	v := New(image.Pt(640, 480), defaultStyle())
	font := paint.Body(20, 0)
	font = font.Fit(v.screen.Measure("一二三四五六七八", font) + 1)
	for whole, want := range map[string][]string{
		"下方是影子，表示落点。":  {"下方是影子，", "表示落点。"},
		"每消除一行就送 2 行。": {"每消除一行就送", "2 行。"},
		"一二三四五六七八。九":   {"一二三四五六七", "八。九"},
	} {
		var got []string
		v.setter.OnText = func(l paint.Line) { got = append(got, l.Text) }
		v.Begin(0)
		if v.screen.Paragraph(whole, 0, 0, font, 3); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheTwoLinesOfAChineseBadgeStandApart(t *testing.T) {
	useChinese(t)
	v, top := New(smallest, defaultStyle()), map[string]int{}
	v.setter.OnText = func(line paint.Line) { top[line.Text] = line.Box.Min.Y }
	v.Begin(0)
	v.Play(playPage(stillMatch(engine.Modern()), []pages.Player{{Badge: text.Facts("辅助", "攻击")}}))
	if apart := top["攻击"] - top["辅助"]; apart < 12 {
		t.Errorf("characters of 12 pixels are %d apart", apart)
	}
}
