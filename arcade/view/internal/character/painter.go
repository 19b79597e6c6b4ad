package character

import (
	"image"
	"math"

	"isodrop/arcade/view/canvas"
	"isodrop/arcade/view/internal/motion"
	"isodrop/arcade/view/internal/paint"
	"isodrop/arcade/view/internal/theme"
)

// Painter draws characters from sprites that it keeps. The zero value is ready.
type Painter struct {
	sprites map[spriteKey]*canvas.Sprite
	bytes   int
}

type spriteKey struct {
	level, size int
	mood        Mood
	helmet      canvas.Color // of the climber, whose level is 0
}

// CachedBytes is the memory that the figures' sprites take.
func (cp *Painter) CachedBytes() int { return cp.bytes }

// DropFigures frees that memory.
func (cp *Painter) DropFigures() { cp.sprites, cp.bytes = nil, 0 }

// Figure draws a character in the largest square that stands on the bottom of a box.
// It moves by whole pixels and rests between moves, so that most frames have nothing to repaint.
func (cp *Painter) Figure(p paint.Pen, level int, pose Pose, b paint.Box) {
	cp.draw(p, spriteKey{level: level}, pose, b)
}

// Climber is [Painter.Figure] for the player on the ladder.
func (cp *Painter) Climber(p paint.Pen, c canvas.Color, pose Pose, b paint.Box) {
	cp.draw(p, spriteKey{helmet: c}, pose, b)
}

func (cp *Painter) draw(p paint.Pen, key spriteKey, pose Pose, b paint.Box) {
	size, level := sizeIn(p, b), key.level
	x, y := pose.offset(p.Clock, level)
	corner := p.At(b.MidX(), b.Bottom()).Add((x-0.5)*float64(size), (y-1)*float64(size)).Round()
	const blinkEvery, blinkFor = 3.7, 0.13
	key.size, key.mood = size, pose.Mood
	sprite := cp.sprite(key)
	if pose.Mood == Calm && p.Clock.Animated {
		key.mood = blinking
		if shut := cp.sprite(key); math.Mod(p.Clock.Ambient()+float64(level)*1.3, blinkEvery) < blinkFor {
			sprite = shut
		}
	}
	p.Canvas.Sprite(sprite, corner, 1)
}

// Icon is a figure that keeps still.
func (cp *Painter) Icon(p paint.Pen, level int, mood Mood, b paint.Box) {
	size := sizeIn(p, b)
	p.Canvas.Sprite(cp.sprite(spriteKey{level: level, size: size, mood: mood}), p.At(b.MidX(), b.Bottom()).Add(-float64(size)/2, -float64(size)).Round(), 1)
}

// Portrait is a figure on a plate, which takes the colour of its mood. Nothing of it leaves the box.
func (cp *Painter) Portrait(p paint.Pen, level int, pose Pose, b paint.Box, rim canvas.Color) {
	ground := theme.Night.Mix(Accent(level), 0.2)
	switch pose.Mood {
	case Attacking, Won:
		ground = theme.Night.Mix(rim, 0.5)
	case Hit, InDanger:
		ground, rim = theme.Night.Mix(theme.Red, 0.42), theme.Red
	case Lost:
		ground, rim = theme.Night, theme.DarkPalette.Edge
	default:
	}
	p.Plate(b, b.W/9, rim)
	p.Plate(b.Inset(1.5, 1.5), b.W/9-0.7, ground)
	inner := b.Inset(b.W*reach, b.H*reach)
	for mood := range moods { // all at once, so that none is built in the thick of play
		cp.sprite(spriteKey{level: level, size: sizeIn(p, inner), mood: mood})
	}
	cp.Figure(p, level, pose, inner)
}

func sizeIn(p paint.Pen, b paint.Box) int { return max(int(min(b.W, b.H)*p.Unit), 1) }

// reach is the farthest that a figure moves, as a fraction of its size.
const reach = 0.05

func (pose Pose) offset(clock *motion.Clock, level int) (x, y float64) {
	jolt := 1 - motion.Clamp(pose.Through*3)
	switch {
	case !clock.Animated:
	case pose.Mood == Attacking:
		return 0, -reach * math.Sin(math.Pi*jolt)
	case pose.Mood == Won:
		return 0, -reach * math.Round(3*math.Abs(math.Sin(5*clock.Ambient()+float64(level)))) / 3
	case !clock.Lively:
	case pose.Mood == Hit: // aside and back, once: a boss is large enough to flicker if it trembled
		return reach * math.Ceil(jolt) * 0.7, 0
	case pose.Mood == InDanger:
		return reach / 3 * float64(int(clock.Ambient()*3)%2), 0
	}
	return 0, 0
}

func (cp *Painter) sprite(key spriteKey) *canvas.Sprite {
	s := cp.sprites[key]
	if s == nil {
		if cp.sprites == nil {
			cp.sprites = map[spriteKey]*canvas.Sprite{}
		}
		s = build(key)
		cp.sprites[key], cp.bytes = s, cp.bytes+s.Bytes()
	}
	return s
}

// build paints a figure with cubes of whole pixels. A small one is painted larger and shrunk, to fill its square.
func build(key spriteKey) *canvas.Sprite {
	const leastSize, cellsAcross = 150, side + 2.2
	zoom := (leastSize + key.size - 1) / key.size
	size := key.size * zoom
	at := slab{cell: int(float64(size) / cellsAcross), tint: func(c canvas.Color) canvas.Color { return c }}
	at.depth, at.slope = at.cell*9/10, max(at.cell/11, 1)
	at.corner = image.Pt((size-side*at.cell-at.depth*2/3)/2, (size-side*(at.cell+at.slope)+at.depth*2/3)/2)
	if key.mood == Lost {
		at.tint = func(c canvas.Color) canvas.Color { return c.Mix(theme.Night.Mix(0xffaab0d8, c.Luma()), 0.6) }
	}
	f := climber(key.helmet)
	if key.level == Cup {
		f = &cup
	} else if key.level > 0 {
		f = &figures[key.level-1]
	}
	s, m := canvas.NewSketch(image.Rect(0, 0, size, size)), f.in(key.mood)
	m.paint(s, at)
	if zoom == 1 {
		return s.Sprite()
	}
	return shrink(s, key.size, zoom)
}

func shrink(large *canvas.Sketch, size, zoom int) *canvas.Sprite {
	small, sums := canvas.NewSketch(image.Rect(0, 0, size, size)), make([][4]uint32, size)
	for y := range size {
		clear(sums)
		for line := range zoom {
			for x, c := range large.Row(y*zoom + line) {
				sum := &sums[x/zoom]
				sum[0], sum[1], sum[2], sum[3] = sum[0]+c&0xff, sum[1]+c>>8&0xff, sum[2]+c>>16&0xff, sum[3]+c>>24
			}
		}
		row, n := small.Row(y), uint32(zoom*zoom)
		for x, sum := range sums {
			row[x] = sum[0]/n | sum[1]/n<<8 | sum[2]/n<<16 | sum[3]/n<<24
		}
	}
	return small.Sprite()
}

// Chip draws a character flat and tiny, for a row of a list.
func Chip(p paint.Pen, level int, b paint.Box) {
	f, cell := &figures[level-1], b.W/side
	for y, row := range f.rows {
		for x, end := 0, 0; x < side; x = end {
			for end < side && row[end] == row[x] {
				end++
			}
			if row[x] != '.' {
				p.Rect(paint.BoxAt(b.X+float64(x)*cell, b.Y+float64(y)*cell, float64(end-x)*cell, cell), f.color(row[x]))
			}
		}
	}
}
