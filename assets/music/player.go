package music

import "isodrop/assets/synth"

const (
	voices = 64

	dangerSpeedUp = 0.14
	dangerRise    = synth.BlockTime / 1.5
	dangerFall    = synth.BlockTime / 4

	legato      = 0.88 // the share of its length for which a note is held
	echoSteps   = 3    // a dotted eighth
	echoPan     = 0.7
	chordSpread = 0.55
)

// Player plays one piece round and round. Notes ring on over the end, so the loop has no seam.
type Player struct {
	piece  *Piece
	rack   synth.Rack
	danger float32

	section, step int
	played        int           // sections since the start
	next          [maxParts]int // note of each part
	wait          float64       // seconds to the next step
}

// NewPlayer returns a silent player.
func NewPlayer() *Player { return &Player{rack: synth.NewRack(voices)} }

// Start goes at once to the calm beginning of one of a piece's sections, counted from 0, or to silence for nil.
func (p *Player) Start(piece *Piece, section int) {
	p.rack.Stop()
	*p = Player{piece: piece, rack: p.rack}
	if piece != nil {
		p.section = section % len(piece.order)
	}
}

// Section is the one that is being played.
func (p *Player) Section() int { return p.section }

// CameRound reports whether the whole piece has been played since the start.
func (p *Player) CameRound() bool { return p.piece != nil && p.played >= len(p.piece.order) }

// Render adds the next block to a bus. The tempo and the danger parts glide towards danger, from 0 to 1.
func (p *Player) Render(bus *synth.Bus, danger float32) {
	if p.piece == nil {
		return
	}
	if danger > p.danger {
		p.danger = synth.Approach(p.danger, danger, dangerRise)
	} else {
		p.danger = synth.Approach(p.danger, danger, dangerFall)
	}
	if p.wait <= 0 {
		p.playStep()
	}
	p.wait -= float64(synth.Block) / synth.Rate
	p.rack.Render(bus)
}

func (p *Player) playStep() {
	s, stepTime := p.piece.order[p.section], p.piece.stepTime(p.danger)
	for i, notes := range s.notes {
		for ; p.next[i] < len(notes) && int(notes[p.next[i]].step) == p.step; p.next[i]++ {
			p.strike(&p.piece.parts[i], notes[p.next[i]], float32(stepTime))
		}
	}
	swing := float64(p.piece.swing) / 100
	if p.step%2 == 1 {
		swing = -swing
	}
	p.wait += stepTime * (1 + swing)
	if p.step++; p.step == len(s.chords) {
		p.section, p.step, p.next = (p.section+1)%len(p.piece.order), 0, [maxParts]int{}
		p.played++
	}
}

func (p *Player) strike(pt *part, n note, stepTime float32) {
	gain := percent(p.piece.level) * percent(pt.volume) * percent(int(n.force))
	if pt.danger {
		gain *= p.danger
	}
	if gain == 0 {
		return
	}
	for i, layer := range pt.instrument.layers {
		layer.Pitch += float32(n.pitch)
		layer.Gain *= gain
		layer.Pan += percent(pt.pan) + chordSpread*float32(n.spread)
		if !pt.instrument.drum {
			layer.Length = legato * float32(n.steps) * stepTime
		}
		p.rack.Play(layer)
		if i == 0 && pt.echo > 0 {
			p.echo(layer, percent(pt.echo), stepTime)
		}
	}
}

// echo repeats a note to the right and then the left. Unlike a delay line, it keeps time as the tempo moves.
func (p *Player) echo(n synth.Note, feedback, stepTime float32) {
	n.Length = min(n.Length, echoSteps*stepTime) // a long note's echo would smear into the next chord
	for _, pan := range [...]float32{echoPan, -echoPan} {
		n.Delay, n.Gain, n.Pan = n.Delay+echoSteps*stepTime, n.Gain*feedback, pan
		p.rack.Play(n)
	}
}

func percent(n int) float32 { return float32(n) / 100 }
