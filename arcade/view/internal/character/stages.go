package character

import (
	"math"

	"isodrop/arcade/view/canvas"
)

var stages = [Count]stage{
	{sky: 0xff1b2358, horizon: 0xff9c4f52, land: 0xff6b4630, turf: 0xff4f9e3c, relief: 2, motes: 0xffffe0c0, behind: sunrise, props: []model{sunflower, sunflower, fence, barn}},
	{sky: 0xff0d0810, horizon: 0xff3f2438, land: 0xff4a3028, turf: 0xff7a543c, relief: 7, motes: 0xffffc860, behind: cave, props: []model{crystal(0xff4fe0ff), crystal(0xffe06cff), cart}},
	{sky: 0xff04141c, horizon: 0xff14584f, land: 0xff0f4050, turf: 0xff1f7f8c, motes: 0xffe8ff60, behind: marsh, props: []model{reeds, reeds, lily}},
	{sky: 0xff0c1030, horizon: 0xff6a4030, land: 0xff3c4258, turf: 0xff6f7690, relief: 6, motes: 0xffffffff, behind: buildingSite, props: []model{cone, barrier}},
	{sky: 0xff0b4a78, horizon: 0xff06234a, land: 0xff5f5a50, turf: 0xffb09a62, relief: 3, motes: 0xffb0f0ff, behind: seabed, props: []model{coral(0xffff6f91), coral(0xffffa040), kelp}},
	{sky: 0xff080824, horizon: 0xff34307c, land: 0xff23283f, turf: 0xff2a6058, relief: 3, motes: 0xffffffff, behind: moonrise, props: []model{pine, pine, toadstool}},
	{sky: 0xff0c0420, horizon: 0xff4a1060, land: 0xff241048, turf: 0xff9a2a9c, relief: 1, motes: 0xff60f0ff, behind: club, props: []model{speaker, note}},
	{sky: 0xff040c24, horizon: 0xff17486f, land: 0xff3f7fbf, turf: 0xff8fb8e0, relief: 6, motes: 0xffffffff, behind: aurora, props: []model{igloo, crystal(0xffa8e8ff), crystal(0xffa8e8ff)}},
	{sky: 0xff12040a, horizon: 0xff80200f, land: 0xffc03a10, turf: 0xff2c1a22, relief: 6, motes: 0xffff9030, behind: volcano, props: []model{flame, flame, crystal(0xff4a2a44)}},
	{sky: 0xff020210, horizon: 0xff2c1468, land: 0xff33287a, turf: 0xff8a74d0, relief: 4, motes: 0xffffffff, behind: space, props: []model{column, star}},
}

func (s *set) hills(c canvas.Color, high float64) {
	s.ridge(12, c, 0.3, func(across float64, _ int) float64 { return high * (1 + 0.5*math.Sin(across*9+1)) })
	s.ridge(12, c, 0.5, func(across float64, _ int) float64 { return high * (0.5 + 0.35*math.Sin(across*13+4)) })
}

// scatter hangs a model about the sky.
func (s *set) scatter(m *model, count int, cell, strength float64) {
	for i := range count {
		s.stand(m, s.W*(float64(i)+s.chance(i, 91))/float64(count), s.ground*(0.12+0.6*s.chance(i, 92)), cell*(0.7+0.6*s.chance(i, 93)), strength)
	}
}

func sunrise(s *set) {
	s.orb(s.W/2, s.ground-70, 120, 0xffffe060, 0xffff6a3c)
	s.scatter(&cloud, 6, 12, 0.4)
	s.hills(0xff2c5a48, 60)
}

