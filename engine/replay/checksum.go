package replay

import "isodrop/engine"

const checksumEvery = engine.TicksPerSecond

// digest is FNV-1a over 32-bit words. The standard library's would allocate, and takes only bytes.
type digest uint32

func (d *digest) add(words ...int) {
	for _, word := range words {
		*d = (*d ^ digest(word)) * 16777619
	}
}

// checksum covers what a player can see, field by field. The list is part of the file format:
// the engine may gain fields, but nothing here may change.
func checksum(m *engine.Match) uint32 {
	d := digest(2166136261)
	d.add(m.Tick, m.Round)
	d.add(m.Wins[:m.Listed()]...)
	for seat := range m.Seats() {
		g := &m.Games[seat]
		for _, row := range g.Space.Rows[:g.Space.StackHeight()] {
			d.add(int(row))
		}
		if g.Phase == engine.Falling {
			d.add(int(g.Piece.Kind))
			for _, cell := range g.Piece.Cells() {
				d.add(cell.X, cell.Y)
			}
		}
		for _, kind := range g.Next[:m.Rules.Previews] {
			d.add(int(kind))
		}
		d.add(int(g.Held), g.Level, g.Incoming.Rows(), g.Stats.Score, g.Stats.Pieces, g.Stats.Lines, g.Stats.Attack)
	}
	return uint32(d)
}
