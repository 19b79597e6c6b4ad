package view

import (
	"math"
	"time"
)

// moment is when something happened. The zero value is never.
type moment struct {
	at  time.Duration
	set bool
}

func momentAt(now time.Duration) moment { return moment{now, true} }

// phase is how far, from 0 to 1, now is through a span that began at the moment, and whether it is in it at all.
func (m moment) phase(now, span time.Duration) (float64, bool) {
	if age := now - m.at; m.set && age >= 0 && age < span {
		return float64(age) / float64(span), true
	}
	return 1, false
}

func clamp(x float64) float64 {
	if x > 0 { // false for NaN too
		return min(x, 1)
	}
	return 0
}

func mix(from, to, t float64) float64 { return from + (to-from)*t }

func easeOut(t float64) float64 { t = 1 - clamp(t); return 1 - t*t*t }

// pop is the scale of something that lands: a little large at first, and exactly 1 from t = 1 on.
func pop(t float64) float64 { return 1 + 0.35*(1-easeOut(t)) }

// noise is a number from 0 up to 1 that looks random and depends only on its arguments.
func noise(a, b int) float64 {
	h := uint64(a)*0x9e3779b97f4a7c15 + uint64(b+1)*0xd1b54a32d192ed03
	h = (h ^ h>>31) * 0xbf58476d1ce4e5b9
	h = (h ^ h>>29) * 0x94d049bb133111eb
	return float64(h>>40) / (1 << 24)
}

func (v *View) animated() bool { return v.style.Effects != EffectsOff }

// lively reports whether things may shake and flash.
func (v *View) lively() bool { return v.animated() && v.style.Effects != EffectsReduced }

// pulse swells between 0 and 1 once a period, or rests at 1 where nothing may flash.
// It moves in steps, so that most frames have nothing to repaint.
func (v *View) pulse(period time.Duration) float64 {
	const steps = 12
	if !v.lively() {
		return 1
	}
	return math.Round(steps*(0.5+0.5*math.Cos(2*math.Pi*float64(v.now%period)/float64(period)))) / steps
}

// ambient is the seconds by which scenery moves. With effects off it stands still.
func (v *View) ambient() float64 {
	if !v.animated() {
		return 0
	}
	return v.now.Seconds()
}
