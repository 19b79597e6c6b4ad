package view

import (
	"isodrop/arcade/view/internal/widget"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

// iconArt is an icon's pixels, and the kind of cube whose colour it has.
type iconArt struct {
	kind   engine.Kind
	pixels widget.Bitmap
}

var icons = map[pages.Icon]*iconArt{
	pages.Icon(engine.Versus):   {engine.Z, widget.Bitmap{"##.....##", "###...###", ".###.###.", "..#####..", "...###...", "#.#####.#", ".###.###.", ".##...##.", "#..#.#..#"}},
	pages.Icon(engine.Marathon): {engine.S, widget.Bitmap{".####....", ".########", ".########", ".########", ".#...####", ".#.......", ".#.......", ".#.......", "###......"}},
	pages.Icon(engine.Endless):  {engine.T, widget.Bitmap{".........", ".........", ".##...##.", "#..#.#..#", "#...#...#", "#..#.#..#", ".##...##.", ".........", "........."}},
	pages.Icon(engine.Sprint):   {engine.O, widget.Bitmap{"...###...", "....#..#.", "..#####..", ".#.....#.", "#...#...#", "#...###.#", "#.......#", ".#.....#.", "..#####.."}},
	pages.Icon(engine.Ultra):    {engine.I, widget.Bitmap{"#########", ".#.....#.", ".#######.", "..#####..", "...###...", "..#.#.#..", ".#.....#.", ".#.###.#.", "#########"}},
	pages.Icon(engine.Dig):      {engine.L, widget.Bitmap{"...###...", "...#.#...", "...###...", "....#....", "....#....", "..#####..", "..#####..", "..#####..", "...###..."}},
	pages.Icon(engine.Practice): {engine.Z, widget.Bitmap{"..#####..", ".#.....#.", "#.......#", "#..###..#", "#..###..#", "#..###..#", "#.......#", ".#.....#.", "..#####.."}},
	pages.Icon(engine.Tutorial): {engine.J, widget.Bitmap{"....#....", "..#####..", "#########", "..#####.#", "....#...#", "..#...#.#", "..#####.#", "...###...", "........."}},

	pages.HelpIcon:     {engine.S, widget.Bitmap{"..#####..", ".##...##.", ".##...##.", ".....###.", "....###..", "...##....", ".........", "...##....", "...##...."}},
	pages.ControlsIcon: {engine.Z, widget.Bitmap{"...###...", "..#####..", "..#####..", "...###...", "....#....", "....#....", "....#..##", "#########", "#########"}},
	pages.HandlingIcon: {engine.I, widget.Bitmap{".........", "#...#....", "##..##...", "###.###..", "########.", "###.###..", "##..##...", "#...#....", "........."}},
	pages.PictureIcon:  {engine.T, widget.Bitmap{"#########", "#.......#", "#.....#.#", "#.......#", "#..#....#", "#.###.#.#", "#########", "#########", "........."}},
	pages.DisplayIcon:  {engine.J, widget.Bitmap{"#########", "#.......#", "#.......#", "#.......#", "#.......#", "#########", "....#....", "..#####..", "........."}},
	pages.SoundIcon:    {engine.S, widget.Bitmap{"....#..#.", "...##...#", "..###.#.#", "#####.#.#", "#####.#.#", "#####.#.#", "..###.#.#", "...##...#", "....#..#."}},
	pages.LanguageIcon: {engine.L, widget.Bitmap{".#######.", "#########", "#########", "##.#.#.##", "#########", ".#######.", "..###....", "..##.....", "..#......"}},
	pages.ScoresIcon:   {engine.O, widget.Bitmap{"..#####..", "#########", "#.#####.#", "#.#####.#", ".#######.", "...###...", "....#....", "....#....", "..#####.."}},
	pages.ReplayIcon:   {engine.I, widget.Bitmap{".##......", ".###.....", ".#####...", ".######..", ".########", ".######..", ".#####...", ".###.....", ".##......"}},
	pages.PlayersIcon:  {engine.T, widget.Bitmap{"...###...", "..#####..", "..#####..", "...###...", ".........", "..#####..", ".#######.", "#########", "#########"}},
	pages.GhostIcon:    {engine.I, widget.Bitmap{"..#####..", ".#######.", "##..#..##", "##..#..##", "#########", "#########", "#########", "#########", "#.##.##.#"}},
	pages.LadderIcon:   {engine.O, widget.Bitmap{"....###..", "....###..", "......#..", "......###", "......###", "...######", "...######", "#########", "#########"}},
	pages.WarningIcon:  {engine.Z, widget.Bitmap{"....#....", "...###...", "...#.#...", "..##.##..", "..##.##..", ".#######.", ".###.###.", "#########", "........."}},
}

// illustrated reports whether any row has an icon.
func illustrated(l *pages.List) bool {
	for i := range l.Rows {
		if l.Rows[i].Icon != "" {
			return true
		}
	}
	return false
}
