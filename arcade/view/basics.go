package view

import (
	"sync"

	"isodrop/arcade/view/internal/keycap"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/pages"
	"isodrop/engine"
)

var (
	moveTip = tip{
		basic: true, title: "MOVE", text: "Steer each falling piece. Hold a direction to slide to the wall.",
		rows: []string{"..T...", ".TTT..", "......", "......", "XX..XX"}, buttons: []engine.Button{engine.Left, engine.Right},
	}
	turnTip = tip{
		basic: true, title: "TURN", text: "Turn it either way until it fits. Try not to cover a gap.",
		rows: []string{"..L...", "..L...", "..LL..", "......", "XX..XX"}, buttons: []engine.Button{engine.RotateCW, engine.RotateCCW},
	}
	ghostTip = tip{
		basic: true, title: "GHOST", text: "The ghost is the outline below. It shows where the piece will land.",
		rows: []string{"..OO..", "..OO..", "......", "X.....", "XX..XX"}, outline: engine.Piece{Kind: engine.O, X: 2},
	}
	dropTip = tip{
		basic: true, title: "DROP", text: "Soft drop brings it down faster. Hard drop lands it at once.",
		rows: []string{"X.OO..", "XXOO.X"}, buttons: []engine.Button{engine.SoftDrop, engine.HardDrop},
	}
	clearTip = tip{
		basic: true, title: "CLEAR", text: "A full row vanishes. Keep clearing, so the stack stays low.",
		rows: []string{"X.OO..", "XXOOXX"}, glowing: 0b1,
	}
	holdTip = tip{
		basic: true, title: "HOLD", text: "Put a piece aside, and swap it back when you need it.",
		rows: []string{".IIII.", "......", "......", "XXX...", "XXXXX."}, buttons: []engine.Button{engine.Hold},
	}
	nextTip = tip{
		basic: true, title: "NEXT", text: "The piece that comes next waits beside the well. Leave it a place.",
		rows: []string{"X....X", "XX..XX"}, outline: engine.Piece{Kind: engine.O, X: 2},
	}

	modernBasics  = sync.OnceValue(func() []tip { return withSpaces([]tip{moveTip, turnTip, ghostTip, dropTip, clearTip, holdTip}) })
	classicBasics = sync.OnceValue(func() []tip { return withSpaces([]tip{moveTip, turnTip, ghostTip, dropTip, clearTip, nextTip}) })
)

// drawTipKeys draws a key for each of a tip's buttons, one under another.
func (v *View) drawTipKeys(p paint.Pen, buttons []engine.Button, keys [][]pages.Cap, x, y, room float64) {
	const capHeight, pitch = 24, 34
	for i, button := range buttons {
		if int(button) >= len(keys) || len(keys[button]) == 0 {
			continue
		}
		caps := v.keycaps(keys[button][:1])
		_, width := keycap.Fit(p.Dense(), caps, capHeight, room)
		zoom := min(room/width, 1)
		at := p.Dense().Shrunk(paint.CentredBox(x, y+(float64(i)-float64(len(buttons)-1)/2)*pitch, width*zoom, capHeight), zoom)
		keycap.Draw(at, caps, 0, at.H/2, capHeight, 0)
	}
}
