package engine

// random is SplitMix64. It is written out here so that no library release can change a replay.
type random uint64

func (r *random) next() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

func (r *random) below(n int) int { return int(r.next() % uint64(n)) }

// dealer deals the pieces of one player.
type dealer struct {
	random random
	bag    [PieceKinds]Kind
	left   int
	chosen chosenQueue
}

// InBag reports whether a kind is still to be dealt from the current bag. Anyone who counts pieces knows that.
func (g *Game) InBag(kind Kind) bool {
	for _, left := range g.dealer.bag[:g.dealer.left] {
		if left == kind {
			return true
		}
	}
	return false
}

func (d *dealer) deal(bags bool) Kind {
	if d.chosen.dealt < d.chosen.length {
		return d.chosen.next()
	}
	if !bags {
		return O + Kind(d.random.below(PieceKinds))
	}
	if d.left == 0 {
		d.bag, d.left = [...]Kind{O, I, S, Z, J, L, T}, PieceKinds
	}
	i := d.random.below(d.left)
	kind := d.bag[i]
	d.left--
	d.bag[i] = d.bag[d.left]
	return kind
}
