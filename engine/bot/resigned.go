package bot

import "isodrop/engine"

// Resigned takes over the seat of a player who has failed in a match that goes on. It drops pieces until it is out.
type Resigned struct{}

// Edges is [Driver.Edges].
func (Resigned) Edges(m *engine.Match, seat engine.Seat, edges []engine.Edge) ([]engine.Edge, error) {
	if g := &m.Games[seat]; g.Phase == engine.Falling && !g.Out {
		edges = append(edges, engine.Press(engine.HardDrop), engine.Release(engine.HardDrop))
	}
	return edges, nil
}

// Close has nothing to end.
func (Resigned) Close() {}
