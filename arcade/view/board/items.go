package board

import (
	"time"

	"isodrop/arcade/text"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
	"isodrop/arcade/view/internal/widget"
	"isodrop/engine"
)

// A board's news stands for newsTime, or for leastNewsTime if more is waiting.
const newsTime, leastNewsTime = 4 * time.Second, 1500 * time.Millisecond

// news is an item, a knock-out or a setback that a board's player must be told of.
type news struct {
	motion.Moment
	event engine.Event
}

// newsQueue shows one thing at a time, so that each can be read. The oldest is overwritten.
type newsQueue struct {
	waiting [6]news
	count   int
}

func (q *newsQueue) add(e *engine.Event, now time.Duration) {
	if last := &q.waiting[(q.count+len(q.waiting)-1)%len(q.waiting)]; last.Set {
		now = max(now, min(last.At+leastNewsTime, now+newsTime))
	}
	q.waiting[q.count%len(q.waiting)] = news{motion.At(now), *e}
	q.count++
}

// News returns the event that the board's player is being told of, if any.
func (b *Board) News() (e *engine.Event, age time.Duration) {
	q := &b.fx.news
	for i := max(0, q.count-len(q.waiting)); i < q.count; i++ {
		n := &q.waiting[i%len(q.waiting)]
		if _, showing := n.Phase(b.clock.Now, newsTime); showing {
			e, age = &n.event, b.clock.Now-n.At
		}
	}
	return e, age
}

// noteNews keeps what is said even when effects are off.
func (fx *effects) noteNews(e *engine.Event, now time.Duration) {
	switch e.Kind {
	case engine.EventItem:
		fx.seats[e.Seat].news.add(e, now)
		if e.To != e.Seat {
			fx.seats[e.To].news.add(e, now)
		}
		if !e.Blocked {
			fx.seats[e.To].struck = news{motion.At(now), *e}
		}
	case engine.EventKnockOut:
		fx.seats[e.Seat].news.add(e, now)
	case engine.EventSetback:
		fx.seats[e.Seat].news.add(e, now)
		fx.seats[e.Seat].setback = rowsMoment{motion.At(now), e.Count}
	default:
	}
}

// animateItem flies a nuisance to its victim, and blows a blast's rows away.
func (fx *seatEffects) animateItem(e *engine.Event, now motion.Moment) {
	if e.To != e.Seat {
		fx.launch(flight{rowsMoment: rowsMoment{now, 8}, to: e.To, item: &widget.Items[e.Item]})
	}
	for row := range engine.MaxRows {
		if e.Rows.Has(row) {
			fx.bursts[fx.nBursts%len(fx.bursts)], fx.sideShake = burst{now, row, 4}, rowsMoment{now, 6}
			fx.nBursts++
		}
	}
}

// itemSign names an item that has just acted on the board.
func (b *Board) itemSign() wallSign {
	if t, ok := b.fx.struck.Phase(b.clock.Now, signTime); ok {
		look := &widget.Items[b.fx.struck.event.Item]
		return b.passingSign(t, text.T(look.Name), look.Color)
	}
	return wallSign{}
}

// drawItemIcons paints the items that act on a board on the back of its well, each over the time that it has left.
func (b *Board) drawItemIcons() {
	const steps = 8
	rules := &b.Match.Rules.Items
	if !rules.On() || b.Hidden || b.Match.Stage != engine.Playing {
		return
	}
	var all [engine.ItemKinds]engine.Item
	acting := all[:0]
	_, fresh := b.fx.struck.Phase(b.clock.Now, signTime)
	for item := range engine.ItemKinds {
		if b.Game.Items.Left[item] > 0 || fresh && item == b.fx.struck.event.Item {
			acting = append(acting, item)
		}
	}
	p, pitch := b.screen.InPixels(), min(3.4, b.width()/float64(max(len(acting), 1)))
	for i, item := range acting {
		look, size := &widget.Items[item], 0.75*pitch*float64(b.Step)
		at := b.At(b.width()/2+(float64(i)-float64(len(acting)-1)/2)*pitch, float64(b.Height)*0.82)
		color := b.theme.Legible(look.Color).Fade(0.75)
		look.Icon.Draw(p, at.X, at.Y, size, color)
		if left := b.Game.Items.Left[item]; left > 0 {
			widget.Gauge(p, paint.CentredBox(at.X, at.Y+size*0.68, size, size/9), steps, float64((left*steps+rules.Ticks-1)/rules.Ticks)/steps, color)
		}
	}
}

// DrawGift makes a cube white, with the picture of a gift on it.
func (w *Well) DrawGift(p paint.Pen, cell engine.Cell) {
	const ribbon = 0xffc0148c
	x, y, rim := float64(cell.X), float64(cell.Y), w.Whole(0.08)
	w.canvas.Fill(w.Front(x-rim, y-rim, x+1+rim, y+1+rim), ribbon)
	w.canvas.Fill(w.Front(x, y, x+1, y+1), theme.White)
	at := w.At(x+0.5, y+0.5)
	widget.Gift.Draw(p.InPixels(), at.X, at.Y, 0.66*float64(w.Step), ribbon)
}

// DrawGifts marks the gifts of the stack and of the falling piece. It comes after [Board.DrawFocus].
func (b *Board) DrawGifts() {
	if b.Hidden || b.Game.Phase == engine.ToppedOut {
		return
	}
	stack := b.Well
	stack.Plane, _ = b.stackPlane()
	for _, gift := range b.Game.Items.Gifts() {
		if b.Filled(gift.X, gift.Y) && !b.Game.Glowing.Has(gift.Y) {
			stack.DrawGift(b.screen, gift)
		}
	}
	if b.Falling() && b.Game.Items.InPiece {
		b.DrawGift(b.screen, b.Game.Piece.GiftCell())
	}
}
