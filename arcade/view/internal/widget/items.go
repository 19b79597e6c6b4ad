package widget

import (
	"isodrop/arcade/text"
	"isodrop/arcade/view/canvas"
	"isodrop/engine"
)

// ItemLook is how an item is shown, wherever it is.
type ItemLook struct {
	Name  text.Message
	Color canvas.Color // cool for help, and warm for a nuisance
	Icon  Bitmap
}

// Items is by [engine.Item].
var Items = [engine.ItemKinds]ItemLook{
	engine.Shield: {"SHIELD", 0xff7ab8ff, Bitmap{"#########", "####.####", "####.####", "##.....##", "####.####", ".###.###.", ".#######.", "..#####..", "....#...."}},
	engine.Blast:  {"BLAST", 0xff56e88a, Bitmap{"......#.#", ".....#.#.", "..###....", ".#####...", "##.####..", "#######..", "#######..", ".#####...", "..###...."}},
	engine.Bars:   {"BARS", 0xff28dcf5, Bitmap{"##.###.##", "##.###.##", "##.###.##", "##.###.##", "##.###.##", "##.###.##", "##.###.##", "##.###.##", "##.###.##"}},
	engine.Boost:  {"BOOST", 0xffd2f550, Bitmap{".........", ".....###.", "....#...#", "#.#.....#", ".#.....#.", "#.#...#..", ".....#...", "....#####", "........."}},
	engine.Fog:    {"FOG", 0xffd8b0e8, Bitmap{"...###...", "..#####..", ".#######.", "#########", "#########", ".........", "######.##", ".........", ".##.#####"}},
	engine.Rush:   {"RUSH", 0xffff8a34, Bitmap{"#.......#", "###...###", ".#######.", "...###...", "#...#...#", "###...###", ".#######.", "...###...", "....#...."}},
	engine.Zigzag: {"ZIGZAG", 0xffff6070, Bitmap{"######...", "######...", "...######", "...######", ".........", "...######", "...######", "######...", "######..."}},
	engine.Thief:  {"THIEF", 0xffff7ac8, Bitmap{"..#####..", "..#####..", "#########", ".........", "#########", "#..###..#", "#..###..#", "####.####", "........."}},
}

// The pictures of a gift, and of whoever leads.
var (
	Gift  = &Bitmap{".##...##.", "..##.##..", "#########", "####.####", ".........", ".###.###.", ".###.###.", ".###.###.", ".###.###."}
	Crown = emblems["crown"]
)
