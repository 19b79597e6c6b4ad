package synth

// Stereo is one block of sound, with full scale at 1.
type Stereo struct{ Left, Right [Block]float32 }

const (
	tailBlocks = 2 * Rate / Block // by then the room has died away
	lowCut     = 0.004            // one pole near 30 Hz, which takes out any offset
)

// Bus gathers voices and puts them in a room. The zero value is silent and ready.
type Bus struct {
	dry                     Stereo
	send                    [Block]float32
	room                    room
	leftOffset, rightOffset float32
	quiet                   int // blocks since a voice sounded
}

// Drain adds the block that the racks rendered to out, at a gain that glides from one value to another.
func (b *Bus) Drain(out *Stereo, from, to float32) {
	if b.quiet >= tailBlocks {
		return
	}
	b.quiet++
	b.room.run(&b.send, &b.dry)
	gain, slope := from, (to-from)/Block
	leftOffset, rightOffset := b.leftOffset, b.rightOffset
	for i := range Block {
		left, right := b.dry.Left[i]-leftOffset, b.dry.Right[i]-rightOffset
		leftOffset, rightOffset = leftOffset+lowCut*left, rightOffset+lowCut*right
		gain += slope
		out.Left[i] += left * gain
		out.Right[i] += right * gain
	}
	b.leftOffset, b.rightOffset = flushed(leftOffset), flushed(rightOffset)
	b.dry, b.send = Stereo{}, [Block]float32{}
}

// room is a reverberator: four delay lines that feed each other, behind two all-pass diffusers.
type room struct {
	lines     [4][roomFrames]float32
	diffusers [2][roomFrames]float32
	dull      [2]float32
	at        uint32
}

const (
	roomFrames   = 4096
	roomFeedback = 0.5 * 0.72 // the mixing matrix doubles the amplitude
	roomTreble   = 0.4
)

func (r *room) run(send *[Block]float32, out *Stereo) {
	at, dullA, dullB := r.at, r.dull[0], r.dull[1]
	for i, x := range send {
		at++
		now := at % roomFrames
		early := r.diffusers[0][(at-229)%roomFrames]
		x += 0.6*early + 1e-15 // never subnormal
		r.diffusers[0][now], x = x, early-0.6*x
		late := r.diffusers[1][(at-613)%roomFrames]
		x += 0.6 * late
		r.diffusers[1][now], x = x, late-0.6*x

		dullA += roomTreble * (r.lines[0][(at-1693)%roomFrames] - dullA)
		dullB += roomTreble * (r.lines[1][(at-2179)%roomFrames] - dullB)
		c, d := r.lines[2][(at-2843)%roomFrames], r.lines[3][(at-3571)%roomFrames]
		r.lines[0][now] = x + roomFeedback*(dullA+dullB+c+d)
		r.lines[1][now] = x + roomFeedback*(dullA-dullB+c-d)
		r.lines[2][now] = roomFeedback * (dullA + dullB - c - d)
		r.lines[3][now] = roomFeedback * (dullA - dullB - c + d)
		out.Left[i] += dullA + 0.7*d
		out.Right[i] += dullB + 0.7*c
	}
	r.at, r.dull = at, [2]float32{dullA, dullB}
}