func cave(s *set) {
	const width = 20
	s.ridge(width, 0xff1c1020, 0.6, func(_ float64, i int) float64 { return 30 + 210*math.Pow(s.chance(i, 80), 3) })
	for i := -1; float64(i)*width < s.W+width; i++ {
		for part, length := 0.0, 30+190*math.Pow(s.chance(i, 81), 3); part < 3; part++ {
			s.box(float64(i)*width+3*part, -10, width-6*part, length*(part+2)/4, s.hazed(s.land, 0, 0.4), s.hazed(s.turf, 0, 0.55))
		}
	}
	for _, across := range [...]float64{0.04, 0.5, 0.96} {
		x, y := s.W*across, s.ground*0.72
		s.box(x-1, -10, 2, y-30, s.hazed(s.turf, 0, 0.5), s.hazed(s.turf, y, 0.5))
		s.beam(x, y, x, s.ground+30, 90, 0xffffc860)
		s.stand(&lantern, x, y, 8, 0.85)
	}
}

func marsh(s *set) {
	const width = 11
	s.hills(0xff06302c, 70)
	for i := -1; float64(i)*width < s.W+width; i++ { // willow
		outward := math.Abs(2*float64(i)*width/s.W - 1)
		for j := range int((2 + 24*outward*outward) * (0.4 + 0.6*s.chance(i, 80))) {
			s.square(float64(i)*width+float64(j%2)*2, float64(j-1)*width, width-3, s.hazed(0xff3fae5c, 0, 0.2+0.25*s.chance(i, j)))
		}
	}
	for i := range 26 {
		x, y := s.W*s.chance(i, 82), s.ground*(0.4+0.6*s.chance(i, 83))
		s.square(x-4, y-4, 12, s.motes.Fade(0.1))
		s.square(x, y, 4, s.motes.Fade(0.7))
	}
}

func buildingSite(s *set) {
	const width = 42
	tall := func(_ float64, i int) float64 { return 50 + 190*s.chance(i, 80) }
	s.ridge(width, 0xff141a38, 0.8, tall)
	for i := 0; float64(i)*width < s.W; i++ {
		for j := range 6 * int(math.Round(tall(0, i)/width)) {
			if s.chance(i, j+100) < 0.3 {
				s.square(float64(i*width+7+j%3*11), s.ground-float64(j/3*width/2+14), 6, s.hazed(0xffffd070, s.ground, 0.6))
			}
		}
	}
	s.stand(&crane, s.W*0.1, s.ground+10, 17, 0.55)
	s.stand(&crane, s.W*0.56, s.ground, 11, 0.4)
	s.stand(&crane, s.W*0.98, s.ground+10, 15, 0.5)
}

func seabed(s *set) {
	for i := range 7 {
		x := s.W * float64(i) / 6
		s.beam(x, -10, x-110, s.ground, 60, 0xff90e8ff)
	}
	s.hills(0xff0a4468, 60)
	s.scatter(&fish, 11, 6, 0.6)
}

func moonrise(s *set) {
	s.orb(s.W/2, s.ground*0.62, 100, 0xfffffbe0, 0xffa8b0e8)
	s.scatter(&cloud, 4, 11, 0.22)
	for i := range int(s.W/60) + 1 {
		s.stand(&pine, float64(i)*60+20*s.chance(i, 80), s.ground+20, 9+9*s.chance(i, 81), 0.28)
	}
}

func club(s *set) {
	const width, step = 30, 13
	lights := [...]canvas.Color{0xffff4fc0, 0xff3fe8ff, 0xffc6ff4a}
	for i := range 6 {
		s.beam(s.W*float64(i)/5, -10, s.W*s.chance(i, 80), s.ground+30, 80, lights[i%len(lights)])
	}
	for i := 0; float64(i)*width < s.W; i++ {
		for j := range 3 + int(16*s.chance(i, 81)) {
			y := s.ground - float64(j)*step
			c := s.hazed(lights[1].Mix(lights[0], float64(j)/12), y, 0.4)
			s.box(float64(i)*width, y, width-5, step-4, c, c)
		}
	}
	s.orb(s.W/2, s.ground*0.42, 38, 0xffffffff, 0xff7f70d0)
}

