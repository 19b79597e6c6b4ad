package view

import (
	"fmt"
	"image"
	"testing"
	"time"

	"isodrop/arcade/view/board"
	"isodrop/arcade/view/internal/cube"
	"isodrop/arcade/view/internal/hud"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// columnsOf covers a framed well with a rectangle for each strip of half a cell.
func columnsOf(p *cube.Plane, r *engine.Rules) (strips []image.Rectangle) {
	for x := -board.PillarWidth; x < float64(r.Width)+board.PillarWidth; x += 0.5 {
		strips = append(strips, p.Front(x, -board.PlinthHeight, x+0.5, float64(r.Height+r.DropZone)).Bounds().Inset(1))
	}
	return strips
}

func TestBoardsAndPanelsKeepApart(t *testing.T) {
	for _, size := range append([]image.Point{fullHD, {3840, 2160}}, shapes...) {
		for _, style := range []Style{styled(Midnight, false), styled(Classic, false), styled(Contrast, true)} {
			// Layout needs no canvas.
			v := &View{size: size, style: style, theme: themeOf(style)}
			v.screen, v.cubes = v.screenPen(), cube.Painter{Theme: &v.theme, Flat: style.Flat}
			for _, rules := range []engine.Rules{sized(10, 20, 2), sized(4, 8, 2), sized(4, 8, 8), sized(16, 32, 8), sized(4, 32, 2), sized(16, 8, 2)} {
				for _, table := range []hud.Table{
					{Boards: 1}, {Boards: 2}, {Boards: 3}, {Boards: 4}, {Boards: 4, Figures: hud.WithRates, Teams: engine.Teams{1, 2, 1, 1}},
				} {
					rules.Solo, table.Rules = table.Boards == 1, &rules
					if clash := firstClash(v, table); clash != "" {
						t.Errorf("%d boards %dx%d+%d at %v in %s: %s", table.Boards, rules.Width, rules.Height, rules.DropZone, size, style.Theme, clash)
					}
				}
			}
		}
	}
}

func firstClash(v *View, table hud.Table) string {
	height := v.screen.H - footerHeight
	l, room := hud.LayOut(v.screen, &v.cubes, table, height), v.screen.Pixels(paint.BoxAt(0, 0, v.screen.W, height))
	parts := map[string][]image.Rectangle{"tally": {l.Pen.Pixels(l.Tally)}}
	for seat := range table.Boards {
		at, whose := &l.Seats[seat], fmt.Sprintf("seat %d's ", seat)
		parts[whose+"board"] = columnsOf(&at.Plane, table.Rules)
		for name, b := range map[string]paint.Box{
			"name": at.Name, "badge": at.Badge, "face": at.Face, "later": at.Later, "hold": at.Hold, "next": at.Next, "calls": at.Callouts, "stats": at.Stats, "rates": at.Rates,
			"number": at.Number, "aim": at.Aim, "threats": at.Threats,
		} {
			if b.W > 0 {
				parts[whose+name] = []image.Rectangle{l.Pen.Pixels(b).Inset(1)}
			}
		}
	}
	for name, rects := range parts {
		for _, r := range rects {
			if !r.In(room) {
				return name + " is cut off"
			}
			for otherName, others := range parts {
				for _, other := range others {
					if name != otherName && r.Overlaps(other) {
						return name + " overlaps " + otherName
					}
				}
			}
		}
	}
	return ""
}

func TestTheUsualBoardFillsTheWindowsHeight(t *testing.T) {
	for size, want := range map[image.Point]int{smallest: 16, hd: 24, fullHD: 36} {
		for _, look := range allThemes {
			v := New(size, styled(look, false))
			if got := layoutOf(v, stillMatch(engine.Modern())).Seats[0].Plane.Step; got < want {
				t.Errorf("%s at %v has cells of %d pixels, want %d", look, size, got, want)
			}
		}
	}
}

func TestEveryPageDrawsAtAnySize(t *testing.T) {
	v, all := New(image.Point{}, defaultStyle()), scenes("Zoë")
	all = append(all, scene{"blank", func(v *View) {
		v.Title(&pages.Title{})
		v.Menu(&pages.Menu{})
		v.Ready(&pages.Ready{})
		v.Play(&pages.Play{})
		v.Results(&pages.Results{})
		v.KeyTest(&pages.KeyTest{})
		v.Scores(&pages.Scores{})
		v.Entry(&pages.Entry{})
		v.Dialog(&pages.Dialog{})
	}})
	for i, size := range []image.Point{{1, 1}, {2, 3}, {1, 300}, {500, 1}, {17, 13}, {97, 61}} {
		v.Resize(size)
		v.SetStyle(styled(allThemes[i%3], i%2 == 1))
		for _, s := range all {
			if pixels, _ := frame(v, time.Second, s.draw); len(pixels) != size.X*size.Y {
				t.Errorf("%s at %v has %d pixels", s.name, size, len(pixels))
			}
		}
		for k := 0; k < len(fastRound()); k += 3 {
			playStep(v, &fastRound()[k])
		}
	}
}

func hitsOf(v *View) map[pages.Hit]bool {
	hits := map[pages.Hit]bool{}
	for y := 0; y < v.size.Y; y += 4 {
		for x := 0; x < v.size.X; x += 4 {
			if hit, ok := v.HitTest(x, y); ok {
				hits[hit] = true
			}
		}
	}
	return hits
}

func TestThePointerFindsRowsAndArrows(t *testing.T) {
	v := New(smallest, defaultStyle())
	menu := &pages.Menu{List: pages.List{Rows: []pages.Row{{Heading: true}, {Adjustable: true}, {Disabled: true}, {Label: "Back"}}}}
	frame(v, 0, func(v *View) { v.Menu(menu) })
	if hits := hitsOf(v); len(hits) != 4 || !hits[pages.Hit{Row: 1, Arrow: -1}] || !hits[pages.Hit{Row: 1, Arrow: 0}] || !hits[pages.Hit{Row: 1, Arrow: 1}] || !hits[pages.Hit{Row: 3, Arrow: 0}] {
		t.Errorf("on the menu: %v", hits)
	}
	frame(v, 0, func(v *View) { v.Menu(menu); v.Dialog(&pages.Dialog{List: labelled(0, "Yes")}) })
	if hits := hitsOf(v); len(hits) != 1 || !hits[pages.Hit{}] {
		t.Errorf("under a dialog: %v", hits)
	}
}

func TestALongMenuKeepsItsCursorInSight(t *testing.T) {
	v, menu := New(smallest, defaultStyle()), &pages.Menu{List: pages.List{Rows: make([]pages.Row, 200)}}
	for _, menu.Cursor = range []int{0, 14, 15, 199, 100, 3} {
		if frame(v, 0, func(v *View) { v.Menu(menu) }); !hitsOf(v)[pages.Hit{Row: menu.Cursor}] {
			t.Errorf("row %d is out of sight", menu.Cursor)
		}
	}
}
