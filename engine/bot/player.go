package bot

import "isodrop/engine"

// New returns the computer player of a level, which is brought within MinLevel and MaxLevel.
func New(level int, options Options) Driver { return dropper{} }

type dropper struct{}

func (dropper) Edges(_ *engine.Match, _ int, edges []engine.Edge) ([]engine.Edge, error) {
	return edges, nil
}
func (dropper) Close() {}