func aurora(s *set) {
	s.curtain(s.ground*0.02, 40, 170, 0xffb060ff)
	s.curtain(s.ground*0.22, 55, 190, 0xff40ffb0)
	s.ridge(14, 0xffb8dcff, 0.45, func(across float64, _ int) float64 { return 20 + 260*math.Abs(math.Mod(across*3.5+1.2, 1)-0.5) })
}

func volcano(s *set) {
	high := s.ground * 0.55
	s.scatter(&cloud, 6, 15, 0.14)
	s.beam(s.W/2, s.ground-high, s.W/2, 0, 170, 0xffff7020)
	s.stand(&flame, s.W/2, s.ground-high+14, 13, 0.8)
	s.ridge(14, 0xff42202c, 0.95, func(across float64, _ int) float64 {
		return min(high, max(high+40-math.Abs(across-0.495)*s.W*0.9, 70+50*math.Sin(across*21)))
	})
	for stream := range 3 {
		x := s.W/2 + float64(stream-1)*24
		for j := 0; float64(j)*12 < high; j++ {
			y := s.ground - high + float64(j)*12
			x += 12 * math.Round(float64(stream-1)*0.5+1.4*(s.chance(stream, j)-0.5))
			s.square(x-6, y, 12, s.hazed(canvas.Color(0xffffc030).Mix(0xffff3010, float64(j)/16), y, 0.8))
		}
	}
}

func space(s *set) {
	x, y := s.W/2, s.ground*0.66
	s.nebula(s.ground*0.3, 60, 130, 0xff6040e0)
	s.ring(x, y, math.Pi)
	s.globe(x, y, 105, 0xffff9ad0, 0xff4030c0)
	s.ring(x, y, 0)
	s.globe(s.W*0.06, s.ground*0.2, 36, 0xff9ff4ff, 0xff2050b0)
	s.scatter(&star, 7, 3, 0.8)
}

// nebula is a soft band that winds across the sky.
func (s *set) nebula(y, wave, reach float64, c canvas.Color) {
	const width = 3
	for x := -4.0 * width; x < s.W+4*width; x += width {
		middle, glow := y+wave*math.Sin(x/130), c.Fade(0.2+0.05*math.Sin(x/70))
		s.box(x, middle-reach, width, reach, 0, glow)
		s.box(x, middle, width, reach, glow, 0)
	}
}

// globe is a round planet with bands of cloud, lit from the left.
func (s *set) globe(x, y, radius float64, a, b canvas.Color) {
	middle, r := s.At(x, y), radius*s.Unit
	for row := math.Floor(middle.Y - r); row < middle.Y+r; row++ {
		up, down := row-middle.Y, row+1-middle.Y
		top, bottom := math.Sqrt(max(r*r-up*up, 0)), math.Sqrt(max(r*r-down*down, 0))
		c := a.Mix(b, 0.5+0.42*up/r+0.08*math.Sin(13*up/r))
		slice := canvas.Quad{middle.Add(-top, up), middle.Add(top, up), middle.Add(bottom, down), middle.Add(-bottom, down)}
		s.sketch.Shade(slice.Turned(), s.hazed(c, y, 0.85), s.hazed(c, y, 0.4))
	}
}

// ring is the half of a planet's rings that starts at an angle.
func (s *set) ring(x, y, from float64) {
	const steps = 48
	at := func(step int, reach float64) canvas.Point {
		sin, cos := math.Sincos(from + math.Pi*float64(step)/steps)
		return s.At(x+reach*190*cos, y+reach*(36*sin-44*cos))
	}
	for _, band := range [...]struct{ inner, outer, strength float64 }{{0.72, 0.86, 0.45}, {0.89, 1, 0.7}} {
		for i := range steps { // each reaches into the next, which leaves no seams
			s.sketch.Fill(canvas.Quad{at(i, band.inner), at(i, band.outer), at(i+2, band.outer), at(i+2, band.inner)}, s.hazed(0xffffd23c, y, band.strength))
		}
	}
}
