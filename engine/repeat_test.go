package engine

import "testing"

func exactly(das, arr int) func(*Setup) {
	return func(s *Setup) {
		s.Rules.Width, s.Rules.NoGravity = MaxWidth, true
		s.Players[0].DASMillis, s.Players[0].ARRMillis, s.Players[0].ExactRepeat = das, arr, true
	}
}

func TestARRCanBeFinerThanATick(t *testing.T) {
	for arr, columns := range map[int][4]int{8: {5, 3, 1, 0}, 11: {5, 4, 2, 1}, 17: {5, 4, 3, 2}, 25: {5, 5, 4, 3}, 33: {5, 5, 4, 4}} {
		r := newRig(t, Modern(), exactly(100, arr)).board(O).edge(Press(Left)).wait(5)
		var got [4]int
		for i := range got {
			got[i] = r.wait(1).column()
		}
		if got != columns {
			t.Errorf("ARR %d: columns %v, want %v", arr, got, columns)
		}
	}
}

func TestDASBetweenTicksIsExactOnAverage(t *testing.T) {
	const slides = 50
	for _, das := range []int{25, 90, 92, 108, 120} {
		r, ticks := newRig(t, Modern(), exactly(das, 0)).board(O), 0
		for slide := range slides {
			button := Button(slide % 2)
			tapped := r.edge(Press(button)).column()
			for r.column() == tapped {
				r.wait(1)
				ticks++
			}
			r.edge(Release(button)).tap(1 - button)
		}
		want(t, "ticks", ticks, das*slides*TicksPerSecond/1000)
	}
}

func TestWholeTicksNeedNoExactRepeat(t *testing.T) {
	for times, between := range map[[2]int]bool{{167, 33}: false, {166, 16}: false, {0, 0}: false, {5, 17}: false, {90, 0}: true, {100, 1}: true} {
		want(t, "between ticks", (&Player{DASMillis: times[0], ARRMillis: times[1]}).RepeatsBetweenTicks(), between)
	}
}
